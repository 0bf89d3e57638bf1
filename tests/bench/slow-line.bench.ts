import { attack, ONE_DAMAGE, spawn, uuidOf } from "../scenarios/cast.ts";
import { expect, test } from "../support/table.ts";

/** Milliseconds each way, for the player and for the GM. */
const LAG = 100;
const ROUNDS = 5;
const MOST_WRITES = 1.25;

/** Runs in the player's tab: clicks a button of a card, or else makes a plain write, and times the actor's change. */
async function timeChange({ uuid, id, selector }) {
  const actor = fromUuidSync(uuid);
  const read = () => (selector ? actor.system.health.value : actor.getFlag("world", "plain"));
  const before = read();
  const changed = new Promise((resolve) => {
    const hook = Hooks.on("updateActor", () => {
      if (read() === before) return;
      Hooks.off("updateActor", hook);
      resolve(performance.now());
    });
  });
  const start = performance.now();
  if (selector) document.querySelector(`#chat [data-message-id="${id}"] ${selector}`).click();
  else await actor.setFlag("world", "plain", start);
  return (await changed) - start;
}

test("a player's own hit and its Undo, on a slow line", async ({ table }) => {
  const [gm, player] = await Promise.all(["gm", "player1"].map((user) => table.join(user, { lag: LAG })));
  const uuid = await uuidOf(gm, "Elaran");
  const [bandit] = await spawn(gm, {});
  const id = await attack(gm, bandit, [uuid], ONE_DAMAGE);

  const selectors = { plain: "", hit: "[data-defence=take]", undo: "[data-flex-action=undo]" };
  const times = { plain: [], hit: [], undo: [] };
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, selector] of Object.entries(selectors)) {
      await table.settled();
      times[name].push(await player.run(timeChange, { uuid, id, selector }));
    }
  }

  const [plain, hit, undo] = Object.values(times).map((each) => each.sort((a, b) => a - b)[ROUNDS >> 1]);
  const inWords = (time) => `${time.toFixed(0)} ms (×${(time / plain).toFixed(2)})`;
  console.log(`\n  A plain write takes ${plain.toFixed(0)} ms, a hit ${inWords(hit)} and its Undo ${inWords(undo)}.`);
  expect(Math.max(hit, undo) / plain).toBeLessThanOrEqual(MOST_WRITES);
});
