// The one reader of a command's words, and of a typed number.
import { commandWords, type LanguageWords } from "./languages.ts";
import { fold } from "./text.ts";

export interface Word {
  text: string;
  /** The spaces and punctuation that follow it, such as the `=` of `needs=2`. */
  after: string;
}

/** Selects a phrase from one language's command words. Its alternative spellings are separated by `|`. */
export type Phrase = (commands: LanguageWords["commands"]) => string;

/** A comma between digits is a decimal mark, and does not divide two numbers. */
const WORD = /((?:[^\s,;:=()]|(?<=\d),(?=\d))+)([\s,;:=()]*)/g;

/** Full-width punctuation divides words as any other does. */
export function splitWords(text: string): Word[] {
  const plain = text.normalize().replace(/[，；：＝（）]/g, (mark) => mark.normalize("NFKC"));
  return Array.from(plain.replace(/\s+/g, " ").matchAll(WORD), ([, word = "", after = ""]) => ({ text: word, after }));
}

/** Joins words back into the text that was typed, without trailing punctuation. */
export function joinWords(words: Word[]): string {
  return words
    .map(({ text, after }) => text + after)
    .join("")
    .replace(/[ ,;(]+$/, "");
}

function keyOf(text: string): string {
  return fold(text.replace(/[\p{P}=]/gu, " "));
}

function keysOf(phrase: Phrase): string[] {
  return commandWords(phrase).map(keyOf);
}

/** Whether these words, and no more, say a phrase in any language, whatever their case, accents and punctuation. */
export function says(words: Word[], phrase: Phrase): boolean {
  return keysOf(phrase).includes(keyOf(joinWords(words)));
}

/** Removes a phrase from the start or end of `words`, trying its longest spelling first. Returns the removed words. */
export function take(words: Word[], phrase: Phrase, from: "start" | "end" = "start"): Word[] | undefined {
  const keys = keysOf(phrase);
  const longest = Math.max(...keys.map((key) => key.split(" ").length));
  for (let length = Math.min(words.length, longest); length > 0; length--) {
    const at = from === "start" ? 0 : words.length - length;
    if (keys.includes(keyOf(joinWords(words.slice(at, at + length))))) return words.splice(at, length);
  }
  return undefined;
}

/** A whole number, with or without a sign, in any width of digits. Anything else is NaN. */
export function readNumber(typed: string): number {
  const [, sign = "", digits] = /^([+−–-]?) *(\d+)\.?$/.exec(typed.normalize("NFKC").trim()) ?? [];
  return sign === "" || sign === "+" ? Number(digits) : 0 - Number(digits);
}

/** A whole number that is not negative, or else the text as it was typed, for a refusal to quote. */
export function readAmount(typed: string): number | string {
  return readNumber(typed) >= 0 ? readNumber(typed) : typed;
}

/** Whether a word is meant as a number, even one that cannot be read, such as `1d6`. */
export function isNumeric(word?: Word): word is Word {
  return /^[+−–-]?\.?\d/.test(word?.text.normalize("NFKC") ?? "");
}

/** Whether words end in `=` or `:`, so that the next is their value. */
export function awaitsValue(words: Word[]): boolean {
  return /[=:]/.test(words.at(-1)?.after ?? "");
}

// How a command is written as a link, and the word in it that says whom it is for.

/** `[[/command words]]{Label}`. The label may be left out. */
export const LINK = /\[\[(\/[^[\]]+)]](?:{([^{}]+)})?/g;

export const RECIPIENT_WORDS = ["self", "allies", "failed", "pick"] as const;
export type RecipientWord = (typeof RECIPIENT_WORDS)[number];

function recipientNamed(word: string): RecipientWord | undefined {
  return RECIPIENT_WORDS.find((id) => commandWords(({ recipients }) => recipients[id]).includes(fold(word)));
}

/**
 * Takes the recipient's word, in any language, out of a link's command. It ends the command or stands before a number
 * or a stake, so that a skill can still be called Pick Locks.
 */
export function takeRecipient(written: string): { line: string; word?: RecipientWord } {
  const words = written.trim().split(/\s+/);
  const place = words.findLastIndex((word, at) => recipientNamed(word) && /[\d=]/.test(words[at + 1] ?? "="));
  if (place < 0) return { line: words.join(" ") };
  return { line: words.toSpliced(place, 1).join(" ").replace(/[,;]$/, ""), word: recipientNamed(words[place] ?? "") };
}
