import { inEachLanguage, type LanguageWords } from "../../../common/rules/languages.ts";
import { fold } from "../../../common/rules/text.ts";
import type { Patients } from "../../rules/health.ts";
import { MAX_ARMOR } from "../../rules/limits.ts";
import { type KitType, nameKey, packEntry, skillKey } from "./catalog.ts";

/** A piece of gear as plain data. */
export interface GuessedGear {
  name: string;
  edge: number;
  armor: number;
  shield: boolean;
  weapon: boolean;
  when: string;
  /** The names of the actor's skills that it is linked to. */
  skills: string[];
  vicious: number;
  disruptor: boolean;
  broken: boolean;
  stowed: boolean;
}

export const PLAIN_GEAR: GuessedGear = {
  name: "",
  edge: 0,
  armor: 0,
  shield: false,
  weapon: false,
  when: "",
  skills: [],
  vicious: 0,
  disruptor: false,
  broken: false,
  stowed: false,
};

type Guessing = NonNullable<LanguageWords["guessing"]>;
type WordList = (words: Guessing) => string | string[];

const GUESSING = inEachLanguage(({ guessing }) => guessing);

/** Matches these words of any language in a folded name: whole, and singular or plural. */
function words(pick: WordList): RegExp {
  const each = GUESSING.map((language) => `(?:${[pick(language)].flat().join("|")})(?:${language.plural})?`);
  return new RegExp(`(?<![\\p{L}\\d])(?:${fold(each.join("|"))})(?![\\p{L}\\d])`, "u");
}

const HAND_WEAPONS = ["knife", "axe", "club", "spear"] as const;

/** Pairs of the words for a combat skill and the words for the weapons that are used with it. */
const FIGHTING: [WordList, WordList][] = [
  [({ combatSkills, weapons }) => [combatSkills.archery, weapons.bow], ({ weapons }) => weapons.bow],
  [({ combatSkills }) => combatSkills.shooting, ({ weapons }) => [weapons.gun, weapons.bow]],
  [({ combatSkills, weapons }) => [combatSkills.firearms, weapons.gun], ({ weapons }) => weapons.gun],
  [({ combatSkills, weapons }) => [combatSkills.fencing, weapons.sword], ({ weapons }) => weapons.sword],
  [
    ({ combatSkills }) => combatSkills.melee,
    ({ weapons }) => [weapons.sword, weapons.natural, weapons.melee, ...HAND_WEAPONS.map((kind) => weapons[kind])],
  ],
  [({ combatSkills }) => combatSkills.magic, ({ weapons }) => weapons.wand],
  ...[...HAND_WEAPONS, "sling" as const].map((kind): [WordList, WordList] => {
    const named: WordList = ({ weapons }) => weapons[kind];
    return [named, named];
  }),
];
const OTHER = (Object.keys(GUESSING[0]?.topics ?? {}) as (keyof Guessing["topics"])[]).map(
  (topic): [WordList, WordList] => [({ topics }) => topics[topic].skill, ({ topics }) => topics[topic].gear],
);
const TOPICS = [...FIGHTING, ...OTHER].map(([skill, gear]) => [words(skill), words(gear)] as const);
const TOPICAL = words((language) =>
  [...FIGHTING, ...OTHER]
    .flat()
    .flatMap((pick) => pick(language))
    .map((pattern) => pattern.replace(/[$^]/g, "")),
);
const HEALING = (["healing", "repair"] as const).map(
  (topic) => [words(({ topics }) => topics[topic].skill), words(({ topics }) => topics[topic].gear)] as const,
);
const COMBAT = words((language) => FIGHTING.flatMap(([skill]) => skill(language)));
const WEAPON = words(({ weapons }) => Object.values(weapons));
const ARMOR = words(({ armor }) => armor);
const SHIELD = words(({ shield }) => shield);
const BODY = words(({ body }) => body);
/** Stops "no armor" from counting as armor. */
const DENIAL = words(({ denial }) => `^(?:${denial})(?= [^0-9])`);

/** Things named after what they go with: Sword Oil, a Bow Tie, a Health Potion. */
export const ACCESSORY = words(({ accessory }) => accessory);

/** A Quiver of Arrows is a quiver, but a Pair of Daggers is daggers. */
const anyWord = (kind: "collective" | "preposition"): string => GUESSING.map((each) => each[kind]).join("|");
const COMPLEMENT = new RegExp(fold(`(?<!${anyWord("collective")}) (?:${anyWord("preposition")}) .*`));

/** The words for 1, 2 and 3 Edge dice. */
const QUALITY = (["basic", "advanced", "nextLevel"] as const).map((name) => words(({ qualities }) => qualities[name]));

/** Caps the guessed links, so that a paste with many skills and much gear still takes linear time. */
const MAX_LINKS = 4;

function spaced(name: string): string {
  return nameKey(name)
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();
}

type Topic = (typeof TOPICS)[number];

/** The topics to test a text against. Most texts match none, and one combined expression finds that out quickly. */
function topicsIn(text: string): Topic[] {
  return TOPICAL.test(text) ? TOPICS : [];
}

function stem(word: string): string {
  return word.replace(/s$/, "");
}

/** Whether a skill of this name makes attacks. */
export function guessCombat(skill: string): boolean {
  return packEntry("skill", skill)?.system.combat ?? COMBAT.test(spaced(skill));
}

/** What a text says of a piece of gear. A quality means Edge dice or armor points, by what the gear is. */
export type StatedGear = Partial<Omit<GuessedGear, "name">> & { quality?: number };

export function guessQuality(name: string): number {
  const text = spaced(name);
  const bonus = Number(/(?:^| )\+([1-3])( |$)/.exec(name)?.[1] ?? 0);
  return Math.max(bonus, QUALITY.findLastIndex((quality) => quality.test(text)) + 1);
}

/** The part of a name that says what the thing is. */
function headOf(name: string): string {
  return spaced(name.split("(", 1)[0] ?? "").replace(COMPLEMENT, "");
}

/** Whether a name alone says that gear is part of a body. A Claw Hammer is not. */
export function guessNatural(name: string): boolean {
  return BODY.test(headOf(name));
}

/** Whom a skill or gear of this name heals, if anyone. */
export function guessPatients(type: KitType, name: string): Patients | undefined {
  const text = spaced(name);
  const [isMedicine, isRepair] = HEALING.map(
    ([skill, gear]) => skill.test(text) || (type === "gear" && gear.test(text)),
  );
  return isMedicine ? "creatures" : isRepair ? "vehicles" : undefined;
}

/** Pictures for the kinds of thing that every language has words for, by their names in game-icons. */
const KIND_ICONS: Record<string, WordList> = {
  "round-shield": ({ shield }) => shield,
  "leather-armor": ({ armor }) => armor,
  "bow-arrow": ({ weapons, combatSkills }) => [weapons.bow, combatSkills.archery],
  "pistol-gun": ({ weapons, combatSkills }) => [weapons.gun, combatSkills.firearms, combatSkills.shooting],
  broadsword: ({ weapons, combatSkills }) => [weapons.sword, combatSkills.fencing],
  "plain-dagger": ({ weapons }) => weapons.knife,
  "battle-axe": ({ weapons }) => weapons.axe,
  "wood-club": ({ weapons }) => weapons.club,
  "spear-hook": ({ weapons }) => weapons.spear,
  sling: ({ weapons }) => weapons.sling,
  "claw-slashes": ({ body }) => body,
  punch: ({ combatSkills }) => combatSkills.melee,
  "magic-swirl": ({ topics }) => Object.values(topics.magic),
  "first-aid-kit": ({ topics }) => Object.values(topics.healing),
  hidden: ({ topics }) => Object.values(topics.stealth),
  laptop: ({ topics }) => Object.values(topics.hacking),
  toolbox: ({ topics }) => Object.values(topics.repair),
  lockpicks: ({ topics }) => Object.values(topics.locks),
  "rope-coil": ({ topics }) => Object.values(topics.climbing),
  compass: ({ topics }) => Object.values(topics.survival),
  "musical-notes": ({ topics }) => Object.values(topics.music),
  "card-ace-spades": ({ topics }) => Object.values(topics.gambling),
  "horse-head": ({ topics }) => Object.values(topics.riding),
};

/** The more exact pictures of `lang/words/` come first. */
export const ICONS: [string, RegExp][] = [
  ...inEachLanguage((language) => language).flatMap(({ pictures, guessing }) =>
    Object.entries(pictures ?? {}).map(([icon, list]): [string, RegExp] => {
      return [icon, new RegExp(`(?:^| )(?:${fold(list)})(?:${guessing?.plural ?? ""})?(?: |$)`, "u")];
    }),
  ),
  ...Object.entries(KIND_ICONS).map(([icon, list]): [string, RegExp] => [icon, words(list)]),
];

/** The icon that suits a skill or a piece of gear. A Ring of Fire is a ring, so the start of the name is tried first. */
export function guessIcon(name: string): string | undefined {
  const iconOf = (text: string): string | undefined => ICONS.find(([, list]) => list.test(text))?.[0];
  return iconOf(headOf(name)) ?? iconOf(spaced(name));
}

/** What the packs say of a name. A stated quality stands in for their Edge dice or armor points. */
function packRules(name: string, quality?: number): StatedGear {
  const rules = packEntry("gear", name)?.system;
  if (!rules) return {};
  const { edge, armor, shield, weapon, when, vicious, disruptor } = rules;
  const rated = quality === undefined ? { edge, armor } : { armor: armor && Math.min(quality || 1, MAX_ARMOR) };
  return { ...rated, shield, weapon, when, vicious, disruptor };
}

/** Whether gear is a weapon, a shield or armor, and how good it is. */
function guessKind(
  name: string,
  stated: StatedGear,
  quality: number,
): Pick<GuessedGear, "weapon" | "shield" | "armor" | "edge"> {
  const head = headOf(name);
  const last = head.slice(head.lastIndexOf(" ") + 1);
  const is = (kind: RegExp): boolean => kind.test(head) && !ACCESSORY.test(head) && !DENIAL.test(head);
  const weapon = stated.weapon ?? (is(WEAPON) && !SHIELD.test(last) && !ARMOR.test(last));
  const shield = stated.shield ?? (!weapon && is(SHIELD));
  const worn = !weapon && !shield && is(ARMOR) ? Math.min(quality || 1, MAX_ARMOR) : 0;
  const armor = stated.armor ?? worn;
  return { weapon, shield, armor, edge: stated.edge ?? (shield || armor ? 0 : quality) };
}

/** The keys under which `gearGuesser` looks up the skills for a piece of gear. */
function servedKeys({ name, when, weapon, shield, armor }: GuessedGear): (Topic | string)[] {
  const head = headOf(name);
  const note = spaced(when);
  const text = shield || armor ? "" : spaced(name);
  const topics = topicsIn(`${head} ${text} ${note}`).filter(
    ([skill, tool], topic) =>
      skill.test(note) || (topic < FIGHTING.length ? weapon && tool.test(head) : tool.test(text) || skill.test(text)),
  );
  const linked = packEntry("gear", name)?.system.links?.map((link) => skillKey(link.name)) ?? [];
  return [...linked, ...topics, ...[note, ...`${text} ${note}`.split(" ")].map(stem)];
}

export type GearGuesser = (name: string, stated?: StatedGear) => GuessedGear;

/** Returns a function that fills in the unstated rules of gear, from the packs or its name, and links it to these skills. */
export function gearGuesser(skills: readonly { name: string }[]): GearGuesser {
  /** Skill names by topic, by `skillKey`, and by their own singular form. */
  const index = new Map<Topic | string, string[]>();
  for (const { name } of skills) {
    const text = spaced(name);
    for (const key of [stem(text), skillKey(name), ...topicsIn(text).filter(([skill]) => skill.test(text))]) {
      const served = index.get(key) ?? [];
      if (key && served.length < MAX_LINKS) index.set(key, [...served, name]);
    }
  }

  return (name, { quality, ...stated } = {}) => {
    const known = { ...packRules(name, quality), ...stated };
    const gear = { ...PLAIN_GEAR, ...known, ...guessKind(name, known, quality ?? guessQuality(name)), name };
    // "Shield (1 armor point)" describes the shield, and is no second point.
    if (gear.shield && !stated.shield && stated.armor === 1) gear.armor = 0;
    const served = (): string[] => [...new Set(servedKeys(gear).flatMap((key) => index.get(key) ?? []))];
    gear.skills = stated.skills ?? (index.size ? served().slice(0, MAX_LINKS) : []);
    return gear;
  };
}

// A guess is shown as a row of toggles, called marks, so that one click corrects it.

/** What is guessed of a skill, or of a piece of gear. */
export type Guess = { combat: boolean } | Pick<GuessedGear, "edge" | "armor" | "shield" | "weapon" | "skills">;

export interface Mark {
  /** A field, or "skills" for a link. */
  field: "combat" | "edge" | "armor" | "shield" | "weapon" | "skills";
  /** What the field holds while the mark is on, or the linked skill's name. */
  value: boolean | number | string;
  on: boolean;
}

/** The marks of an item as it is `now`. Edge dice are offered only if guessed, and links if guessed or in `skills`. */
export function marksOf(guess: Guess, now: Guess, skills: readonly string[] = []): Mark[] {
  if ("combat" in now) return [{ field: "combat", value: true, on: now.combat }];
  const first = "combat" in guess ? now : guess;
  const edge = now.edge || first.edge;
  return [
    ...(edge ? [{ field: "edge", value: edge, on: now.edge > 0 } as const] : []),
    { field: "armor", value: now.armor || first.armor || 1, on: now.armor > 0 },
    { field: "shield", value: true, on: now.shield },
    { field: "weapon", value: true, on: now.weapon },
    ...[...new Set([...skills, ...first.skills])].map((name): Mark => ({
      field: "skills",
      value: name,
      on: now.skills.includes(name),
    })),
  ];
}

/** Identifies a mark among those of one item. */
export function markKey({ field, value }: Mark): string {
  return field === "skills" ? `${field}.${value}` : field;
}

/** The item after a click on one of its marks. */
export function toggled<Item extends Guess>(item: Item, { field, value, on }: Mark): Item {
  if (field !== "skills") return { ...item, [field]: on ? (typeof value === "number" ? 0 : false) : value };
  const others = "skills" in item ? item.skills.filter((name) => name !== value) : [];
  return { ...item, skills: on ? others : [...others, value] };
}
