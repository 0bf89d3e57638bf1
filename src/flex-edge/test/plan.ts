// Turns a click, or a macro's words, into the skill and gear of a test.
import {
  actorsInSight,
  findItem,
  givenName,
  type ItemOrName,
  nameOf,
  targetedActors,
} from "../../foundry/base/actors.ts";
import { changedKeys } from "../../foundry/base/generation.ts";
import { refuse } from "../../foundry/base/refusal.ts";
import type { Ability } from "../data/ability.ts";
import { type Fighter, isFighter, requireAlive } from "../data/fighter.ts";
import { type Gear, isGear } from "../data/gear.ts";
import { Kit } from "../data/kit.ts";
import { isSkill, type Skill } from "../data/skill.ts";
import { conditionsOf, isInspired } from "../data/statuses.ts";
import { isVehicle, type Vehicle } from "../data/vehicle.ts";
import { conditionDice } from "../rules/conditions.ts";
import { type Patients, suits } from "../rules/health.ts";
import { type Hindrance, takesDice } from "../rules/hindrance.ts";
import { type Plan, planTest } from "../rules/plan.ts";
import type { Situation } from "../rules/pool.ts";
import { DIE_KINDS } from "../rules/score.ts";
import type { GearUsed, Modifier, Test } from "../rules/test.ts";
import type { TestOptions } from "./roll-test.ts";

export interface TestChoice {
  /** By default the skill linked to the gear, if any is given. `null` is no skill. */
  skill?: ItemOrName | null;
  /** One piece is as if it were clicked. A list is exactly that gear. By default, what is linked to the skill. */
  gear?: ItemOrName | ItemOrName[];
  attack?: boolean;
}

export type TestPlan = Plan<Skill, Gear>;

/**
 * Someone about to test, perhaps aboard a vehicle, and by default at the user's targets.
 * Make one for all the tests that a sheet offers.
 */
export class Tester {
  readonly kit: Kit;
  readonly modifiers: Modifier[];
  readonly hindrances: Hindrance[];
  #ability: GearUsed[] = [];

  constructor(
    readonly actor: Fighter,
    readonly vehicle: Vehicle | null = null,
    targets: Actor.Implementation[] = targetedActors(),
  ) {
    this.kit = new Kit(actor, vehicle ?? actor);
    const testers: [Fighter, ...Fighter[]] = vehicle ? [actor, vehicle] : [actor];
    this.modifiers = [...testers.flatMap(effectDice), ...conditionsOnTest(testers, targets)];
    this.hindrances = [...actor.system.hindrances, ...(vehicle?.system.hindrances ?? [])].filter(takesDice);
  }

  /** Its tests are those of an ability, whose Edge dice count as gear's do. */
  using(ability?: Ability): this {
    this.#ability = ability ? [gearUsed(ability)] : [];
    return this;
  }

  /** Refuses a skill or gear that is not at hand. */
  plan({ skill, gear, attack }: TestChoice = {}): TestPlan {
    const pieces = [...new Set([gear ?? []].flat().map((piece) => this.#requireGear(piece)))];
    const wish = {
      skill: skill === undefined || skill === null ? skill : this.#requireSkill(skill),
      gear: Array.isArray(gear) ? pieces : pieces[0],
      attack,
    };
    return planTest<Skill, Gear>(this.kit, wish, this.actor.system.levelDice !== null);
  }

  /** The data from which the pool is computed. */
  test({ skill, gear, attack }: TestPlan, situation: Situation = "normal"): Test {
    const level = this.actor.system.levelDice;
    return {
      situation,
      skill: skill
        ? { kind: "skill", name: skill.name, rank: skill.system.rank }
        : { kind: level === null ? "none" : "level", name: "", rank: level ?? 0 },
      gear: [...this.#ability, ...gear.map(gearUsed)],
      attack,
      modifiers: this.modifiers,
      hindrances: this.hindrances,
      adjustment: { check: 0, edge: 0 },
    };
  }

  /** Each way to take a test that is no attack: with each skill, then with none. */
  waysToTest(situation: Situation): { skill: Skill | null; test: Test }[] {
    return [...this.kit.skills, null].map((skill) => ({
      skill,
      test: this.test(this.plan({ skill, attack: false }), situation),
    }));
  }

  #requireSkill(given: ItemOrName): Skill {
    if (isHeldBy(this.actor, given) && isSkill(given)) return given;
    const words = { actor: nameOf(this.actor), name: givenName(given) };
    return findItem(this.kit.skills, given) ?? refuse("FLEXEDGE.Refusal.noSkill", words);
  }

  #requireGear(given: ItemOrName): Gear {
    const holder = this.vehicle ?? this.actor;
    const words = { actor: nameOf(holder), name: givenName(given) };
    const isHeld = isHeldBy(holder, given) && isGear(given);
    // Of two pieces with one name, the one that works is meant.
    const piece = isHeld ? given : (findItem(this.kit.readyGear, given) ?? findItem(this.kit.gear, given));
    if (!piece) refuse("FLEXEDGE.Refusal.noGear", words);
    if (piece.system.broken) refuse("FLEXEDGE.Refusal.brokenGear", words);
    if (piece.system.quantity === 0) refuse("FLEXEDGE.Refusal.noneLeft", words);
    if (piece.system.stowed) refuse("FLEXEDGE.Refusal.stowedGear", words);
    return piece;
  }
}

/** The dice of the roller's conditions, and of their targets'. Neither they nor their vehicle are a target. */
export function conditionsOnTest(testers: [Fighter, ...Fighter[]], targets: Actor.Implementation[]): Modifier[] {
  const [roller] = testers;
  const own = conditionsOf(roller).filter((id) => id !== "inspired" || isInspired(roller));
  const others = targets.filter(isFighter).filter(({ uuid }) => testers.every((tester) => tester.uuid !== uuid));
  return conditionDice(own, others.map(conditionsOf));
}

/** The dice that Active Effects give or take, under those effects' names. */
function effectDice(actor: Fighter): Modifier[] {
  return DIE_KINDS.flatMap((kind) => {
    const dice = Math.round(actor.system.bonus[kind]);
    if (!dice) return [];
    const causes = actor.appliedEffects.filter((effect) => changedKeys(effect).includes(`system.bonus.${kind}`));
    return { source: "effect", name: causes.map(({ name }) => name).join(", "), kind, dice };
  });
}

export function gearUsed({ id, name, system }: Gear | Ability): GearUsed {
  const { edge, disruptor = false, vicious = 0 }: Partial<GearUsed> & { edge: number } = system;
  return { id: id ?? "", name, edge, disruptor, vicious, added: false, struck: false };
}

/** A quick check that avoids searching all items for each row of a long sheet. */
function isHeldBy(actor: Fighter, given: ItemOrName): given is Item.Implementation {
  return typeof given !== "string" && actor.items.get(given?.id ?? "") === given;
}

// Which tests heal, and whom. A patient gets one such test, passed or failed, until they are next hurt or Rest.
// The patient remembers it, so deleting its card gives no second try.

interface Aim {
  heals: boolean;
  patients: Patients;
  /** Who gets a row. */
  aimed: Fighter[];
}

/** Whom the test heals, from the skill or the clicked gear. Gear that only joins the skill is ignored. */
function healingMark({ skill, gear }: TestPlan, choice: TestChoice): Patients | undefined {
  return [choice.skill ? null : gear[0], skill].find((item) => item?.system.heals)?.system.patients;
}

/** Whether a test heals without being told to. A repair skill does so only when a vehicle is around. */
export function healsByItself(
  { actor, vehicle }: Tester,
  plan: TestPlan,
  choice: TestChoice,
  targets: Actor.Implementation[],
): boolean {
  const mark = healingMark(plan, choice);
  if (mark === undefined || plan.attack) return false;
  return mark !== "vehicles" || [actor, vehicle, ...targets, ...actorsInSight()].some(isVehicle);
}

/** Whether a test heals, and which of its targets get a row. Among several patients, one is chosen on the card. */
export function aimTest(tester: Tester, plan: TestPlan, options: TestOptions, targets: Fighter[]): Aim {
  const { attack, purpose } = options;
  if (options.heals && (attack || purpose)) refuse("FLEXEDGE.Healing.notBoth");
  const patients = healingMark(plan, options) ?? "any";
  const isSuited = (patient: Fighter): boolean => suits(patients, isVehicle(patient));
  const heals = options.heals ?? (!purpose && healsByItself(tester, plan, options, targets));
  if (!heals) {
    const others = targets.filter(({ uuid }) => uuid !== tester.actor.uuid && uuid !== tester.vehicle?.uuid);
    return { heals, patients, aimed: purpose ? [] : others.filter(({ system }) => !system.isDead) };
  }
  const wanted = options.heals && targets.length === 1 ? targets : targets.filter(isSuited);
  return { heals, patients, aimed: wanted.length === 1 ? wanted.map((patient) => requireAlive(patient)) : [] };
}
