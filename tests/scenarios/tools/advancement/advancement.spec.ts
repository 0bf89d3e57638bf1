import { expect, test } from "../../../support/table.ts";
import { button, clickTogether, uuidOf } from "../../cast.ts";

test("an advance is awarded, offers the legal choices, and is spent once", async ({ table }) => {
  let gm = await table.join("gm");
  const player = await table.join("player1");
  const elaran = await uuidOf(gm, "Elaran");
  const sheet = await player.showSheet(elaran);
  const panel = sheet.locator(".fe-advance");
  const advances = () =>
    table.dump().actors.flatMap(({ type, system }) => (type === "character" ? system.advances : []));
  await expect(panel).toHaveCount(0);
  await expect(button(sheet, "Award an advance")).toHaveCount(0);

  await button(await gm.openTab("actors"), "The party").click();
  await button(gm.windows, "Award an advance").click();
  await gm.closeWindow(gm.window("The party"));
  await expect(player.cards.last()).toContainText("An advance for Elaran and Thrack");
  const gmSheet = await gm.showSheet(elaran);
  for (const count of [2, 3, 4, 5]) {
    await button(gmSheet, "Award an advance").click({ clickCount: count === 2 ? 2 : 1 });
    await expect(panel).toContainText(`${count} advances to spend`);
  }
  await button(gmSheet, "Take one back").click();
  await table.settled();
  expect(advances()).toEqual([4, 1]);

  const others = ["Raise Survival to 2", "Raise Stealth to 2", "Raise Tracking to 2", "Learn"];
  await expect(panel.getByRole("button")).toHaveText(["Raise Archery to 3", ...others]);
  await button(panel, "Raise Archery to 3").dblclick();
  await expect(panel.getByRole("button")).toHaveText(others);
  await expect(player.cards.last()).toContainText("Elaran raises Archery to rank 3.");
  expect(table.dump().messages.at(-1).system).toMatchObject({ names: ["Elaran"], skill: "Archery", rank: 3 });

  await test.step("a new skill needs a new name", async () => {
    const box = panel.getByRole("combobox");
    for (const [name, refusal] of [
      ["", "Name the new skill first."],
      ["STEALTH", "This character already has “STEALTH”."],
      ["x".repeat(101), "100 characters at most."],
    ]) {
      await box.fill(name);
      await box.press("Enter");
      await expect(player.notifications.filter({ hasText: refusal })).toHaveCount(1);
      await expect(box).toHaveValue(name);
    }
    await box.fill("Swords");
    await box.press("Enter");
    await expect(player.cards.last()).toContainText("Elaran learns Swords, at rank 1.");
    await expect(panel).toContainText("2 advances to spend");
    expect(await player.run(() => game.user.character.items.getName("Swords").system.combat)).toBe(true);
  });

  await test.step("the GM's tab closes after the skill, and the advance is counted when they are back", async () => {
    const cut = table.cut("gm", { when: "after", write: 1 });
    await button(panel, "Raise Stealth to 2").click();
    await cut;
    await expect(button(panel, "Finish the advance in Stealth")).toBeVisible();
    gm = await table.join("gm");
    await expect(panel).toContainText("1 advance to spend");
    await expect(button(panel, "Raise Stealth to 3")).toBeVisible();
    await expect(player.cards.filter({ hasText: "raises Stealth" })).toHaveCount(1);
  });

  await test.step("the player and the GM choose at the same moment", async () => {
    const choices = [button(panel, "Raise Survival to 2"), button(await gm.showSheet(elaran), "Raise Tracking to 2")];
    await clickTogether(...choices);
    await expect(panel).toHaveCount(0);
    await table.settled();
    const ranks = await player.run(() => game.user.character.itemTypes.skill.map(({ system }) => system.rank));
    expect(ranks.toSorted((a, b) => a - b)).toEqual([1, 1, 2, 2, 3]);
    expect(advances()).toEqual([0, 1]);
  });
});
