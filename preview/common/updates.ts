import { embeddedIn, listOf } from "./documents.ts";
import { applyDiff, type Data, deepClone, isPlainObject } from "./objects.ts";

/** Applies a diff to a document's source in place. Embedded documents are matched by id, and added if new. */
export function applyUpdate(type: string, source: Data, diff: Data): Data {
  const own = { ...diff };
  for (const [childType, field] of Object.entries(embeddedIn(type))) {
    if (!Array.isArray(diff[field])) continue;
    delete own[field];
    const children = listOf(source[field]);
    for (const change of listOf(diff[field])) {
      const child = children.find(({ _id }) => _id === change._id);
      if (child) applyUpdate(childType, child, change);
      else children.push(deepClone(change));
    }
    source[field] = children;
  }
  return applyDiff(source, own);
}

/** The source of a synthetic actor. The delta's fields merge over the base's; its embedded documents replace them. */
export function mergeDelta(base: Data, delta: unknown): Data {
  const merged = deepClone(base);
  if (!isPlainObject(delta)) return merged;
  for (const key of ["name", "type", "img", "system", "ownership", "flags"]) {
    if (delta[key] !== null && delta[key] !== undefined) applyDiff(merged, { [key]: delta[key] });
  }
  for (const field of Object.values(embeddedIn("Actor"))) {
    const byId = new Map([...listOf(merged[field]), ...deepClone(listOf(delta[field]))].map((it) => [it._id, it]));
    merged[field] = [...byId.values()].filter((child) => !child._tombstone);
  }
  return merged;
}
