// Turns a click, or a macro's words, into the skill and gear of a test.
import { findItem, givenName, type ItemOrName, nameOf, targetedActors } from "../../foundry/base/actors.ts";
import { changedKeys } from "../../foundry/base/generation.ts";
import { refuse } from "../../foundry/base/refusal.ts";
import type { Ability } from "../data/ability.ts";
import { conditionsOf, isInspired } from "../data/conditions.ts";
import { type Fighter, isFighter } from "../data/fighter.ts";
import { type Gear, isGear } from "../data/gear.ts";
import { Kit } from "../data/kit.ts";
import { isSkill, type Skill } from "../data/skill.ts";
import type { Vehicle } from "../data/vehicle.ts";
import { conditionDice } from "../rules/conditions.ts";
import { type Hindrance, takesDice } from "../rules/hindrance.ts";
import { type Plan, planTest } from "../rules/plan.ts";
import type { Situation } from "../rules/pool.ts";
import { DIE_KINDS } from "../rules/score.ts";
import type { GearUsed, Modifier, Test } from "../rules/test.ts";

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

  /** The facts from which the pool follows. */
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

/** Spares a search for each row of a long sheet. */
function isHeldBy(actor: Fighter, given: ItemOrName): given is Item.Implementation {
  return typeof given !== "string" && actor.items.get(given?.id ?? "") === given;
}
