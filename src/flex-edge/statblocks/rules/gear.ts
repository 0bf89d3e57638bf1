// Reads one piece of gear: its name, and the rules in its brackets.
import { isPackSkill, nameKey, skillKey } from "../../guessing/rules/catalog.ts";
import { type GearGuesser, gearGuesser, guessQuality, type StatedGear } from "../../guessing/rules/guess.ts";
import { QUALITIES } from "../../rules/pool.ts";
import { checked, type KnownItems, type StatblockGear, withoutUsual } from "./actor.ts";
import { piecesOf, takeRules } from "./classify.ts";
import { armsOf, hedges, isDenial, looksLikeMark, looksLikeRule, protects } from "./doubts.ts";
import type { Entry, Report } from "./problems.ts";
import { keyOf, quote, remembered, rewrite, startsQuoted, tidy, unquote } from "./text.ts";
import {
  any,
  DICE,
  isYes,
  type Label,
  namesProtection,
  NUMBER_WORDS,
  numberOf,
  placeAmong,
  termAmong,
  word,
  written,
} from "./vocabulary.ts";

const GUESSABLE = ["shield", "armor", "edge", "weapon", "skills"] as const;
type GearGuess = (typeof GUESSABLE)[number];
type Stated = StatedGear & Pick<StatblockGear, "quantity" | "heals" | "natural">;

const MARKS = ["weapon", "shield", "armor", "vicious", "disruptor", "broken", "stowed", "heals", "natural"] as const;
const SPELT = NUMBER_WORDS.slice(1, 4).join("|");
const NUMBER = `([-+]? ?\\d[\\d.,]{0,9}|${SPELT})`;
const COUNT = `(${any("edge", "dice", "armor", "vicious")})`;
const COUNTED = new RegExp(`^(?:${any("adds")} )?(?:${NUMBER} ?${COUNT}|${COUNT} ?:? ?${NUMBER})$`);
const MARKED = new RegExp(`^(${any("notA")}[ -])?(${any(...MARKS)})$`);
const CLAUSE = new RegExp(`(?:^| )(?:(${any("when")})|${any("for")})(?: ?: ?| |(?<='))`);
/** The first of the words for a link, which is the one that can mean nothing else. */
const LINK_WORD = new RegExp(`^${written("for")}`);
const DAMAGE = new RegExp(`^${DICE}$`);
const QUANTITY = /^(\d{1,10}) ?[x×] (?=\D)| [x×] ?(\d{1,10})(?= \(|$)/g;
/** The number of "plate armor 2", "armor 2 plate" and "2 points of armor", but not of a model or a count. */
const POINTS = new RegExp(
  [
    `(?<!${word("model")}|[ :=,-])(?: ${any("of")})?[ :=,]+(?:- )?(?:(\\d\\d?)|\\+?(\\d) ?${any("points", "armor")})(?= \\(|$)`,
    `(?<=${any("armor", "shield")}) ?(\\d\\d?)(?= |$)`,
    `(?<=${any("armor", "shield")}) (${SPELT})$`,
    `^(\\d|${SPELT})[ -]${any("points")} (?:${any("of")} ?)?`,
    `^(\\d)[ -](?=\\S+(?: \\S+)?$)(?=.*${any("armor", "shield")}$)`,
  ].join("|"),
  "g",
);
/** In the brackets of armor, "AV 2" may be its points, where "Mk 2" and "5 kg" are not. */
const LIKE_POINTS = new RegExp(`(?<!${word("model")})[ /:]\\d$`);
const LINK_JOINT = new RegExp(` ?[/&] ?| ${any("and", "or")} `, "g");
const markOf = termAmong(...MARKS);
const isNoSkill = termAmong("noSkill");
const qualityOf = placeAmong(
  QUALITIES.map(
    (term) =>
      `(?:${any("quality")}:? )?${any(term, term === "advanced" ? "advancedGear" : term)}(?: ${any("quality", "gear")})?`,
  ),
);
/** Stands for the points of armor that is stated with no number. */
const BY_QUALITY = Infinity;

function markTag(key: string): Stated | undefined {
  const [, denied, name = ""] = MARKED.exec(key) ?? [];
  const mark = markOf(name);
  if (mark === "armor") return { armor: denied ? 0 : BY_QUALITY };
  return mark && { [mark]: mark === "vicious" ? Number(!denied) : !denied };
}

/** What one phrase states, such as "Basic", "not a weapon" or "+1 Edge die". */
export function tagOf(text: string): Stated | undefined {
  const key = keyOf(text);
  const quality = /^\+\d+$/.test(key) ? Number(key) : qualityOf(key);
  if (quality >= 0) return { quality };
  if (isNoSkill(key)) return { skills: [] };
  if (/^([x×] ?\d+|\d+ ?[x×])$/.test(key)) return { quantity: Number(key.replace(/\D/g, "")) };
  const [, before, unit, name = unit, count = before] = COUNTED.exec(key) ?? [];
  if (name && count) return { [markOf(name) ?? "edge"]: numberOf(count) };
  // "Basic weapon", "armure avancée".
  const [first, second] = /^\S+ \S+$/.test(key) ? key.split(" ").map(tagOf) : [];
  return markTag(key) ?? (first && second && { ...first, ...second });
}

/** Whether a piece of a list says more about the gear before it, and is no gear itself. */
export const describesGear = remembered((text): boolean => {
  const clause = CLAUSE.exec(keyOf(text));
  if (clause?.index === 0) return !!clause[1];
  const tag = tagOf(text.slice(0, clause?.index));
  return !!tag && !tag.weapon && tag.shield === undefined && tag.armor === undefined && !isDenial(text);
});

/** Brackets around the rules of "Sword: Basic", "Sword - Basic" and "Cloak +1 Edge die when hiding". */
export const bracketed = remembered((text): string => {
  const end = keyOf(text).search(/[(:=,|[]| - | \+\d+ ?(edge|d)/);
  if (end < 1 || "([".includes(text.charAt(end))) return text;
  const rest = tidy(text.slice(end));
  const first = piecesOf(rest, 1)[0]?.text ?? "";
  const name = tidy(text.slice(0, end));
  return tagOf(first) || describesGear(first) || (isYes(first) && protects(name)) ? `${name} (${rest})` : text;
});

export interface GearReading {
  /** Absent for a denial, and for words that look like a rule and were not understood. */
  gear?: StatblockGear;
  /** The keys of the rules that the text gave, and of those that were turned on by a guess. */
  stated: string[];
  guessed: GearGuess[];
  /** To be reported at the line of the text. */
  faults: Parameters<Report>[];
}

/** The skills that some words name, if they all do. */
type LinkReader = (text: string) => string[] | undefined;

/** Takes the rules out of an entry. It is doubtful if words that were not understood could change them. */
function readRules(
  entry: Entry,
  linksOf: LinkReader,
  report: Report,
): { name: string; stated: Stated; isDoubtful: boolean } {
  const { text: whole, label } = entry;
  const stated: Stated = {};
  const notes: string[] = [];
  // A shield is a shield, even if it is listed with the weapons or the armor.
  const arms = COUNTED.test(keyOf(whole)) && tagOf(whole)?.armor ? "armor" : armsOf(whole);
  if (label === "shield") stated.shield = true;
  else if (label === "armor" && arms !== "shield") stated.armor = BY_QUALITY;
  else if ((label === "weapon" || label === "attack") && !protects(whole)) stated.weapon = true;
  const protection = stated.armor ? "armor" : stated.shield ? "shield" : arms !== "weapon" && arms;
  let isDoubtful = false;
  /** A link or a note runs on over commas. */
  let open: "when" | "for" | undefined;

  function state(tag: Stated = {}): void {
    const differs = ([key, value]: [string, unknown]): boolean =>
      key !== "skills" && ![undefined, BY_QUALITY, value].includes(stated[key as keyof Stated]);
    if (Object.entries(tag).some(differs)) report("contradiction", entry);
    Object.assign(stated, tag);
  }

  function statePoints(points: number): string {
    if (protection === "armor") state({ armor: points });
    else isDoubtful ||= !checked("shield", points, entry, report);
    return "";
  }

  /** A tag, a link or a note. */
  function readRule(text: string, amongOthers: boolean): boolean {
    // Dice with no plus are another game's damage.
    if (DAMAGE.test(keyOf(text)) && open !== "when") return false;
    const clause = tagOf(text) ? null : CLAUSE.exec(keyOf(text));
    const tag = tagOf(text.slice(0, clause?.index));
    const opens = clause && (tag || !clause.index);
    if (opens || tag) open = opens ? (clause[1] ? "when" : "for") : undefined;
    state(tag);
    const rest = opens ? text.slice(clause.index + clause[0].length) : text;
    // "Key (for the cellar)" is a name, but "Sling (for Slngs)" has a link that went wrong.
    const mustLink = opens && LINK_WORD.test(keyOf(text)) && (amongOthers || /^\p{Lu}/u.test(rest));
    return readClause(rest, !!tag, !!mustLink);
  }

  function readClause(text: string, isTagged: boolean, mustLink: boolean): boolean {
    const links = open === "for" && linksOf(text);
    if (links) for (const link of links) (stated.skills ??= []).push(link);
    else if (open === "when" || (open && isTagged)) {
      notes.push(text);
      open = "when";
    } else if (mustLink) report("unknownSkill", { ...entry, text });
    else return isTagged;
    return true;
  }

  /** A number of points, or else words that look like a rule. Any others belong to the name. */
  function readOther(text: string): boolean {
    const points = DAMAGE.test(keyOf(text)) ? NaN : numberOf(text);
    if (protection && points >= 0) statePoints(points);
    else if (protection && hedges(text)) isDoubtful = true;
    else if (!looksLikeMark(text) && !(protection && LIKE_POINTS.test(keyOf(text)))) return false;
    else if (!protection || !isYes(text)) report("unread", { ...entry, text });
    return true;
  }

  const unbracketed = takeRules(bracketed(whole), (piece, place, all) => {
    if (!place) open = undefined;
    return readRule(piece, all.length > 1) || readOther(piece);
  });
  const rest = rewrite(unbracketed, QUANTITY, (found, [, before, after]) => {
    // A Blaster X3 is a model.
    if (/X\d/.test(found) && /[a-z]/.test(unbracketed)) return found;
    state({ quantity: Number(before ?? after) });
    // "Armor x2" could be points or suits.
    isDoubtful ||= protection === "armor";
    return "";
  });
  const bare = protection
    ? rewrite(rest, POINTS, (_, [, ...found]) => statePoints(numberOf(found.find(Boolean) ?? "")))
    : rest;
  const name = tidy(namesProtection(bare) && /^\S+ \d$/.test(rest) ? rest : bare);
  if (notes.length) stated.when = unquote(notes.join(", "));
  isDoubtful ||= looksLikeRule(rewrite(name, /(?<!^)\([^()]*\)/g, () => "").trim(), !!protection);
  return { name: unquote(name), stated, isDoubtful };
}

interface GearOptions {
  /** What the text calls each skill that has been renamed since. */
  typedNames?: string[];
  /** Whether a link may name a skill that is not listed, as on a vehicle: in quotes, from the packs, or if none is listed. */
  anySkill?: boolean;
  known?: KnownItems;
}

function linkReader(skills: string[], { typedNames = [], anySkill }: GearOptions): LinkReader {
  // Exact names come last, and so win over folded ones.
  const names = new Map([nameKey, String].flatMap((key) => skills.map((name) => [key(name), name] as const)));
  for (const [place, typed] of typedNames.entries()) if (typed) names.set(nameKey(typed), skills[place] ?? typed);
  const skillOf = (text: string): string | undefined =>
    anySkill && (!skills.length || startsQuoted(text))
      ? unquote(text)
      : (names.get(unquote(text)) ??
        names.get(nameKey(unquote(text))) ??
        (anySkill && isPackSkill(text) ? text : undefined));
  return (text) => {
    const links = (skillOf(text) ? [text] : rewrite(text, LINK_JOINT, () => "\n").split("\n")).map(skillOf);
    return links.every((link) => link !== undefined) ? links : undefined;
  };
}

/** The text comes first, then a known item of this name, and then the packs or the name's own words. */
function completed(name: string, stated: Stated, known: Stated, guess: GearGuesser): Required<StatblockGear> {
  const { quality } = stated;
  const rated =
    quality !== undefined && (known.armor && stated.armor !== 0 ? { armor: quality || 1 } : { edge: undefined });
  const { quantity = 1, heals = false, natural = false, ...given } = { ...known, ...rated, ...stated };
  const points = (): number => (quality ?? guessQuality(name)) || known.armor || guess(name).armor || 1;
  if (given.armor === BY_QUALITY) given.armor = points();
  const gear = guess(name, given);
  return { ...gear, armor: gear.armor && (given.armor ?? points()), quantity, heals, natural };
}

export type GearReader = (text: string, label?: Label, mended?: Partial<StatblockGear>) => GearReading;

/** For an actor with these skills: a function that reads one piece of its gear, listed under a label. */
export function gearReader(skills: readonly { name: string }[], options: GearOptions = {}): GearReader {
  const names = [...new Set(skills.map(({ name }) => name))];
  const guess = gearGuesser(names.map((name) => ({ name })));
  const linksOf = linkReader(names, options);
  const bySkillKey = new Map(names.map((name) => [skillKey(name), name]));
  const linked = (links: string[]): string[] =>
    links.flatMap((link) => linksOf(quote(link)) ?? bySkillKey.get(skillKey(link)) ?? []);
  return (given, label, mended) => {
    // The whole text may be the name of a known item, as "Camera +2" or "Plate" can be.
    const text = options.known?.("gear", given) ? quote(given) : given;
    const entry = { line: 1, text, label };
    const faults: GearReading["faults"] = [];
    const report: Report = (...fault) => faults.push(fault);
    if (isDenial(text)) return { stated: [], guessed: [], faults };
    const { name: typed, stated, isDoubtful } = readRules(entry, linksOf, report);
    if (!mended && (isDoubtful || !typed.trim())) return { stated: [], guessed: [], faults: [["unread", entry]] };
    const { name = typed, ...changed } = { ...mended, ...(mended?.skills && { skills: linked(mended.skills) }) };
    const { quality, ...rules } = Object.assign(stated, changed);
    const { description: _, ...known } = options.known?.("gear", name) ?? {};
    if (known.skills) known.skills = linked(known.skills);
    const gear = completed(name, stated, known, guess);
    const others = [guessQuality(name), quality && !gear.armor && rules.edge];
    if (others.some((value) => value && quality !== undefined && value !== quality)) report("contradiction", entry);
    for (const key of ["edge", "armor", "vicious", "quantity"] as const)
      gear[key] = checked(key, gear[key], entry, report) || 0;
    const keys = [...Object.keys(rules), ...(quality === undefined ? [] : [gear.armor ? "armor" : "edge"])];
    return {
      gear: withoutUsual(gear),
      stated: [...new Set(keys)],
      guessed: GUESSABLE.filter((key) => [gear[key]].flat()[0] && !keys.includes(key) && !(key in known)),
      faults,
    };
  };
}
