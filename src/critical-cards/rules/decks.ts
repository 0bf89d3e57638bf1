import { sum } from "../../common/rules/numbers.ts";
import { VEHICLE_SIZES } from "../../flex-edge/rules/limits.ts";
import type { Severity } from "./score.ts";

/** A deck's RollTable carries its key in `flags["flex-edge"].deck`. */
export const DECKS = [
  "creature-minor",
  "creature-major",
  "creature-severe",
  "creature-final",
  "vehicle-minor",
  "vehicle-major",
  "vehicle-severe",
  "vehicle-final-small",
  "vehicle-final-large",
] as const;
export type Deck = (typeof DECKS)[number];

/** In the same flag, the key of the table that shows which totals lead to which deck. */
export const SEVERITY_TABLE = "severity";

/** A creature, or a vehicle of that size. */
export const VICTIM_KINDS = ["creature", ...VEHICLE_SIZES] as const;
export type VictimKind = (typeof VICTIM_KINDS)[number];

export function deckFor(victim: VictimKind, severity: Severity): Deck {
  if (victim === "creature") return `creature-${severity}`;
  return severity === "final" ? `vehicle-final-${victim}` : `vehicle-${severity}`;
}

export function severityOfDeck(deck: Deck): Severity {
  return deck.split("-")[1] as Severity;
}

/**
 * Picks by weight, with `random` from 0 up to 1. The cards held are left out, unless they are the whole deck.
 * An empty deck gives nothing.
 */
export function pickCritical<Card extends { slug: string; weight: number }>(
  deck: readonly Card[],
  heldSlugs: readonly string[],
  random: number,
): Card | undefined {
  const fresh = deck.filter(({ slug }) => !heldSlugs.includes(slug));
  const cards = fresh.length > 0 ? fresh : deck;
  let left = random * sum(cards.map(({ weight }) => weight));
  return cards.find(({ weight }) => (left -= weight) < 0) ?? cards.at(-1);
}
