import { execFile } from "node:child_process";
import { cp, rm } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { build, type InlineConfig, mergeConfig } from "vite";
import { buildPacks } from "../packs/build.ts";
import { packEntries } from "../packs/catalog.ts";
import { buildFonts } from "./fonts.ts";
import { packPortraits } from "../packs/portraits.ts";

const LICENCE_FILES = ["LICENSE", "LICENSE-CONTENT.md", "CREDITS.md"];
export const STATIC_FILES = ["system.json", "templates", "lang", "README.md", ...LICENCE_FILES];

// Stored rolls and sheet choices name their class, so class names must survive.
const keepNames = { class: true, function: false };
const MINIFIED = { comments: false, minify: { compress: { keepNames }, mangle: { keepNames }, codegen: true } };

function library(entry: string, name: string, minify: boolean, outDir: string): InlineConfig {
  return {
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    build: {
      outDir,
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

/** What the script must know of the packs is built into it, since Foundry's `init` does not wait for a fetch. */
export async function bundleSystem(dist: string): Promise<void> {
  const packs = JSON.stringify({ entries: packEntries(), portraits: packPortraits() });
  const rolldownOptions = { output: { banner: `const PACKS = ${packs};` } };
  await build(mergeConfig(library("src/main.ts", "flex-edge", true, dist), { build: { rolldownOptions } }));
}

export async function bundleRules(dist: string): Promise<void> {
  await build(library("src/rules.ts", "rules", false, dist));
}

/** Writes `dist/types`, the declarations of `flex-edge/rules`. */
export async function declareRules(): Promise<void> {
  // With its build record in place, tsc would take the declarations for written.
  await rm(".cache/rules.tsbuildinfo", { force: true });
  const args = ["node_modules/typescript/bin/tsc", "-p", "tsconfig.rules.json"];
  await promisify(execFile)(process.execPath, args).catch((cause: Error & { stdout?: string }) => {
    throw new Error(cause.stdout || cause.message, { cause });
  });
}

/** Writes all that Foundry loads into a folder. */
export async function buildSystem(dist: string): Promise<void> {
  await Promise.all([
    bundleSystem(dist),
    bundleRules(dist),
    buildPacks({ dist }),
    buildFonts(dist),
    ...STATIC_FILES.map((path) => cp(path, join(dist, path), { recursive: true })),
  ]);
}

/** Builds `dist/` afresh. */
export async function buildDist(): Promise<void> {
  await rm("dist", { recursive: true, force: true });
  await Promise.all([buildSystem("dist"), declareRules()]);
}
