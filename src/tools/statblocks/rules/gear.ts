// Reads one piece of gear: its name, and the rules in its brackets.
import { nameKey } from "../../../flex-edge/guessing/rules/catalog.ts";
import { gearGuesser, guessQuality, type StatedGear } from "../../../flex-edge/guessing/rules/guess.ts";
import { QUALITIES } from "../../../flex-edge/rules/pool.ts";
import { type StatblockGear, withoutUsual } from "./actor.ts";
import { piecesOf, takeRules } from "./classify.ts";
import { armsOf, hedges, isDenial, looksLikeMark, looksLikeRule, protects } from "./doubts.ts";
import type { Entry, Report } from "./problems.ts";
import { keyOf, remembered, rewrite, tidy, unquote } from "./text.ts";
import { checked, DICE, isYes, numberOf } from "./values.ts";
import { any, type Label, namesProtection, NUMBER_WORDS, placeAmong, termAmong, word, written } from "./vocabulary.ts";

const GUESSABLE = ["shield", "armor", "edge", "weapon", "skills"] as const;
export type GearGuess = (typeof GUESSABLE)[number];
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
  QUALITIES.map((term) => `(?:${any("quality")}:? )?${any(term)}(?: ${any("quality", "gear")})?`),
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

/** The skills that some words name, if they all do. */
type LinkReader = (text: string) => string[] | undefined;

interface GearReading {
  /** Absent for a denial, and for words that look like a rule and were not understood. */
  gear?: StatblockGear;
  guessed: GearGuess[];
  /** To be reported at the line of the text. */
  faults: Parameters<Report>[];
}

/** What has been understood so far of one piece of gear. */
class Statement {
  readonly stated: Stated = {};
  readonly notes: string[] = [];
  readonly faults: GearReading["faults"] = [];
  readonly report: Report = (...fault) => this.faults.push(fault);
  readonly entry: Entry;
  readonly protection: "armor" | "shield" | undefined;
  readonly #linksOf: LinkReader;
  /** Whether words that were not understood may take its armor or shield away. */
  hedged = false;
  #clause: "when" | "for" | undefined;

  constructor(text: string, label: Label | undefined, linksOf: LinkReader) {
    this.entry = { line: 0, text };
    this.#linksOf = linksOf;
    // A shield is a shield, even if it is listed with the weapons or the armor.
    const arms = COUNTED.test(keyOf(text)) && tagOf(text)?.armor ? "armor" : armsOf(text);
    if (label === "shield") this.stated.shield = true;
    else if (label === "armor" && arms !== "shield") this.stated.armor = BY_QUALITY;
    else if ((label === "weapon" || label === "attack") && !protects(text)) this.stated.weapon = true;
    const kind = this.stated.armor ? "armor" : this.stated.shield ? "shield" : arms;
    this.protection = kind === "weapon" ? undefined : kind;
  }

  agree(known: unknown, value: unknown): void {
    if (known !== undefined && known !== BY_QUALITY && known !== value) this.report("contradiction", this.entry);
  }

  state(tag: Stated = {}): void {
    for (const [key, value] of Object.entries(tag)) {
      if (key !== "skills") this.agree(this.stated[key as keyof Stated], value);
    }
    Object.assign(this.stated, tag);
  }

  statePoints(points: number): void {
    if (this.protection === "armor") this.state({ armor: points });
    else this.hedged ||= !checked("shield", points, this.entry, this.report);
  }

  /** A tag, a link or a note. The last two run on over commas. */
  #readRule(text: string, amongOthers: boolean): boolean {
    // Dice with no plus are another game's damage.
    if (DAMAGE.test(keyOf(text)) && this.#clause !== "when") return false;
    const clause = tagOf(text) ? null : CLAUSE.exec(keyOf(text));
    const tag = tagOf(text.slice(0, clause?.index));
    const opens = clause && (tag || !clause.index);
    if (opens) this.#clause = clause[1] ? "when" : "for";
    else if (tag) this.#clause = undefined;
    this.state(tag);
    const rest = opens ? text.slice(clause.index + clause[0].length) : text;
    return this.#readClause(rest, !!tag, !!opens && amongOthers && LINK_WORD.test(keyOf(text)));
  }

  #readClause(text: string, tagged: boolean, mustLink: boolean): boolean {
    const links = this.#clause === "for" && this.#linksOf(text);
    if (links) for (const link of links) (this.stated.skills ??= []).push(link);
    else if (this.#clause === "when" || (this.#clause && tagged)) {
      this.notes.push(text);
      this.#clause = "when";
    } else if (mustLink) this.report("unknownSkill", { line: 0, text });
    else return tagged;
    return true;
  }

  /** A number of points, or else words that look like a rule. Any others belong to the name. */
  #readOther(text: string): boolean {
    const points = DAMAGE.test(keyOf(text)) ? NaN : numberOf(text);
    if (this.protection && points >= 0) this.statePoints(points);
    else if (this.protection && hedges(text)) this.hedged = true;
    else if (!looksLikeMark(text) && !(this.protection && LIKE_POINTS.test(keyOf(text)))) return false;
    else if (!this.protection || !isYes(text)) this.report("unread", { line: 0, text });
    return true;
  }

  /** The name that is left when the rules are taken out. */
  readName(): string {
    const unbracketed = takeRules(bracketed(this.entry.text), (piece, place, all) => {
      if (!place) this.#clause = undefined;
      return this.#readRule(piece, all.length > 1) || this.#readOther(piece);
    });
    const rest = rewrite(unbracketed, QUANTITY, (found, [, before, after]) => {
      // A Blaster X3 is a model.
      if (/X\d/.test(found) && /[a-z]/.test(unbracketed)) return found;
      this.state({ quantity: Number(before ?? after) });
      // "Armor x2" could be points or suits.
      this.hedged ||= this.protection === "armor";
      return "";
    });
    if (!this.protection) return tidy(rest);
    const name = rewrite(rest, POINTS, (_, [, ...numbers]) => {
      this.statePoints(numberOf(numbers.find(Boolean) ?? ""));
      return "";
    });
    return tidy(namesProtection(name) && /^\S+ \d$/.test(rest) ? rest : name);
  }
}

/** With no list of skills, as for a vehicle, any words name one. */
function linkReader(skillNames: string[] | undefined, typedNames: string[]): LinkReader {
  if (!skillNames) return (text) => [unquote(text)];
  // Exact names come last, and so win over folded ones.
  const names = new Map([nameKey, String].flatMap((key) => skillNames.map((name) => [key(name), name] as const)));
  // The text still calls a renamed skill by the name that was typed.
  for (const [place, typed] of typedNames.entries()) if (typed) names.set(nameKey(typed), skillNames[place] ?? typed);
  const skillOf = (text: string): string | undefined => names.get(unquote(text)) ?? names.get(nameKey(unquote(text)));
  return (text) => {
    const links = (skillOf(text) ? [text] : rewrite(text, LINK_JOINT, () => "\n").split("\n")).map(skillOf);
    return links.every((link) => link !== undefined) ? links : undefined;
  };
}

/** The gear, with guesses for what was not stated. */
function finish(name: string, statement: Statement, guess: ReturnType<typeof gearGuesser>): StatblockGear {
  const { entry, report, notes, stated } = statement;
  const { quantity = 1, heals = false, natural = false, ...known } = stated;
  if (notes.length) known.when = unquote(notes.join(", "));
  const named = guessQuality(name);
  const quality = known.quality ?? named;
  statement.agree(named || undefined, quality);
  if (known.armor === BY_QUALITY) known.armor = quality || 1;
  const gear = guess(name, known);
  if (gear.armor) gear.armor = known.armor ?? (quality || 1);
  else if (known.quality) statement.agree(known.edge || undefined, quality);
  for (const key of ["edge", "armor", "vicious"] as const) gear[key] = checked(key, gear[key], entry, report) || 0;
  return withoutUsual({ ...gear, quantity: checked("quantity", quantity, entry, report), heals, natural });
}

/** For an actor with these skills: a function that reads one piece of its gear, listed under a label. */
export function gearReader(
  skillNames: string[] | undefined,
  typedNames: string[],
): (text: string, label?: Label, mended?: Partial<StatblockGear>) => GearReading {
  const guess = gearGuesser([...new Set(skillNames)].map((name) => ({ name })));
  const linksOf = linkReader(skillNames, typedNames);
  return (text, label, mended) => {
    if (isDenial(text)) return { guessed: [], faults: [] };
    const statement = new Statement(text, label, linksOf);
    const { stated, protection, entry } = statement;
    const words = statement.readName();
    const name = mended?.name ?? unquote(words);
    const outside = rewrite(words, /(?<!^)\([^()]*\)/g, () => "");
    if (!mended && (!name.trim() || statement.hedged || looksLikeRule(outside.trim(), !!protection))) {
      return { guessed: [], faults: [["unread", entry]] };
    }
    if (mended)
      Object.assign(stated, mended, mended.skills && { skills: mended.skills.flatMap((link) => linksOf(link) ?? []) });
    const gear = finish(name, statement, guess);
    const isGuess = (key: GearGuess): unknown =>
      [gear[key]].flat()[0] && !(key in stated) && !(key === "edge" && stated.quality);
    return { gear, guessed: GUESSABLE.filter(isGuess), faults: statement.faults };
  };
}
