import { isId, isWorldType, type StoredWorld, VERSIONS, WORLD_COLLECTIONS } from "../common/documents.ts";
import { type Data, deepClone, hasProperty, isPlainObject, randomID } from "../common/objects.ts";
import { type Find, isGM, LEVELS, mayWrite } from "../common/permissions.ts";
import type { Change, Manifest, Write } from "../common/protocol.ts";
import { locate, type Shelf, updateOn } from "./locate.ts";
import { sanitize } from "./sanitize.ts";

interface Context {
  draft: StoredWorld;
  system: Manifest;
  user: Data;
  write: Write;
  shelf: Shelf;
}

function authorise({ draft, system, user, write, shelf }: Context, source: Data, diff: Data = {}): void {
  const { action, type } = write;
  const find: Find = (kind, id) => draft[WORLD_COLLECTIONS[kind]].find(({ _id }) => _id === id);
  const gmOnly = system.documentTypes?.[type]?.[String(source.type)]?.gmOnlyFields ?? [];
  const trespasses = !isGM(user) && gmOnly.some((path) => hasProperty(diff.system ?? diff["==system"], path));
  if (trespasses || !mayWrite(user, action, { type, source, parent: shelf.parent }, diff, find)) {
    throw new Error(`User ${String(user.name)} lacks permission to ${action} ${type} [${String(source._id)}]`);
  }
}

function existing({ shelf, write }: Context, id: unknown): Data {
  const source = shelf.read(id);
  if (!source) throw new Error(`${write.type} "${String(id)}" does not exist!`);
  return source;
}

function stamp({ system, user }: Context): Data {
  const versions = { coreVersion: VERSIONS[13], systemId: system.id, systemVersion: system.version };
  return { ...versions, modifiedTime: Date.now(), lastModifiedBy: user._id };
}

const ACTIONS: Record<Write["action"], (context: Context, data: Data) => void> = {
  create(context, data) {
    const { shelf, write, user } = context;
    if (!write.options.keepId || !isId(data._id)) data._id = randomID();
    if (shelf.read(data._id))
      throw new Error(`The _id [${String(data._id)}] already exists in the ${write.type} collection.`);
    authorise(context, data);
    sanitize(context.system, write.type, data);
    if (isPlainObject(data.ownership)) data.ownership[String(user._id)] ??= LEVELS.OWNER;
    if (isPlainObject(data._stats)) Object.assign(data._stats, stamp(context), { createdTime: Date.now() });
    shelf.add(deepClone(data));
  },

  update(context, diff) {
    const source = existing(context, diff._id);
    authorise(context, source, diff);
    sanitize(context.system, context.write.type, diff, source);
    if (context.write.type !== "Token") diff._stats = { ...(diff._stats as Data), ...stamp(context) };
    updateOn(context.draft, context.shelf, context.write.type, diff);
  },

  delete(context, { _id }) {
    authorise(context, existing(context, _id));
    context.shelf.remove(_id);
  },
};

/** A world that shares all with the given one but the documents that the write can touch. */
function draftFor(world: StoredWorld, { type, parentUuid, data }: Write): StoredWorld {
  const [root = type, rootId, embedded, tokenId] = parentUuid?.split(".") ?? [];
  if (!isWorldType(root)) return world;
  const touched = new Set(rootId ? [rootId] : data.map(({ _id }) => _id));
  const name = WORLD_COLLECTIONS[root];
  // A write inside one token leaves the rest of a crowded scene alone.
  const copyToken = (token: Data): Data => (token._id === tokenId ? deepClone(token) : token);
  const copy = (source: Data): Data =>
    embedded === "Token" ? { ...source, tokens: (source.tokens as Data[]).map(copyToken) } : deepClone(source);
  return { ...world, [name]: world[name].map((source) => (touched.has(source._id) ? copy(source) : source)) };
}

/** Clearing a world collection also deletes what the asking tab has not heard of yet. */
function targetsOf(world: StoredWorld, { action, type, parentUuid, data, options }: Write): Data[] {
  if (action !== "delete" || !options.deleteAll || parentUuid || !isWorldType(type)) return data;
  return world[WORLD_COLLECTIONS[type]].map(({ _id }) => ({ _id }));
}

/** Gives the world after a write, and the changes to announce. A write that is refused throws, and changes nothing. */
export function perform(
  world: StoredWorld,
  system: Manifest,
  user: Data,
  asked: Write,
): [StoredWorld, Change, ...Change[]] {
  const write = { ...asked, data: targetsOf(world, asked) };
  const draft = draftFor(world, write);
  const shelf = locate(draft, write.type, write.parentUuid);
  for (const data of write.data) ACTIONS[write.action]({ draft, system, user, write, shelf }, data);
  const change = { ...write, userId: String(user._id), ...(shelf.delta && { delta: shelf.delta }) };

  const activated = write.type === "Scene" && write.data.findLast(({ active }) => active);
  const others = activated ? draft.scenes.filter(({ _id, active }) => active && _id !== activated._id) : [];
  if (others.length === 0) return [draft, change];
  const data = others.map(({ _id }) => ({ _id, active: false }));
  const [after, deactivation] = perform(draft, system, user, { ...write, action: "update", data, options: {} });
  return [after, change, deactivation];
}
