import { spawnSync } from "node:child_process";

/** What is measured in the browser runs under Playwright, with the scenarios' own driver. */
export default async function run(): Promise<boolean> {
  const command = ["node_modules/@playwright/test/cli.js", "test", "--config", "tests/bench/playwright.config.ts"];
  return spawnSync(process.execPath, command, { stdio: "inherit" }).status === 0;
}
