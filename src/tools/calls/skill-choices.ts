import type { Fighter } from "../../flex-edge/data/fighter.ts";
import { Kit } from "../../flex-edge/data/kit.ts";
import type { Skill } from "../../flex-edge/data/skill.ts";
import { sameSkill } from "../../flex-edge/guessing/rules/catalog.ts";
import { Tester } from "../../flex-edge/rolling/plan.ts";
import { chanceOf } from "../../flex-edge/rolling/roll-buttons.ts";
import { skillName } from "../../flex-edge/rolling/test-words.ts";
import type { Situation } from "../../flex-edge/rules/pool.ts";
import { findItem } from "../../foundry/base/actors.ts";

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

/** An actor's skill by name. Stealth finds Discrétion: an adventure and its heroes need not share a language. */
export function findSkill(actor: Fighter, name: string): Skill | undefined {
  const { skills } = new Kit(actor);
  return findItem(skills, name) ?? skills.find((skill) => sameSkill(skill.name, name));
}
