// Cuts a line into pieces, and tells which are fields.
import { ACCESSORY } from "../../../flex-edge/guessing/rules/guess.ts";
import { remembered } from "./remembered.ts";
import {
  type Label,
  LABEL_NAMES,
  lower,
  spellings,
  type Term,
  termOf,
} from "../../../flex-edge/guessing/rules/vocabulary.ts";
import { difficultyOfWord, levelOf, numberOf, tidy } from "./words.ts";

export interface Field {
  label?: Label;
  /** What follows the label. */
  value: string;
  /** Whether a colon or the like makes the label certain. */
  certain?: boolean;
}

export interface Piece extends Field {
  text: string;
  /** What parted it from the piece before. */
  separator: string;
  start: number;
}

function among(...terms: Term[]): (term?: Term) => boolean {
  return (term) => terms.includes(term as Term);
}

export const STATS = ["health", "level", "durable", "scaling", "difficulty"] as const;
export const isStat = among(...STATS);
export const isList = among("skills", "gear", "weapon");
export const isProse = among("description", "tactics");
export const isProtection = among("armor", "shield");

const LABEL = spellings(...LABEL_NAMES);
const HEALTH = spellings("health");
const LABELLED = new RegExp(`^(${LABEL})(?:(?: \\([^()]*\\))? ?([:=])|$| |(?=[\\d(]))`);
const HEALTH_LAST = new RegExp(`^([^ /]+?)(/\\d+)? ?(de )?${HEALTH}$`);
const NAME_END = new RegExp(`[:=,;|(]| -+ |--| ${HEALTH} \\d`);
/** Brackets, separators, and the space before a label and its colon, where line ends were lost. */
const CUT = new RegExp(
  `([([])|([)\\]])|(?:(?<!\\d),|,(?!\\d)|[;|•·、]| -+(?= )|(?<=\\S)--| /(?= \\D)|(?<=\\w{4}|[\\d)]|hp|pv)\\.(?= )) ?|(?<![^ ])(${LABEL}) ?:`,
  "g",
);

/** The stat that a word is by itself: a level, a difficulty, "9 HP". */
function statOf(word: string): Label | undefined {
  if (levelOf(word) >= 0) return "level";
  if (difficultyOfWord(word) >= 0) return "difficulty";
  const count = HEALTH_LAST.exec(word)?.[1];
  return count && !Number.isNaN(numberOf(count)) ? "health" : undefined;
}

const fieldOf = remembered((text): Field => {
  const key = lower(text);
  const stat = statOf(key.replace(/ ?\(.*/, ""));
  const [whole, word, colon] = (!stat && LABELLED.exec(key)) || [];
  if (!word) return { label: stat, value: text };
  const label = termOf(word) as Label;
  const value = tidy(text.slice(whole?.length));
  // "Skills (4)" counts its entries.
  if (!value || (isList(label) && /^\(?\d+\)$/.test(value))) return { label, value: "", certain: !!colon };
  const numeric = /^[-+(]?\d/.test(value) || numberOf(value) >= 0 || statOf(lower(value));
  const plain = !value.includes(":");
  // "Health lots" is a slip worth reporting; a Health Potion and Durable Boots are gear.
  const fits = isStat(label)
    ? numeric || (label === "health" && plain && !ACCESSORY.test(key))
    : plain || label === "skills";
  return colon || fits ? { label, value, certain: !!colon } : { value: text };
});

/** Parted at the separators outside brackets. It may stop once it has `enough`. */
export function piecesOf(line: string, enough = Infinity): Piece[] {
  const pieces: Piece[] = [];
  let start = 0;
  let depth = 0;
  let separator = "";
  let runOn = false;
  const cut = (end: number, length = 0): void => {
    const text = tidy(line.slice(start, end));
    const { label, value, certain } = fieldOf(text);
    if (text) pieces.push({ text, separator, start, label, value, certain });
    start = end + length;
    separator = line.slice(end, start);
  };
  const key = lower(line.replace(/(?<=\S)—(?=\S)/g, "|"));
  const lastClose = Math.max(key.lastIndexOf(")"), key.lastIndexOf("]"));
  CUT.lastIndex = 0;
  for (let match; (match = CUT.exec(key));) {
    if (pieces.length >= enough) return pieces;
    const { 0: found, 1: opens, 2: closes, 3: word, index } = match;
    if (opens) depth += Number(index < lastClose);
    else if (closes) depth &&= depth - 1;
    else if (depth) continue;
    else if (!word) cut(index, found.length);
    else {
      // In a list, "Social Skills: 2" and "Climbing Gear: Basic" are entries.
      if (runOn || /[\d)]/.test(key.charAt(index - 2))) cut(index);
      runOn = !isList(termOf(word)) && !isProtection(termOf(word));
    }
  }
  cut(line.length);
  return pieces;
}

/** "Ogre: Health 9, Intermediate, Club" as its name and the rest, which is empty if the line has no such form. */
export function splitOneLiner(text: string): [name: string, rest: string] {
  const end = lower(text.replaceAll("—", "|")).search(NAME_END);
  if (end < 1) return [text, ""];
  const rest = tidy(text.slice(end).replace(/^ ?[-–—]+/, ""));
  return [tidy(text.slice(0, end)), rest.replace(/^\(([^)]*)\):?/, "$1,")];
}
