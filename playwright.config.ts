import { availableParallelism } from "node:os";
import { defineConfig } from "@playwright/test";
import { BROWSER_FLAGS, findBrowser } from "./tests/support/browser.ts";
import type { TableOptions } from "./tests/support/table.ts";

export default defineConfig<TableOptions>({
  testDir: "tests",
  testMatch: "**/*.spec.ts",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  retries: 0,
  // One more than there are cores, since a test often waits for a frame, a slow line or a request to time out.
  workers: Math.min(availableParallelism() + 1, 8),
  // The time limits are for hangs alone: no test measures time.
  timeout: 120_000,
  expect: { timeout: 10_000 },
  reporter: process.env.CI ? "dot" : "list",
  use: {
    viewport: { width: 1440, height: 900 },
    actionTimeout: 15_000,
    launchOptions: { executablePath: findBrowser(), args: BROWSER_FLAGS },
  },
  projects: [
    // V14 has the long tests. They go first, so that neither worker waits alone at the end.
    { name: "v14", use: { generation: 14 } },
    // The tag marks what can differ between generations.
    { name: "v13", use: { generation: 13 }, grep: /@both/ },
  ],
});
