import { defineConfig } from "@playwright/test";
import scenarios from "../../../playwright.config.ts";

// On the older generation, since a world only ever moves to a newer one.
export default defineConfig({
  ...scenarios,
  testDir: ".",
  testMatch: "*.script.ts",
  timeout: 180_000,
  projects: [{ name: "v13", use: { generation: 13 } }],
});
