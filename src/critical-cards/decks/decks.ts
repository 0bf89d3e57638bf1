// Decks are RollTables, which we read and pick from ourselves. Foundry's own draw would roll our d10 again.
import { OWN_SETTING } from "../../common/rules/genres.ts";
import { type Fighter, findFighter } from "../../flex-edge/data/fighter.ts";
import { isVehicle } from "../../flex-edge/data/vehicle.ts";
import { t } from "../../foundry/base/i18n.ts";
import { idFrom } from "../../foundry/base/keys.ts";
import { isInOwnSetting, worldSetting } from "../../foundry/base/own-setting.ts";
import { systemPack } from "../../foundry/base/packs.ts";
import { inform, refuse } from "../../foundry/base/refusal.ts";
import { SYSTEM_ID } from "../../foundry/base/system.ts";
import { relayed } from "../../foundry/relay/relay.ts";
import { CriticalData, criticalsOf, isCritical } from "../data/critical.ts";
import type { PickedCritical } from "../data/entries.ts";
import { type Deck, DECKS, pickCritical, severityOfDeck, type VictimKind } from "../rules/decks.ts";

declare module "fvtt-types/configuration" {
  interface FlagConfig {
    RollTable: { "flex-edge": { deck?: string } };
  }
}

export function deckKey(table: RollTable.Implementation): string | undefined {
  return table.getFlag(SYSTEM_ID, "deck");
}

/** A deck of the world's own setting counts only while that setting is chosen, and then comes first. */
function worldDeck(key: string | undefined): RollTable.Implementation | undefined {
  const decks = game.tables.filter((table) => deckKey(table) === key);
  const own =
    worldSetting() === OWN_SETTING ? decks.filter((table) => isInOwnSetting(table) && table.results.size > 0) : [];
  return own[0] ?? decks.find((table) => !isInOwnSetting(table));
}

export function kindOf(victim: Fighter): VictimKind {
  return isVehicle(victim) ? victim.system.size : "creature";
}

/** Clears the flag on a duplicated deck, so that the GM can turn it into another table. */
export function registerDecks(): void {
  Hooks.on("preCreateRollTable", (table) => {
    if (table._stats.duplicateSource && deckKey(table)) table.updateSource({ flags: { [SYSTEM_ID]: { deck: "" } } });
  });
}

/** A result's description as plain text, with its line breaks and addresses and without its secrets. */
export function plainText(html: string): string {
  const { body } = new DOMParser().parseFromString(html.replace(/\s+/g, " "), "text/html");
  for (const secret of body.querySelectorAll(".secret:not(.revealed)")) secret.remove();
  for (const block of body.querySelectorAll("br, p, li, h1, h2, h3, h4, h5, h6, tr")) block.after("\n");
  for (const link of body.querySelectorAll("a[href^='http']")) {
    const address = link.getAttribute("href");
    if (link.textContent !== address) link.after(` ${address} `);
  }
  return body.textContent.replace(/\s*\n\s*/g, "\n").trim();
}

/** A result that is not a critical Item becomes a card with the result's name and text. */
export async function criticalOf(result: TableResult.Implementation): Promise<PickedCritical> {
  const { id, name, img, description, documentUuid, type, parent } = result;
  const words = { deck: parent?.name ?? "", name };
  const item: unknown =
    type === "document" && ((await fromUuid(documentUuid ?? "")) ?? refuse("FLEXEDGE.Decks.lostCard", words));
  if (isCritical(item)) {
    const { slug, flavor, effect, hindrance } = item.system;
    return { name: item.name, img: item.img ?? "", system: { slug, flavor, effect, hindrance } };
  }
  const effect = plainText(description);
  // Use the text as the name if there is none, unless it has several lines or a link.
  const isName = !name && !/\n|\[|:\/\//.test(effect);
  return {
    name: (isName ? effect : name) || t("TYPES.Item.critical"),
    img: img || CriticalData.ART,
    system: { slug: id ?? "", effect: isName ? "" : effect },
  };
}

/** Picks from the world's copy of a deck, or failing that from the shipped one. The deck gives the card its tier. */
export async function pickFrom(deck: Deck, victim: Fighter | null): Promise<PickedCritical> {
  const table =
    worldDeck(deck) ??
    (await systemPack<"RollTable">("decks").getDocuments()).find((each) => deckKey(each) === deck) ??
    refuse("FLEXEDGE.Refusal.noPack", { name: deck });
  const cards = await Promise.all(
    table.results.map(async (result) => {
      const card = await criticalOf(result);
      return { card, slug: card.system.slug ?? "", weight: result.weight };
    }),
  );
  const held = victim ? criticalsOf(victim).map(({ system }) => system.slug) : [];
  const { card } =
    pickCritical(cards, held, CONFIG.Dice.randomUniform()) ?? refuse("FLEXEDGE.Decks.empty", { deck: table.name });
  card.system.severity = severityOfDeck(deck);
  return card;
}

const askToPick = relayed("critical.pick", { deck: "string", victim: "string" }, ({ deck, victim }) =>
  pickFrom(DECKS.find((each) => each === deck) ?? refuse("FLEXEDGE.Refusal.malformed"), findFighter(victim)),
);

/** For a draw made outside the relay. The GM reads the decks, which may be hidden from players. */
export function pickForUser(deck: Deck, victim: Fighter | null): Promise<PickedCritical> {
  return game.users.activeGM ? askToPick({ deck, victim: victim?.uuid ?? "" }) : pickFrom(deck, victim);
}

/** The compendium prefix of a UUID. Copies keep their ids, so removing it points a link at the world's copy. */
const PACK_PREFIX = /Compendium\.flex-edge\.(?:criticals|decks)-\w+\./g;

async function createMissing(
  world: typeof game.folders | typeof game.items | typeof game.tables,
  wanted: { _id?: string | null }[],
): Promise<number> {
  const missing = wanted.filter(({ _id }) => !world.has(_id ?? ""));
  await (world.documentClass as typeof Item).createDocuments(missing as never[], { keepId: true });
  return missing.length;
}

/** Copies the decks that the world lacks, and the cards that its decks lack. Nothing that is there is changed. */
export async function copyDecks(): Promise<void> {
  const cardPack = systemPack<"Item">("criticals");
  const shipped = await systemPack<"RollTable">("decks").getDocuments();
  const [itemFolder, tableFolder] = ["Item", "RollTable"].map((type) => {
    return { _id: idFrom("decks", type), type, name: t("FLEXEDGE.Decks.name") };
  });

  const missing = shipped.filter((table) => !worldDeck(deckKey(table)));
  let json = JSON.stringify(missing.map((table) => ({ ...table.toObject(), folder: tableFolder?._id })));
  // A deck that the GM imported by hand has an id of its own.
  for (const table of shipped) json = json.replaceAll(table.uuid, worldDeck(deckKey(table))?.uuid ?? table.uuid);
  json = json.replace(PACK_PREFIX, "");

  const links = json + JSON.stringify(game.tables.filter((table) => Boolean(deckKey(table))));
  const cards = (await cardPack.getDocuments()).filter(({ id }) => links.includes(`"Item.${id}"`));
  const cardFolders = cardPack.folders.map((folder) => ({ ...folder.toObject(), folder: itemFolder?._id }));

  // Decks come last, so that none is ever used before its cards exist.
  await createMissing(game.folders, [itemFolder ?? {}, tableFolder ?? {}]);
  await createMissing(game.folders, cardFolders);
  const copied =
    (await createMissing(
      game.items,
      cards.map((card) => card.toObject()),
    )) + (await createMissing(game.tables, JSON.parse(json) as object[]));
  inform(copied > 0 ? "FLEXEDGE.Decks.copied" : "FLEXEDGE.Decks.alreadyCopied");
}
