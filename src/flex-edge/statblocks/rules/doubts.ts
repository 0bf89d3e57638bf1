// Keeps rules out of gear. Words that look like a rule are either understood or reported, and never name a belonging.
import { packEntry } from "../../guessing/rules/catalog.ts";
import { gearGuesser, guessIcon, guessNatural } from "../../guessing/rules/guess.ts";
import { DIFFICULTIES, OPPONENT_LEVELS } from "../../rules/opponent.ts";
import { QUALITIES } from "../../rules/pool.ts";
import { STATS } from "./classify.ts";
import { keyOf, remembered, rewrite } from "./text.ts";
import { any, DICE, isNothing, NO, NUMBER_WORDS, type Term, word } from "./vocabulary.ts";

const guess = gearGuesser([]);
/** "Plate 2" and "leather (1)" are armor, though a plate or leather alone need not be. */
const MATERIAL = new RegExp(`^${any("material")}:? \\(?\\d\\)?$`);
const BARE_MATERIAL = new RegExp(`^${any("material")}$`);

/** What a name is by itself, if it is something to fight with or in. */
export const armsOf = remembered((name): "shield" | "armor" | "weapon" | undefined => {
  if (MATERIAL.test(keyOf(name))) return "armor";
  const gear = guess(keyOf(name));
  return (["shield", "armor", "weapon"] as const).find((kind) => gear[kind]);
});

export function protects(name: string): boolean {
  return armsOf(name) === "armor" || armsOf(name) === "shield";
}

/** Takes these terms out of a key, and with them all that is no letter or digit. */
function without(...terms: Term[]): (key: string) => string {
  const words = new RegExp(terms.map((term) => word(term)).join("|"), "g");
  return (key) =>
    key
      .replace(words, " ")
      .replace(/[^\p{L}\d]+/gu, " ")
      .trim();
}

const SMALL_WORDS = ["filler", "article", "of", "with", "or"] as const;
const ZERO = "(?<![\\w.,-])0(?![\\w.,])";
const DENIAL = new RegExp(
  `${word("denial", "bare", "nothing")}|(?<![\\w'-])${NO}(?![\\w'])(?= ?\\)|$)|${ZERO}|[:(] ?-\\)?$`,
);
/** "No. 2 Pencil" and "Non-lethal Taser" deny nothing. */
const STARTS_DENIAL = new RegExp(`^(?:${word("filler", "with")} ?){0,3}${word("denial")}(?![-.]| \\d)`);
const DENIABLE = new RegExp(word("deniable", "bare"));
const STATED_IN_BRACKETS = new RegExp(`\\([^()]{0,99}${word("deniable")}`);
const beyondDenial = without("bare", "armor", "nothing", "denial", "no", "deniable", "points", ...SMALL_WORDS);

export const startsDenial = (text: string): boolean => STARTS_DENIAL.test(keyOf(text));

/** Whether the words say only that something is absent: "no armor or shield", "unarmed", "shield (none)". */
export const isDenial = remembered((text): boolean => {
  const key = keyOf(text);
  if (isNothing(text)) return true;
  // "Shield (not a shield)" is a thing.
  if (!DENIAL.test(key) || STATED_IN_BRACKETS.test(key)) return false;
  const rest = beyondDenial(key.replace(new RegExp(ZERO, "g"), ""));
  if (!rest) return DENIABLE.test(key) || isNothing(key.split(" ", 1)[0] ?? "");
  return STARTS_DENIAL.test(key) && !DENIABLE.test(key) && !rest.includes(" ") && !!armsOf(rest);
});

const GRADES = [...OPPONENT_LEVELS, ...DIFFICULTIES, ...QUALITIES, "advancedGear"] as const;
const ANSWERS = ["yes", "no", "nothing", "denial"] as const;
const FOREIGN = ["foreignStat", "foreignRule"] as const;
/** The Spanish for a hull is also a helmet, so it is a rule only beside a number. */
const BARE_STATS = STATS.filter((stat) => stat !== "hull");
const RULE_TERMS = [...GRADES, ...BARE_STATS, "attack", "edge", "vicious", ...ANSWERS, ...FOREIGN, "opponent"] as const;
/** These may stand beside a rule, as in "2 attacks per turn", and are none by themselves. */
const COMPANIONS = ["per", "player", "turn", "each", "points", "rank", "kind", "skills", "combat", "and"] as const;
const RULE_WORD = new RegExp(`${word(...RULE_TERMS)}|\\d|^\\P{L}*$`, "u");
// Phrases go first, or one of their words would be taken out alone.
const beyondRules = without("veryHard", "nextLevel", "foreignStat", ...RULE_TERMS, ...COMPANIONS, ...SMALL_WORDS);
const NUMBERS = new RegExp(`${DICE}|\\d|\\b(?:${NUMBER_WORDS.join("|")})\\b`, "g");

const counted = (stat: string): string =>
  `${stat} ?[:=(]? ?[-+]?\\d|(?<![a-z\\d-])\\d{1,4} ?(?:${any("of")} ?)?${stat}`;
/** Rules wherever they stand: "AC 15", "Bite 1d6", "+4 to hit", "Intermediate Sword". */
const RULE = new RegExp(
  [
    counted(word("foreignStat", "edge", "vicious", "attacks", "attack")),
    `(?<=\\S[ :(])${DICE}\\b|^${DICE}$`,
    "(?<![^ ])(?:-\\d|\\+(?:[04-9]|\\d\\d))(?![^ ])",
    word("unskilled", "beginner", "intermediate"),
    `^${any("or")} `,
    STARTS_DENIAL.source,
  ].join("|"),
);
const HEALTH = new RegExp(counted(word("health", "hull", "durable", "scaling")));
const PROTECTION = new RegExp(word("armor", "shield"));
/** Whatever may take armor or a shield away again. */
const HEDGE = new RegExp(
  `${DENIAL.source}|${word("doubt")}| ${any("or")} |\\?|${word("shield")}.{1,40}${word("armor")}|${word("armor")}.{1,40}${word("shield")}`,
);

const isAllRules = (key: string): boolean => RULE_WORD.test(key) && !beyondRules(key.replace(NUMBERS, " "));
const SMALL_WORD = new RegExp(`^${any(...SMALL_WORDS, "and")}$`);

/** Whether words read as a phrase and not as a name: four or more are in lower case, besides "a" and "of". */
export function isWordy(text: string): boolean {
  const words = rewrite(text, /\([^()]*\)|ª+/g, () => "").split(" ");
  return words.filter((each) => /^\p{Ll}{3}/u.test(each) && !SMALL_WORD.test(keyOf(each))).length > 3;
}

const FIRST_ARTICLE = new RegExp(`^${any("article")} `);

/** Whether words in lower case name nothing that is known as a thing, and so may be a remark such as "fears fire". */
export function mayBeRemark(text: string): boolean {
  const isPhrase = keyOf(text).replace(FIRST_ARTICLE, "").includes(" ") && /^[\p{Ll} '’-]+$/u.test(text);
  return isPhrase && !armsOf(text) && !guessNatural(text) && !guessIcon(text) && !packEntry("gear", text);
}

const isRuleName = remembered((key): boolean => isAllRules(key) || RULE.test(key) || HEALTH.test(key));

/** Whether a would-be name holds a rule. The name of armor or a shield must also hold no word that casts doubt on it. */
export function looksLikeRule(name: string, protective = protects(name)): boolean {
  const key = keyOf(name);
  if (isRuleName(key) || (!protective && BARE_MATERIAL.test(key))) return true;
  return protective ? HEDGE.test(key) : PROTECTION.test(key) && (HEDGE.test(key) || /(^| )\+?\d( |$)/.test(key));
}

const MARK = new RegExp(`^(?:${any("foreignRule", "yes", "no", "hard", "easy")}$|${DICE}\\b)`);

/** The same for words in brackets, where a count or a potion's "2 HP" belongs to the name. */
export function looksLikeMark(text: string): boolean {
  const key = keyOf(text);
  return (RULE.test(key) && !STARTS_DENIAL.test(key)) || PROTECTION.test(key) || MARK.test(key);
}

export const hedges = (text: string): boolean => HEDGE.test(keyOf(text));
const FOREIGN_STAT = new RegExp(`^${any("foreignStat")}:? ?[-+]?\\d`);
/** "AC 15", "Speed 30 ft." */
export const isForeignStat = (text: string): boolean => FOREIGN_STAT.test(keyOf(text));
export const statesHealth = (text: string): boolean => HEALTH.test(keyOf(text));
