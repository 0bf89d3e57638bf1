import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import type { Doc, Pack } from "./documents.ts";

/** A built pack, such as `opponents-en`, with embedded documents in place. */
export async function readPack(name: string, dist = "dist"): Promise<Pack> {
  // Opening a LevelDB locks it and rewrites its files, so we open a copy.
  const copy = await mkdtemp(join(tmpdir(), "flex-edge-pack-"));
  const pack: Pack = { documents: [], folders: [] };
  function collect(entry: object): false {
    const record = entry as Doc;
    pack[String(record._key).startsWith("!folders!") ? "folders" : "documents"].push(record);
    return false;
  }
  try {
    await cp(join(dist, "packs", name), copy, { recursive: true });
    await extractPack(copy, join(copy, "unused"), { transformEntry: collect });
    return pack;
  } finally {
    await rm(copy, { recursive: true });
  }
}
