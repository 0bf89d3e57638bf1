import {
  requireInteger,
  requireIntegers,
  requireList,
  requireObject,
  requireOneOf,
} from "../../common/rules/arguments.ts";
import { sum } from "../../common/rules/numbers.ts";
import { requireLevel } from "./ladder.ts";

export const FUDGE_DICE = 4;
const MINUS = -1;
const PLUS = 1;
export const MAX_POINTS = 999;

const POINTS_FOR_FAILING = 1;
const POINTS_FOR_FOUR_MINUSES = 2;

export interface FudgeThrow {
  /** Four faces, each -1, 0 or 1. */
  dice: readonly number[];
  /** The level of the skill used, -3 to 4. */
  level: number;
}

export interface OpposedThrow extends FudgeThrow {
  /** The other side's total. */
  opposingTotal: number;
  /** True for the side that resists, for whom a tie holds. */
  opposing?: boolean;
}

export interface FudgeScore {
  total: number;
  success: boolean;
  /** The Fudge Points earned. */
  points: number;
}

export function totalOf(thrown: FudgeThrow): number {
  const { dice, level } = requireObject("roll", thrown);
  requireList("dice", dice, FUDGE_DICE, FUDGE_DICE);
  return sum(requireIntegers("dice", dice, MINUS, PLUS)) + requireLevel("level", level);
}

/** Scores one side of an opposed roll. */
export function scoreFudge(thrown: OpposedThrow): FudgeScore {
  const total = totalOf(thrown);
  const { dice, opposingTotal, opposing = false } = thrown;
  const margin = total - requireInteger("opposingTotal", opposingTotal);
  const success = requireOneOf("opposing", opposing, [false, true]) ? margin >= 0 : margin > 0;
  if (dice.every((face) => face === MINUS)) return { total, success, points: POINTS_FOR_FOUR_MINUSES };
  return { total, success, points: success ? 0 : POINTS_FOR_FAILING };
}

/** The sum of each of the 81 ways that the dice can fall. */
const SUMS = Array.from({ length: FUDGE_DICE }).reduce<number[]>(
  (sums) => sums.flatMap((total) => [total + MINUS, total, total + PLUS]),
  [0],
);

/** The chance that a total already rolled beats a roll at this level. */
export function chanceToBeat(total: number, opposingLevel: number): number {
  return SUMS.filter((dice) => total > dice + opposingLevel).length / SUMS.length;
}

/** The chance that the one who acts succeeds, before either side has rolled. */
export function fudgeOdds(levels: { level: number; opposingLevel: number }): number {
  const level = requireLevel("level", requireObject("levels", levels).level);
  const opposingLevel = requireLevel("opposingLevel", levels.opposingLevel);
  return sum(SUMS.map((dice) => chanceToBeat(dice + level, opposingLevel))) / SUMS.length;
}
