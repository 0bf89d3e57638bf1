import { LEGENDARY, readLadder, type Rung } from "./ladder.ts";
import { FUDGE_DICE, type FudgeThrow, totalOf } from "./score.ts";

/** Rungs up to Fair cost nothing. */
const COSTS: Partial<Record<Rung, number>> = { good: 1, great: 3, superb: 6, legendary: 10 };

/** The new skill that a roll offers. */
export interface Offer {
  level: number;
  /** The points that turn every die into a plus. */
  dice: number;
  /** The cost of the new level. */
  ladder: number;
  price: number;
}

/** Null for a Legendary skill, above which nothing lies. */
export function offerOf(thrown: FudgeThrow): Offer | null {
  const dice = FUDGE_DICE - (totalOf(thrown) - thrown.level);
  const level = thrown.level + 1;
  const ladder = COSTS[readLadder(level).rung] ?? 0;
  return level > LEGENDARY ? null : { level, dice, ladder, price: dice + ladder };
}

/** The points that a new skill costs, given the level of the skill used. Null above Legendary. */
export function skillPrice(thrown: FudgeThrow): number | null {
  return offerOf(thrown)?.price ?? null;
}
