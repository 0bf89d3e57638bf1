import { requireInteger, requireIntegers, requireObject, requireOneOf } from "../../common/rules/arguments.ts";
import { sum } from "../../common/rules/numbers.ts";

export const SITUATIONS = ["disadvantage", "normal", "advantage"] as const;
export type Situation = (typeof SITUATIONS)[number];

export const CHECK_DICE = { disadvantage: 1, normal: 2, advantage: 3 } as const;
export const MIN_RANK = 1;
export const MAX_RANK = 3;
export const MAX_GEAR_EDGE = 3;
export const MIN_CHECK = CHECK_DICE.disadvantage;
export const MAX_CHECK = CHECK_DICE.advantage;
export const MAX_EDGE = MAX_RANK + MAX_GEAR_EDGE;

/** A quality's place in the list is its Edge dice. */
export const QUALITIES = ["mundane", "basic", "advanced", "nextLevel"] as const;

/** Numbers of dice. */
export interface Pool {
  check: number;
  edge: number;
}

export interface PoolSources {
  situation?: Situation;
  /** The rank of the one skill that applies, or 0 for none. */
  skill?: number;
  /** The Edge dice of each piece of gear that applies. */
  gear?: readonly number[];
}

/** The dice of a test. Skill and gear each give up to 3 Edge dice. */
export function testPool(sources: PoolSources = {}): Pool {
  const { situation = "normal", skill = 0, gear = [] } = requireObject("{situation, skill, gear}", sources);
  return {
    check: CHECK_DICE[requireOneOf("situation", situation, SITUATIONS)],
    edge: requireInteger("skill", skill, 0, MAX_RANK) + gearEdge(requireIntegers("gear", gear, 0, MAX_GEAR_EDGE)),
  };
}

export function gearEdge(gear: readonly number[]): number {
  return Math.min(sum(gear), MAX_GEAR_EDGE);
}

export function requirePool(pool: Pool): Pool {
  const { check, edge } = requireObject("{check, edge}", pool);
  return {
    check: requireInteger("check", check, MIN_CHECK, MAX_CHECK),
    edge: requireInteger("edge", edge, 0, MAX_EDGE),
  };
}
