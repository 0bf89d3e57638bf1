// Cuts a line into pieces, and tells which of them are fields.
import { ACCESSORY } from "../../guessing/rules/guess.ts";
import { DIFFICULTIES, OPPONENT_LEVELS } from "../../rules/opponent.ts";
import { isSentence, keyOf, outline, remembered, rewrite, rounded, tidy } from "./text.ts";
import {
  any,
  difficultyOfWord,
  isNothing,
  isYes,
  type Label,
  labelOf,
  LABELS,
  levelOf,
  numberOf,
  PER,
  SCALING,
  termAmong,
} from "./vocabulary.ts";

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

function among(...labels: Label[]): (label?: Label) => boolean {
  return (label) => labels.includes(label as Label);
}

export const STATS = ["health", "hull", "level", "crew", "durable", "scaling", "attacks", "difficulty"] as const;
export const GEAR = ["gear", "weapon", "attack", "armor", "shield"] as const;
export const isStat = among(...STATS);
export const isList = among("skills", "gear", "weapon", "attack");
export const isProse = among("description", "tactics");
export const isProtection = among("armor", "shield");
/** These begin too many names to be labels without a colon: an Attack Dog, Special Forces. */
const needsColon = among("attack", "abilities", "size");

const LABEL = any(...LABELS);
const LABEL_AND_COLON = new RegExp(`^(${LABEL})(?: \\([^()]*\\))?\\?? ?[:=]`);
const LABEL_FIRST = new RegExp(`^(?:(${LABEL})$|(${any("attacks")}|${LABEL})(?: |(?=[\\d(])))`);
const COUNT_FIRST = new RegExp(
  `^([^ /]+?)(?:/\\d+)? ?(?:${any("of")} )?(${any("health", "hull", "attacks", "attack")})${PER}$`,
);
const FOREIGN = new RegExp(`^${any("foreignStat")}\\b`);
const VEHICLE = new RegExp(`^(?:${any("small", "large")} )?${any("vehicle")}$`);
const SCALED = new RegExp(`^(?=\\+)${SCALING}$`);
const PART_END = new RegExp(`[()]|(?=\\+)(?=${SCALING})`, "g");
const NAME_END = new RegExp(`[:=,;|([]| -+ |--| ${any("health", "hull")} \\d`);
const STAT_WORD = `${any(...OPPONENT_LEVELS, ...DIFFICULTIES)}(?:$|[,;/])|${any(...STATS)} \\d`;
/** Brackets, separators, the space before a label and its colon where line ends were lost, and that between stats. */
const CUT = new RegExp(
  `([([])|([)\\]])|(?:(?<!\\d),|,(?!\\d)|[;|•·、]| -+(?= )|(?<=\\S)--| /(?= \\D)|(?<=\\w{3}|[\\d)\\]ª]|hp|pv)(?<!lvl|niv|mrs)\\.(?= )) ?|(?<![^ ])(${LABEL}) ?:|([ /])(?=${STAT_WORD})`,
  "g",
);
const BRACKETS = /(?<!^) ?\((?:[^()]|\([^()]*\))*\)/g;
const countedOf = termAmong("health", "hull");

/** "9 (Hard)" and "12 + 2 per PC" each say two things. */
export function statParts(text: string): string[] {
  return rewrite(rounded(text).replace(/ plus (?=\d)/i, " +"), PART_END, () => "\n")
    .split("\n")
    .map(tidy)
    .filter(Boolean);
}

/** The stat that some words are by themselves: a level, a difficulty, "9 HP", "2 attacks". */
function statOf(text: string): Label | undefined {
  const key = keyOf(statParts(text)[0] ?? "");
  if (levelOf(key) >= 0) return "level";
  if (difficultyOfWord(key) >= 0) return "difficulty";
  if (SCALED.test(key)) return "scaling";
  const [, count, unit = ""] = COUNT_FIRST.exec(key) ?? [];
  return count && !Number.isNaN(numberOf(count)) ? (countedOf(unit) ?? "attacks") : undefined;
}

/** Whether the words after a label with no colon are its value. "Health lots" is a slip; a Health Potion is gear. */
function isValue(label: Label, value: string, key: string): boolean {
  const isPlain = !keyOf(value).includes(":");
  const isNumber = /^[-+(]?\d/.test(value) || numberOf(value) >= 0;
  if (isStat(label)) return isNumber || !!statOf(value) || (label === "health" && isPlain && !ACCESSORY.test(key));
  if (needsColon(label) || FOREIGN.test(key)) return false;
  // "Armure de cuir" is a name, and "Armor Chainmail" a label and a name.
  if (isProtection(label)) return isPlain && (isNumber || isYes(value) || isNothing(value) || /^\p{Lu}/u.test(value));
  return isPlain || label === "skills";
}

const fieldOf = remembered((text): Field => {
  const key = keyOf(text);
  const colon = LABEL_AND_COLON.exec(key);
  const stat = colon || /^[([]/.test(key) ? undefined : statOf(text);
  if (stat) return { label: stat, value: text };
  const match = colon ?? LABEL_FIRST.exec(key);
  const label = labelOf(match?.[1] ?? match?.[2] ?? "");
  if (!match || !label) return { value: text };
  const value = tidy(text.slice(match[0].length));
  // "Skills (4)" counts its entries.
  if (!value || (isList(label) && /^\(?\d+\)$/.test(value))) return { label, value: "", certain: !!colon };
  return colon || isValue(label, value, key) ? { label, value, certain: !!colon } : { value: text };
});

/** Whether the words name a vehicle's type, as "large vehicle" does. */
export function isVehicle(text: string): boolean {
  return VEHICLE.test(keyOf(text));
}

/** Parted at the separators outside brackets. It may stop once it has `enough`. */
export function piecesOf(line: string, enough = Infinity): Piece[] {
  const pieces: Piece[] = [];
  let start = 0;
  let depth = 0;
  let separator = "";
  let runOn = false;
  const cut = (end: number, length = 0): void => {
    const source = line.slice(start, end);
    const text = tidy(source);
    const { label, value, ...field } = fieldOf(text);
    // "Shield" is a shield, but "Shield:" is a question.
    const certain = field.certain || (isProtection(label) && source.includes(":", text.length));
    if (text) pieces.push({ text, separator, start, label, value, certain });
    start = end + length;
    separator = line.slice(end, start);
  };
  const endsStat = (end: number): boolean => {
    const { label, value } = fieldOf(end - start < 40 ? tidy(line.slice(start, end)) : "");
    return isStat(label) && (numberOf(value) >= 0 || !!statOf(value));
  };
  const key = keyOf(line.replace(/(?<=\S)—(?=\S)/g, "|"));
  const lastClose = Math.max(key.lastIndexOf(")"), key.lastIndexOf("]"));
  for (let match, from = 0; (CUT.lastIndex = from), (match = CUT.exec(key));) {
    if (pieces.length >= enough) return pieces;
    const { 0: found, 1: opens, 2: closes, 3: label, 4: beforeStat, index } = match;
    from = CUT.lastIndex;
    if (opens) depth += Number(index < lastClose);
    else if (closes) depth &&= depth - 1;
    else if (depth || (beforeStat && !endsStat(index))) continue;
    else if (!label) cut(index, found.length);
    else {
      // In a list, "Social Skills: 2" and "Climbing Gear: Basic" are entries.
      if (runOn || /[\d)]/.test(key.charAt(index - 2))) cut(index);
      runOn = !isList(labelOf(label)) && !isProtection(labelOf(label));
    }
  }
  cut(line.length);
  return pieces;
}

/** A name without the pieces in its brackets that `take` accepts as rules. */
export function takeRules(name: string, take: (piece: string, place: number, all: string[]) => boolean): string {
  return rewrite(rounded(name), BRACKETS, (whole) => {
    const pieces = piecesOf(whole.trim().slice(1, -1)).map(({ text }) => text);
    const left = pieces.filter((piece, place) => !take(piece, place, pieces));
    if (left.length === pieces.length) return whole;
    return left.length ? ` (${left.join(", ")})` : "";
  });
}

/** "Ogre: Health 9, Intermediate, Club" as its name and the rest, which is empty if the line has no such form. */
export function splitOneLiner(text: string): [name: string, rest: string] {
  const key = keyOf(text.replaceAll("—", "|"));
  const hasField = (words: string): boolean => piecesOf(words).some(({ label }) => label);
  // The comma of "Pike, Giant: Health 8" is part of the name.
  const head = /^[^:;|([]{1,80}(?=:|[([][^)\]]*\d)/.exec(key)?.[0] ?? "";
  const from = head.includes(",") && !hasField(head) && key.search(NAME_END) === head.indexOf(",") ? head.length : 0;
  const end = from || key.search(NAME_END);
  if (end < 1) return [text, ""];
  const brackets = /^_+/.exec(outline(text.slice(end)))?.[0].length ?? 0;
  const rest = tidy(text.slice(end + brackets).replace(/^ ?[-–—]+/, "")) + (text.endsWith(".") ? "." : "");
  const inside = text.slice(end + 1, end + brackets - 1);
  // Brackets that hold no stat, as in "Snik (goblin): Easy", are part of the name.
  if (!brackets || !(hasField(inside) || isVehicle(inside) || /\d/.test(inside)))
    return [rounded(tidy(text.slice(0, end + brackets))), rest];
  return [tidy(text.slice(0, end)), `${inside}${isSentence(rest) ? "." : ","} ${rest}`.trim()];
}
