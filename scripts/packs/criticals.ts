import { type Deck, deckFor, DECKS, SEVERITY_TABLE, severityOfDeck } from "../../src/critical-cards/rules/decks.ts";
import { CRITICAL_DIE_FACES, SEVERITIES, severityRange } from "../../src/critical-cards/rules/score.ts";
import { artPath, type Tint } from "./art.ts";
import { type EntryOf, fail, find } from "./content.ts";
import { type Doc, type Edition, idOf, SYSTEM_ID, uuidOf } from "./documents.ts";
import { toHtml } from "./markdown.ts";

/** A table's range needs an end, and the Final tier has none. */
const HIGHEST_TOTAL = 99;

function isDeck(key: string | undefined): key is Deck {
  return DECKS.some((deck) => deck === key);
}

/** A card belongs to the deck that its file is named after. */
function deckOf(card: EntryOf<"criticals">): Deck {
  const key = card.folder?.slug;
  return isDeck(key) ? key : fail(card, `a file of cards has a folder, and is named one of ${DECKS.join(", ")}`);
}

export function cardTint(card: EntryOf<"criticals">): Tint {
  return severityOfDeck(deckOf(card));
}

export function criticalItem(card: EntryOf<"criticals">, _id: string): Doc {
  return {
    _id,
    name: card.name,
    type: "critical",
    img: artPath(cardTint(card), card.icon),
    system: {
      slug: card.slug,
      severity: severityOfDeck(deckOf(card)),
      flavor: card.flavor,
      effect: card.effect,
      hindrance: { kind: card.hinders, covers: card.covers },
    },
  };
}

function tableImage({ slug, icon }: EntryOf<"decks">): string {
  return artPath(isDeck(slug) ? severityOfDeck(slug) : "journal", icon);
}

function result(name: string, img: string, documentUuid: string, key: string, range: [number, number]): Doc {
  const weight = range[1] - range[0] + 1;
  return { _id: idOf("results", key), type: "document", name, img, documentUuid, weight, range, drawn: false };
}

function cardResults(deck: EntryOf<"decks">, { content, language }: Edition): Doc[] {
  const cards = content.criticals.filter((card) => deckOf(card) === deck.slug);
  if (cards.length === 0) fail(deck, `criticals/${deck.slug}.yaml has no cards`);
  return cards.map((card, index) => {
    const uuid = uuidOf("criticals", card.slug, language);
    return result(card.name, artPath(cardTint(card), card.icon), uuid, card.slug, [index + 1, index + 1]);
  });
}

function severityResults(table: EntryOf<"decks">, { content, language }: Edition): Doc[] {
  return SEVERITIES.map((severity) => {
    const deck = find(content, "decks", deckFor("creature", severity), table);
    const [from, to] = severityRange(severity);
    const uuid = uuidOf("decks", deck.slug, language);
    return result(deck.name, tableImage(deck), uuid, deck.slug, [from, Math.min(to, HIGHEST_TOTAL)]);
  });
}

export function deckTable(table: EntryOf<"decks">, _id: string, edition: Edition): Doc {
  const isSeverity = table.slug === SEVERITY_TABLE;
  const results = isSeverity ? severityResults(table, edition) : cardResults(table, edition);
  return {
    _id,
    name: table.name,
    img: tableImage(table),
    description: toHtml(table.description, table, edition),
    // Without a stored formula, V13 tries to write one when it draws, which a locked compendium refuses.
    formula: `1d${isSeverity ? CRITICAL_DIE_FACES : results.length}`,
    replacement: true,
    displayRoll: true,
    results,
    flags: { [SYSTEM_ID]: { deck: table.slug } },
  };
}
