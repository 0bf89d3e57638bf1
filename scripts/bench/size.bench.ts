import { readdir, readFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";

/** Gzipped, as a browser fetches it. The limit is there to catch a library that is bundled by mistake. */
const LIMIT = 100_000;

export default async function run(): Promise<boolean> {
  // `rules.mjs` is for Node, and Foundry never loads it.
  const scripts = (await readdir("dist")).filter((name) => name.endsWith(".mjs") && name !== "rules.mjs");
  const code = Buffer.concat(await Promise.all(scripts.map((name) => readFile(`dist/${name}`))));
  const gzipped = gzipSync(code).length;
  const kilobytes = (bytes: number): string => `${(bytes / 1000).toFixed(1)} KB`;
  console.log(`  ${scripts.join(", ")}: ${kilobytes(code.length)} minified, ${kilobytes(gzipped)} gzipped`);
  const words = (await readdir("dist/lang/words")).map((name) => `lang/words/${name}`);
  const data = await Promise.all(["data/packs.json", ...words].map((path) => readFile(`dist/${path}`)));
  const dataSize = data.reduce((sum, file) => sum + gzipSync(file).length, 0);
  console.log(
    `  Beside it, not counted: ${data.length} JSON files of content and words, ${kilobytes(dataSize)} gzipped`,
  );
  console.log(`  Limit: ${kilobytes(LIMIT)} gzipped.`);
  return gzipped <= LIMIT;
}
