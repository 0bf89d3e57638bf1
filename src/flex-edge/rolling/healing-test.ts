// Which tests heal, and whom. A patient gets one such test, passed or failed, until they are next hurt or Rest.
// The patient remembers it, so deleting its card gives no second try.
import { actorsInSight } from "../../foundry/base/actors.ts";
import { refuse } from "../../foundry/base/refusal.ts";
import { type Fighter, findFighter } from "../data/fighter.ts";
import { isVehicle } from "../data/vehicle.ts";
import { requireAlive } from "../hits/settling.ts";
import { type Patients, suits } from "../rules/healing.ts";
import { healingTestOf, withHealingTest } from "../rules/history.ts";
import type { Tester, TestPlan } from "./plan.ts";
import type { TestOptions } from "./roll-test.ts";
import type { TestCard } from "./test-card.ts";

interface Aim {
  heals: boolean;
  patients: Patients;
  /** Who gets a row. */
  aimed: Fighter[];
}

/** The marks of the skill, or else of the gear that was clicked. Gear that only joins a skill decides nothing. */
function healingMark({ skill, gear }: TestPlan, options: TestOptions): Patients | undefined {
  return [options.skill ? null : gear[0], skill].find((item) => item?.system.heals)?.system.patients;
}

/** Whether a test heals, and which of its targets get a row. Among several patients, one is chosen on the card. */
export function aimTest({ actor, vehicle }: Tester, plan: TestPlan, options: TestOptions, targets: Fighter[]): Aim {
  const { attack, purpose } = options;
  if (options.heals && (attack || purpose)) refuse("FLEXEDGE.Healing.notBoth");
  const mark = healingMark(plan, options);
  const patients = mark ?? "any";
  const isSuited = (patient: Fighter): boolean => suits(patients, isVehicle(patient));
  // With no vehicle about, Engineering is for doors and engines.
  const hasUse = (): boolean =>
    patients !== "vehicles" || [actor, vehicle, ...targets, ...actorsInSight()].some(isVehicle);
  const heals = options.heals ?? (mark !== undefined && !plan.attack && !purpose && hasUse());
  if (!heals) {
    const others = targets.filter(({ uuid }) => uuid !== actor.uuid && uuid !== vehicle?.uuid);
    return { heals, patients, aimed: purpose ? [] : others };
  }
  const wanted = options.heals && targets.length === 1 ? targets : targets.filter(isSuited);
  return { heals, patients, aimed: wanted.length === 1 ? wanted.map((patient) => requireAlive(patient)) : [] };
}

/** Counts a public healing test for its patient, and no longer for one whom it has left. Runs inside the relay. */
export async function tendPatient(card: TestCard): Promise<TestCard> {
  const target = card.patient?.target;
  if (card.isHidden || !target || card.tended.some(({ patient }) => patient === target)) return card;
  for (const { patient } of card.tended) {
    const former = findFighter(patient)?.system;
    if (former && healingTestOf(former.stored) === card.id) await former.save(withHealingTest(former.stored, ""));
  }
  const system = findFighter(target)?.system;
  if (!system) return card;
  const earlier = healingTestOf(system.stored);
  if (!earlier) await system.save(withHealingTest(system.stored, card.id));
  await card.save({ tended: [{ patient: target, again: earlier !== "" && earlier !== card.id }] });
  return card.current;
}
