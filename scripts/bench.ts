// Runs every benchmark, or those named: `npm run bench -- forecast`. Fails if one misses its target.
import { spawnSync } from "node:child_process";
import { readdir } from "node:fs/promises";
import { cpus } from "node:os";
import type { Benchmark } from "./bench/measure.ts";

const SUFFIX = ".bench.ts";

async function benchmarksIn(folder: string): Promise<string[]> {
  const files = await readdir(new URL(folder, import.meta.url));
  return files.filter((file) => file.endsWith(SUFFIX)).map((file) => file.slice(0, -SUFFIX.length));
}

async function runInNode(name: string): Promise<boolean> {
  const { default: run } = (await import(`./bench/${name}${SUFFIX}`)) as { default: Benchmark };
  return run();
}

/** Playwright runs these, with the scenarios' own driver. */
function runInBrowser(name: string): boolean {
  const command = ["node_modules/@playwright/test/cli.js", "test", "--config", "tests/bench/playwright.config.ts"];
  return spawnSync(process.execPath, [...command, `${name}${SUFFIX}`], { stdio: "inherit" }).status === 0;
}

const inNode = await benchmarksIn("bench");
const known = [...inNode, ...(await benchmarksIn("../tests/bench"))];
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !known.includes(name));
if (unknown !== undefined) {
  console.error(`No benchmark is named "${unknown}". Choose from: ${known.join(", ")}.`);
  process.exit(1);
}

console.log(`Node ${process.version}, ${cpus()[0]?.model ?? "unknown processor"}`);
for (const name of asked.length > 0 ? asked : known) {
  console.log(`\n${name}`);
  const meetsTarget = inNode.includes(name) ? await runInNode(name) : runInBrowser(name);
  if (!meetsTarget) process.exitCode = 1;
}
