// Which tests heal, and whom. A patient gets one such test, passed or failed, until they are next hurt or Rest.
// The patient remembers it, so deleting its card gives no second try.
import { refuse } from "../../foundry/base/refusal.ts";
import { type Fighter, findFighter } from "../data/fighter.ts";
import { requireAlive } from "../hits/settling.ts";
import type { Patients } from "../rules/healing.ts";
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

/** Whether a test heals, and which of its targets get a row. Among several patients, one is chosen on the card. */
export function aimTest({ actor, vehicle }: Tester, _plan: TestPlan, options: TestOptions, targets: Fighter[]): Aim {
  const { heals, attack, purpose } = options;
  if (heals && (attack || purpose)) refuse("FLEXEDGE.Healing.notBoth");
  const others = purpose ? [] : targets.filter(({ uuid }) => uuid !== actor.uuid && uuid !== vehicle?.uuid);
  if (!heals) return { heals: false, patients: "any", aimed: others };
  return { heals, patients: "any", aimed: targets.length === 1 ? targets.map((each) => requireAlive(each)) : [] };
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
