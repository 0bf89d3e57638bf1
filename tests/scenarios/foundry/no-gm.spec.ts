import { expect, type Seat, test } from "../../support/table.ts";
import { answer, attack, button, change, give, ONE_DAMAGE, spawn, uuidOf, volley } from "../cast.ts";
import { health, post, rest } from "../changes.ts";
import { lastCard, unfold } from "../support.ts";

test("with no GM, a player takes a hit, undoes it, harms and heals, and a friend sees each at once", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const [elaran, thrack] = [await uuidOf(gm, "Elaran"), await uuidOf(gm, "Thrack")];
  const [bandit] = await spawn(gm, {});
  const id = await attack(gm, bandit, [elaran], ONE_DAMAGE);
  await gm.leave();
  const [player, friend] = [await table.join("player1"), await table.join("player2")];
  const seen = async () => {
    await table.settled();
    return health(friend, elaran);
  };

  await test.step("Take it and Undo, on the GM's card", async () => {
    await button(player.card(id), /^Take it/).click();
    expect(await seen()).toBe(4);
    await expect(friend.card(id)).toContainText("took 1 damage");
    await button(player.card(id), "Undo").click();
    expect(await seen()).toBe(5);
    await expect(friend.card(id)).toContainText("waiting");
  });

  await test.step("/damage and /heal, on their own token", async () => {
    await player.select("Elaran");
    await player.say("/damage 2");
    await button(player.card((await lastCard(player)).id), /^Take it/).click();
    expect(await seen()).toBe(3);
    await player.say("/heal 1");
    expect(await seen()).toBe(4);
    await expect(friend.cards.last()).toContainText("healed for 1");
  });

  await test.step("someone else's hit is still not theirs to take", async () => {
    expect(await answer(player, await post(player, "harm", thrack, 1), thrack, "take")).not.toBe("done");
    expect(await health(friend, thrack)).toBe(5);
  });

  await test.step("a GM who comes back finds the same, and repeats nothing", async () => {
    const back = await table.join("gm");
    expect([await seen(), await health(back, elaran)]).toEqual([4, 4]);
    await expect(button(back.card(id), /^Take it/)).toBeVisible();
  });
});

test("with no GM, a player corrects their own card", async ({ table }) => {
  const player = await table.join("player1");
  const elaran = await uuidOf(player, "Elaran");
  await give(player, elaran, { type: "gear", name: "Scope", system: { edge: 1 } });
  const id = await attack(player, elaran, [], [1, 1], { attack: false, skill: null });
  const card = await unfold(player.card(id));
  await player.loadDice(6, [6]);
  await button(card, /Scope/).click();
  await expect(card.locator(".fe-die")).toHaveText(["1", "1", "6"]);
  await button(await unfold(card), "Make it an attack").click();
  await expect(card).toContainText("Hit: 1 damage");
});

test("a player at 2 heals 3, rests and takes 4 with no GM, and is still at 1 when the GM joins", async ({ table }) => {
  const player = await table.join("player1");
  const elaran = await uuidOf(player, "Elaran");
  await change(player, elaran, { "system.health.value": 2 });
  await post(player, "heal", elaran, 3);
  expect(await rest(player, elaran)).toBe("done");
  await player.typeInBar("Elaran", "-4");
  expect(await health(player, elaran)).toBe(1);
  const gm = await table.join("gm");
  await table.settled();
  expect([await health(gm, elaran), await health(player, elaran)]).toEqual([1, 1]);
});

/** Rolls a volley in which every attack hits Thrack for 1 damage, and gives its message's id. */
async function barrage(gm: Seat, hits: number): Promise<string> {
  const archers = await spawn(gm, { system: { attacks: 2 } }, hits / 2);
  return volley(gm, archers, [await uuidOf(gm, "Thrack")], Array(hits).fill(ONE_DAMAGE).flat());
}

test("on a slow line, the GM settles 20 hits as a player answers another card", async ({ table }) => {
  const [gm, player] = [await table.join("gm", { lag: 150 }), await table.join("player1", { lag: "20-100" })];
  const [elaran, thrack] = [await uuidOf(player, "Elaran"), await uuidOf(player, "Thrack")];
  await change(gm, thrack, { "system.health.max": 30 });
  const [many, own] = [await barrage(gm, 20), await post(gm, "harm", elaran, 1)];
  await player.settled();
  await button(gm.card(many), "Settle all").click();
  await button(player.card(own), /^Take it/).click();
  await table.settled();
  expect([(await gm.shown()).notices, (await player.shown()).notices]).toEqual([[], []]);
  expect([await health(player, thrack), await health(player, elaran)]).toEqual([10, 4]);
});

test("Settle all on ten times the hits sends at most twelve times the writes and the bytes", async ({ table }) => {
  const gm = await table.join("gm");
  const thrack = await uuidOf(gm, "Thrack");
  await change(gm, thrack, { "system.health.max": 70 });
  await gm.run(() => {
    globalThis.sent = 0;
    WebSocket.prototype.send = new Proxy(WebSocket.prototype.send, {
      apply(send, socket, [text]) {
        if (text.startsWith('{"kind":"write"')) sent += text.length;
        return send.call(socket, text);
      },
    });
  });
  const costOf = async (hits) => {
    const card = gm.card(await barrage(gm, hits));
    await table.settled();
    const before = await gm.run(() => sent);
    const { writes } = await table.cost(() => button(card, "Settle all").click());
    return { writes, bytes: (await gm.run(() => sent)) - before };
  };
  const [few, many] = [await costOf(6), await costOf(60)];
  expect(await health(gm, thrack)).toBe(4);
  expect.soft(many.writes / few.writes).toBeLessThanOrEqual(12);
  expect.soft(many.bytes / few.bytes).toBeLessThanOrEqual(12);
  expect((await gm.shown()).notices).toEqual([]);
});
