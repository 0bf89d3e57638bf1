import { expect, test } from "../../support/table.ts";
import { ARMOR, attack, button, give, ONE_DAMAGE } from "../cast.ts";

test.use({ world: "empty", brandNew: true });

test("from an empty world with the sidebar collapsed, nobody has to look for a card @both", async ({ table }) => {
  const gm = await table.join("gm", { sidebar: "collapsed" });
  const player = await table.join("player1", { sidebar: "collapsed" });

  await test.step("newcomers are shown the welcome", async () => {
    for (const seat of [gm, player]) await expect.poll(() => seat.run(() => ui.sidebar.expanded)).toBe(true);
    await button(gm.cards.first(), "Import the starter adventure").click();
    await button(player.cards.first(), "Make a character").click();
    await button(player.window("Make a character"), "Surprise me").click();
    await button(player.window("Make a character"), "Send to the GM").click();
    await button(gm.cards.last(), "Accept").click();
    await expect(player.tokens).toHaveCount(4);
    await table.settled();
  });

  await gm.page.keyboard.press("Escape");
  const entry = (await gm.openTab("actors")).locator("[data-entry-id]", { hasText: "Goblin Hauler" });
  await gm.dragToScene(entry, { column: 1, row: 8 });
  for (const seat of [gm, player]) await seat.run(() => ui.sidebar.collapse());
  await table.settled();
  const goblin = await gm.run(() => canvas.scene.tokens.contents.at(-1).actor.uuid);
  const hero = await player.run(() => game.user.character.uuid);
  const health = (uuid) => gm.run((id) => fromUuidSync(id).system.health.value, uuid);

  await test.step("the player's hit is settled", async () => {
    const before = await health(goblin);
    const skill = await player.run(() => game.user.character.items.find(({ system }) => system.combat).id);
    await player.run((uuid) => fromUuidSync(uuid).token.object.setTarget(true), goblin);
    await player.loadDice(6, [5, 1, 1, 1, 1, 1]);
    await player.windows.locator(`[data-item-id="${skill}"] .fe-roll`).click();
    await expect.poll(() => health(goblin)).toBe(before - 1);
  });

  await test.step("the GM's hit is settled from the player's sheet", async () => {
    await give(gm, hero, ARMOR);
    const before = await health(hero);
    await attack(gm, goblin, [hero], [...ONE_DAMAGE, 1, 1, 1]);
    await button(player.windows.getByRole("region", { name: "Waiting on you" }), /^Take it/).click();
    await expect.poll(() => health(hero)).toBe(before - 1);
  });
});
