import { defineConfig } from "@playwright/test";
import { BROWSER_FLAGS, findBrowser } from "./tests/support/browser.ts";
import type { TableOptions } from "./tests/support/table.ts";

export default defineConfig<TableOptions>({
  testDir: "tests",
  testMatch: "**/*.spec.ts",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  retries: 0,
  workers: 2,
  timeout: 120_000,
  reporter: process.env.CI ? "dot" : "list",
  use: {
    viewport: { width: 1440, height: 900 },
    actionTimeout: 10_000,
    launchOptions: { executablePath: findBrowser(), args: BROWSER_FLAGS },
  },
  // `npm run test:all` runs these too: the long tests, and those of the preview's own frame.
  grepInvert: /@long|preview[\\/]frame/,
  projects: [
    // V14 has the long tests. They go first, so that neither worker waits alone at the end.
    { name: "v14", use: { generation: 14 } },
    // The tag marks what can differ between generations. `npm run test:all` runs the rest on V13 too.
    { name: "v13", use: { generation: 13 }, grep: /@both/ },
  ],
});
