import { keyOf } from "./text.ts";
import { type Label, termAmong, word } from "./vocabulary.ts";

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
  /** Whether they stood among the stats, with no label of their own. */
  loose?: boolean;
}

export type Report = (
  code: StatblockProblem["code"],
  entry: Entry,
  values?: Pick<StatblockProblem, "other" | "min" | "max">,
) => void;

const EXCERPT = 80;
export const excerpt = ({ line, text }: Entry): Entry => ({ line, text: text.slice(0, EXCERPT) });

export function reportTo(problems: (StatblockProblem & Pick<Entry, "label">)[]): Report {
  return (code, entry, values) => {
    if (values?.other) values.other = values.other.slice(0, EXCERPT);
    problems.push({ ...excerpt(entry), code, label: entry.label, ...values });
  };
}

export function isTooLong(text: string): boolean {
  if (text.length > MAX_BYTES) return true;
  let bytes = 0;
  for (const character of text) bytes += character < "\x80" ? 1 : character < "\u0800" ? 2 : character.length + 2;
  return bytes > MAX_BYTES;
}

/** The examples in `lang/`, each of which shows a way to write one field. */
const STAT_WAYS = ["name", "type", "health", "level", "difficulty", "durable", "scaling", "attacks"] as const;
const LIST_WAYS = ["skills", "gear", "link", "armor", "shield", "abilities"] as const;
export const WAYS = ["statblock", ...STAT_WAYS, ...LIST_WAYS, "description"] as const;
type Way = (typeof WAYS)[number];

const WAY_OF: Partial<Record<Label | StatblockProblem["code"], Way>> = {
  noStatblock: "statblock",
  unknownSkill: "link",
  hull: "health",
  crew: "level",
  size: "type",
  weapon: "gear",
  attack: "gear",
};
const ABOUT_ARMOR = new RegExp(`${word("armor")}|^(?:ac|ca)\\b`);
const isForeignRule = termAmong("foreignRule");

/** The example that best fits the words at fault. Words of no known kind can go in the description. */
export function wayToWrite({ code, label, text = "" }: StatblockProblem & Pick<Entry, "label">): Way | undefined {
  if (code === "tooLong" || code === "tooMany") return undefined;
  if (code === "unread" && ABOUT_ARMOR.test(keyOf(text))) return "armor";
  if (code === "unread" && isForeignRule(text)) return "level";
  return WAY_OF[code] ?? (label && WAY_OF[label]) ?? WAYS.find((way) => way === label) ?? "description";
}
