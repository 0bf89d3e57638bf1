import { LEGENDARY, readLadder, type Rung } from "./ladder.ts";
import { FUDGE_DICE, type FudgeThrow, totalOf } from "./score.ts";

const COSTS: Partial<Record<Rung, number>> = { good: 1, great: 3, superb: 6, legendary: 10 };

/** What a new skill at this level costs, before any dice are turned. Levels up to Fair cost nothing. */
export function costOf(level: number): number {
  return COSTS[readLadder(level).rung] ?? 0;
}

/** The new skill that a roll offers. */
interface Offer {
  level: number;
  /** The points that turn every die into a plus. */
  dice: number;
  /** The cost of the new level. */
  ladder: number;
  price: number;
}

/** Null for a Legendary skill, since there is no higher level. */
export function offerOf(thrown: FudgeThrow): Offer | null {
  const dice = FUDGE_DICE - (totalOf(thrown) - thrown.level);
  const level = thrown.level + 1;
  const ladder = costOf(level);
  return level > LEGENDARY ? null : { level, dice, ladder, price: dice + ladder };
}

/** The points that a new skill costs, given the level of the skill used. Null above Legendary. */
export function skillPrice(thrown: FudgeThrow): number | null {
  return offerOf(thrown)?.price ?? null;
}

/** Why a side of a roll cannot buy. */
export type Obstacle = "unsettled" | "hidden" | "second" | "old" | "legendary" | "lostSkill" | "points";

/** One side of a roll, and its character as they are now. */
export interface Buyer {
  isSettled: boolean;
  waitsForReveal: boolean;
  hasBought: boolean;
  /** The character has not rolled since. */
  isLastRoll: boolean;
  /** The character still has the skill that was rolled. */
  hasSkill: boolean;
  /** Null above Legendary. */
  price: number | null;
  points: number;
}

/** The first reason why a skill cannot be bought now, if there is one. A lack of points comes last, since it may yet change. */
export function obstacleToBuying(buyer: Buyer): Obstacle | undefined {
  if (!buyer.isSettled) return "unsettled";
  if (buyer.waitsForReveal) return "hidden";
  if (buyer.hasBought) return "second";
  if (!buyer.isLastRoll) return "old";
  if (buyer.price === null) return "legendary";
  if (!buyer.hasSkill) return "lostSkill";
  return buyer.points < buyer.price ? "points" : undefined;
}

/** Whether a card says why it offers nothing. Every offer lapses, but a player only misses it after four pluses. */
export function isWorthSaying(obstacle: Obstacle | undefined, dice: readonly number[]): boolean {
  const hasLapsed = obstacle === "old" || obstacle === "lostSkill";
  return obstacle === "legendary" || (hasLapsed && dice.every((face) => face === 1));
}
