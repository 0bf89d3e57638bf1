// Turns a built system or module into the two files of a release: its zip and its manifest.
import { mkdir, readdir, readFile, stat, writeFile } from "node:fs/promises";
import { basename, join, sep } from "node:path";
import { zipSync } from "fflate";

export interface Release {
  /** The version, which is the tag without its `v`. */
  version?: string;
  /** The repository's address, and the tag's name there. */
  home?: { url: string; tag: string };
}

/** LevelDB makes these anew whenever it opens a pack. */
const DATABASE_SCRAPS = new Set(["LOCK", "LOG", "LOG.old"]);

/** Reads `--repository` and `--tag`. What is not given stays out of the manifest: no address is guessed. */
export function releaseOf({ repository, tag }: { repository?: string; tag?: string }): Release {
  if (tag === undefined) {
    if (repository !== undefined) throw new Error("--repository needs --tag, which is part of the download's address.");
    return {};
  }
  const [, version] = /^v?(\d+(?:\.\d+)+)$/.exec(tag) ?? [];
  if (!version) throw new Error(`--tag takes a version in dotted numbers, such as v1.2.0, not ${JSON.stringify(tag)}.`);
  if (repository === undefined) return { version };
  const [, host = "https://github.com", name] =
    /^(?:(https:\/\/[\w.:-]+)\/)?([\w-]+\/[\w.-]+?)(?:\.git)?\/?$/.exec(repository) ?? [];
  if (!name) throw new Error(`--repository takes OWNER/NAME or its https address, not ${JSON.stringify(repository)}.`);
  return { version, home: { url: `${host}/${name}`, tag } };
}

/** Writes `<id>.zip`, with the manifest at its root, and that manifest beside it. Gives their paths. */
export async function writeRelease(
  folder: string,
  manifestName: "system.json" | "module.json",
  { version, home }: Release,
  out: string,
): Promise<string[]> {
  const manifest = JSON.parse(await readFile(join(folder, manifestName), "utf8")) as { id: string };
  const zipName = `${manifest.id}.zip`;
  const addresses = home && {
    url: home.url,
    // Foundry looks for updates at the first, so it must not name a version.
    manifest: `${home.url}/releases/latest/download/${manifestName}`,
    download: `${home.url}/releases/download/${home.tag}/${zipName}`,
  };
  const text = `${JSON.stringify({ ...manifest, ...(version && { version }), ...addresses }, null, 2)}\n`;

  const files: Record<string, Uint8Array> = {};
  for (const path of (await readdir(folder, { recursive: true })).sort()) {
    if (DATABASE_SCRAPS.has(basename(path)) || !(await stat(join(folder, path))).isFile()) continue;
    files[path.replaceAll(sep, "/")] = await readFile(join(folder, path));
  }
  files[manifestName] = Buffer.from(text);

  await mkdir(out, { recursive: true });
  await writeFile(join(out, zipName), zipSync(files, { level: 9 }));
  await writeFile(join(out, manifestName), text);
  return [join(out, zipName), join(out, manifestName)];
}
