import { join } from "node:path";
import { readRecords } from "../../preview/server/packages.ts";
import type { Doc, Pack } from "./documents.ts";

/** A built pack, such as `opponents-en`, with embedded documents in place. */
export async function readPack(name: string, dist = "dist"): Promise<Pack> {
  const records = (await readRecords(join(dist, "packs", name))) as Doc[];
  const isFolder = ({ _key }: Doc): boolean => String(_key).startsWith("!folders!");
  return { documents: records.filter((record) => !isFolder(record)), folders: records.filter(isFolder) };
}
