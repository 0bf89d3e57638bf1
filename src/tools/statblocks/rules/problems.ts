import type { Label } from "./vocabulary.ts";

export const MAX_BYTES = 1_000_000;
export const MAX_ACTORS = 1000;

export const PROBLEM_CODES = [
  "tooLong",
  "tooMany",
  "noStatblock",
  "unread",
  "noName",
  "noRank",
  "badNumber",
  "wounded",
  "conflict",
  "contradiction",
  "unknownSkill",
] as const;

export interface StatblockProblem {
  /** Counted from 1. */
  line: number;
  code: (typeof PROBLEM_CODES)[number];
  /** The words at fault, shortened. */
  text?: string;
  /** The words that they contradict or repeat. */
  other?: string;
  min?: number;
  max?: number;
}

/** Words of the paste, and where they stand. */
export interface Entry {
  line: number;
  text: string;
  /** The field that they were taken for. */
  label?: Label;
}

export type Report = (
  code: StatblockProblem["code"],
  entry: Entry,
  values?: Pick<StatblockProblem, "other" | "min" | "max">,
) => void;

export function isTooLong(text: string): boolean {
  if (text.length > MAX_BYTES) return true;
  let bytes = 0;
  for (const character of text) bytes += character < "\x80" ? 1 : character < "\u0800" ? 2 : character.length + 2;
  return bytes > MAX_BYTES;
}
