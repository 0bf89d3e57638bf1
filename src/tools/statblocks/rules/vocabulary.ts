// The `statblock` sections of lang/words/, as patterns that match the words of every language in a key.
import { inEachLanguage, type LanguageWords } from "../../../common/rules/languages.ts";
import { keyOf, remembered } from "./text.ts";

type Section = NonNullable<LanguageWords["statblock"]>;
export type Label = keyof Section["labels"];
export type Term = keyof ReturnType<typeof termsOf>;

export function termsOf({ labels, values, marks, grammar, hints }: Section) {
  return { ...labels, ...values, ...marks, ...grammar, ...hints };
}

const SECTIONS = inEachLanguage(({ statblock }) => statblock);
const TERMS = SECTIONS.map(termsOf);
export const LABELS = Object.keys(SECTIONS[0]?.labels ?? {}) as Label[];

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
  return `(?<![a-zª])${any(...terms)}(?:(?<=['/])|(?![a-zª']))`;
}

/** The pattern of each number's name, from zero. */
export const NUMBER_WORDS = (SECTIONS[0]?.numbers ?? []).map((_, at) =>
  group(SECTIONS.flatMap(({ numbers }) => numbers[at] ?? [])),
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

export const labelOf = termAmong(...LABELS);
/** Whether a text is just "Armor" or "Shield". */
export const namesProtection = termAmong("armor", "shield");
