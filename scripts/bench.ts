// Runs each `bench/*.bench.ts`, or those named: `npm run bench -- forecast`. Fails if one misses its target.
import { readdir } from "node:fs/promises";
import { cpus } from "node:os";
import type { Benchmark } from "./bench/measure.ts";

const SUFFIX = ".bench.ts";
const files = await readdir(new URL("bench", import.meta.url));
const known = files.filter((file) => file.endsWith(SUFFIX)).map((file) => file.slice(0, -SUFFIX.length));
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !known.includes(name));
if (unknown !== undefined) {
  console.error(`No benchmark is named "${unknown}". Choose from: ${known.join(", ")}.`);
  process.exit(1);
}

console.log(`Node ${process.version}, ${cpus()[0]?.model ?? "unknown processor"}`);
for (const name of asked.length > 0 ? asked : known) {
  const { default: run } = (await import(`./bench/${name}${SUFFIX}`)) as { default: Benchmark };
  console.log(`\n${name}`);
  if (!(await run())) process.exitCode = 1;
}
