import { gearGuesser, guessQuality, nameKey, QUALITY_WORDS, type StatedGear } from "../creation/guess.ts";
import { MAX_ARMOR, MAX_VICIOUS } from "../limits.ts";
import { MAX_GEAR_EDGE } from "../pool.ts";
import type { StatblockGear, StatblockSkill } from "./actor.ts";
import { piecesOf } from "./fields.ts";
import type { Entry, Report } from "./problems.ts";
import { checked, DICE, lower, numberOf, oneOf, tidy } from "./words.ts";

export const GUESSABLE = ["shield", "armor", "edge", "weapon", "skills"] as const;
export type GearGuess = (typeof GUESSABLE)[number];

const MARKS = ["weapon", "shield", "disruptor", "broken", "stowed", "armor", "skills"] as const;
const markOf = oneOf([
  "weapon|arme",
  "shield|bouclier",
  "disrupt(or|eur|rice)",
  "broken|(casse|brise)e?s?",
  "stowed|rangee?s?",
  "armou?r|armure",
  "skills?|competences?",
]);
const qualityOf = oneOf(QUALITY_WORDS.map((quality) => `(qualit[ye]:? )?(${quality})s?( quality| gear)?`));
/** Stands for the points of armor that is stated with no number. */
const BY_QUALITY = Infinity;
const NOT = /^(?:not(?: an?)?|non?|sans|pas une?|aucune)[ -]/;
const COUNTS = [
  ["edge", DICE],
  ["armor", "armou?r(?: points?)?|(?:points? d')?armure"],
  ["vicious", "vicious|vicieu(?:x|ses?)"],
] as const;
const NUMBER = "[-+]? ?\\d[\\d.,]{0,9}|one|two|three|une?|deux|trois";
const COUNTED = COUNTS.map(
  ([, word]) => new RegExp(`^(?:adds |ajoute )?(?:(${NUMBER}) ?(?:${word})|(?:${word})(?: ?:? ?(${NUMBER}))?)$`),
);
const MAX = { quality: MAX_GEAR_EDGE, edge: MAX_GEAR_EDGE, armor: MAX_ARMOR, vicious: MAX_VICIOUS };
const CLAUSE = /(?:^| )(?:(when|while|if|quand|lorsque|si|en cas de)|for|to|on|pour|en)(?: ?: ?| )|(?:^| )(lorsqu')/;

/** What one phrase states, such as "Basic", "not a weapon" or "+1 Edge die". */
function tagOf(text: string): StatedGear | undefined {
  const key = lower(text);
  const quality = /^\+\d+$/.test(key) ? Number(key) : qualityOf(key);
  if (quality >= 0) return { quality };
  const denied = NOT.test(key);
  const mark = MARKS[markOf(key.replace(NOT, ""))];
  if (mark === "skills") return denied ? { skills: [] } : undefined;
  if (mark === "armor") return { armor: denied ? 0 : BY_QUALITY };
  if (mark) return { [mark]: !denied };
  for (const [index, [name]] of COUNTS.entries()) {
    const match = COUNTED[index]?.exec(key);
    const count = match?.[1] ?? match?.[2];
    if (count || (match && name === "vicious")) return { [name]: count ? numberOf(count) : 1 };
  }
  // "Basic weapon", "armure avancée".
  const [first = "", second = "", third] = key.split(" ", 3);
  const pair = second && !third && [tagOf(first), tagOf(second)];
  return pair && pair[0] && pair[1] ? { ...pair[0], ...pair[1] } : undefined;
}

/** Whether a piece of a list says more about the gear before it, and is no gear itself. */
export function describesGear(text: string): boolean {
  const clause = CLAUSE.exec(lower(text));
  if (clause?.index === 0) return !!clause[1];
  const tag = tagOf(text.slice(0, clause?.index));
  return !!tag && !tag.shield && !tag.weapon && tag.armor === undefined;
}

/** Brackets around the rules of "Sword: Basic", "Sword - Basic" and "Cloak +1 Edge die when hiding". */
export function bracketed(text: string): string {
  const end = lower(text).search(/[(:=,|[]| - | (?=\+\d+ ?(?:edge|d))/);
  if (end < 1 || "([".includes(text.charAt(end))) return text;
  const rest = tidy(text.slice(end));
  const first = piecesOf(rest)[0]?.text ?? "";
  return tagOf(first) || describesGear(first) ? `${tidy(text.slice(0, end))} (${rest})` : text;
}

export type GearReader = (entry: Entry, known?: StatedGear) => { gear: StatblockGear; guessed: GearGuess[] };

/** For an actor with these skills: a function that reads one piece of its gear. */
export function gearReader(
  skills: Pick<StatblockSkill, "name">[],
  unmask: (text: string) => string,
  report: Report,
): GearReader {
  const guess = gearGuesser(skills);
  const exact = new Set(skills.map(({ name }) => name));
  const folded = new Map(skills.map(({ name }) => [nameKey(name), name]));
  const skillOf = (text: string): string | undefined =>
    exact.has(unmask(text)) ? unmask(text) : folded.get(nameKey(unmask(text)));
  const linksOf = (text: string): string[] | undefined => {
    const links = (skillOf(text) ? [text] : text.split(/ ?[/&] ?| (?:and|et|or|ou) /i)).map(skillOf);
    return links.every((link) => link !== undefined) ? links : undefined;
  };

  return (entry, known) => {
    const stated: StatedGear = { ...known };
    const notes: string[] = [];
    const state = (tag: StatedGear): void => {
      for (const [key, value] of Object.entries(tag)) {
        const before = stated[key as keyof StatedGear] ?? value;
        if (key !== "skills" && before !== value && before !== BY_QUALITY) report("contradiction", entry);
      }
      Object.assign(stated, tag);
    };
    /** Takes the rules out of a pair of brackets, and gives back the rest. */
    const readBrackets = (whole: string, inside: string): string => {
      const pieces = piecesOf(inside);
      let previous: "when" | "for" | undefined;
      const left = pieces.filter(({ text }) => {
        const plainTag = tagOf(text);
        const clause = plainTag ? null : CLAUSE.exec(lower(text));
        const tag = plainTag ?? (clause?.index ? tagOf(text.slice(0, clause.index)) : undefined);
        const opens = clause && (tag || !clause.index);
        const rest = opens ? text.slice(clause.index + clause[0].length) : text;
        const kind = opens ? ((clause[1] ?? clause[2]) ? "when" : "for") : tag ? undefined : previous;
        const links = kind === "for" && linksOf(rest);
        previous = kind;
        if (tag) state(tag);
        if (links) for (const link of links) (stated.skills ??= []).push(link);
        else if (kind === "when" || (kind && tag)) {
          notes.push(rest);
          previous = "when";
        } else if (opens && pieces.length > 1 && /^(?:for|pour)/i.test(text))
          report("unknownSkill", { ...entry, text: rest });
        else return !tag;
        return false;
      });
      if (left.length === pieces.length) return whole;
      return left.length ? ` (${left.map(({ text }) => text).join(", ")})` : "";
    };
    const rest = bracketed(entry.text).replace(/(?<!^) ?[([]((?:[^()[\]]|\([^()]*\))*)[)\]]/g, readBrackets);
    const name = unmask(tidy(rest));
    if (notes.length) stated.when = unmask(notes.join(", "));
    if (/^\S+ \d+$/.test(rest) && tagOf(rest)?.armor) stated.armor ??= tagOf(rest)?.armor;

    const named = guessQuality(name);
    if (named && (stated.quality ?? named) !== named) report("contradiction", entry);
    const quality = stated.quality ?? named;
    if (
      stated.armor === BY_QUALITY ||
      (stated.armor === undefined && quality > MAX_ARMOR && guess(name, stated).armor)
    ) {
      stated.armor = quality || 1;
    }
    if (stated.quality && stated.edge && stated.edge !== quality && !guess(name, stated).armor) {
      report("contradiction", entry);
    }
    for (const key of Object.keys(MAX) as (keyof typeof MAX)[]) {
      if (stated[key] !== undefined) stated[key] = checked(stated[key], 0, MAX[key], entry, report);
    }
    const gear = guess(name, stated);
    const guessed = GUESSABLE.filter(
      (key) =>
        !(key in stated) && (key === "skills" ? gear.skills.length : gear[key]) && !(key === "edge" && stated.quality),
    );
    return { gear, guessed };
  };
}
