import { defineConfig } from "@playwright/test";
import scenarios from "../../playwright.config.ts";

export default defineConfig({
  use: scenarios.use,
  testMatch: "*.bench.ts",
  outputDir: "../../test-results",
  workers: 1,
  timeout: 300_000,
  reporter: "dot",
});
