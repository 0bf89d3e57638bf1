// What waits for someone outlives a long chat log, and a cleared one.
import type { Locator } from "@playwright/test";
import { expect, type Seat, test } from "../../support/table.ts";
import { answer, ARMOR, attack, button, give, ONE_DAMAGE, spawn, TWO_DAMAGE, uuidOf, vitals, volley } from "../cast.ts";

function waitingOn(sheet: Locator): Locator {
  return sheet.getByRole("region", { name: "Waiting on you" });
}

function messageIds(seat: Seat): Promise<string[]> {
  return seat.run(() => game.messages.map(({ id }) => id));
}

test("a sheet lists what waits on its player, a line for each thing", async ({ table }) => {
  const gm = await table.join("gm");
  const elaran = await uuidOf(gm, "Elaran");
  const [bandit] = await spawn(gm, {});
  await give(gm, elaran, ARMOR);
  const hit = await attack(gm, bandit, [elaran], TWO_DAMAGE);
  await gm.run(async () => {
    await ChatMessage.createDocuments(Array.from({ length: 201 }, (_, line) => ({ content: `Line ${line}` })));
  });
  const player = await table.join("player1", { sidebar: "collapsed" });
  const sheet = await player.showSheet(elaran);
  const waiting = waitingOn(sheet);
  const lines = waiting.locator(".fe-waiting-line");

  await test.step("a hit waits, and 200 messages follow", async () => {
    await expect(lines).toHaveText([/Hit: 2 damage · Bandit.*\s+Take it.*\s+Armor/]);
    await button(waiting, /^Spend armor/).click();
    await expect(waiting).toHaveCount(0);
  });

  await test.step("a card that gains a question is shown again without its sound", async () => {
    await player.run(() => {
      const notify = ui.chat.notify.bind(ui.chat);
      globalThis.notified = [];
      ui.chat.notify = (message, options) => {
        notified.push({ id: message.id, sound: message.sound });
        notify(message, options);
      };
    });
    await answer(gm, hit, elaran, "undo");
    await expect(lines).toHaveCount(1);
    expect(await player.run(() => notified)).toEqual([{ id: hit, sound: null }]);
    expect(await player.run((id) => game.messages.get(id).sound, hit)).toBeTruthy();
  });

  await test.step("the skills stay in view under 20 hits", async () => {
    for (const [name, count] of Object.entries({ Wolf: 2, Rat: 17 })) {
      const pack = await spawn(gm, { name }, count);
      await volley(
        gm,
        pack,
        [elaran],
        pack.flatMap(() => ONE_DAMAGE),
      );
    }
    await expect(lines).toHaveCount(20);
    for (const id of await player.run(() => game.user.character.itemTypes.skill.map((skill) => skill.id)))
      await expect(sheet.locator(`[data-item-id="${id}"] .fe-roll`)).toBeInViewport({ ratio: 1 });
  });

  await test.step("Settle all answers one volley, and leaves the other hits", async () => {
    await button(waiting, "Settle all").first().click();
    await expect(lines).toHaveCount(18);
    await expect(waiting).not.toContainText("Wolf");
  });
});

test("the GM clears the chat log @both", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const elaran = await uuidOf(gm, "Elaran");
  const [bandit] = await spawn(gm, {});
  await give(gm, elaran, ARMOR);

  const earnsCritical = await attack(gm, bandit, [elaran], [6, 6, 6]);
  await answer(player, earnsCritical, elaran, "take");
  const settled = await attack(gm, bandit, [elaran], ONE_DAMAGE);
  await answer(player, settled, elaran, "armor");
  const hit = await attack(gm, bandit, [elaran], ONE_DAMAGE, { mode: "gm" });
  const others = await gm.run(async (uuid) => {
    const { callForTest, rollFudge, harm } = game.system.api;
    const ada = await Actor.create({ name: "Ada", type: "fudge", system: { points: 20 } });
    const troll = await Actor.create({ name: "Troll", type: "fudge" });
    await rollFudge(ada, { opposition: 0 });
    await ChatMessage.create({ content: "Small talk" });
    const data = JSON.stringify(new Item.implementation({ name: "Rope", type: "gear" }).toObject());
    const cards = [
      await rollFudge(ada, { opposition: 0 }),
      await rollFudge(troll, { opposition: 0, mode: "blind" }),
      await callForTest([fromUuidSync(uuid)], { prompt: "Cross the bridge" }),
      await harm([fromUuidSync(uuid)], { amount: 1, label: "Falling rocks", mode: "self" }),
      await ChatMessage.create({ type: "loot", system: { pieces: [{ id: "rope", name: "Rope", quantity: 1, data }] } }),
      await ChatMessage.create({ type: "draft", system: { draft: { name: "Ida" } }, whisper: [game.user.id] }),
    ];
    return cards.map(({ id }) => id);
  }, elaran);
  await table.settled();
  const kept = new Set([earnsCritical, hit, ...others]);
  const before = await vitals(player, elaran);
  const notice = gm.window("Chat log cleared");

  await test.step("what waits is kept, and the GM is told how many", async () => {
    await gm.clearLog();
    await expect.poll(async () => new Set(await messageIds(player))).toEqual(kept);
    await expect(notice).toContainText("8 cards were kept");
    await button(notice, "Keep").click();
    await expect(notice).toHaveCount(0);
    expect(await vitals(player, elaran)).toEqual(before);
  });

  await test.step("the kept cards can still be answered", async () => {
    await expect(button(gm.card(earnsCritical), /^Draw a critical/)).toBeVisible();
    const waiting = waitingOn(await player.showSheet(elaran));
    await expect(waiting.locator(".fe-waiting-line")).toHaveText([/Cross the bridge/]);
    await waiting.getByText("Cross the bridge").click();
    await button(waiting, /^No skill/).click();
    await expect(waiting).toHaveCount(0);
    await table.settled();
  });

  await test.step("a condition that a player names is a line on its target's sheet", async () => {
    await player.target("Bandit");
    await player.say("/condition shaken");
    const sheet = await gm.showSheet(bandit);
    await expect(waitingOn(sheet).locator(".fe-waiting-line")).toHaveText([/Shaken/]);
    await button(waitingOn(sheet), /^Decline/).click();
    await expect(waitingOn(sheet)).toHaveCount(0);
    await gm.closeWindow(sheet);
  });

  await test.step("a hit whose card is gone is undone on the sheet", async () => {
    const changes = (await player.showSheet(elaran)).locator(".fe-changes");
    await expect(changes.getByRole("listitem")).toHaveCount(0);
    await button(changes, "Recent changes").click();
    const latest = changes.getByRole("listitem").first();
    await expect(latest).toContainText("Bandit");
    await button(latest, /^Undo/).click();
    await expect.poll(() => vitals(gm, elaran)).toEqual({ ...before, armor: before.armor + 1 });
  });

  await test.step("a macro's clear keeps them too, and one click clears the rest", async () => {
    await gm.run(async () => {
      await ChatMessage.deleteDocuments([], { deleteAll: true });
    });
    await expect(notice).toContainText("7 cards were kept");
    const later = await player.run(async () => (await ChatMessage.create({ content: "Still here" })).id);
    await button(notice, "Clear everything").click();
    await expect.poll(() => messageIds(player)).toEqual([later]);
  });

  await test.step("with nothing waiting, the GM is asked nothing more", async () => {
    await gm.run(async () => {
      await ChatMessage.implementation.deleteDocuments([], { deleteAll: true });
    });
    await table.settled();
    expect(await messageIds(player)).toEqual([]);
    await expect(notice).toHaveCount(0);
  });
});
