import { cp, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "vite";

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
const readJson = async (path: string): Promise<Record<string, unknown>> =>
  JSON.parse(await readFile(here(path), "utf8")) as Record<string, unknown>;

/** Writes the check module into a folder. It carries the system's version. */
export async function bundleContracts(outDir: string): Promise<void> {
  await build({
    configFile: false,
    logLevel: "error",
    publicDir: here("module"),
    build: {
      outDir,
      minify: false,
      lib: { entry: here("main.ts"), formats: ["es"], fileName: () => "check.mjs" },
      rolldownOptions: { output: { keepNames: true, codeSplitting: false } },
    },
  });
  const { version } = await readJson("../../system.json");
  const manifest = { ...(await readJson("module/module.json")), version };
  await writeFile(join(outDir, "module.json"), `${JSON.stringify(manifest, null, 2)}\n`);
  await cp(here("../../LICENSE"), join(outDir, "LICENSE"));
}
