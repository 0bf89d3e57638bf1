import { readFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";

/** Reports the size of the script that Foundry loads. It has no target. */
export default async function run(): Promise<boolean> {
  const code = await readFile("dist/flex-edge.mjs");
  const kilobytes = (bytes: number): string => `${(bytes / 1000).toFixed(1)} KB`;
  console.log(`  flex-edge.mjs: ${kilobytes(code.length)} minified, ${kilobytes(gzipSync(code).length)} gzipped`);
  return true;
}
