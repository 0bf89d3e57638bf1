import { answer, attack, ONE_DAMAGE, spawn, uuidOf, vitals } from "../scenarios/cast.ts";
import { expect, test } from "../support/table.ts";

/**
 * Runs in a tab: hurts, hurts again, undoes that and heals, over and over. An actor grows between two folds of its log,
 * so this gives the most that it stored during the last hundred changes.
 */
async function sizeAfter({ uuid, changes }) {
  const actor = fromUuidSync(uuid);
  const bar = (by) => actor.modifyTokenAttribute("health", by, true, true);
  const undo = () => game.system.api.undoChange(actor, actor.system.replay.changes.at(-1).entry.id);
  const cycle = [() => bar(-1), () => bar(-2), undo, () => bar(1)];
  let largest = 0;
  for (let made = 0; made < changes; made++) {
    await cycle[made % cycle.length]();
    if (changes - made <= 100) largest = Math.max(largest, JSON.stringify(actor.toObject()).length);
  }
  return largest;
}

/** Runs in a tab. To save time, the system's writes are then merged into the actor with no validation and no server. */
function keepWritesInTab(uuid) {
  const actor = fromUuidSync(uuid);
  actor.update = async ({ system: { log, ...values } }) => {
    const stored = actor._source.system;
    foundry.utils.mergeObject(stored, values);
    for (const [key, entry] of Object.entries(log.entries)) {
      if (entry === _del) delete stored.log.entries[key];
      else stored.log.entries[key] = entry;
    }
    actor.system.prepareBaseData();
    actor.system.prepareDerivedData();
  };
}

test("an actor after 500 and after 5,000 changes", async ({ table }) => {
  const gm = await table.join("gm");
  const uuid = await uuidOf(gm, "Elaran");
  const [bandit] = await spawn(gm, {});
  const id = await attack(gm, bandit, [uuid], ONE_DAMAGE);
  expect(await answer(gm, id, uuid, "take")).toBe("done");
  await table.settled();

  async function tryOldHit() {
    for (const choice of ["take", "undo"]) expect(await answer(gm, id, uuid, choice)).not.toBe("done");
    expect(await vitals(gm, uuid)).toMatchObject({ health: 4 });
  }

  const young = await gm.run(sizeAfter, { uuid, changes: 500 });
  // Without the card's copy of the outcome, only the log can refuse the hit.
  await gm.run(async (card) => {
    await game.messages.get(card).update({ "system.outcomes": [] });
  }, id);
  await tryOldHit();

  await gm.run(keepWritesInTab, uuid);
  const old = await gm.run(sizeAfter, { uuid, changes: 4500 });
  await tryOldHit();
  expect(await gm.run((it) => fromUuidSync(it).system.replay.position, uuid)).toBeGreaterThan(5000);

  console.log(`\n  An actor stores ${young} bytes after 500 changes, and ${old} after 5,000.`);
  expect(old).toBeLessThanOrEqual(young);
});
