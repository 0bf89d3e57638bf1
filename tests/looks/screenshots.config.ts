import { defineConfig } from "@playwright/test";
import scenarios from "../../playwright.config.ts";

// Taking the pictures is a scenario, which the usual configuration leaves out because it writes to `docs/`.
export default defineConfig({
  testMatch: "screenshots.script.ts",
  outputDir: "../../test-results",
  workers: 1,
  use: scenarios.use,
});
