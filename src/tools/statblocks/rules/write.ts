import { requireOneOf } from "../../../common/rules/arguments.ts";
import {
  type GearGuesser,
  gearGuesser,
  guessCombat,
  guessQuality,
  type StatedGear,
} from "../../../flex-edge/guessing/rules/guess.ts";
import { MAX_ARMOR } from "../../../flex-edge/rules/limits.ts";
import { LEVELS } from "../../../flex-edge/rules/opponent.ts";
import type { StatblockActor, StatblockGear, StatblockInput } from "../../../flex-edge/guessing/rules/actor.ts";
import { requireActor } from "./check.ts";
import { isTooLong, MAX_BYTES } from "./problems.ts";
import { quote } from "./quotes.ts";
import { readStatblocks } from "./read.ts";
import { inFrench, QUALITIES, type Term } from "../../../flex-edge/guessing/rules/vocabulary.ts";

export type StatblockLanguage = "en" | "fr";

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

/** `spell` writes each of the actor's own texts. */
function compose(actor: StatblockActor, french: boolean, spell: (text: string) => string): string {
  const say = (term: Term): string => (french ? inFrench(term) : term);
  const title = (term: Term = "name"): string => say(term).replace(/./, (first) => first.toUpperCase());
  const bullet = (text: string, tags: unknown[]): string =>
    `\n- ${text}${tags.some(Boolean) ? ` (${tags.filter(Boolean).join(", ")})` : ""}`;
  const guess = gearGuesser(actor.skills);

  const skills = actor.skills.map(({ name, rank, combat }) =>
    bullet(`${spell(name)} ${rank}`, [combat ? say("combat") : guessCombat(name) && say("non-combat")]),
  );
  const gear = actor.gear.map((item) => {
    const { quality, edge, armor, skills, when, ...marks } = toState(item, guess);
    return bullet(spell(item.name), [
      quality && (french ? say : title)(QUALITIES[quality] ?? "basic"),
      edge !== undefined && `+${edge} ${title("edge")}`,
      armor !== undefined && `${say("armor")} ${armor}`,
      ...(["shield", "weapon"] as const).map(
        (mark) => mark in marks && (item[mark] ? "" : `${say("not a")} `) + say(mark),
      ),
      ...(skills?.length === 0 ? [say("no skill")] : item.skills.map((link) => `${say("for")} ${spell(link)}`)),
      item.vicious && `${title("vicious")} ${item.vicious}`,
      item.disruptor && title("disruptor"),
      item.broken && say("broken"),
      item.stowed && say("stowed"),
      when && `${say("when")} ${spell(when)}`,
    ]);
  });

  const fields = [
    "name",
    "role",
    "species",
    "health",
    "level",
    "durable",
    "scaling",
    "skills",
    "gear",
    "tactics",
    "description",
  ] as const;
  const lines = fields.map((label) => {
    const own = actor[label];
    let value;
    if (Array.isArray(own)) value = (label === "gear" ? gear : skills).join("");
    else if (label === "level") value = actor.type === "opponent" && ` ${title(LEVELS[actor.level])}`;
    else value = own && ` ${typeof own === "string" ? spell(own) : own}`;
    return value ? `${title(label)}${french ? "\u00a0" : ""}:${value}\n` : "";
  });
  return lines.join("");
}

/** A statblock that reads back to the same actor. */
export function writeStatblock(input: StatblockInput, language: StatblockLanguage | number = "en"): string {
  const actor = requireActor(input);
  // `actors.map(writeStatblock)` passes an index in the language's place.
  const french = typeof language !== "number" && requireOneOf("language", language, ["en", "fr"]) === "fr";
  const readBack = new Set<unknown>();
  const isFaithful = (statblock: string): boolean => {
    // Another statblock may follow it in a paste.
    const { actors, problems } = readStatblocks(`${statblock}\nName:A`);
    const read = JSON.stringify(actors.slice(0, -1), (_, value: unknown) => readBack.add(value) && value);
    return !problems.length && read === JSON.stringify([actor]);
  };

  // First with no quotes, then with quotes on the texts that did not come back, and failing that on all of them.
  let statblock = compose(actor, french, String);
  if (!isFaithful(statblock)) {
    statblock = compose(actor, french, (text) => (readBack.has(text) ? text : quote(text)));
    if (!isFaithful(statblock)) statblock = compose(actor, french, quote);
  }
  if (isTooLong(statblock)) throw new RangeError(`actor must fit in ${MAX_BYTES} bytes of text.`);
  return statblock;
}
