import { attack, button, change, give, spawn, TWO_DAMAGE, uuidOf } from "../scenarios/cast.ts";
import { inEdit, lastCard, unfold } from "../scenarios/support.ts";
import { expect, test } from "../support/table.ts";
import { heightsOf, MOST_HEIGHT, postMeasured } from "./heights.ts";

test("cards are short, sheets show what play needs, and the world picks their skin", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const elaran = await uuidOf(gm, "Elaran");
  const cards = await postMeasured(gm);

  await test.step("a test and a waiting hit keep to their heights in every skin", async () => {
    await expect(button(gm.card(cards.test), /^Add Cloak/)).toBeVisible();
    await expect(gm.card(cards.attack).locator(".fe-defences button")).toHaveCount(2);
    for (const [skin, heights] of Object.entries(await heightsOf(gm, cards))) {
      for (const [card, most] of Object.entries(MOST_HEIGHT))
        expect(heights[card], `${card}, ${skin}`).toBeLessThanOrEqual(most);
    }
  });

  await test.step("a card stays unfolded through a correction, for that user alone", async () => {
    await button(await unfold(gm.card(cards.test)), "Disadvantage").click();
    await expect(gm.card(cards.test).getByText("changed from Normal")).toBeVisible();
    await expect(player.card(cards.test).getByText("changed from Normal")).toHaveCount(1);
    await expect(player.card(cards.test).getByText("changed from Normal")).toBeHidden();
  });

  await test.step("a hit on me is red, my own is green, and a blow that fells says so", async () => {
    await expect(player.card(cards.attack).locator(".fe-verdict")).toHaveClass(/failure/);
    await button(player.card(cards.attack), /^Spend armor/).click();
    const [rat] = await spawn(gm, { name: "Rat", system: { health: { max: 2 } } });
    await table.settled();
    const felling = await attack(player, elaran, [rat], [...TWO_DAMAGE, 6], { skill: "Archery" });
    await expect(player.card(felling).locator(".fe-hit")).toContainText(/took 2 damage\s+and falls/);
    await expect(player.card(felling).locator(".fe-verdict")).toHaveClass(/success/);
    await expect(gm.card(felling).locator(".fe-verdict")).not.toHaveClass(/success/);
  });

  const sheet = await player.showSheet(elaran);
  await test.step("a row shows one figure, and the others when pointed at or focused", async () => {
    expect((await sheet.innerText()).match(/\d%/g).length).toBeLessThanOrEqual(9);
    await expect(button(sheet, /^Mail,/)).toHaveCount(0);
    const odds = button(sheet, /^Disadvantage: Stealth/);
    await expect(odds.getByText("54%")).toBeHidden();
    await odds.focus();
    await expect(odds.getByText("54%")).toBeVisible();
    expect(await table.cost(() => odds.click())).toEqual({ clicks: 1, writes: 1 });
  });

  await test.step("a row unfolds its description, and a note reads as a phrase", async () => {
    await give(gm, elaran, { type: "gear", name: "Hood", system: { when: "hiding", description: "<p>Grey.</p>" } });
    await button(sheet, "About Hood").click();
    await expect(sheet.getByText("Grey.")).toBeVisible();
    await expect(sheet.getByText("when hiding", { exact: true })).toBeVisible();
    await expect(sheet.getByText("when hiding or sneaking", { exact: true })).toBeVisible();
  });

  await test.step("Durable shows when it is not 0, or in Edit", async () => {
    await expect(sheet.getByText("Durable")).toHaveCount(0);
    await change(gm, elaran, { "system.durable": 1 });
    await expect(sheet.getByText("Durable")).toBeVisible();
    await expect(button(sheet, "Edit Hood")).toHaveCount(0);
    await expect((await inEdit(sheet)).getByLabel("Durable")).toHaveValue("1");
  });

  await test.step("tactics stay text, and their links roll", async () => {
    const skarn = await uuidOf(gm, "Skarn the Foreman");
    await change(gm, skarn, { "system.tactics": "<b>Shoves</b>: [[/test Stealth]]" });
    const boss = await gm.showSheet(skarn);
    await expect(boss.locator(".fe-tactics")).toContainText("<b>Shoves</b>");
    await expect(button(boss, "Very Hard")).toHaveCount(0);
    await gm.closeWindow(boss);
    await change(gm, skarn, { "ownership.default": 2 });
    await table.settled();
    await (await player.showSheet(skarn)).locator(".fe-tactics .fe-link").click();
    await expect.poll(() => lastCard(player)).toMatchObject({ speaker: "Elaran", situation: "normal" });
  });

  await test.step("the welcome card picks the skin, its fonts and the suggestions", async () => {
    const welcome = gm.card(await gm.run(async () => (await ChatMessage.create({ type: "welcome" })).id));
    await button(welcome, "Space").click();
    await expect(button(welcome, "Space")).toHaveAttribute("aria-pressed", "true");
    await expect(player.card(cards.test).locator(".fe-outcome")).toHaveCSS("font-family", /^oxanium/i);
    await expect(sheet, "a window may be detached from the page").toHaveAttribute("data-fe-skin", "space");
    expect(await player.run(async () => (await document.fonts.load("600 12px Oxanium", "Łé")).length)).toBe(2);
    await button(await player.openTab("actors"), "Make a character").click();
    await expect(player.windows.getByRole("radio", { name: "Space" })).toBeChecked();
  });
});
