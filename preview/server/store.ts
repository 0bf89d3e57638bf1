import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { type StoredWorld, USERS, WORLD_COLLECTIONS } from "../common/documents.ts";

const worldSchema = z.record(z.string(), z.array(z.record(z.string(), z.unknown())));

/** Adds the collections and the users that a stored world lacks. */
export function completeWorld(stored: Partial<StoredWorld>): StoredWorld {
  const lists = Object.values(WORLD_COLLECTIONS).map((name) => [name, structuredClone(stored[name] ?? [])]);
  const world = Object.fromEntries(lists) as StoredWorld;
  for (const user of Object.values(USERS)) {
    if (!world.users.some(({ _id }) => _id === user._id)) world.users.push({ ...user });
  }
  return world;
}

export function readWorld(folder: string): Partial<StoredWorld> | undefined {
  const file = join(folder, "world.json");
  if (!existsSync(file)) return undefined;
  try {
    return worldSchema.parse(JSON.parse(readFileSync(file, "utf8")));
  } catch (cause) {
    throw new Error(`${file} is not a readable world. Mend it, or delete it to start afresh.`, { cause });
  }
}

/** Replaces the file in one step, so that a crash leaves the old world or the new. */
export function saveWorld(folder: string, world: StoredWorld): void {
  const file = join(folder, "world.json");
  try {
    mkdirSync(folder, { recursive: true });
    writeFileSync(`${file}.tmp`, JSON.stringify(world));
    renameSync(`${file}.tmp`, file);
  } catch (cause) {
    throw new Error(`The world cannot be saved in ${folder} (${(cause as NodeJS.ErrnoException).code}).`, { cause });
  }
}
