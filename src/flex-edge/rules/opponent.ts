import { MAX_ATTACKS } from "./limits.ts";

export const DIFFICULTIES = ["easy", "moderate", "hard", "veryHard"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** `from` is the least health that reads as the difficulty; `health` is what picking it sets. */
export const DIFFICULTY_HEALTH = {
  easy: { from: 1, health: 2 },
  moderate: { from: 4, health: 5 },
  hard: { from: 8, health: 9 },
  veryHard: { from: 11, health: 12 },
} as const;

/** A level's place in the list is its Edge dice. */
export const OPPONENT_LEVELS = ["unskilled", "beginner", "intermediate", "advanced"] as const;
export const MAX_LEVEL = OPPONENT_LEVELS.length - 1;

/** Extra health per player character. */
export const SCALINGS = [0, 1, 2] as const;

/** Read from health before scaling. */
export function difficultyOf(baseHealth: number): Difficulty {
  return DIFFICULTIES.findLast((difficulty) => baseHealth >= DIFFICULTY_HEALTH[difficulty].from) ?? "easy";
}

export function scalingBonus(scaling: number, partySize: number): number {
  return scaling * partySize;
}

/** The attacks on one card: those of twenty bosses, which is as many foes as a built fight has. */
export const MAX_VOLLEY = 20 * MAX_ATTACKS;

/** Deals the targets to the attacks in turn, skipping the attacker itself. Each attack gets a list of one target, or none. */
export function dealInTurn<Who>(attackers: readonly Who[], targets: readonly Who[]): Who[][] {
  let next = 0;
  return attackers.map((attacker) => {
    if (targets[next % targets.length] === attacker) next++;
    const target = targets[next++ % targets.length];
    return target === undefined || target === attacker ? [] : [target];
  });
}
