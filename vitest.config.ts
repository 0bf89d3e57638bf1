import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{src,scripts,preview,tests}/**/*.test.ts"],
    setupFiles: ["tests/support/seed.ts"],
    // A limit for hangs alone: no test measures time.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    isolate: false,
    // Vitest would leave one core idle, which on a small machine is half of them.
    maxWorkers: "100%",
  },
});
