// Habits of Foundry's own frame, which a system meets only at a real table.
import { expect, test } from "../../support/table.ts";
import { button, change } from "../cast.ts";
import { draw, loadDraw } from "../critical-cards/cast.ts";
import { countRedraws } from "../redraws.ts";

test.use({ world: "splash" });

test("a first character joins a new world, in Foundry's real frame", async ({ table }) => {
  const gm = await table.join("gm", { sidebar: "collapsed" });
  const player = await table.join("player1");
  let uuid;

  await test.step("a draft is announced to the GM, and its character stays off the splash scene", async () => {
    await button(await player.openTab("actors"), "Make a character").click();
    await button(player.windows.last(), /^Surprise me/)
      .first()
      .click();
    await player.windows.last().locator("[type=submit]").click();
    await button(gm.notificationCards.last(), "Accept").click();
    await table.settled();
    uuid = await player.run(() => game.user.character.uuid);
    expect(await gm.run(() => canvas.scene.tokens.size)).toBe(0);
  });

  const sheet = await player.showSheet(uuid);
  await test.step("a description reads its actor's data", async () => {
    await change(player, uuid, { "system.description": "<p>Can take [[@health.max + 37]] knocks.</p>" });
    await expect(sheet).toContainText(/Can take\s*42\s*knocks/);
  });

  await test.step("a drop on a locked hotbar makes no macro", async () => {
    const drop = async () => {
      await sheet
        .locator("[data-item-id]")
        .first()
        .dragTo(player.slot(1), { sourcePosition: { x: 30, y: 12 } });
      await table.settled();
      return player.run(() => game.macros.size);
    };
    await player.toggleHotbarLock();
    expect(await drop()).toBe(0);
    await player.toggleHotbarLock();
    expect(await drop()).toBe(1);
  });

  await test.step("a minimised sheet is narrow", async () => {
    const width = async () => (await sheet.boundingBox()).width;
    const open = await width();
    await player.toggleMinimized(sheet);
    expect(await width()).toBeLessThan(open * 0.7);
    await player.toggleMinimized(sheet);
  });

  await test.step("a finished card of any kind is not drawn again, nor one that has left the page", async () => {
    const ada = await gm.run(async () => {
      const actor = await Actor.create({ name: "Ada", type: "fudge" });
      for (const opposition of [0, 1]) await game.system.api.rollFudge(actor, { opposition });
      await game.system.api.rollFudge(actor, { opposition: await Actor.create({ name: "Bob", type: "fudge" }) });
      return actor.uuid;
    });
    await loadDraw(gm, 1);
    await draw(gm, uuid);
    await gm.run((uuid) => fromUuidSync(uuid).system.rest(), uuid);
    await gm.openTab("chat");
    await table.settled();
    expect(await countRedraws(gm, () => change(gm, ada, { "system.points": 9 }))).toBe(0);
    expect(await countRedraws(gm, () => change(gm, uuid, { "system.role": "Cook" }))).toBe(0);
    const rename = (name) => countRedraws(gm, () => change(gm, ada, { name }));
    const before = await rename("Ida");
    expect(before).toBeGreaterThan(0);
    await gm.popOutChat();
    await gm.closeWindow(gm.page.locator("#chat-popout"));
    expect(await rename("Eda")).toBe(before);
  });

  await test.step("an escape test waits on its owner's sheet", async () => {
    await loadDraw(gm, 10);
    await draw(gm, uuid, { other: 9 });
    await expect(button(sheet, /^Escape test/)).toBeVisible();
  });

  await test.step("a detached sheet opens its dialog beside itself", async () => {
    if (table.generation < 14) return;
    const beside = player.page.locator(`[data-window-id="${await player.detach(sheet)}"]`);
    await sheet
      .locator("[data-item-id] [data-action=roll]")
      .first()
      .click({ modifiers: ["Shift"] });
    await expect(beside).toHaveCount(2);
  });
});
