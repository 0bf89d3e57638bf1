import { expect, test } from "../../support/table.ts";
import { answer, attack, button, change, give, TWO_DAMAGE, vitals } from "../cast.ts";
import { criticalCards, draw, drawCount, held, loadDraw, seat, setCriticals, tryCard } from "./cast.ts";
import { inEdit, unfold } from "../support.ts";

const KIT = { type: "gear", name: "Kit", system: { edge: 1 } };
const LIMP = { type: "critical", name: "Limp", system: { severity: "major", effect: "No running." } };

const lastId = (at) => at.run(() => game.messages.contents.at(-1).id);
const remove = (at, id) =>
  at.run(async (message) => {
    await game.messages.get(message).delete();
  }, id);

test("a treatment and an escape test follow their corrections, both ways", async ({ table }) => {
  const { gm, player, elaran, bandit } = await seat(table);
  await give(gm, elaran, KIT, LIMP);
  const sheet = await player.showSheet(elaran);
  const click = async (card, name) => {
    await button(card, name).click();
    await table.settled();
  };
  const roll = async (action, faces) => {
    await tryCard(player, sheet, action, "Elaran: No skill", faces);
    await table.settled();
    return lastId(player);
  };

  await test.step("gear passes a failed treatment, and striking it out brings the card back whole", async () => {
    const id = await roll(/^Treat/, [1, 1]);
    const stored = () => player.run(() => game.user.character.items.getName("Limp")?.toObject().system);
    const before = await stored();
    await expect(sheet.locator(".fe-held")).toContainText("Elaran needs a Rest");
    await gm.loadDice(6, [6]);
    await click(player.card(id), /Kit/);
    expect(await held(player, elaran)).toEqual([]);
    await click(await unfold(gm.card(id)), /^Strike.*Kit/);
    expect(await stored()).toEqual(before);
    await click(gm.card(id), "Restore Kit");
    expect(await held(player, elaran)).toEqual([]);
    await click(sheet, "Rest");
    await expect(button(await unfold(gm.card(id)), "Advantage"), "a Rest closes it").toHaveCount(0);
  });

  await test.step("a blind treatment that the GM has applied follows too", async () => {
    await give(gm, elaran, LIMP);
    await player.setMode("blind");
    const id = await roll(/^Treat/, [1, 6]);
    await player.setMode("public");
    await click(await unfold(gm.card(id)), "Advantage");
    expect(await held(player, elaran), "not applied yet").toEqual(["Limp"]);
    await click(await gm.showSheet(elaran), "Apply its test");
    expect(await held(player, elaran)).toEqual([]);
    await click(await unfold(gm.card(id)), "Disadvantage");
    expect(await held(player, elaran)).toEqual(["Limp"]);
    await gm.run(async () => {
      await game.actors.getName("Elaran").items.getName("Limp").delete();
    });
    await table.settled();
    await expect(button(await unfold(gm.card(id)), "Normal"), "a card removed by hand stays gone").toHaveCount(0);
  });

  await test.step("death is corrected to an escape and back, always with the same Severe card", async () => {
    await change(gm, elaran, { "system.health.value": 1 });
    await setCriticals(gm, "automatic");
    const hit = await attack(gm, bandit, [elaran], TWO_DAMAGE);
    await loadDraw(gm, 10);
    await answer(player, hit, elaran, "take");
    await change(gm, elaran, { "system.health.value": 1 });
    const id = await roll(/^Escape test/, [5, 1]);
    const state = async () => [await held(player, elaran, "severity"), (await vitals(player, elaran)).defeated];
    expect(await state()).toEqual([["final"], true]);
    await gm.loadDice(6, [6]);
    await click(player.card(id), /Kit/);
    expect(await state()).toEqual([["severe"], false]);
    const severe = await held(player, elaran);
    await click(await unfold(gm.card(id)), /^Strike.*Kit/);
    expect(await state()).toEqual([["final"], true]);
    await expect(sheet.locator(".fe-held")).toContainText("Dead");
    await gm.loadDice(6, [5]);
    await click(await unfold(gm.card(id)), "Advantage");
    expect([await held(player, elaran), await drawCount(gm)]).toEqual([severe, 2]);

    await answer(player, hit, elaran, "undo");
    await table.settled();
    expect(await held(player, elaran)).toEqual([]);
    await expect(
      button(await unfold(gm.card(id)), "Normal"),
      "nothing is left to correct once the hit is undone",
    ).toHaveCount(0);
  });
});

test("critical cards lose nothing with their messages", async ({ table }) => {
  const { gm, player, elaran, bandit } = await seat(table);
  const helper = await table.join("player2");
  const sheet = await player.showSheet(elaran);

  await test.step("a treated card whose message is deleted is not offered again", async () => {
    const hit = await attack(gm, bandit, [elaran], TWO_DAMAGE);
    await answer(player, hit, elaran, "take");
    await loadDraw(gm, 5);
    await button(gm.card(hit), /^Draw a critical/).click();
    await table.settled();
    const drawn = await lastId(gm);
    await tryCard(player, sheet, /^Treat/, "Elaran: No skill", [6, 6]);
    await table.settled();
    await remove(gm, drawn);
    await table.settled();
    await expect(button(gm.card(hit), /^Draw a critical/)).toHaveCount(0);
    await expect(player.card(hit)).not.toContainText("earns a critical");
  });

  await test.step("the owner posts a card that was dropped on the sheet, and another player treats it", async () => {
    await give(gm, elaran, LIMP);
    await button(sheet, "Post Limp in chat").click();
    await expect(criticalCards(helper)).toContainText("No running.");
    await expect(criticalCards(helper)).not.toContainText("In exchange");
    await tryCard(helper, criticalCards(helper), /^Treat/, "Thrack: No skill", [6, 6]);
    await expect(criticalCards(helper)).toContainText("No longer held");
  });

  const final = criticalCards(helper).filter({ hasText: "Last Breath" });
  await test.step("whoever is asked for an escape test gets its card again", async () => {
    await remove(player, await draw(player, elaran, { other: 20 }));
    await tryCard(player, sheet, /^Escape test/, "Thrack: No skill", []);
    await expect(final).toContainText("Thrack is asked");
  });

  await test.step("a blind escape test that its roller deletes is spent, until the GM allows another", async () => {
    await helper.setMode("blind");
    await tryCard(helper, final, /^Escape test/, "Thrack: No skill", [1, 1]);
    await table.settled();
    await remove(helper, await lastId(helper));
    await table.settled();
    await expect(final).toContainText("Only the GM can allow another");
    await expect(button(sheet, /^(Escape test|Allow another|Remove Last Breath)/)).toHaveCount(0);
    await button(criticalCards(gm).last(), "Allow another test").click();
    await expect(button(final, /^Escape test/)).toBeVisible();
  });

  await test.step("with critical cards off, no way of drawing draws", async () => {
    await button(await inEdit(sheet), "Draw a critical").click();
    await setCriticals(gm, "off");
    await table.settled();
    const refusals = (at) => at.notifications.filter({ hasText: "Critical cards are off" });
    const { writes } = await table.cost(async () => {
      await button(player.window("Draw a critical"), "Draw").click();
      await expect(refusals(player)).toHaveCount(1);
      await helper.say("/critical");
      await expect(refusals(helper)).toHaveCount(1);
      await gm.say("/critical vicious=2");
      await expect(refusals(gm)).toHaveCount(1);
      expect(await draw(player, elaran)).toContain("Critical cards are off");
    });
    expect(writes).toBe(0);
  });
});
