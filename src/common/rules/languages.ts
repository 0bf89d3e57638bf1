// The words that are understood whatever the user's language: a journal written in one may be read in another.
import * as list from "./language-list.ts";
import { fold } from "./text.ts";

/** A file of `lang/words/`. It may leave out any section but the commands. */
export type LanguageWords = Pick<typeof list.en, "name" | "commands"> & Partial<typeof list.en>;

/** By language code. */
export const WORDS: Readonly<Record<string, LanguageWords>> = list;

/** What another language lacks is taken from this one. */
export const BASE_LANGUAGE = "en";

/** The codes, with the base language first. */
export const LANGUAGES: readonly string[] = [...new Set([BASE_LANGUAGE, ...Object.keys(WORDS)])];

/** The languages that have compendiums of their own. */
export const PACK_LANGUAGES: readonly string[] = LANGUAGES.filter((code) => WORDS[code]?.packs);

/** Picks the language closest to `code`: an exact match, the same language in another region, or else English. */
export function closestLanguage(code: string, among: readonly string[]): string {
  const family = (each: string): string | undefined => each.toLowerCase().split(/[-_]/)[0];
  return among.includes(code) ? code : (among.find((each) => family(each) === family(code)) ?? BASE_LANGUAGE);
}

/** One part of each language's words, from those that have it. */
export function inEachLanguage<Part>(pick: (words: LanguageWords) => Part | undefined): Part[] {
  return LANGUAGES.flatMap((code) => pick(WORDS[code] as LanguageWords) ?? []);
}

/** Every spelling of a command word in every language, normalised for comparison, longest first. */
export function commandWords(pick: (commands: LanguageWords["commands"]) => string): string[] {
  const phrases = inEachLanguage(({ commands }) => pick(commands).split("|").map(fold)).flat();
  return [...new Set(phrases)].sort((a, b) => b.length - a.length);
}
