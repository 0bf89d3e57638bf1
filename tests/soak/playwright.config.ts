import { defineConfig } from "@playwright/test";
import scenarios from "../../playwright.config.ts";

// The long run. The usual configuration runs the same test with fewer moves.
export default defineConfig({ use: scenarios.use, outputDir: "../../test-results", metadata: { moves: 2000 } });
