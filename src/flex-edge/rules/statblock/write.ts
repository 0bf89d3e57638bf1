import { requireOneOf } from "../../../common/rules/arguments.ts";
import {
  type GearGuesser,
  gearGuesser,
  guessCombat,
  guessQuality,
  nameKey,
  type StatedGear,
} from "../creation/guess.ts";
import { MAX_ARMOR } from "../limits.ts";
import type { StatblockActor, StatblockGear, StatblockInput } from "./actor.ts";
import { requireActor } from "./check.ts";
import { GUESSABLE } from "./gear.ts";
import { plain } from "./lines.ts";
import { isTooLong, MAX_BYTES } from "./problems.ts";
import { readStatblocks } from "./read.ts";

export type StatblockLanguage = "en" | "fr";

// These are the format's keywords, which the reader must know whatever language files are loaded.
const EN =
  "Name,Role,Species,Health,Level,Durable,Scaling,Skills,Gear,Tactics,Description,Unskilled,Beginner,Intermediate,Advanced,Basic,Next-Level,Edge,armor,shield,weapon,for,when,Vicious,Disruptor,broken,stowed,combat,non-combat,not a,no skill";
const FR =
  "Nom,Rôle,Espèce,Santé,Niveau,Robuste,Ajustement,Compétences,Équipement,Tactique,Description,Novice,Débutant,Intermédiaire,Avancé,basique,d’exception,Atout,armure,bouclier,arme,pour,quand,Vicieux,Disrupteur,cassé,rangé,combat,hors combat,non,aucune compétence";
const FRENCH = new Map(EN.split(",").map((word, index) => [word, FR.split(",")[index]]));

type Say = (word: string) => string;

function quote(text: string): string {
  const escape = (found: string): string =>
    found.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
  return JSON.stringify(text).replace(/[^ -~]|<|&(?=\S)/gu, (found) =>
    /[<&\p{M}\p{C}]/u.test(found) || plain(found) !== found ? escape(found) : found,
  );
}

/** The text as it is if the reader gives it back from these lines, and otherwise in quotes. */
function spell(text: string, lines: string, pick: (actor: StatblockActor) => string | undefined, count = 1): string {
  const { actors, problems } = readStatblocks(lines);
  return actors[0] && actors.length === count && !problems.length && pick(actors[0]) === text ? text : quote(text);
}

/** In a list, beside other words, even a lone bracket or quotation mark could pair up. */
function spellEntry(...[text, lines, pick]: Parameters<typeof spell>): string {
  return /["“”«»<[\]\\]|[()]/.test(text.replace(/ \([\p{L}\d ]+\)$/u, ""))
    ? quote(text)
    : spell(text, `Name:A\n${lines}`, pick);
}

/** What must be said so that no guess goes wrong. Weapons and links are said even where they would be guessed. */
function toState(gear: StatblockGear, guess: GearGuesser): StatedGear {
  const stated: StatedGear = { when: gear.when };
  if (gear.weapon) stated.weapon = true;
  if (gear.skills.length) stated.skills = gear.skills;
  if (gear.edge && !gear.armor && !gear.shield && !guessQuality(gear.name)) stated.quality = gear.edge;
  for (;;) {
    const guessed = guess(gear.name, stated);
    if (guessed.armor && (stated.quality ?? guessQuality(gear.name)) > MAX_ARMOR) stated.armor = gear.armor;
    const wrong = GUESSABLE.find((key) => JSON.stringify(guessed[key]) !== JSON.stringify(gear[key]));
    if (!wrong) return stated;
    const key = wrong in stated && wrong === "armor" && guessed.shield && stated.armor === 1 ? "shield" : wrong;
    Object.assign(stated, { [key]: gear[key] });
  }
}

function writeGear(gear: StatblockGear, guess: GearGuesser, say: Say): string {
  const { quality, edge, armor, skills, ...marks } = toState(gear, guess);
  const { name, when } = gear;
  const tags = [
    quality && say(["Basic", "Advanced", "Next-Level"][quality - 1] ?? ""),
    edge !== undefined && `+${edge} ${say("Edge")}`,
    armor !== undefined && `${say("armor")} ${armor}`,
    ...(["shield", "weapon"] as const).map(
      (mark) => mark in marks && (marks[mark] ? "" : `${say("not a")} `) + say(mark),
    ),
    skills?.length === 0 && say("no skill"),
    ...gear.skills.map(
      (link) =>
        `${say("for")} ${spellEntry(link, `Skills:${quote(link)} 1,${quote(`${link} `)} 1\nGear:\n- A (weapon, for ${link}, broken)`, ({ gear: [read] }) => (read?.name === "A" ? read.skills.join("\n") : ""))}`,
    ),
    gear.vicious && `${say("Vicious")} ${gear.vicious}`,
    gear.disruptor && say("Disruptor"),
    gear.broken && say("broken"),
    gear.stowed && say("stowed"),
    when &&
      `${say("when")} ${spellEntry(when, `Gear:\n- A (broken, when ${when})`, ({ gear: [read] }) => (read?.name === "A" && read.broken ? read.when : ""))}`,
  ].filter(Boolean);
  const brackets = tags.length ? ` (${tags.join(", ")})` : "";
  const spelt = /[,:;=|+]|\d$| [-–—/] /.test(name)
    ? quote(name)
    : spellEntry(name, `Gear:\n- A\n- ${name}\n- ${name} (armor 0, Vicious 1)`, ({ gear: [, bare, tagged] }) =>
        bare?.name === name ? tagged?.name : "",
      );
  return `- ${spelt}${brackets}`;
}

/** A statblock that reads back to the same actor. */
export function writeStatblock(input: StatblockInput, language: StatblockLanguage = "en"): string {
  const actor = requireActor(input);
  const french = requireOneOf("language", language, ["en", "fr"]) === "fr";
  const say: Say = (word) => (french && FRENCH.get(word)) || word;
  const label = (word: string): string => `${say(word)}${french ? "\u00a0" : ""}:`;
  const field = (word: string, value: string | number | false | undefined): string[] =>
    value ? [`${label(word)} ${value}`] : [];
  const text = (word: string, key: "name" | "role" | "species" | "tactics" | "description"): string[] => {
    const lines = `${key === "name" ? "" : "Name:A\nHealth:1\nSkills:A 1\nGear:A\n"}${label(word)} ${actor[key]}`;
    const same = (read: StatblockActor): string => (read.skills[1] || read.gear[1] ? "" : read[key]);
    return field(
      word,
      actor[key] && spell(actor[key], `${lines}${key === "tactics" ? "\nDescription:A" : ""}\nName:B`, same, 2),
    );
  };
  const list = (word: string, entries: string[]): string[] => (entries.length ? [label(word), ...entries] : []);

  const seen = new Set<string>();
  const skills = actor.skills.map(({ name, rank, combat }) => {
    const mark = combat || guessCombat(name) ? ` (${say(combat ? "combat" : "non-combat")})` : "";
    const rest = ` ${rank}${mark}`;
    const same = ({ skills: [, read] }: StatblockActor): string | undefined =>
      read?.rank === rank && read.combat === combat ? read.name : "";
    const spelt = seen.has(nameKey(name)) ? quote(name) : spellEntry(name, `Skills:\n- "_" 1\n- ${name}${rest}`, same);
    seen.add(nameKey(name));
    return `- ${spelt}${rest}`;
  });
  const guess = gearGuesser(actor.skills);
  const level = ["Unskilled", "Beginner", "Intermediate", "Advanced"][actor.level] ?? "";
  const statblock = [
    text("Name", "name"),
    text("Role", "role"),
    text("Species", "species"),
    field("Health", actor.health),
    field("Level", actor.type === "opponent" && say(level)),
    field("Durable", actor.durable),
    field("Scaling", actor.scaling),
    list("Skills", skills),
    list(
      "Gear",
      actor.gear.map((gear) => writeGear(gear, guess, say)),
    ),
    text("Tactics", "tactics"),
    text("Description", "description"),
    "",
  ]
    .flat()
    .join("\n");
  if (isTooLong(statblock)) throw new RangeError(`actor must fit in ${MAX_BYTES} bytes of text.`);
  return statblock;
}
