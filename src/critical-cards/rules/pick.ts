import { sum } from "../../common/rules/numbers.ts";

/**
 * Picks by weight, with `random` from 0 up to 1. The cards held are left out, unless they are the whole deck.
 * An empty deck gives nothing.
 */
export function pickCard<Card extends { slug: string; weight: number }>(
  deck: readonly Card[],
  heldSlugs: readonly string[],
  random: number,
): Card | undefined {
  const fresh = deck.filter(({ slug }) => !heldSlugs.includes(slug));
  const cards = fresh.length > 0 ? fresh : deck;
  let left = random * sum(cards.map(({ weight }) => weight));
  return cards.find(({ weight }) => (left -= weight) < 0) ?? cards.at(-1);
}
