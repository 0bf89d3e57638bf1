import { t } from "../../foundry/base/i18n.ts";
import { idFrom } from "../../foundry/base/keys.ts";
import { systemPack } from "../../foundry/base/packs.ts";
import { inform } from "../../foundry/base/refusal.ts";
import { deckKey, worldDeck } from "./read.ts";

/** What makes a link lead to a pack of ours. Copies keep their ids, so without it the link leads to the world. */
const IN_PACK = /Compendium\.flex-edge\.(?:criticals|decks)-\w+\./g;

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
  json = json.replace(IN_PACK, "");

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
