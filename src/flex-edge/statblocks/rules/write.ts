// Writes statblocks and settings as text that reads back the same.
import { requireOneOf } from "../../../common/rules/arguments.ts";
import { LANGUAGES, WORDS } from "../../../common/rules/languages.ts";
import { nameKey, skillKey } from "../../guessing/rules/catalog.ts";
import { guessQuality } from "../../guessing/rules/guess.ts";
import { MAX_ARMOR } from "../../rules/limits.ts";
import { DIFFICULTIES, OPPONENT_LEVELS } from "../../rules/opponent.ts";
import {
  type KnownItems,
  NAME_LISTS,
  requireActor,
  requireSetting,
  type SettingCard,
  type SettingInput,
  STATBLOCK_TYPES,
  type StatblockAbility,
  type StatblockActor,
  type StatblockGear,
  type StatblockInput,
  type StatblockSkill,
} from "./actor.ts";
import { gearEntries } from "./block.ts";
import { piecesOf } from "./classify.ts";
import { isFurniture } from "./clean.ts";
import { isDenial, isWordy, looksLikeRule, protects } from "./doubts.ts";
import { describesGear, gearReader, type GearReader } from "./gear.ts";
import { statsAfterName } from "./group.ts";
import { isTooLong, MAX_BYTES } from "./problems.ts";
import { settingItems } from "./setting.ts";
import { skillOf, splitSkill } from "./skills.ts";
import { isSentence, keyOf, quote, tidy } from "./text.ts";
import {
  COVERS_TERMS,
  HINDRANCE_TERMS,
  LABELS,
  type Section,
  sectionOf,
  type Term,
  termAmong,
  termsOf,
  word,
} from "./vocabulary.ts";

/** The code of a language whose file in `lang/words/` has the words of statblocks, such as "en" or "fr". */
export type StatblockLanguage = string;
export const STATBLOCK_LANGUAGES = LANGUAGES.filter((code) => WORDS[code]?.statblock);

// A text goes in quotes unless it is of a kind that the reader takes for nothing else.
const LETTERS = "[A-Za-zÀ-ÖØ-öø-ž\\d]+";
const WORDS_ONLY = new RegExp(`^${LETTERS}(?:[ '’/-]${LETTERS})*$`);
const SENTENCES = new RegExp(`^(?!\\d|.\\))${LETTERS}(?:(?:[,;.!?]? | & |['’-])${LETTERS})*[.!?]?$`);
const KEYWORD = new RegExp(
  word(...LABELS, ...OPPONENT_LEVELS, ...DIFFICULTIES, ...STATBLOCK_TYPES, "rank", "and", "total", "furniture"),
);
const isListLabel = termAmong("skills", "gear");

const isWords = (text: string): boolean => WORDS_ONLY.test(text) && !/(^| )\d* ?x ?\d*( |$)/i.test(text);
const isInert = (text: string): boolean => !KEYWORD.test(keyOf(text)) && !/\d/.test(text) && !sectionOf(tidy(text));
const isName = (text: string): boolean =>
  isWords(text) && isInert(text) && !isDenial(text) && !isWordy(text) && !isFurniture(`${text} 1`);
const isSentences = (text: string): boolean => SENTENCES.test(text.replace(/\[\[\/[a-z\d ]+\]\]/gi, "link"));
const spell = (text: string, isPlain: boolean): string => (isPlain ? text : quote(text));
const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

function isProse(text: string): boolean {
  const [first = "", ...others] = text.split("\n");
  return SENTENCES.test(first) && others.every((line) => SENTENCES.test(line) && /[.!?]$/.test(line) && isInert(line));
}

function isGearName({ name, armor, shield }: StatblockGear): boolean {
  const protective = armor > 0 || shield || protects(name);
  const hasRuleNumber = /\d/.test(name) && (protective || KEYWORD.test(keyOf(name)));
  if (!isWords(name.replace(/, (?=\d+ \w+$)/, " ")) || hasRuleNumber || sectionOf(name) || isDenial(name)) return false;
  if (isListLabel(name.split(" ", 1)[0] ?? "") || isListLabel(name) || isWordy(name)) return false;
  if ([name, `${name} ()`, name.split(", ")[1] ?? ""].some((part) => describesGear(part))) return false;
  return !looksLikeRule(name, protective) && gearEntries(`${name} ()`, true)[0] === `${name} ()`;
}

/** A function that says whether it is given a name for the first time. A repeat must be written in quotes. */
function firstTime(keyFor = nameKey): (name: string) => boolean {
  const seen = new Set<string>();
  return (name) => seen.size < seen.add(keyFor(name)).size;
}

function tagged(name: string, tags: unknown[]): string {
  return tags.some(Boolean) ? `${name} (${tags.filter(Boolean).join(", ")})` : name;
}

/** Writes in one language. `known` gives the items whose rules a reader will have already. */
function writerOf(language: StatblockLanguage, known?: KnownItems) {
  const words = WORDS[requireOneOf("language", language, STATBLOCK_LANGUAGES)]?.statblock as Parameters<
    typeof termsOf
  >[0];
  const terms = termsOf(words);
  const say = (term: Term): string => terms[term].split("|", 1)[0] ?? "";
  const mark = (term: Term, isOn?: boolean): string => (isOn ? say(term) : `${say("notA")} ${say(term)}`);
  const bullet = (entry: string, text = "", isPlain = isSentences(text)): string =>
    `\n- ${entry}${text && `${words.colon} ${spell(text, isPlain)}`}`;

  function skill(
    { name, rank, combat, heals }: Omit<StatblockSkill, "rank"> & { rank?: number },
    isFirst: boolean,
  ): string {
    const usual = skillOf(name, {}, known);
    const isPlain = isFirst && isName(name) && Number.isNaN(splitSkill(name).rank);
    const marks = [
      combat ? say("combat") : usual.combat && say("nonCombat"),
      (heals ?? usual.heals) && mark("heals", heals),
    ];
    return tagged(spell(name, isPlain) + (rank ? ` ${rank}` : ""), marks);
  }

  /** States its usual rules, and then each other that would be read wrongly from the name alone. */
  function gear(item: StatblockGear, read: GearReader, isListed: (link: string) => boolean, isFirst = true): string {
    const { edge, armor, shield, vicious, when, skills } = item;
    const named = guessQuality(item.name);
    const quality = !named && !armor && !shield && ([undefined, "basic", "advancedGear", "nextLevel"] as const)[edge];
    const links = skills.map((link) => `${say("for")} ${spell(link, isWords(link) && isListed(link))}`);
    const flag = (key: "shield" | "weapon" | "disruptor" | "heals" | "natural" | "broken" | "stowed") =>
      [key, mark(key, item[key])] as const;
    const tags = new Map<keyof StatblockGear, string>([
      ["quantity", `x${item.quantity ?? 1}`],
      ["edge", quality ? say(quality) : `+${edge} ${say("edge")}`],
      ["armor", `${say("armor")} ${armor}`],
      ...(["shield", "weapon"] as const).map(flag),
      ["skills", links.join(", ") || say("noSkill")],
      ["vicious", `${say("vicious")} ${vicious}`],
      ...(["disruptor", "heals", "natural", "broken", "stowed"] as const).map(flag),
      ["when", `${say("when")} ${spell(when, isWords(when))}`],
    ]);
    const usual = {
      ...item,
      edge: quality,
      armor: armor && named > MAX_ARMOR,
      shield: shield && armor,
      skills: skills[0],
    };
    const stated = new Set([...tags.keys()].filter((key) => usual[key]));
    const name = spell(item.name, isFirst && isGearName(item));
    // Each guess depends only on those before it in this order.
    const order = ["when", "weapon", "shield", "armor", "edge", ...tags.keys()] as const;
    for (;;) {
      const text = tagged(
        name,
        [...tags].map(([key, tag]) => stated.has(key) && tag),
      );
      const back = read(text, "gear").gear;
      const wrong = order.find((key) => !stated.has(key) && String(back?.[key]) !== String(item[key]));
      if (!wrong) return text;
      stated.add(wrong);
    }
  }

  const abilityTags = ({ uses, recovers, roll, edge }: StatblockAbility): unknown[] => [
    roll !== "none" && say(roll).toLowerCase(),
    edge && `+${edge} ${say("edge")}`,
    recovers === "none" ? uses && `${uses} ${say("uses")}` : `${uses} ${say("per")} ${say(recovers)}`,
  ];

  function ability(each: StatblockAbility, isFirst = true): string {
    const { name, description } = each;
    // A bare name would be read as the known ability.
    const tags = abilityTags(each).filter(Boolean);
    if (!tags.length && !description && known?.("abilities", name)) tags.push(`+0 ${say("edge")}`);
    return bullet(tagged(spell(name, isFirst && isName(name) && name.split(" ").length < 5), tags), description);
  }

  function statblock(actor: StatblockActor, isFirst = true): string {
    const { type, skills, abilities = [] } = actor;
    const text = (own: string, isPlain: (text: string) => boolean): string => own && spell(own, isPlain(own));
    const read = gearReader(skills, { known, anySkill: type === "vehicle" });
    const isFirstSkill = firstTime(skillKey);
    const fields: [Term, unknown][] = [
      ["name", spell(actor.name, isFirst && isWords(actor.name))],
      ["type", type === "vehicle" && say(type)],
      ["role", text(actor.role, isWords)],
      ["species", text(actor.species, isWords)],
      ["size", actor.size && say(actor.size)],
      [type === "vehicle" ? "hull" : "health", actor.health],
      ["level", type !== "character" && capital(say(OPPONENT_LEVELS[actor.level] ?? "unskilled"))],
      ...(["attacks", "durable", "scaling"] as const).map((label): [Term, unknown] => [label, actor[label]]),
      ["skills", skills.map((each) => bullet(skill(each, isFirstSkill(each.name)))).join("")],
      ["gear", actor.gear.map((item) => bullet(gear(item, read, () => true))).join("")],
      ["abilities", abilities.map((each) => ability(each)).join("")],
      ["tactics", text(actor.tactics, isProse)],
      ["description", text(actor.description, isProse)],
    ];
    return fields
      .filter(([, value]) => value)
      .map(([label, value]) => `${say(label)}${words.colon}${String(value).replace(/^(?!\n)/, " ")}\n`)
      .join("");
  }

  function card({ name, effect, hindrance: { kind, covers } }: SettingCard, isFirst: boolean): string {
    const tests = kind === "armor" || covers === "all" ? "" : ` ${say(COVERS_TERMS[covers])}`;
    return bullet(
      tagged(spell(name, isFirst && isName(name)), [kind !== "none" && `−1 ${say(HINDRANCE_TERMS[kind])}${tests}`]),
      effect,
    );
  }

  return { words, bullet, skill, gear, abilityTags, ability, statblock, card };
}

function fitting(argument: string, text: string): string {
  if (isTooLong(text)) throw new RangeError(`${argument} must fit in ${MAX_BYTES} bytes of text.`);
  return text;
}

/** An ability as one line for people to read. */
export function describeAbility(ability: StatblockAbility, language: StatblockLanguage): string {
  const { bullet, abilityTags } = writerOf(language);
  return bullet(tagged(ability.name, abilityTags(ability)), ability.description, true).slice("\n- ".length);
}

/** `actors.map(writeStatblock)` passes an index in the language's place. */
export function writeStatblock(input: StatblockInput, language: StatblockLanguage | number = "en"): string {
  const actor = requireActor(input);
  return fitting("actor", writerOf(typeof language === "number" ? "en" : language).statblock(actor));
}

/** Also states each rule that differs from a known item's, so that it reads back the same where those are known. */
export function writeStatblockAmong(known: KnownItems, input: StatblockInput, language: StatblockLanguage): string {
  return fitting("actor", writerOf(language, known).statblock(requireActor(input)));
}

export function writeSetting(input: SettingInput, language: StatblockLanguage = "en"): string {
  const setting = requireSetting(input);
  const { title, description, skills, gear, abilities, actors, cards } = setting;
  const write = writerOf(language);
  const { statblock } = writerOf(language, settingItems(setting));
  const readGear = gearReader(skills, { anySkill: true });
  const listed = new Set(skills.map(({ name }) => name));
  const [newSkill, newGear, newAbility, newActor, newCard] = [
    firstTime(skillKey),
    firstTime(),
    firstTime(),
    firstTime(),
    firstTime(),
  ];
  const isListed = (name: string): boolean => isWords(name) && !isWordy(name) && !piecesOf(name)[1];
  const entries: (readonly [Section, string])[] = [
    ...NAME_LISTS.flatMap((list) =>
      setting[list].map((name) => [list, write.bullet(spell(name, isListed(name)))] as const),
    ),
    ...skills.map(
      (each) => ["skills", write.bullet(write.skill(each, newSkill(each.name)), each.description)] as const,
    ),
    ...gear.map((each) => {
      const entry = write.gear(each, readGear, (link) => listed.has(link), newGear(each.name));
      return [
        "gear",
        write.bullet(entry, each.description, isSentences(each.description) && each.description.endsWith(".")),
      ] as const;
    }),
    ...abilities.map((each) => ["abilities", write.ability(each, newAbility(each.name))] as const),
    ...actors.map((each) => [each.type, `\n\n${statblock(each, newActor(each.name)).trimEnd()}`] as const),
    ...cards.map((each) => [each.severity, write.card(each, newCard(each.name))] as const),
  ];
  const heading = (section: Section): string => `\n\n## ${write.words.sections[section].split("|", 1)[0]}`;
  const body = entries.map(
    ([section, text], place) => (entries[place - 1]?.[0] === section ? "" : heading(section)) + text,
  );
  const isPlain =
    SENTENCES.test(description) &&
    isSentence(description) &&
    !statsAfterName(description)[0] &&
    !sectionOf(tidy(description));
  const intro = `# ${spell(title, isName(title))}${description && `\n\n${spell(description, isPlain)}`}`;
  return fitting("setting", `${intro}${body.join("")}\n`);
}
