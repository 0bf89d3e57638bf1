import { requireOneOf } from "../../../common/rules/arguments.ts";
import { LANGUAGES, WORDS } from "../../../common/rules/languages.ts";
import { skillKey } from "../../../flex-edge/guessing/rules/catalog.ts";
import {
  type GearGuesser,
  gearGuesser,
  guessCombat,
  guessQuality,
  type StatedGear,
} from "../../../flex-edge/guessing/rules/guess.ts";
import { MAX_ARMOR } from "../../../flex-edge/rules/limits.ts";
import { DIFFICULTIES, OPPONENT_LEVELS } from "../../../flex-edge/rules/opponent.ts";
import { QUALITIES } from "../../../flex-edge/rules/pool.ts";
import {
  STATBLOCK_TYPES,
  type StatblockAbility,
  type StatblockActor,
  type StatblockGear,
  type StatblockInput,
} from "./actor.ts";
import { requireActor } from "./check.ts";
import { isFurniture } from "./clean.ts";
import { isDenial, looksLikeRule, protects } from "./doubts.ts";
import { describesGear } from "./gear.ts";
import { splitGear } from "./lists.ts";
import { isTooLong, MAX_BYTES } from "./problems.ts";
import { keyOf, quote } from "./text.ts";
import { LABELS, type Term, termAmong, termsOf, word } from "./vocabulary.ts";

/** The code of a language whose file in `lang/words/` has the words of statblocks, such as "en" or "fr". */
export type StatblockLanguage = string;
export const STATBLOCK_LANGUAGES = LANGUAGES.filter((code) => WORDS[code]?.statblock);

// A text goes in quotes unless it is of a kind that no stage of the reader takes for anything else.
const LETTERS = "[A-Za-zÀ-ÖØ-öø-ž\\d]+";
const WORDS_ONLY = new RegExp(`^${LETTERS}(?:[ '’/-]${LETTERS})*$`);
const SENTENCES = new RegExp(`^(?!\\d|.\\))${LETTERS}(?:(?:[,;.!?]? | & |['’-])${LETTERS})*[.!?]?$`);
const KEYWORD = new RegExp(
  word(...LABELS, ...OPPONENT_LEVELS, ...DIFFICULTIES, ...STATBLOCK_TYPES, "rank", "and", "total", "furniture"),
);
const isListLabel = termAmong("skills", "gear");

const isWords = (text: string): boolean => WORDS_ONLY.test(text) && !/(^| )\d* ?x ?\d*( |$)/i.test(text);
const isInert = (text: string): boolean => !KEYWORD.test(keyOf(text)) && !/\d/.test(text);
const isName = (text: string): boolean =>
  isWords(text) && isInert(text) && !isDenial(text) && !isFurniture(`${text} 1`);

function isProse(text: string): boolean {
  const [first = "", ...others] = text.split("\n");
  return SENTENCES.test(first) && others.every((line) => SENTENCES.test(line) && /[.!?]$/.test(line) && isInert(line));
}

function isGearName({ name, armor, shield }: StatblockGear): boolean {
  const protective = armor > 0 || shield || protects(name);
  if (!isWords(name.replace(/, (?=\d+ \w+$)/, " ")) || (/\d/.test(name) && (protective || KEYWORD.test(keyOf(name)))))
    return false;
  if (isListLabel(name.split(" ", 1)[0] ?? "") || isListLabel(name) || isFurniture(name) || isDenial(name))
    return false;
  if ([name, `${name} ()`, name.split(", ")[1] ?? ""].some((part) => describesGear(part))) return false;
  return !looksLikeRule(name, protective) && splitGear(`${name} ()`)[0] === `${name} ()`;
}

function spell(text: string, isPlain: boolean): string {
  return isPlain ? text : quote(text);
}

/** What must be said so that no guess goes wrong. Weapons and links are said even where they would be guessed. */
function toState(gear: StatblockGear, guess: GearGuesser): StatedGear {
  const { name, edge, armor, shield, weapon, when, skills } = gear;
  const named = guessQuality(name);
  const stated: StatedGear = { when, quality: named || (armor || shield ? 0 : edge) };
  const always = { weapon, shield: shield && armor, armor: armor && named > MAX_ARMOR, edge: false, skills: skills[0] };
  // Each guess depends only on those before it.
  for (const key of Object.keys(always) as (keyof typeof always)[]) {
    if (always[key] || JSON.stringify(guess(name, stated)[key]) !== JSON.stringify(gear[key])) {
      Object.assign(stated, { [key]: gear[key] });
    }
  }
  return named ? { ...stated, quality: 0 } : stated;
}

type Say = (term: Term) => string;

function bullet(text: string, tags: unknown[]): string {
  return `\n- ${text}${tags.some(Boolean) ? ` (${tags.filter(Boolean).join(", ")})` : ""}`;
}

function writeGear(item: StatblockGear, guess: GearGuesser, say: Say): string {
  const { quality, edge, armor, skills, when, ...marks } = toState(item, guess);
  return bullet(spell(item.name, isGearName(item)), [
    item.quantity !== undefined && `x${item.quantity}`,
    quality && say(QUALITIES[quality] ?? "basic"),
    edge !== undefined && `+${edge} ${say("edge")}`,
    armor !== undefined && `${say("armor")} ${armor}`,
    ...(["shield", "weapon"] as const).map(
      (mark) => mark in marks && (item[mark] ? "" : `${say("notA")} `) + say(mark),
    ),
    ...(skills?.length === 0
      ? [say("noSkill")]
      : item.skills.map((link) => `${say("for")} ${spell(link, isWords(link))}`)),
    item.vicious && `${say("vicious")} ${item.vicious}`,
    ...(["disruptor", "heals", "natural", "broken", "stowed"] as const).map((mark) => item[mark] && say(mark)),
    when && `${say("when")} ${spell(when, isWords(when))}`,
  ]);
}

function abilityTags({ uses, recovers, roll, edge }: StatblockAbility, say: Say): unknown[] {
  return [
    roll !== "none" && say(roll).toLowerCase(),
    edge && `+${edge} ${say("edge")}`,
    recovers === "none" ? uses && `${uses} ${say("uses")}` : `${uses} ${say("per")} ${say(recovers)}`,
  ];
}

function writeAbility(ability: StatblockAbility, say: Say): string {
  const { name, description } = ability;
  const head = bullet(spell(name, isName(name) && name.split(" ").length < 5), abilityTags(ability, say));
  const isPlain = SENTENCES.test(description.replace(/\[\[\/[a-z\d ]+\]\]/gi, "link"));
  return description ? `${head}: ${spell(description, isPlain)}` : head;
}

function fieldsOf(actor: StatblockActor, say: Say): [Term, unknown][] {
  const { type, abilities = [] } = actor;
  const text = (own: string, isPlain: (text: string) => boolean): string => own && spell(own, isPlain(own));
  const guess = gearGuesser(actor.skills);
  const seen = new Set<string>();
  const skills = actor.skills.map(({ name, rank, combat, heals }) => {
    const isFirst = seen.size < seen.add(skillKey(name)).size;
    const marks = [combat ? say("combat") : guessCombat(name) && say("nonCombat"), heals && say("heals")];
    return bullet(`${spell(name, isFirst && isName(name))} ${rank}`, marks);
  });
  return [
    ["name", text(actor.name, isWords)],
    ["type", type === "vehicle" && say(type)],
    ["role", text(actor.role, isWords)],
    ["species", text(actor.species, isWords)],
    ["size", actor.size && say(actor.size)],
    [type === "vehicle" ? "hull" : "health", actor.health],
    ["level", type !== "character" && capital(say(OPPONENT_LEVELS[actor.level] ?? "unskilled"))],
    ["attacks", actor.attacks],
    ["durable", actor.durable],
    ["scaling", actor.scaling],
    ["skills", skills.join("")],
    ["gear", actor.gear.map((item) => writeGear(item, guess, say)).join("")],
    ["abilities", abilities.map((ability) => writeAbility(ability, say)).join("")],
    ["tactics", text(actor.tactics, isProse)],
    ["description", text(actor.description, isProse)],
  ];
}

function speaker(language: StatblockLanguage): { say: Say; colon: string } {
  const section = WORDS[language]?.statblock as Parameters<typeof termsOf>[0];
  const terms = termsOf(section);
  return { say: (term) => terms[term].split("|", 1)[0] ?? "", colon: section.colon };
}

/** An ability as one line for people to read. */
export function describeAbility(ability: StatblockAbility, language: StatblockLanguage): string {
  const { say, colon } = speaker(language);
  const head = bullet(ability.name, abilityTags(ability, say)).slice("\n- ".length);
  return ability.description ? `${head}${colon} ${ability.description}` : head;
}

function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A statblock that reads back to the same actor. */
export function writeStatblock(input: StatblockInput, language: StatblockLanguage | number = "en"): string {
  const actor = requireActor(input);
  // `actors.map(writeStatblock)` passes an index in the language's place.
  const code = typeof language === "number" ? "en" : requireOneOf("language", language, STATBLOCK_LANGUAGES);
  const { say, colon } = speaker(code);
  const statblock = fieldsOf(actor, say)
    .filter(([, value]) => value)
    .map(([label, value]) => `${say(label)}${colon}${String(value).replace(/^(?!\n)/, " ")}\n`)
    .join("");
  if (isTooLong(statblock)) throw new RangeError(`actor must fit in ${MAX_BYTES} bytes of text.`);
  return statblock;
}
