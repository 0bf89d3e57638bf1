// Reads the smallest parts of a statblock: numbers, levels and words for nothing.
import { clamp } from "../../../common/rules/numbers.ts";
import { DIFFICULTIES, LEVELS } from "../../../flex-edge/rules/opponent.ts";
import { type Counted, RANGES } from "../../../flex-edge/guessing/rules/actor.ts";
import type { Entry, Report } from "./problems.ts";
import { lower, anyOf, placeAmong, spellings } from "../../../flex-edge/guessing/rules/vocabulary.ts";

export const levelOf = placeAmong(LEVELS);
export const difficultyOfWord = placeAmong(DIFFICULTIES);
const numberWord = anyOf(
  "zero one|une? two|deux three|trois four|quatre five|cinq six seven|sept eight|huit nine|neuf ten|dix eleven|onze twelve|douze".split(
    " ",
  ),
);

export const RANK_WORD = "(?:ran[kg]|level|niveau) ";
const UNITS = new RegExp(`^${RANK_WORD}| ?(${spellings("health", "edge")}|points?|pts?|ranks?|d|[❤♥]\ufe0f?)$`, "g");

export function isNothing(text: string): boolean {
  return /^(no(ne?|thing)?|n\/a|aucune?|rien|neant|-*)$/.test(lower(text));
}

/** NaN unless the text is a number, however it is written. */
export function numberOf(text: string): number {
  const dots = /^([●★♥]+)[○☆♡]*$/.exec(text)?.[1];
  if (dots) return dots.length;
  const bare = lower(text).replace(UNITS, "");
  // "1,000" and "1.000" are one or a thousand, so they are neither.
  if (/^[+-]? ?\d+([.,]\d\d?)?$/.test(bare)) return Number(bare.replace(",", ".").replace(" ", ""));
  const word = numberWord(bare);
  return word < 0 ? NaN : word;
}

/** The nearest legal number, with a problem if that is another. NaN stays NaN. */
export function checked(key: Counted, value: number, entry: Entry, report: Report): number {
  const [min, max] = RANGES[key];
  const legal = clamp(Math.round(value), min, max);
  if (legal !== value) report("badNumber", entry, { min, max });
  return legal;
}

/** Without the punctuation around it. "R.O.B." and "Jr." keep their stop. */
export function tidy(text: string): string {
  return text.replace(/^([ :=|,;]|[-–—]+ )+|(?<![ ,;:|])[ ,;:|]+$/g, "").replace(/(?<!\.\p{L}?|\b[JS]r) ?\.$/u, "");
}
