import { execFile } from "node:child_process";
import { cp, rm } from "node:fs/promises";
import { promisify } from "node:util";
import { build, type InlineConfig } from "vite";

const STATIC_FILES = ["system.json", "templates", "lang"];

// Stored rolls and sheet choices name their class, so class names must survive.
const keepNames = { class: true, function: false };
const MINIFIED = { comments: false, minify: { compress: { keepNames }, mangle: { keepNames }, codegen: true } };

function library(entry: string, name: string, minify: boolean): InlineConfig {
  return {
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    build: {
      emptyOutDir: false,
      sourcemap: minify,
      minify: false,
      cssMinify: minify,
      target: "es2023",
      // Older targets would lower `light-dark()` to nothing.
      cssTarget: ["chrome123", "firefox127", "safari17.5"],
      lib: { entry, formats: ["es"], fileName: () => `${name}.mjs`, cssFileName: name },
      rolldownOptions: { output: { codeSplitting: false, ...(minify && MINIFIED) } },
    },
  };
}

export async function bundleSystem(): Promise<void> {
  await build(library("src/main.ts", "flex-edge", true));
}

export async function bundleRules(): Promise<void> {
  // With its build record in place, tsc would take the declarations for written.
  await rm(".cache/rules.tsbuildinfo", { force: true });
  await Promise.all([
    build(library("src/rules.ts", "rules", false)),
    promisify(execFile)(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "tsconfig.rules.json"]),
  ]);
}

export async function copyStaticFiles(): Promise<void> {
  await Promise.all(STATIC_FILES.map((path) => cp(path, `dist/${path}`, { recursive: true })));
}
