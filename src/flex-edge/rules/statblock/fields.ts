// Cuts a line into pieces, and tells which are fields.
import { ACCESSORY } from "../creation/guess.ts";
import { difficultyOfWord, HEALTH, type Label, LABELS, levelOf, lower, numberOf, oneOf, tidy } from "./words.ts";

export interface Piece {
  text: string;
  /** What parted it from the piece before. */
  separator: string;
  start: number;
}

export interface Field {
  label: Label;
  value: string;
  /** Whether a colon or the like makes it certain. */
  certain: boolean;
}

const NAMES = Object.keys(LABELS) as Label[];
const labelIndex = oneOf(Object.values(LABELS));
const ANY_LABEL = Object.values(LABELS).join("|");
const LABELLED = new RegExp(`^(${ANY_LABEL})(?:(?: \\([^()]*\\))? ?([:=])|$| |(?=\\d))`);
const HEALTH_LAST = new RegExp(`^(\\S+?) ?(?:de )?(?:${HEALTH})$`);
/** Brackets, separators, and the space before a label and its colon, where line ends were lost. */
const CUT = new RegExp(
  `[([]|[)\\]]|(?:(?<!\\d),|,(?!\\d)|[;|•·、]| -+(?= )|(?<=\\S)--| /(?= \\D)|(?<=\\w{4}|[\\d)]|hp|pv)\\.(?= )) ?|(?<![^ ])(?:${ANY_LABEL}) ?:`,
  "g",
);

export function labelOf(text: string): Label | undefined {
  return NAMES[labelIndex(text)];
}

export function isStat(label: Label | undefined): boolean {
  return /^(?:health|level|difficulty|durable|scaling)$/.test(label ?? "");
}

/** Parted at the separators outside brackets. */
export function piecesOf(text: string): Piece[] {
  const pieces: Piece[] = [];
  let [start, depth, separator] = [0, 0, ""];
  const cut = (end: number, length: number): void => {
    const piece = tidy(text.slice(start, end));
    if (piece) pieces.push({ text: piece, separator, start });
    start = end + length;
    separator = text.slice(end, start);
  };
  const key = lower(text.replace(/(?<=\S)—(?=\S)/g, "|"));
  const closes = Math.max(key.lastIndexOf(")"), key.lastIndexOf("]"));
  let runOn = false;
  for (let match = CUT.exec(key); match; match = CUT.exec(key)) {
    const { 0: found, index } = match;
    if ("([".includes(found)) depth += Number(index < closes);
    else if (")]".includes(found)) depth = Math.max(depth - 1, 0);
    else if (depth) continue;
    else if (!found.endsWith(":")) cut(index, found.length);
    else {
      // In a list, "Social Skills: 2" and "Climbing Gear: Basic" are entries.
      if (runOn || /[\d)]/.test(key.charAt(index - 2))) cut(index, 0);
      runOn = !/^(?:skills|gear|weapons|protection)$/.test(labelOf(tidy(found)) ?? "");
    }
  }
  cut(text.length, 0);
  return pieces;
}

/** A labelled value, or a word that needs no label: a level, a difficulty, "9 HP". */
export function fieldOf(text: string): Field | undefined {
  const key = lower(text);
  const word = text.split(/ ?\(/, 1)[0] ?? "";
  const bare = (label: Label): Field => ({ label, value: text, certain: false });
  if (levelOf(word) >= 0) return bare("level");
  if (difficultyOfWord(word) >= 0) return bare("difficulty");
  if (!Number.isNaN(numberOf(HEALTH_LAST.exec(lower(word))?.[1]?.split("/")[0] ?? ""))) return bare("health");
  // "Skills (4)" counts its entries.
  const counted = /^(?:skills|gear)$/.test(labelOf(word) ?? "") && /^ ?\(\d+\)$/.test(text.slice(word.length));
  const alone = labelOf(counted ? word : text);
  if (alone) return { label: alone, value: "", certain: false };
  const [whole = "", name = "", colon] = LABELLED.exec(key) ?? [];
  const label = labelOf(name);
  if (!label) return undefined;
  const value = tidy(text.slice(whole.length));
  const numeric =
    /^[-+(]?\d/.test(value) || numberOf(value) >= 0 || levelOf(value) >= 0 || difficultyOfWord(value) >= 0;
  // "Health lots" is a slip worth reporting; a Health Potion and Durable Boots are gear.
  const stat = numeric || (label === "health" && !ACCESSORY.test(key) && !key.includes(":"));
  return colon || (isStat(label) ? stat : !value.includes(":") || label === "skills")
    ? { label, value, certain: !!colon }
    : undefined;
}

const NAME_END = new RegExp(`[:=,;|(]| -+ |-{2}| (?=(?:${HEALTH}) \\d)`);

/** "Ogre: Health 9, Intermediate, Club", if it has that many stats. */
export function oneLiner(text: string, stats: number): { name: string; rest: string } | undefined {
  const end = lower(text.replace(/—/g, "|")).search(NAME_END);
  if (end < 1) return undefined;
  let rest = tidy(text.slice(end).replace(/^ ?[-–—]+/, ""));
  if (rest.startsWith("(")) rest = rest.slice(1).replace(/\):?/, ",");
  const found = piecesOf(rest).filter((piece) => isStat(fieldOf(piece.text)?.label));
  return found.length < stats ? undefined : { name: tidy(text.slice(0, end)), rest };
}
