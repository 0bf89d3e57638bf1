import { defineConfig } from "@playwright/test";
import usual from "../playwright.config.ts";

// Every browser test on both generations, whatever its tag.
export default defineConfig({
  ...usual,
  testDir: ".",
  outputDir: "../test-results",
  projects: usual.projects.map(({ name, use }) => ({ name, use })),
});
