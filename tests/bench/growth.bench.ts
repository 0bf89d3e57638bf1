// Cost at ten times the usual size. Each time is a median, taken inside the page.
import { ARMOR, attack, change, spawn, uuidOf } from "../scenarios/cast.ts";
import { countRedraws } from "../scenarios/redraws.ts";
import { expect, test } from "../support/table.ts";

/** Linear growth is 10. Beyond that, this much is put down to noise. */
const MOST_GROWTH = 12;

async function compare(name, usual, timeAt) {
  const median = async (size) => (await timeAt(size)).sort((a, b) => a - b)[2];
  await timeAt(usual);
  const [small, large] = [await median(usual), await median(usual * 10)];
  const growth = large / small;
  console.log(
    `\n  ${name}: ${usual} in ${small.toFixed(0)} ms, ${usual * 10} in ${large.toFixed(0)} ms, ×${growth.toFixed(1)}`,
  );
  expect(growth).toBeLessThanOrEqual(MOST_GROWTH);
}

test("a sheet", async ({ table }) => {
  const gm = await table.join("gm");
  await compare("Opening a sheet, by items", 20, (size) =>
    gm.run(async (count) => {
      const items = Array.from({ length: count / 2 }, (_, n) => [
        { type: "skill", name: `Skill ${n}` },
        { type: "gear", name: `Gear ${n}`, system: { edge: 1, links: [{ name: `Skill ${n}` }] } },
      ]).flat();
      const { sheet } = await Actor.create({ name: "Hoarder", type: "character", items });
      const times = [];
      while (times.length < 5) {
        const start = performance.now();
        await sheet.render({ force: true });
        sheet.element.getBoundingClientRect();
        times.push(performance.now() - start);
        await sheet.close();
      }
      return times;
    }, size),
  );
});

test("a chat log", async ({ table }) => {
  const gm = await table.join("gm");
  const [bandit] = await spawn(gm, {});
  const id = await attack(gm, bandit, [await uuidOf(gm, "Elaran")], [5, 1, 1]);
  await compare("Drawing a log, by cards", 100, (size) =>
    gm.run(
      async ({ count, original }) => {
        const { _id, ...data } = game.messages.get(original).toObject();
        await ChatMessage.createDocuments(
          Array.from({ length: count - game.messages.size }, () => structuredClone(data)),
        );
        await preview.settled();
        const times = [];
        while (times.length < 5) {
          const start = performance.now();
          for (const message of game.messages) await message.renderHTML();
          times.push(performance.now() - start);
        }
        return times;
      },
      { count: size, original: id },
    ),
  );
});

test("the end of a combat", async ({ table }) => {
  const gm = await table.join("gm");
  const actors = await spawn(gm, { items: [ARMOR] }, 1);
  await compare("Ending a combat, by combatants", 20, (size) =>
    gm.run(
      async ({ count, uuid }) => {
        const scene = game.scenes.active;
        const { _id, ...token } = fromUuidSync(uuid).token.toObject();
        const times = [];
        while (times.length < 5) {
          const spent = { ...token, delta: { system: { armor: { spent: 1 } } } };
          const tokens = await scene.createEmbeddedDocuments(
            "Token",
            Array.from({ length: count }, () => structuredClone(spent)),
          );
          const combat = await getDocumentClass("Combat").create({ scene: scene.id });
          await combat.createEmbeddedDocuments(
            "Combatant",
            tokens.map(({ id, actorId }) => ({ tokenId: id, actorId, sceneId: scene.id })),
          );
          await combat.startCombat();
          await preview.settled();

          const start = performance.now();
          const posted = new Promise((resolve) => Hooks.once("createChatMessage", resolve));
          await combat.delete();
          const { system } = await posted;
          times.push(performance.now() - start);
          if (system.rows.length !== count) throw new Error(`${system.rows.length} of ${count} were refreshed.`);
          await scene.deleteEmbeddedDocuments(
            "Token",
            tokens.map(({ id }) => id),
          );
        }
        return times;
      },
      { count: size, uuid: actors[0] },
    ),
  );
});

test("a change to one actor", async ({ table }) => {
  const gm = await table.join("gm");
  const [elaran, thrack] = [await uuidOf(gm, "Elaran"), await uuidOf(gm, "Thrack")];
  const [bandit] = await spawn(gm, {});
  for (let made = 0; made < 100; made++) await attack(gm, bandit, [made % 20 ? thrack : elaran], [5, 1, 1]);
  const redrawn = await countRedraws(gm, () => change(gm, elaran, { "system.health.value": 3 }));
  console.log(`\n  A change to the target of 5 cards in 100 redraws ${redrawn}.`);
  expect(redrawn).toBe(5);
});
