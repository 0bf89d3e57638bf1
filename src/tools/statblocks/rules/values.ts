// Reads the smallest parts of a statblock: numbers, levels, yes and no.
import { clamp } from "../../../common/rules/numbers.ts";
import { DIFFICULTIES, OPPONENT_LEVELS } from "../../../flex-edge/rules/opponent.ts";
import { type Counted, RANGES } from "./actor.ts";
import type { Entry, Report } from "./problems.ts";
import { keyOf } from "./text.ts";
import { any, NUMBER_WORDS, placeAmong, type Term } from "./vocabulary.ts";

const YES = `(?:${any("yes")}|[✓✔☑☒✅]\ufe0f?|\\[x\\])`;
export const NO = `(?:${any("no", "nothing")}|[✗✘❌✖🚫☐∅ø]+\ufe0f?|\\[ ?\\])`;
export const DICE = "\\d{0,3}d(?:[468]|1[02])(?: ?[-+] ?\\d{1,3})?";
export const RANK_WORD = `${any("rank", "level")} `;
/** "+2 per PC". */
export const SCALING = `\\+? ?(\\d) ?(?:${any("health")} ?)?(?:${any("per")} |/ ?)${any("player")}`;
/** What may follow a count: "9 HP each", "2 attacks per turn". */
export const PER = `(?: ${any("each")}| ?(?:${any("per")} |/ ?)${any("turn")})?`;

const NOUN = any("level", "difficulty", "skills", "crew", "opponent");
const withNoun = (term: Term): string => `(?:${any("of")} ${NOUN} |${any("opponent")} )?${any(term)}(?:[ -]${NOUN})?`;
/** "Intermediate", or "Intermediate level". -1 for anything else. */
export const levelOf = placeAmong(OPPONENT_LEVELS.map(withNoun));
export const difficultyOfWord = placeAmong(DIFFICULTIES.map(withNoun));

const numberWord = placeAmong(NUMBER_WORDS);
const answerOf = placeAmong([`${NO}|[-/_]+`, YES]);
const UNIT = `${any("health", "hull", "attacks", "attack", "armor", "edge", "dice", "points", "rank")}|d|[❤♥]\ufe0f?`;
const UNITS = new RegExp(`^${RANK_WORD}|(?:(?:(?<=\\d)| )(?:${UNIT}))?${PER}$`, "g");

/** "None", "FALSE", a dash, an empty box. */
export function isNothing(text: string): boolean {
  return !text || answerOf(text) === 0;
}

export function isYes(text: string): boolean {
  return answerOf(text) === 1;
}

/** NaN unless the text is a number, however it is written. */
export function numberOf(text: string): number {
  const dots = /^([●★♥]+)[○☆♡]*$/.exec(text)?.[1];
  if (dots || text.length > 40) return dots?.length ?? NaN;
  const bare = keyOf(text).replace(UNITS, "");
  // "1,000" and "1.000" are one or a thousand, so they are neither.
  if (/^[+-]? ?\d+([.,]\d\d?)?(e[+-]\d\d)?$/.test(bare)) return Number(bare.replace(",", ".").replace(" ", ""));
  const named = numberWord(bare);
  return named < 0 ? NaN : named;
}

/** The nearest legal number, with a problem if that is another. NaN stays NaN. */
export function checked(key: Counted, value: number, entry: Entry, report: Report): number {
  const [min, max] = RANGES[key];
  const legal = clamp(Math.round(value), min, max);
  if (legal !== value) report("badNumber", entry, { min, max });
  return legal + 0;
}
