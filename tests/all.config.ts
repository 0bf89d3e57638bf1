import { defineConfig } from "@playwright/test";
import usual from "../playwright.config.ts";

// Every browser test on both generations, whatever its tag, and the tour's axe on every skin and theme.
export default defineConfig({
  ...usual,
  testDir: ".",
  grepInvert: [],
  metadata: { everyPair: true },
  outputDir: "../test-results",
  projects: usual.projects.map(({ name, use }) => ({ name, use })),
});
