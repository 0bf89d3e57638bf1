import {
  defaultLevels,
  embeddedIn,
  isWorldType,
  listOf,
  type StoredWorld,
  WORLD_COLLECTIONS,
} from "../common/documents.ts";
import { type Data, deepClone, getProperty, isPlainObject } from "../common/objects.ts";
import type { Stored } from "../common/permissions.ts";
import { applyUpdate, mergeDelta } from "../common/updates.ts";

/** One collection of stored documents: the world's, a parent's, or a token's view of its actor's. */
export interface Shelf {
  parent?: Stored;
  /** The token delta that writes here end up in. */
  delta?: Data | undefined;
  read(id: unknown): Data | undefined;
  /** The stored record that a change to the document is made on. */
  open(id: unknown): Data;
  add(data: Data): void;
  remove(id: unknown): void;
}

const byId = (list: Data[], id: unknown): Data | undefined => list.find(({ _id }) => _id === id);

function plainShelf(list: Data[]): Shelf {
  return {
    read: (id) => byId(list, id),
    open: (id) => byId(list, id) ?? {},
    add: (data) => void list.push(data),
    remove: (id) =>
      void list.splice(
        list.findIndex(({ _id }) => _id === id),
        1,
      ),
  };
}

/** A delta holds its own copy of each document that was changed, and a tombstone for each that was deleted. */
function deltaShelf(own: Data[], inherited: Data[]): Shelf {
  const put = (data: Data): Data => {
    const index = own.findIndex(({ _id }) => _id === data._id);
    own[index < 0 ? own.length : index] = data;
    return data;
  };
  return {
    read(id) {
      const found = byId(own, id) ?? byId(inherited, id);
      return found?._tombstone ? undefined : found;
    },
    open: (id) => byId(own, id) ?? put(deepClone(byId(inherited, id) ?? {})),
    add: put,
    remove: (id) => (byId(inherited, id) ? void put({ _id: id, _tombstone: true }) : plainShelf(own).remove(id)),
  };
}

function syntheticShelf(token: Data, base: Data | undefined): Shelf {
  const delta = (token.delta = isPlainObject(token.delta) ? token.delta : {});
  const refuse = (): never => {
    throw new Error("A token's actor cannot be created or deleted.");
  };
  return {
    delta,
    read: (id) => (base && base._id === id && !token.actorLink ? mergeDelta(base, delta) : undefined),
    open: () => delta,
    add: refuse,
    remove: refuse,
  };
}

/** A scene that was stored in V13's shape gets the level that V14 tabs see, before one of them changes it. */
function migrateScene(scene: Data): void {
  scene.levels ??= defaultLevels(scene.name, getProperty(scene, "background.src"));
}

function childShelf(world: StoredWorld, shelf: Shelf, parent: Stored, type: string): Shelf {
  const record = shelf.open(parent.source._id);
  if (parent.type === "Token" && type === "Actor") {
    return { ...syntheticShelf(record, byId(world.actors, record.actorId)), parent };
  }
  const field = embeddedIn(parent.type)[type];
  if (!field) throw new Error(`${type} is not embedded in ${parent.type}.`);
  if (type === "Level") migrateScene(record);
  const list = (record[field] = listOf(record[field]));
  const inherited = record === shelf.delta && listOf(byId(world.actors, parent.source._id)?.[field]);
  return { ...(inherited ? deltaShelf(list, inherited) : plainShelf(list)), parent, delta: shelf.delta };
}

export function locate(world: StoredWorld, type: string, parentUuid: string | null): Shelf {
  const [root, ...path] = [...(parentUuid?.split(".") ?? []), type];
  if (!isWorldType(root)) throw new Error(`${root} is not a kind of world document.`);
  let shelf = plainShelf(world[WORLD_COLLECTIONS[root]]);
  for (let at = 0, holder: string = root; at < path.length; at += 2) {
    const source = shelf.read(path[at]);
    if (!source) throw new Error(`The parent document ${parentUuid} does not exist.`);
    const parent = { type: holder, source, parent: shelf.parent };
    holder = path[at + 1] ?? "";
    shelf = childShelf(world, shelf, parent, holder);
  }
  return shelf;
}

export function updateOn(world: StoredWorld, shelf: Shelf, type: string, diff: Data): void {
  const { _id, ...changes } = diff;
  const record = shelf.open(_id);
  if (record === shelf.delta) {
    // A change to an inherited item starts from the delta's own copy of it.
    for (const [childType, field] of Object.entries(embeddedIn(type))) {
      const children = childShelf(world, shelf, { type, source: { _id } }, childType);
      for (const child of listOf(diff[field])) if (children.read(child._id)) children.open(child._id);
    }
    delete changes._stats;
  }
  if (type === "Scene" && diff.levels) migrateScene(record);
  applyUpdate(type, record, changes);
}
