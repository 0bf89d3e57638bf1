import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, mkdtemp, readdir, readFile, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { readMembers } from "./members.ts";

const PREVIEW = fileURLToPath(new URL("..", import.meta.url));
const CACHE = join(PREVIEW, "../.cache/preview");

/** Bundles the client into a folder. This is the only part of the preview that needs Vite. */
async function bundleClient(outDir: string): Promise<void> {
  const { build } = await import("vite");
  await build({
    root: PREVIEW,
    configFile: false,
    logLevel: "error",
    publicDir: false,
    define: { FOUNDRY_MEMBERS: JSON.stringify(await readMembers()) },
    build: {
      outDir,
      emptyOutDir: true,
      minify: false,
      target: "es2023",
      modulePreload: false,
      reportCompressedSize: false,
      cssTarget: ["chrome123", "firefox127", "safari17.5"],
      // Hooks and stored rolls are named after classes.
      rolldownOptions: { output: { keepNames: true } },
    },
  });
}

async function fingerprint(): Promise<string> {
  const sources = (await readdir(PREVIEW, { recursive: true })).filter((path) => /\.\w+$/.test(path)).sort();
  const hash = createHash("sha256");
  for (const path of [...sources, "../package.json"]) hash.update(path).update(await readFile(join(PREVIEW, path)));
  return hash.digest("hex").slice(0, 16);
}

/** The folder of a bundle of the present sources, which is made if the cache has none. */
export async function cachedClient(): Promise<string> {
  const folder = join(CACHE, await fingerprint());
  if (existsSync(folder)) return folder;
  await mkdir(CACHE, { recursive: true });
  const draft = await mkdtemp(`${folder}-`);
  try {
    await bundleClient(draft);
    await rename(draft, folder);
  } catch (error) {
    await rm(draft, { recursive: true, force: true });
    // Another process may have finished the same bundle first.
    if (!existsSync(folder)) throw error;
  }
  return folder;
}
