// A patient gets one healing test, passed or failed, until they are next hurt or Rest.
// The patient remembers it, so deleting its card gives no second try.
import { findFighter } from "../data/fighter.ts";
import { healingTestOf, withHealingTest } from "../rules/history.ts";
import type { TestCard } from "./test-card.ts";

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
