import { gearGuesser, guessQuality, nameKey, type StatedGear } from "../../../flex-edge/guessing/rules/guess.ts";
import type { StatblockGear } from "../../../flex-edge/guessing/rules/actor.ts";
import { piecesOf } from "./pieces.ts";
import type { Report } from "./problems.ts";
import { unquote } from "./quotes.ts";
import { remembered } from "./remembered.ts";
import { lower, placeAmong, QUALITIES, spellings, termOf } from "../../../flex-edge/guessing/rules/vocabulary.ts";
import { checked, numberOf, tidy } from "./words.ts";

const GUESSABLE = ["shield", "armor", "edge", "weapon", "skills"] as const;
export type GearGuess = (typeof GUESSABLE)[number];

const COUNTS = ["edge", "armor", "vicious"] as const;
const NUMBER = "([-+]? ?\\d[\\d.,]{0,9}|one|two|three|une?|deux|trois)";
const COUNT = `(${spellings(...COUNTS)})`;
const COUNTED = new RegExp(`^(?:adds |ajoute )?(?:${NUMBER} ?${COUNT}|${COUNT} ?:? ?${NUMBER})$`);
const MARKED = new RegExp(
  `^(${spellings("not a")}[ -])?(${spellings("weapon", "shield", "armor", "vicious", "disruptor", "broken", "stowed")})$`,
);
const CLAUSE = new RegExp(`(?:^| )(?:(${spellings("when")}(?: ?: ?| )|lorsqu')|${spellings("for")}(?: ?: ?| ))`);
const qualityOf = placeAmong(QUALITIES);
/** Stands for the points of armor that is stated with no number. */
const BY_QUALITY = Infinity;

/** What one phrase states, such as "Basic", "not a weapon" or "+1 Edge die". */
function tagOf(text: string): StatedGear | undefined {
  const key = lower(text);
  const quality = /^\+\d+$/.test(key) ? Number(key) : qualityOf(key.replace(/^qualit[ye]:? | (quality|gear)$/, ""));
  if (quality >= 0) return { quality };
  if (termOf(key) === "no skill") return { skills: [] };
  const counted = COUNTED.exec(key);
  if (counted) {
    const [, before, unit, word = unit, count = before] = counted;
    return { [String(termOf(word ?? ""))]: numberOf(count ?? "") };
  }
  const [, denied, word] = MARKED.exec(key) ?? [];
  const mark = word && termOf(word);
  if (mark === "armor") return { armor: denied ? 0 : BY_QUALITY };
  if (mark) return { [mark]: mark === "vicious" ? Number(!denied) : !denied };
  // "Basic weapon", "armure avancée".
  const [first, second] = /^\S+ \S+$/.test(key) ? key.split(" ").map(tagOf) : [];
  return first && second && { ...first, ...second };
}

/** Whether a piece of a list says more about the gear before it, and is no gear itself. */
export const describesGear = remembered((text): boolean => {
  const clause = CLAUSE.exec(lower(text));
  if (clause?.index === 0) return !!clause[1];
  const tag = tagOf(text.slice(0, clause?.index));
  return !!tag && !tag.shield && !tag.weapon && tag.armor === undefined;
});

/** Brackets around the rules of "Sword: Basic", "Sword - Basic" and "Cloak +1 Edge die when hiding". */
export function bracketed(text: string): string {
  const end = lower(text).search(/[(:=,|[]| - | \+\d+ ?(edge|d)/);
  if (end < 1 || "([".includes(text.charAt(end))) return text;
  const rest = tidy(text.slice(end));
  const first = piecesOf(rest, 1)[0]?.text ?? "";
  return tagOf(first) || describesGear(first) ? `${tidy(text.slice(0, end))} (${rest})` : text;
}

export interface GearReading {
  gear: StatblockGear;
  guessed: GearGuess[];
  /** To be reported at the line of the text. */
  faults: Parameters<Report>[];
}

/** For an actor with these skills: a function that reads one piece of its gear. */
export function gearReader(skillNames: string[]): (text: string, stated?: StatedGear) => GearReading {
  const skills = [...new Set(skillNames)].map((name) => ({ name }));
  const guess = gearGuesser(skills);
  // Exact names come last, and so win over folded ones.
  const names = new Map([nameKey, String].flatMap((key) => skills.map(({ name }) => [key(name), name] as const)));
  const skillOf = (text: string): string | undefined => names.get(unquote(text)) ?? names.get(nameKey(unquote(text)));
  const linksOf = (text: string): string[] | undefined => {
    const links = (skillOf(text) ? [text] : text.split(/ ?[/&] ?| (?:and|et|or|ou) /i)).map(skillOf);
    return links.every((link) => link !== undefined) ? links : undefined;
  };

  return (source, stated = {}) => {
    const entry = { line: 0, text: source };
    const faults: GearReading["faults"] = [];
    const report: Report = (...fault) => faults.push(fault);
    const notes: string[] = [];
    const agree = (known: unknown, value: unknown): void => {
      if (known !== undefined && known !== BY_QUALITY && known !== value) report("contradiction", entry);
    };
    /** Takes the rules out of a pair of brackets, and gives back the rest. */
    const readBrackets = (whole: string, inside: string): string => {
      const pieces = piecesOf(inside).map(({ text }) => text);
      let kind: "when" | "for" | undefined;
      const left = pieces.filter((text) => {
        const clause = tagOf(text) ? null : CLAUSE.exec(lower(text));
        const tag = tagOf(text.slice(0, clause?.index));
        const opens = clause && (tag || !clause.index);
        const rest = opens ? text.slice(clause.index + clause[0].length) : text;
        if (opens) kind = clause[1] ? "when" : "for";
        else if (tag) kind = undefined;
        for (const [key, value] of Object.entries(tag ?? {})) {
          if (key !== "skills") agree(stated[key as keyof StatedGear], value);
        }
        Object.assign(stated, tag);

        const links = kind === "for" && linksOf(rest);
        if (links) for (const link of links) (stated.skills ??= []).push(link);
        else if (kind === "when" || (kind && tag)) {
          notes.push(rest);
          kind = "when";
        } else if (opens && pieces[1] && /^(for|pour)/i.test(text)) report("unknownSkill", { ...entry, text: rest });
        else return !tag;
        return false;
      });
      if (left.length === pieces.length) return whole;
      return left.length ? ` (${left.join(", ")})` : "";
    };
    const rest = bracketed(source).replace(/(?<!^) ?[([]((?:[^()[\]]|\([^()]*\))*)[)\]]/g, readBrackets);
    const name = unquote(tidy(rest));
    if (notes.length) stated.when = unquote(notes.join(", "));
    const points = /^\S+ \d+$/.test(rest) && tagOf(rest)?.armor;
    if (points) stated.armor ??= points;

    const named = guessQuality(name);
    const quality = stated.quality ?? named;
    agree(named || undefined, quality);
    if (stated.armor === BY_QUALITY) stated.armor = quality || 1;
    const gear = guess(name, stated);
    if (gear.armor) gear.armor = stated.armor ?? (quality || 1);
    else if (stated.quality) agree(stated.edge || undefined, quality);
    for (const key of COUNTS) gear[key] = checked(key, gear[key], entry, report) || 0;
    const guessed = GUESSABLE.filter(
      (key) =>
        !(key in stated) && (key === "skills" ? gear.skills[0] : gear[key]) && !(key === "edge" && stated.quality),
    );
    return { gear, guessed, faults };
  };
}
