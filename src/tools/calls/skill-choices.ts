import type { Fighter } from "../../flex-edge/data/fighter.ts";
import { Kit } from "../../flex-edge/data/kit.ts";
import type { Skill } from "../../flex-edge/data/skill.ts";
import { vehiclesOf } from "../../flex-edge/data/vehicle.ts";
import { sameSkill } from "../../flex-edge/guessing/rules/catalog.ts";
import { Tester } from "../../flex-edge/rolling/plan.ts";
import { chanceOf } from "../../flex-edge/rolling/roll-buttons.ts";
import { skillName } from "../../flex-edge/rolling/test-words.ts";
import type { Situation } from "../../flex-edge/rules/pool.ts";
import { findItem, nameOf } from "../../foundry/base/actors.ts";

export interface SkillChoice {
  /** Blank for no skill. */
  id: string;
  name: string;
  chance: string;
  /** For a test with a vehicle's gear. */
  vehicle?: { uuid: string; name: string };
}

/** Each way in which an actor can take a test that is no attack, with its chance. */
export function skillChoices(actor: Fighter, situation: Situation): SkillChoice[] {
  return new Tester(actor)
    .waysToTest(situation)
    .map(({ skill, test }) => ({ id: skill?.id ?? "", name: skillName(test), chance: chanceOf(test) }));
}

/** The skills for which a vehicle that the actor is aboard has gear. */
export function choicesAboard(actor: Fighter, situation: Situation): SkillChoice[] {
  return vehiclesOf(actor).flatMap((aboard) => {
    const vehicle = { uuid: aboard.uuid, name: nameOf(aboard) };
    return new Tester(actor, aboard)
      .waysToTest(situation)
      .filter(({ test }) => test.gear.length > 0)
      .map(({ skill, test }) => ({ id: skill?.id ?? "", name: skillName(test), chance: chanceOf(test), vehicle }));
  });
}

/** An actor's skill by name. Stealth finds Discrétion: an adventure and its heroes need not share a language. */
export function findSkill(actor: Fighter, name: string): Skill | undefined {
  const { skills } = new Kit(actor);
  return findItem(skills, name) ?? skills.find((skill) => sameSkill(skill.name, name));
}
