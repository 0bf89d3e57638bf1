// Which tests heal, and whom. A patient gets one such test, passed or failed, until they are next hurt or Rest.
// The patient remembers it, so deleting its card gives no second try.
import { actorsInSight } from "../../foundry/base/actors.ts";
import { refuse } from "../../foundry/base/refusal.ts";
import { type Fighter, requireAlive } from "../data/fighter.ts";
import { isVehicle } from "../data/vehicle.ts";
import { type Patients, suits } from "../rules/healing.ts";
import type { TestChoice, Tester, TestPlan } from "./plan.ts";
import type { TestOptions } from "./roll-test.ts";

interface Aim {
  heals: boolean;
  patients: Patients;
  /** Who gets a row. */
  aimed: Fighter[];
}

/** The marks of the skill, or else of the gear that was clicked. Gear that only joins a skill decides nothing. */
function healingMark({ skill, gear }: TestPlan, choice: TestChoice): Patients | undefined {
  return [choice.skill ? null : gear[0], skill].find((item) => item?.system.heals)?.system.patients;
}

/** Whether a test heals by its marks alone. With no vehicle about, Engineering is for doors and engines. */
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
