// When a roll sells a new skill.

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

/** The first reason why a skill cannot be bought now, if there is one. Those that more points cannot mend come first. */
export function obstacleToBuying(buyer: Buyer): Obstacle | undefined {
  if (!buyer.isSettled) return "unsettled";
  if (buyer.waitsForReveal) return "hidden";
  if (buyer.hasBought) return "second";
  if (!buyer.isLastRoll) return "old";
  if (buyer.price === null) return "legendary";
  if (!buyer.hasSkill) return "lostSkill";
  return buyer.points < buyer.price ? "points" : undefined;
}

/** Whether a card says why it offers nothing. Every roll's offer lapses, but only after four pluses is it missed. */
export function isWorthSaying(obstacle: Obstacle | undefined, dice: readonly number[]): boolean {
  const hasLapsed = obstacle === "old" || obstacle === "lostSkill";
  return obstacle === "legendary" || (hasLapsed && dice.every((face) => face === 1));
}
