import { requireObject } from "../../common/rules/arguments.ts";
import { sum } from "../../common/rules/numbers.ts";
import { requireLevel } from "./ladder.ts";
import { FUDGE_DICE, MINUS, PLUS } from "./score.ts";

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
