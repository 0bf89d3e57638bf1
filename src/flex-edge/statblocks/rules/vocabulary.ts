// The `statblock` sections of lang/words/, as patterns that match the words of every language in a key, and the
// smallest things that they spell: labels, numbers, levels, yes and no.
import { inEachLanguage, type LanguageWords } from "../../../common/rules/languages.ts";
import { DIFFICULTIES, OPPONENT_LEVELS } from "../../rules/opponent.ts";
import { keyOf, remembered } from "./text.ts";

type Words = NonNullable<LanguageWords["statblock"]>;
export type Label = keyof Words["labels"];
export type Section = keyof Words["sections"];
export type Term = keyof ReturnType<typeof termsOf>;

export function termsOf({ labels, values, marks, grammar, hints, cards }: Words) {
  return { ...labels, ...values, ...marks, ...grammar, ...hints, ...cards };
}

const LANGUAGES = inEachLanguage(({ statblock }) => statblock);
const TERMS = LANGUAGES.map(termsOf);
export const LABELS = Object.keys(LANGUAGES[0]?.labels ?? {}) as Label[];

function group(patterns: string[]): string {
  return `(?:${keyOf(patterns.join("|")).replace(/(?<!\\)\((?!\?)/g, "(?:")})`;
}

/** The source of a pattern for any spelling of these terms. It captures nothing. */
export function any(...terms: Term[]): string {
  return group(TERMS.flatMap((words) => terms.map((term) => words[term])));
}

/** The same, for the spelling that each language writes. */
export function written(term: Term): string {
  return group(TERMS.flatMap((words) => words[term].split("|", 1)));
}

/** Any spelling, as whole words. A word that ends in an apostrophe or a slash may touch the next. */
export function word(...terms: Term[]): string {
  return `(?<![a-zªßł])${any(...terms)}(?:(?<=['/])|(?![a-zªßł']))`;
}

/** The pattern of each number's name, from zero. */
export const NUMBER_WORDS = (LANGUAGES[0]?.numbers ?? []).map((_, at) =>
  group(LANGUAGES.flatMap(({ numbers }) => numbers[at] ?? [])),
);

/** A function that gives the place of the pattern that a whole text matches, or -1. */
export function placeAmong(patterns: readonly string[]): (text: string) => number {
  const test = new RegExp(`^(?:${patterns.map((pattern) => `(${pattern})`).join("|")})$`);
  return remembered((text) => test.exec(keyOf(text))?.slice(1).findIndex(Boolean) ?? -1);
}

/** A function that gives the one of these terms that a whole text spells. */
export function termAmong<T extends Term>(...terms: T[]): (text: string) => T | undefined {
  const placeOf = placeAmong(terms.map((term) => any(term)));
  return (text) => terms[placeOf(text)];
}

const SECTIONS = Object.keys(LANGUAGES[0]?.sections ?? {}) as Section[];
const sectionPlace = placeAmong(SECTIONS.map((name) => group(LANGUAGES.map(({ sections }) => sections[name]))));
/** The section of a setting that a heading opens. */
export const sectionOf = (text: string): Section | undefined => SECTIONS[sectionPlace(text)];
/** The words for what a critical card takes away, and for the tests that it covers. */
export const HINDRANCE_TERMS = { check: "checkDie", edge: "edgeDie", armor: "armorPoint" } as const;
export const COVERS_TERMS = { all: "onAllTests", attacks: "onAttacks", others: "onOtherTests" } as const;

export const labelOf = termAmong(...LABELS);
/** Whether a text is just "Armor" or "Shield". */
export const namesProtection = termAmong("armor", "shield");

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

const OTHER_GAMES_LEVELS = new Set(TERMS.flatMap(({ foreignRule }) => keyOf(foreignRule).split("|")));
const FIELDS = TERMS.map((own) => new RegExp(`\\b${group([...LABELS, ...DIFFICULTIES].map((term) => own[term]))}\\b`));

/** Whether a level's word means something else in another language, as "Novice" does, and no field is in its own. */
export function isFalseFriend(word: string, fields: string[]): boolean {
  if (!OTHER_GAMES_LEVELS.has(keyOf(word))) return false;
  const own = TERMS.findIndex((terms) => OPPONENT_LEVELS.some((term) => keyOf(terms[term]).startsWith(keyOf(word))));
  return own >= 0 && !fields.some((text) => FIELDS[own]?.test(keyOf(text)));
}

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
