// Turns a setting's text into documents in the world's own folders, or updates those that have the same names.
import { OWN_SETTING } from "../../common/rules/genres.ts";
import { isCritical } from "../../critical-cards/data/critical.ts";
import { type Deck, deckFor } from "../../critical-cards/rules/decks.ts";
import { houseRules } from "../../flex-edge/data/settings.ts";
import { ItemFinder, type NewItem, readableItems } from "../../flex-edge/guessing/item-finder.ts";
import { itemKey, nameKey } from "../../flex-edge/guessing/rules/catalog.ts";
import { inKeyOrder } from "../../flex-edge/rules/stacks.ts";
import { CARD_SEVERITIES, NAME_LISTS, type NameList, type Setting } from "../../flex-edge/statblocks/rules/actor.ts";
import { readSettingPaste, type SettingPaste } from "../../flex-edge/statblocks/rules/setting.ts";
import { normalHtml, toHtml } from "../../foundry/base/html.ts";
import { t } from "../../foundry/base/i18n.ts";
import { idFrom } from "../../foundry/base/keys.ts";
import { chooseSetting, isInOwnSetting, OWN_FOLDERS, ownFolder } from "../../foundry/base/own-setting.ts";
import { refuse, requireLength } from "../../foundry/base/refusal.ts";
import { art, SYSTEM_ID } from "../../foundry/base/system.ts";
import { requireGM } from "../../foundry/cards/card-model.ts";
import { write } from "../../foundry/data/system-model.ts";
import { requireShortData } from "../../foundry/documents/text-limits.ts";
import { enqueue } from "../../foundry/relay/relay.ts";
import { inOwnSetting, nameTable, ownDeck, ownNames } from "./export-setting.ts";
import { actorData, itemsData, requireNoProblems, takeByName, unsavedItem } from "./import.ts";

type Pasted = Item.Implementation | Actor.Implementation;

/** What a paste last wrote to a document, to tell later whether the GM has edited it. */
interface Stamp {
  fingerprint: string;
  /** The ids of the items that an actor's statblock gave it. Any others were added by hand, and are left alone. */
  items: string[];
}
const STAMP = `flags.${SYSTEM_ID}.pasted`;

/** One entry of the text, as an unsaved document, with the document that already has its name. */
interface Entry {
  wanted: Pasted;
  existing?: Pasted;
  state: "new" | "same" | "changed" | "edited";
}

const CARD_ART = {
  minor: art("minor/broken-bone"),
  major: art("major/bleeding-wound"),
  severe: art("severe/broken-skull"),
};
const ACTOR_FIELDS = ["role", "species", "description", "level", "attacks", "scaling", "tactics", "size", "durable"];

/** A setting's own earlier Items are hidden from its lists, or a rule that is taken out of the text would come back. */
export function readPastedSetting(text: string): SettingPaste {
  const { known } = new ItemFinder({ items: readableItems().filter((item) => !isInOwnSetting(item)) });
  return readSettingPaste(text, { health: houseRules().health, known, knownToActors: new ItemFinder().known });
}

const itemsOf = (document: Pasted): Item.Implementation[] => (document instanceof Actor ? document.items.contents : []);
const stampOf = (document: Pasted): Partial<Stamp> => foundry.utils.getProperty(document, STAMP) ?? {};

/** The fields that a paste sets. A picture, and an actor's wounds and log, are never among them. */
function fieldsOf(document: Pasted): { name: string; system: object } {
  const { name, system } = document.toObject() as { name: string; system: Record<string, unknown> };
  if (!(document instanceof Actor)) return { name, system };
  const fields = Object.entries(system).filter(([key]) => ACTOR_FIELDS.includes(key));
  return { name, system: { ...Object.fromEntries(fields), health: { max: (system.health as { max: number }).max } } };
}

function fingerprintOf(document: Pasted, itemIds: string[]): string {
  const items = itemsOf(document).filter(({ id }) => itemIds.includes(id ?? ""));
  const parts = [document, ...items].map((each) =>
    JSON.stringify(fieldsOf(each), (key, value) =>
      key === "description" ? normalHtml(value, true) : inKeyOrder(key, value),
    ),
  );
  return idFrom(...parts.sort());
}

function newStamp(wanted: Pasted): Stamp {
  const items = itemsOf(wanted).map(({ id }) => id ?? "");
  return { fingerprint: fingerprintOf(wanted, items), items };
}

function entryFor(wanted: Pasted, existing?: Pasted): Entry {
  if (!existing) return { wanted, state: "new" };
  const [last, next] = [stampOf(existing), newStamp(wanted)];
  const now = fingerprintOf(existing, [...(last.items ?? []), ...next.items]);
  return {
    wanted,
    existing,
    state: now === next.fingerprint ? "same" : now === last.fingerprint ? "changed" : "edited",
  };
}

/** Returns a function that gives each entry the document of its name, or else a new id. */
function matcher<Found extends Pasted>(world: { contents: Found[] }) {
  const take = takeByName(inOwnSetting(world));
  const ids = new Set(world.contents.map(({ id }) => id));
  return (entry: { type: string; name: string }) => {
    const existing = take(entry);
    // The id follows from the name, so that two GMs who paste at once cannot double an entry.
    let _id = existing?.id ?? idFrom("setting", itemKey(entry.type, entry.name));
    while (!existing && ids.has(_id)) _id = idFrom(_id);
    ids.add(_id);
    return { existing, _id };
  };
}

/** Works out every document without writing any, so that a refusal leaves the world as it was. */
function plan(setting: Setting): Entry[] {
  const others = readableItems().filter((item) => !isInOwnSetting(item));
  const cards = setting.cards.map(({ name, ...system }) => ({
    type: "critical",
    name,
    img: CARD_ART[system.severity],
    system,
  }));
  const sortAt = (place: number): number => (place + 1) * CONST.SORT_INTEGER_DENSITY;
  const [matchItem, matchActor] = [matcher(game.items), matcher(game.actors)];
  const items = [...itemsData(setting, new ItemFinder({ items: others })), ...cards].map((data: NewItem, place) => {
    requireLength("name", data.name);
    requireShortData(data);
    const { existing, _id } = matchItem(data);
    const { OBSERVER, NONE } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
    const ownership = { default: ["skill", "gear"].includes(data.type) ? OBSERVER : NONE };
    const system = { ...data.system, ...(data.type === "critical" && { slug: _id }) };
    const own = {
      _id,
      system,
      ownership,
      img: existing?.img ?? data.img,
      folder: OWN_FOLDERS.Item,
      sort: sortAt(place),
    };
    return entryFor(unsavedItem({ ...data, ...own }), existing);
  });
  const finder = new ItemFinder({
    items: [...items.map(({ wanted }) => wanted as Item.Implementation), ...readableItems()],
  });
  const actors = setting.actors.map((statblock, place) => {
    const { existing, _id } = matchActor(statblock);
    const data = { ...actorData(statblock, finder, existing), _id, folder: OWN_FOLDERS.Actor, sort: sortAt(place) };
    requireShortData(data);
    return entryFor(new Actor.implementation(data), existing);
  });
  for (const name of [setting.title, ...NAME_LISTS.flatMap((list) => setting[list])]) requireLength("name", name);
  return [...items, ...actors];
}

/** A folder follows the title only when the title changes, so that a rename by hand stands. */
async function saveFolders({ title, description }: Setting): Promise<void> {
  const name = title || (ownFolder()?.name ?? t("FLEXEDGE.Creation.setting.own"));
  const missing = [];
  for (const [type, _id] of Object.entries(OWN_FOLDERS)) {
    const folder = game.folders.get(_id);
    const isRetitled = !folder || (title && foundry.utils.getProperty(folder, STAMP) !== title);
    const data = {
      ...(isRetitled && { name, [STAMP]: title }),
      ...(description && { description: toHtml(description) }),
    };
    if (!folder) missing.push(foundry.utils.expandObject({ ...data, _id, type, sorting: "m" }));
    else if (Object.keys(data).length > 0) await write(folder, data);
  }
  if (missing.length > 0) await Folder.implementation.createDocuments(missing as Folder.CreateData[], { keepId: true });
}

async function create(entries: Entry[], type: "Item" | "Actor"): Promise<Pasted[]> {
  const data = entries
    .filter(({ state, wanted }) => state === "new" && wanted.documentName === type)
    .map(({ wanted }) => ({ ...sourceOf(wanted), flags: { [SYSTEM_ID]: { pasted: newStamp(wanted) } } }));
  return data.length > 0
    ? (CONFIG[type].documentClass as typeof Item).createDocuments(data as never[], { keepId: true })
    : [];
}

/** Only what the text gave, so that a new document still gets its defaults, such as an actor's picture and token. */
function sourceOf(document: Pasted): object {
  const { _id, name, type, system, folder, sort, ...rest } = document.toObject() as Record<string, unknown>;
  const own =
    document instanceof Actor
      ? { items: itemsOf(document).map(sourceOf) }
      : { img: rest.img, effects: rest.effects, ownership: rest.ownership };
  return { _id, name, type, system, folder, sort, ...own };
}

/** The stamp is written last, so a paste that is cut off asks before it goes on with this document. */
async function update(existing: Pasted, wanted: Pasted): Promise<void> {
  const stamp = newStamp(wanted);
  const changes = { ...fieldsOf(wanted), [STAMP]: stamp };
  if (!(existing instanceof Actor)) return write(existing, changes);
  const isHeld = ({ id }: Pasted): boolean => existing.items.has(id ?? "");
  const kept = itemsOf(wanted)
    .filter(isHeld)
    .map((item) => ({ _id: item.id, ...fieldsOf(item) }));
  const added = itemsOf(wanted)
    .filter((item) => !isHeld(item))
    .map(sourceOf);
  const dropped = stampOf(existing).items?.filter((id) => existing.items.has(id) && !stamp.items.includes(id)) ?? [];
  if (kept.length > 0) await existing.updateEmbeddedDocuments("Item", kept as never[]);
  if (added.length > 0) await existing.createEmbeddedDocuments("Item", added as never[], { keepId: true });
  if (dropped.length > 0) await existing.deleteEmbeddedDocuments("Item", dropped);
  await write(existing, changes);
}

interface TableEntry {
  table: RollTable.Implementation | undefined;
  name: string;
  flags: { list: NameList } | { deck: Deck };
  results: { type: "text" | "document"; name: string; img?: string | null; documentUuid?: string }[];
  /** Whether a result has been overtaken, and must go. */
  isStale?: (result: TableResult.Implementation) => boolean;
}

function tableEntries(setting: Setting, entries: Entry[]): TableEntry[] {
  const cards = entries
    .map(({ wanted }): Item.Implementation | undefined => game.items.get(wanted.id ?? ""))
    .filter(isCritical);
  const lists = NAME_LISTS.map((list): TableEntry => {
    const listed = new Set(ownNames(list).map(nameKey));
    const names = setting[list].filter((name) => listed.size < listed.add(nameKey(name)).size);
    const results = names.map((name) => ({ type: "text" as const, name }));
    return { table: nameTable(list), name: t(`FLEXEDGE.Setting.section.${list}`), flags: { list }, results };
  });
  const decks = CARD_SEVERITIES.map((severity): TableEntry => {
    const table = ownDeck(severity);
    const listed = new Set(table?.results.map(({ documentUuid }) => documentUuid));
    const results = cards
      .filter(({ uuid, system }) => system.severity === severity && !listed.has(uuid))
      .map(({ name, img, uuid }) => ({ type: "document" as const, name, img, documentUuid: uuid }));
    // A card that the text moves to another tier leaves its old deck.
    const isStale: TableEntry["isStale"] = ({ documentUuid }) =>
      cards.some(({ uuid, system }) => uuid === documentUuid && system.severity !== severity);
    return {
      table,
      name: t(`FLEXEDGE.Setting.section.${severity}`),
      flags: { deck: deckFor("creature", severity) },
      results,
      isStale,
    };
  });
  return [...lists, ...decks];
}

/** Resolves to the table, unless it needed no change. */
async function saveTable({
  table,
  name,
  flags,
  results,
  isStale,
}: TableEntry): Promise<RollTable.Implementation | undefined> {
  const stale = table?.results.filter((result) => !!isStale?.(result)).map(({ id }) => id ?? "") ?? [];
  if (results.length + stale.length === 0) return undefined;
  const last = Math.max(0, ...(table?.results.map(({ range }) => Number(range[1])) ?? []));
  const numbered = results.map((result, place) => ({ ...result, range: [last + place + 1, last + place + 1] }));
  const formula = `1d${last + results.length}`;
  if (!table) {
    const data = { name, formula, results: numbered, folder: OWN_FOLDERS.RollTable, flags: { [SYSTEM_ID]: flags } };
    return RollTable.implementation.create(data as RollTable.CreateData);
  }
  if (stale.length > 0) await table.deleteEmbeddedDocuments("TableResult", stale);
  if (numbered.length > 0) await table.createEmbeddedDocuments("TableResult", numbered as never[]);
  await write(table, { formula });
  return table;
}

type Saved = Record<"created" | "updated", (Pasted | RollTable.Implementation)[]>;

/** `mayReplace` is asked about the documents that the GM has edited and the text would change. */
export async function importSetting(
  text: string,
  mayReplace: (names: string[]) => boolean | Promise<boolean>,
): Promise<Saved> {
  requireGM(game.user);
  if (typeof text !== "string") refuse("FLEXEDGE.Paste.notText");
  const { setting, problems } = readPastedSetting(text);
  requireNoProblems(problems);
  if (!Object.values(setting).some((part) => Array.isArray(part) && part.length > 0))
    refuse("FLEXEDGE.Paste.emptySetting");
  const edited = plan(setting).flatMap(({ state, wanted }) => (state === "edited" ? wanted.name : []));
  const replaces = edited.length > 0 && (await mayReplace(edited));

  return enqueue(async () => {
    // Planned again, since the world may have changed while the GM was asked.
    const entries = plan(setting);
    await saveFolders(setting);
    const saved: Saved = {
      created: [...(await create(entries, "Item")), ...(await create(entries, "Actor"))],
      updated: [],
    };
    for (const { wanted, existing, state } of entries) {
      const isReplaced = state === "edited" && replaces && edited.includes(wanted.name);
      if (!existing || (state !== "changed" && !isReplaced)) continue;
      await update(existing, wanted);
      saved.updated.push(existing);
    }
    for (const entry of tableEntries(setting, entries)) {
      const table = await saveTable(entry);
      if (table) saved[entry.table ? "updated" : "created"].push(table);
    }
    await chooseSetting(OWN_SETTING);
    return saved;
  });
}
