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
