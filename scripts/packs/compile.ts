import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import manifest from "../../system.json" with { type: "json" };
import type { Doc, Pack, PACK_TYPES, PackName } from "./documents.ts";

const COLLECTIONS = {
  Actor: "actors",
  Item: "items",
  RollTable: "tables",
  JournalEntry: "journal",
  Adventure: "adventures",
} as const;

/** The fields that hold further documents. */
const CHILDREN: Record<string, string[]> = {
  actors: ["items"],
  tables: ["results"],
  journal: ["pages"],
  adventures: ["actors", "journal", "scenes", "folders"],
};

// A record stamped with a newer core than the running one fails to load, so we stamp the oldest that we support.
const STATS = { coreVersion: manifest.compatibility.minimum, systemId: manifest.id, systemVersion: manifest.version };

/** Adds `_stats` and the database key at every depth. An Adventure is one record, so its contents have no keys. */
function toRecord(document: Doc, collections: string[], parentIds: string[] = []): Doc {
  const ids = [...parentIds, document._id];
  const inline = collections[0] === "adventures" && parentIds.length > 0;
  const record: Doc = { ...document, _stats: STATS };
  if (!inline) record._key = `!${collections.join(".")}!${ids.join(".")}`;
  for (const field of CHILDREN[collections.at(-1) ?? ""] ?? []) {
    record[field] = (document[field] as Doc[]).map((child) => toRecord(child, [...collections, field], ids));
  }
  return record;
}

/** Writes one LevelDB folder with Foundry's own compiler, which reads one file per document. */
export async function writePack(path: string, type: (typeof PACK_TYPES)[PackName], pack: Pack): Promise<void> {
  const records = [
    ...pack.documents.map((document) => toRecord(document, [COLLECTIONS[type]])),
    ...pack.folders.map((folder) => toRecord(folder, ["folders"])),
  ];
  const staging = mkdtempSync(join(tmpdir(), "flex-edge-pack-"));
  try {
    records.forEach((record, index) => writeFileSync(join(staging, `${index}.json`), JSON.stringify(record)));
    rmSync(path, { recursive: true, force: true });
    await compilePack(staging, path);
  } finally {
    rmSync(staging, { recursive: true });
  }
}
