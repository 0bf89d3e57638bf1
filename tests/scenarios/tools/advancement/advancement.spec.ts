import { expect, test } from "../../../support/table.ts";
import { button, change, clickTogether, uuidOf } from "../../cast.ts";

test("an advance is awarded, offers the legal choices, and is spent once", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1", { lag: 20 });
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

  await test.step("a tab closes before the skill is raised, and another finishes the advance", async () => {
    const other = await table.join("gm2");
    const raise = button(await other.showSheet(elaran), "Raise Stealth to 2");
    const cut = table.cut("gm2", { when: "after", write: 1 });
    await raise.click();
    await cut;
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

test("with no GM an owner spends advances from a macro, and undoes them on the sheet", async ({ table }) => {
  const gm = await table.join("gm");
  let player = await table.join("player1");
  const [elaran, thrack] = [await uuidOf(gm, "Elaran"), await uuidOf(gm, "Thrack")];
  const bandit = await gm.run(async () => (await Actor.create({ name: "Bandit", type: "opponent" })).uuid);
  await change(gm, elaran, { "system.advances": 3 });
  await gm.leave();
  await expect.poll(() => player.run(() => game.users.activeGM?.id)).toBeUndefined();
  const spend = (name, uuid = elaran) =>
    player.run(
      (given) =>
        game.system.api.spendAdvance(fromUuidSync(given.uuid), given.name).then(
          (skill) => `${skill.name} ${skill.system.rank}`,
          (error) => error.message,
        ),
      { name, uuid },
    );
  const state = () =>
    player.run(() => {
      const { system, items } = game.user.character;
      return [system.advances, ...["Stealth", "Juggling"].map((name) => items.getName(name)?.system.rank)];
    });

  expect(await spend("Stealth", thrack)).toBe("You do not own Thrack.");
  expect(await spend("Stealth", bandit)).toContain("is not a Flex Edge character");
  expect(await spend(3)).toBe("Give the skill’s name as text.");
  expect(await spend(" ")).toBe("Name the new skill first.");
  expect(await spend("sTEALTH")).toBe("Stealth 2");
  expect(await spend("Discrétion")).toBe("Stealth 3");
  expect(await spend("Stealth")).toBe("Stealth is already at rank 3, the highest.");

  await test.step("the player's tab closes before the new skill, and makes it when they are back", async () => {
    const cut = table.cut("player1", { when: "after", write: 1 });
    await Promise.all([spend("Juggling").catch(String), cut]);
    player = await table.join("player1");
    await expect.poll(state).toEqual([0, 3, 1]);
    expect(await spend("Juggling")).toBe("Elaran has no advance to spend.");
  });

  const sheet = await player.showSheet(elaran);
  await button(sheet, "Recent changes").click();
  const lines = sheet.locator(".fe-changes li");
  await expect(lines).toContainText(["Juggling at rank 1", "Stealth at rank 3", "Stealth at rank 2", "+3, by hand"]);
  await expect(lines.getByRole("button"), "the older two are needed by later advances").toHaveCount(2);
  for (const line of ["Juggling at rank 1", "Stealth at rank 3"])
    await lines.filter({ hasText: line }).getByRole("button").click();
  await expect.poll(state).toEqual([2, 2, undefined]);
  await expect(player.cards.filter({ hasText: /Elaran (raises|learns)/ })).toHaveText([/Stealth to rank 2/]);

  await button(sheet, "Raise Stealth to 3").dblclick();
  await table.settled();
  expect(await state()).toEqual([1, 3, undefined]);
});
