import { ARMOR, ONE_DAMAGE, spawn, volley } from "../scenarios/cast.ts";
import { expect, test } from "../support/table.ts";

const USUAL_HITS = 6;
const ATTACKS_EACH = 3;
/** Linear growth is 10. */
const MOST_GROWTH = 12;
const ROUNDS = 2;

/** Runs in a tab. A ping is the test's own way to wait. */
function countBytes() {
  globalThis.bytes = 0;
  WebSocket.prototype.send = new Proxy(WebSocket.prototype.send, {
    apply(send, socket, [text]) {
      if (JSON.parse(text).kind !== "ping") globalThis.bytes += new Blob([text]).size;
      return send.call(socket, text);
    },
  });
}

/** Gives a function that reads what a tab has used so far: its processor time, and the bytes that it has sent. */
async function meterOf(seat) {
  const session = await seat.page.context().newCDPSession(seat.page);
  await session.send("Performance.enable");
  await seat.run(countBytes);
  return async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    const work = metrics.find(({ name }) => name === "ThreadTime").value * 1000;
    return { work, bytes: await seat.page.evaluate(() => globalThis.bytes) };
  };
}

/** Runs in a tab. Each defender has such a button too, and the card's own names the most rows. */
function clickSettleAll(id) {
  const buttons = [...document.querySelectorAll(`#chat [data-message-id="${id}"] [data-flex-action=settleAll]`)];
  buttons.sort((a, b) => b.dataset.rows.length - a.dataset.rows.length)[0].click();
}

const SPREADS = { "one defender": () => 1, "three tokens": () => 3, "a token each": (hits) => hits };

for (const [name, defendersFor] of Object.entries(SPREADS)) {
  test(`Settle all, on ${name}`, async ({ table }) => {
    const [gm, player] = await Promise.all(["gm", "player1"].map((user) => table.join(user)));
    await gm.run(async () => {
      await game.settings.set("flex-edge", "autoSettle", "off");
    });
    const bosses = await spawn(
      gm,
      { name: "Boss", system: { attacks: ATTACKS_EACH } },
      (USUAL_HITS * 10) / ATTACKS_EACH,
    );
    const meters = await Promise.all([gm, player].map(meterOf));

    /** What both tabs use until all that an action sets off is over. */
    async function costOf(action) {
      await table.settled();
      const before = await Promise.all(meters.map((read) => read()));
      await action();
      await table.settled();
      const after = await Promise.all(meters.map((read) => read()));
      const used = (what) => after.reduce((sum, reading, tab) => sum + reading[what] - before[tab][what], 0);
      return { work: used("work"), bytes: used("bytes") };
    }

    async function settleAll(hits) {
      const defenders = await spawn(gm, { system: { health: { max: 99 } }, items: [ARMOR] }, defendersFor(hits));
      const faces = Array.from({ length: hits }, () => ONE_DAMAGE).flat();
      const id = await volley(gm, bosses.slice(0, hits / ATTACKS_EACH), defenders, faces);
      const waiting = await costOf(async () => {});
      const cost = await costOf(async () => {
        await gm.page.evaluate(clickSettleAll, id);
        await player
          .card(id)
          .locator(".fe-hit.applied")
          .nth(hits - 1)
          .waitFor({ state: "attached", timeout: 60_000 });
      });
      expect(await player.run((card) => game.messages.get(card).system.outcomes.length, id)).toBe(hits);
      await gm.run(
        async (given) => {
          await game.messages.get(given.id).delete();
          const tokens = given.defenders.map((uuid) => fromUuidSync(uuid).token.id);
          await game.scenes.active.deleteEmbeddedDocuments("Token", tokens);
        },
        { id, defenders },
      );
      return { work: cost.work - waiting.work, bytes: cost.bytes };
    }

    await settleAll(USUAL_HITS);
    const [small, large] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      small.push(await settleAll(USUAL_HITS));
      large.push(await settleAll(USUAL_HITS * 10));
    }
    for (const [what, unit] of Object.entries({ work: "ms", bytes: "bytes" })) {
      const [usual, tenfold] = [small, large].map((costs) => Math.min(...costs.map((cost) => cost[what])));
      const growth = tenfold / usual;
      console.log(`\n  On ${name}: ${usual.toFixed(0)} and ${tenfold.toFixed(0)} ${unit}, ×${growth.toFixed(1)}`);
      expect.soft(growth).toBeLessThanOrEqual(MOST_GROWTH);
    }
  });
}
