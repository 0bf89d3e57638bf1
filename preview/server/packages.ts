import { existsSync } from "node:fs";
import { cp, mkdtemp, readFile, rm, stat } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import type { Data } from "../common/objects.ts";
import type { Manifest, PackSummary } from "../common/protocol.ts";

interface Pack extends PackSummary {
  documents: Data[];
}

/** A system or a module, as installed in a folder. */
export interface Package {
  kind: "system" | "module";
  folder: string;
  manifest: Manifest;
  packs: Pack[];
}

const INDEX_FIELDS = new Set(["_id", "name", "img", "type", "sort", "folder"]);

/** The records of a built pack, with embedded documents in place. */
export async function readRecords(folder: string): Promise<Data[]> {
  if (!existsSync(folder)) return [];
  // The npm package brings its packs already read, and does without this native library.
  const { extractPack } = await import("@foundryvtt/foundryvtt-cli");
  const records: Data[] = [];
  // LevelDB locks a folder and writes to it on opening, so it gets a copy.
  const scratch = await mkdtemp(join(tmpdir(), "preview-pack-"));
  try {
    await cp(folder, join(scratch, "pack"), { recursive: true });
    await extractPack(join(scratch, "pack"), join(scratch, "unused"), {
      transformEntry(record) {
        records.push(record as Data);
        return false;
      },
    });
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
  return records;
}

const withoutKeys = (records: Data[]): Data[] =>
  JSON.parse(JSON.stringify(records, (key, value: unknown) => (key === "_key" ? undefined : value))) as Data[];

async function read(kind: Package["kind"], folder: string): Promise<Package> {
  const manifest = JSON.parse(await readFile(join(folder, `${kind}.json`), "utf8")) as Manifest;
  const packs = (manifest.packs ?? []).map(async (entry): Promise<Pack> => {
    const records = await readRecords(join(folder, entry.path ?? `packs/${entry.name}`));
    const isFolder = ({ _key }: Data): boolean => String(_key).startsWith("!folders!");
    const documents = withoutKeys(records.filter((record) => !isFolder(record)));
    return {
      metadata: { ...entry, id: `${manifest.id}.${entry.name}`, packageName: manifest.id, packageType: kind },
      index: documents.map((data) => Object.fromEntries(Object.entries(data).filter(([key]) => INDEX_FIELDS.has(key)))),
      folders: withoutKeys(records.filter(isFolder)),
      documents,
    };
  });
  return { kind, folder, manifest, packs: await Promise.all(packs) };
}

const loaded = new Map<string, Promise<Package>>();

/** Reads a package once per process and build. */
export async function loadPackage(kind: Package["kind"], path: string): Promise<Package> {
  const folder = resolve(path);
  const manifest = await stat(join(folder, `${kind}.json`)).catch((cause: unknown) => {
    throw new Error(`There is no ${kind}.json in ${folder}. Build the ${kind} first.`, { cause });
  });
  const key = `${folder} ${manifest.mtimeMs}`;
  const result = loaded.get(key) ?? read(kind, folder);
  loaded.set(key, result);
  return result;
}
