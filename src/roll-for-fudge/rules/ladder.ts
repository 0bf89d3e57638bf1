import { requireInteger } from "../../common/rules/arguments.ts";
import { clamp } from "../../common/rules/numbers.ts";

export const LADDER = ["terrible", "poor", "mediocre", "fair", "good", "great", "superb", "legendary"] as const;
export type Rung = (typeof LADDER)[number];

export const TERRIBLE = -3;
export const FAIR = 0;
export const LEGENDARY = 4;

/** The level of each rung, from the bottom. */
export const LADDER_LEVELS = LADDER.map((_, place) => place + TERRIBLE);

export function isLevel(value: unknown): value is number {
  return LADDER_LEVELS.includes(value as number);
}

export function requireLevel(name: string, value: number): number {
  return requireInteger(name, value, TERRIBLE, LEGENDARY);
}

/** A total beyond the ladder is its last rung plus a remainder: +6 is Legendary +2. */
export function readLadder(total: number): { rung: Rung; rest: number } {
  const level = clamp(total, TERRIBLE, LEGENDARY);
  return { rung: LADDER[level - TERRIBLE] as Rung, rest: total - level };
}
