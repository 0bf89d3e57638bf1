// Cost at ten times the usual size. Each time is the page's own processor time, so waiting for other programs does not count.
import { ARMOR, attack, change, spawn, uuidOf } from "../scenarios/cast.ts";
import { countRedraws } from "../scenarios/redraws.ts";
import { expect, test } from "../support/table.ts";

/** Linear growth is 10. Beyond that, this much is put down to noise. */
const MOST_GROWTH = 12;
const ROUNDS = 3;

/** The processor time, in milliseconds, that a tab spends between each of its "start" and "stop" time stamps. */
async function processorTime(seat, action) {
  const session = await seat.page.context().newCDPSession(seat.page);
  const stamps = { start: [], stop: [] };
  session.on("Performance.metrics", ({ title, metrics }) =>
    stamps[title].push(metrics.find(({ name }) => name === "ThreadTime").value * 1000),
  );
  await session.send("Performance.enable");
  await action();
  // Its answer comes after the last stamp.
  await session.send("Performance.disable");
  await session.detach();
  return stamps.stop.map((stop, index) => stop - stamps.start[index]);
}

/**
 * Ten runs at the usual size take turns with one at ten times that, and the best round of each counts. Both do the same
 * amount of work, so neither is likelier to slip between two garbage collections.
 */
async function compare(seat, name, usual, run) {
  const mean = async (size, repeats) => {
    const times = await processorTime(seat, () => run(size, repeats));
    expect(times).toHaveLength(repeats);
    return times.reduce((sum, time) => sum + time) / repeats;
  };
  await run(usual, 10);
  let [small, large] = [Infinity, Infinity];
  for (let round = 0; round < ROUNDS; round++) {
    small = Math.min(small, await mean(usual, 10));
    large = Math.min(large, await mean(usual * 10, 1));
  }
  const growth = large / small;
  console.log(
    `\n  ${name}: ${usual} in ${small.toFixed(0)} ms, ${usual * 10} in ${large.toFixed(0)} ms, ×${growth.toFixed(1)}`,
  );
  expect(growth).toBeLessThanOrEqual(MOST_GROWTH);
}

test("a sheet", async ({ table }) => {
  const gm = await table.join("gm");
  await compare(gm, "Opening a sheet, by items", 20, (size, times) =>
    gm.run(
      async ({ count, repeats }) => {
        const items = Array.from({ length: count / 2 }, (_, n) => [
          { type: "skill", name: `Skill ${n}` },
          { type: "gear", name: `Gear ${n}`, system: { edge: 1, links: [{ name: `Skill ${n}` }] } },
        ]).flat();
        const { sheet } = await Actor.create({ name: "Hoarder", type: "character", items });
        for (let done = 0; done < repeats; done++) {
          console.timeStamp("start");
          await sheet.render({ force: true });
          sheet.element.getBoundingClientRect();
          console.timeStamp("stop");
          await sheet.close();
        }
      },
      { count: size, repeats: times },
    ),
  );
});

test("a chat log", async ({ table }) => {
  const gm = await table.join("gm");
  const [bandit] = await spawn(gm, {});
  const id = await attack(gm, bandit, [await uuidOf(gm, "Elaran")], [5, 1, 1]);
  await compare(gm, "Drawing a log, by cards", 100, (size, times) =>
    gm.run(
      async ({ count, repeats, original }) => {
        const { _id, ...data } = game.messages.get(original).toObject();
        await ChatMessage.deleteDocuments([...game.messages.keys()].slice(count));
        await ChatMessage.createDocuments(
          Array.from({ length: count - game.messages.size }, () => structuredClone(data)),
        );
        await preview.settled();
        for (let done = 0; done < repeats; done++) {
          console.timeStamp("start");
          for (const message of game.messages) await message.renderHTML();
          console.timeStamp("stop");
        }
      },
      { count: size, repeats: times, original: id },
    ),
  );
});

test("the end of a combat", async ({ table }) => {
  const gm = await table.join("gm");
  const actors = await spawn(gm, { items: [ARMOR] }, 1);
  await compare(gm, "Ending a combat, by combatants", 20, (size, times) =>
    gm.run(
      async ({ count, repeats, uuid }) => {
        const scene = game.scenes.active;
        const { _id, ...token } = fromUuidSync(uuid).token.toObject();
        for (let done = 0; done < repeats; done++) {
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

          console.timeStamp("start");
          const posted = new Promise((resolve) => Hooks.once("createChatMessage", resolve));
          await combat.delete();
          const { system } = await posted;
          console.timeStamp("stop");
          if (system.rows.length !== count) throw new Error(`${system.rows.length} of ${count} were refreshed.`);
          await scene.deleteEmbeddedDocuments(
            "Token",
            tokens.map(({ id }) => id),
          );
        }
      },
      { count: size, repeats: times, uuid: actors[0] },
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

test("finished cards and open sheets", async ({ table }) => {
  const gm = await table.join("gm");
  const elaran = await uuidOf(gm, "Elaran");
  const [bandit] = await spawn(gm, {});
  for (let made = 0; made < 100; made++) await attack(gm, elaran, [bandit], [1, 1, 1]);
  const redrawn = await countRedraws(gm, () => change(gm, elaran, { "system.health.value": 3 }));
  for (const uuid of [elaran, bandit, await uuidOf(gm, "Thrack")]) await gm.showSheet(uuid);
  await gm.run(() => {
    globalThis.renders = 0;
    Hooks.on("renderActorSheetV2", () => globalThis.renders++);
  });
  await spawn(gm, { name: "Rat" }, 100);
  await table.settled();
  const renders = await gm.run(() => globalThis.renders);
  console.log(
    `\n  A wound to the roller of 100 cards redraws ${redrawn}. Placing 100 tokens renders ${renders} sheets.`,
  );
  expect([redrawn, renders]).toEqual([0, 0]);
});

test("a purchase and a GM's arrival, beside a long log", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.run(async () => {
    const actor = await Actor.create({ name: "Ada", type: "fudge", system: { points: 99 } });
    const roll = () => game.system.api.rollFudge(actor, { opposition: 0 });
    // Copies of one card would not do, since the log would hold no points for them.
    for (let made = 0; made < 200; made++) await roll();
    const last = await roll();
    await preview.settled();
    // Scoring a card reads its standings.
    const { prototype } = CONFIG.ChatMessage.dataModels.fudge;
    const { get } = Object.getOwnPropertyDescriptor(prototype, "standings");
    globalThis.scored = new Set();
    Object.defineProperty(prototype, "standings", {
      get() {
        scored.add(this.id);
        return get.call(this);
      },
    });
    ui.chat.element.querySelectorAll("[data-message-id]").forEach((message) => message.remove());
    await game.system.api.buySkill(last, { name: "Haggle" });
  });
  await (await table.join("gm2")).leave();
  await table.settled();
  const scored = await gm.run(() => globalThis.scored.size);
  console.log(`\n  With 200 finished Fudge cards, a purchase and a GM who comes and goes score ${scored}.`);
  expect(scored).toBe(1);
});

test("a story", async ({ table }) => {
  const gm = await table.join("gm");
  const [bandit] = await spawn(gm, {});
  const veteran = (lines) =>
    gm.run(async (count) => {
      const words = { what: "Cracked Ribs", by: "Bandit" };
      const line = (n) => ({ kind: "critical", words, tag: "FLEXEDGE.Severity.major", evening: `e${n >> 3}`, time: n });
      const story = Object.fromEntries(Array.from({ length: count }, (_, n) => [`old-${n}`, line(n)]));
      const system = { story, health: { max: 99, value: 99 } };
      return (await Actor.create({ name: "Veteran", type: "character", system })).uuid;
    }, lines);

  await compare(gm, "Unfolding a story, by lines", 50, async (size, times) =>
    gm.run(
      async ({ uuid, repeats }) => {
        const { sheet } = fromUuidSync(uuid);
        for (let done = 0; done < repeats; done++) {
          await sheet.render({ force: true });
          sheet.element.getBoundingClientRect();
          console.timeStamp("start");
          await sheet.options.actions.toggleStory.call(sheet);
          sheet.element.getBoundingClientRect();
          console.timeStamp("stop");
          await sheet.close();
        }
      },
      { uuid: await veteran(size), repeats: times },
    ),
  );

  const victims = [await veteran(0), await veteran(500)];
  const best = [Infinity, Infinity];
  for (let round = 0; round < 10; round++) {
    for (const [place, victim] of victims.entries()) {
      const id = await attack(gm, bandit, [victim], [5, 1, 1]);
      await table.settled();
      const take = async (given) => {
        console.timeStamp("start");
        await game.system.api.resolveHit(game.messages.get(given.id), fromUuidSync(given.victim), "take");
        console.timeStamp("stop");
      };
      best[place] = Math.min(best[place], ...(await processorTime(gm, () => gm.run(take, { id, victim }))));
    }
  }
  console.log(`\n  A hit: ${best[0].toFixed(0)} ms with no story, ${best[1].toFixed(0)} ms with 500 lines`);
  expect(best[1]).toBeLessThanOrEqual(best[0] * 1.5);
});
