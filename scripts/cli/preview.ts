import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { runCommand } from "../../preview/server/command.ts";
import type { Package } from "../../preview/server/packages.ts";
import { servePreview } from "../../preview/server/serve.ts";
import { appData } from "./data-folder.ts";

/** Runs the preview from the npm package, whose own folder may be read-only, and is replaced by an update. */
export async function preview(args: string[], root: string): Promise<void> {
  const folders = { dist: join(root, "dist"), data: join(appData(), "flex-edge", "preview") };
  await runCommand(args, folders, async (options) => {
    const system = JSON.parse(await readFile(join(root, "lib", "system-data.json"), "utf8")) as Package;
    return servePreview(join(root, "lib", "client"), { ...options, system: { ...system, folder: folders.dist } });
  });
}
