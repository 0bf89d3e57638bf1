import { PACK_LANGUAGES } from "../../common/rules/languages.ts";
import { sameName } from "../../common/rules/text.ts";
import type { Fighter } from "../../flex-edge/data/fighter.ts";
import { Kit } from "../../flex-edge/data/kit.ts";
import type { Skill } from "../../flex-edge/data/skill.ts";
import { Tester } from "../../flex-edge/rolling/plan.ts";
import { chanceOf } from "../../flex-edge/rolling/roll-buttons.ts";
import { skillName } from "../../flex-edge/rolling/test-words.ts";
import type { Situation } from "../../flex-edge/rules/pool.ts";
import { findItem } from "../../foundry/base/actors.ts";
import { systemPack } from "../../foundry/base/packs.ts";

export interface SkillChoice {
  /** Blank for no skill. */
  id: string;
  name: string;
  chance: string;
}

/** Each way in which an actor can take a test that is no attack, with its chance. */
export function skillChoices(actor: Fighter, situation: Situation): SkillChoice[] {
  return new Tester(actor)
    .waysToTest(situation)
    .map(({ skill, test }) => ({ id: skill?.id ?? "", name: skillName(test), chance: chanceOf(test) }));
}

/** The names, in every language, of the skill in the packs that has this name in any. */
export function shippedNames(name: string): string[] {
  const entries = PACK_LANGUAGES.flatMap((language) => systemPack<"Item">("skills", language).index.contents);
  const id = entries.find((entry) => sameName(entry.name ?? "", name))?._id;
  return entries.filter(({ _id }) => _id === id).map((entry) => entry.name ?? "");
}

/** An actor's skill by name. Stealth finds Discrétion: an adventure and its heroes need not share a language. */
export function findSkill(actor: Fighter, name: string): Skill | undefined {
  const { skills } = new Kit(actor);
  return [name, ...shippedNames(name)].map((each) => findItem(skills, each)).find(Boolean);
}
