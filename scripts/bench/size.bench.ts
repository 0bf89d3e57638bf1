import { readdir, readFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";

const TARGET = 120_000;

export default async function run(): Promise<boolean> {
  // `rules.mjs` is for Node, and Foundry never loads it.
  const scripts = (await readdir("dist")).filter((name) => name.endsWith(".mjs") && name !== "rules.mjs");
  const code = Buffer.concat(await Promise.all(scripts.map((name) => readFile(`dist/${name}`))));
  const kilobytes = (bytes: number): string => `${(bytes / 1000).toFixed(1)} KB`;
  console.log(
    `  ${scripts.join(", ")}: ${kilobytes(code.length)} minified, ${kilobytes(gzipSync(code).length)} gzipped`,
  );
  console.log(`  Target: at most ${kilobytes(TARGET)} minified.`);
  return code.length <= TARGET;
}
