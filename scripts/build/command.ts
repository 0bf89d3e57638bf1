// Builds `lib/`: the `flex-edge` command and its preview, which need nothing installed beside them.
import { chmod, cp, mkdir, rm, writeFile } from "node:fs/promises";
import { build } from "vite";
import { cachedClient } from "../../preview/server/bundle.ts";
import { loadPackage } from "../../preview/server/packages.ts";

/** What the preview's client bundles. Vite lists the command's own libraries. */
const CLIENT_LICENCES = {
  "handlebars.txt": "node_modules/handlebars/LICENSE",
  "font-awesome.txt": "node_modules/@fortawesome/fontawesome-free/LICENSE.txt",
};

async function bundleCommand(): Promise<void> {
  await build({
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    ssr: { noExternal: true, external: ["@foundryvtt/foundryvtt-cli"] },
    build: {
      ssr: true,
      outDir: "lib",
      emptyOutDir: false,
      target: "node20",
      license: { fileName: "licenses/command.md" },
      rolldownOptions: {
        input: { cli: "scripts/cli/main.ts" },
        output: { entryFileNames: "[name].mjs", chunkFileNames: "[name].mjs" },
      },
    },
  });
  await chmod("lib/cli.mjs", 0o755);
}

/** Reading LevelDB takes a native library, so the command gets the packs as JSON. */
async function writeSystem(): Promise<void> {
  const { folder: _, ...system } = await loadPackage("system", "dist");
  await writeFile("lib/system-data.json", JSON.stringify(system));
}

/** `dist/` must have been built. */
export async function buildCommand(): Promise<void> {
  await rm("lib", { recursive: true, force: true });
  // Made first, or it would take the mode of the cached folder, which only its owner may read.
  await mkdir("lib/client", { recursive: true });
  await cp(await cachedClient(), "lib/client", { recursive: true });
  await Promise.all([
    bundleCommand(),
    writeSystem(),
    ...Object.entries(CLIENT_LICENCES).map(([name, source]) => cp(source, `lib/licenses/${name}`)),
  ]);
}
