// The ways in which someone can take a test that is asked of them, each with its chance.
import type { Fighter } from "../../flex-edge/data/fighter.ts";
import { Kit } from "../../flex-edge/data/kit.ts";
import { type Vehicle, vehiclesOf } from "../../flex-edge/data/vehicle.ts";
import { sameSkill } from "../../flex-edge/guessing/rules/catalog.ts";
import { Tester } from "../../flex-edge/test/plan.ts";
import { chanceOf, type RollButton, SITUATION_ICONS } from "../../flex-edge/test/odds.ts";
import { skillName } from "../../flex-edge/test/test-words.ts";
import { type Situation, SITUATIONS } from "../../flex-edge/rules/pool.ts";
import { findItem, nameOf } from "../../foundry/base/actors.ts";
import { percent, t } from "../../foundry/base/i18n.ts";
import { type FudgeActor, isFudge } from "../../roll-for-fudge/data/actor.ts";
import { fudgeOdds } from "../../roll-for-fudge/rules/score.ts";

export interface SkillChoice {
  /** Blank for no skill. */
  id: string;
  name: string;
  chance: string;
  /** The same test in the other situations. */
  others?: RollButton[];
  /** For a test with a vehicle's gear. */
  vehicle?: { uuid: string; name: string };
}

interface Asked {
  situation: Situation;
  needs: number;
}

/** With each skill, then with none. Aboard a vehicle, only with the skills for which it has gear. */
export function skillChoices(actor: Fighter, asked: Asked, aboard: Vehicle | null = null): SkillChoice[] {
  const ways = new Tester(actor, aboard).waysToTest(asked.situation).filter(({ test }) => !aboard || test.gear.length);
  return ways.map(({ skill, test }) => {
    const name = skillName(test);
    const others = SITUATIONS.filter((situation) => situation !== asked.situation).map((situation) => {
      const chance = chanceOf({ ...test, situation }, asked.needs);
      const label = t("FLEXEDGE.Call.instead", { situation: t(`FLEXEDGE.Call.situation.${situation}`), name, chance });
      return { situation, icon: SITUATION_ICONS[situation], chance, label };
    });
    const vehicle = aboard ? { uuid: aboard.uuid, name: nameOf(aboard) } : undefined;
    return { id: skill?.id ?? "", name, chance: chanceOf(test, asked.needs), others, vehicle };
  });
}

/** The ways to answer a call. A Flex Edge actor's are aboard each of their vehicles, and then on foot. */
export function answerChoices(actor: Fighter | FudgeActor, asked: Asked & { level: number }): SkillChoice[] {
  if (!isFudge(actor)) return [...vehiclesOf(actor), null].flatMap((aboard) => skillChoices(actor, asked, aboard));
  return actor.system.skills.map(({ id, name, system: { level } }) => {
    return { id: id ?? "", name, chance: percent(fudgeOdds({ level, opposingLevel: asked.level })) };
  });
}

export function skillsOf(actor: Fighter | FudgeActor): Item.Implementation[] {
  return isFudge(actor) ? actor.system.skills : new Kit(actor).skills;
}

/** An actor's skill by name. Stealth finds Discrétion: an adventure and its heroes need not share a language. */
export function findSkill(actor: Fighter | FudgeActor, name: string): Item.Implementation | undefined {
  const skills = skillsOf(actor);
  return findItem(skills, name) ?? skills.find((skill) => sameSkill(skill.name, name));
}
