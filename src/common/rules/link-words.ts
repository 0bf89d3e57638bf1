// How a command is written as a link, and the word in it that says whom it is for.
import { commandWords } from "./languages.ts";
import { fold } from "./text.ts";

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
