import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "vite";

const MANIFEST = {
  id: "flex-edge-contracts",
  title: "Flex Edge contract tests",
  version: "1.0.0",
  esmodules: ["contracts.mjs"],
};

/** Writes the contract tests into a folder, as a Foundry module. */
export async function bundleContracts(outDir: string): Promise<void> {
  const entry = fileURLToPath(new URL("main.ts", import.meta.url));
  await build({
    configFile: false,
    logLevel: "error",
    publicDir: false,
    build: {
      outDir,
      minify: false,
      lib: { entry, formats: ["es"], fileName: () => "contracts.mjs" },
      rolldownOptions: { output: { keepNames: true, codeSplitting: false } },
    },
  });
  await writeFile(join(outDir, "module.json"), JSON.stringify(MANIFEST));
}
