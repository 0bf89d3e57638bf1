import { expect, test } from "../../support/table.ts";
import { answer, ARMOR, attack, button, change, give, ONE_DAMAGE, TWO_DAMAGE, vitals } from "../cast.ts";
import { inEdit, remove } from "../support.ts";
import { criticalCards, draw, drawCount, held, lines, loadDraw, recent, seat, setCriticals, tryCard } from "./cast.ts";

test("a character goes from a hit through a card and a hindered test to treatment", async ({ table }) => {
  const { gm, player, elaran, bandit } = await seat(table);
  const helper = await table.join("player2");
  const sheet = await player.showSheet(elaran);

  await test.step("the GM draws in one click, with every adjustment filled in", async () => {
    await change(gm, elaran, { "system.durable": 1 });
    const id = await attack(gm, bandit, [elaran], TWO_DAMAGE);
    await button(player.card(id), /^Take it/).click();
    await expect(player.card(id)).toContainText("This hit earns a critical");
    await expect(button(player.card(id), /^Draw a critical/)).toHaveCount(0);
    await loadDraw(gm, 6);
    await button(gm.card(id), "Draw a critical d10 +2").dblclick();
    await table.settled();
    await expect(criticalCards(player).locator(".fe-critical.major")).toContainText("Cracked Ribs");
    expect(await lines(criticalCards(player))).toEqual([
      "d10 6",
      "Disruptor +1",
      "Vicious +2",
      "Durable −1",
      "Total 8",
    ]);
    expect(await held(player, elaran)).toEqual(["Cracked Ribs"]);
    const stored = await player.run(() => game.messages.contents.at(-1).rolls.map((roll) => roll.toJSON()));
    expect(stored).toMatchObject([{ class: "CriticalRoll", total: 8 }]);
  });

  await test.step("the card enters the odds and the pool, and the roll names it", async () => {
    await expect(sheet.locator(".fe-held")).toContainText("Cracked Ribs");
    await player.loadDice(6, [1, 1, 1]);
    await button(sheet, "Archery, 63%").click();
    await expect(player.cards.last().locator(".fe-die.edge")).toHaveCount(1);
    expect(await lines(player.cards.last())).toContain("Cracked Ribs −1 Edge");
  });

  await test.step("closing the list rolls nothing", async () => {
    const { writes } = await table.cost(async () => {
      await button(sheet, /^Treat/).click();
      await player.closeWindow(player.window(/^To treat/));
    });
    expect(writes).toBe(0);
  });

  await test.step("a failed try waits for the victim's Rest, even once its message is gone", async () => {
    await tryCard(player, sheet, /^Treat/, "Elaran: Survival", [1, 1]);
    await expect(criticalCards(helper)).toContainText("needs a Rest before");
    await expect(player.cards.last()).toContainText("To treat: Cracked Ribs (Elaran)");
    await gm.run(async () => {
      await game.messages.contents.at(-1).delete();
    });
    await table.settled();
    await expect(button(sheet, /^Treat/)).toHaveCount(0);
    await button(sheet, "Rest").click();
  });

  await test.step("a helper who does not own the victim treats from chat", async () => {
    await tryCard(helper, criticalCards(helper), /^Treat/, "Thrack: Swords", [5, 1, 1, 1]);
    await expect(criticalCards(player)).toContainText("No longer held");
    await expect(helper.cards.last()).toContainText("Success");
    await expect(sheet.locator(".fe-held")).toHaveCount(0);
    await expect(button(sheet, "Archery, 69%")).toBeVisible();
  });
});

test("a Final card is escaped once, or kills", async ({ table }) => {
  const { gm, player, elaran, bandit } = await seat(table);
  const helper = await table.join("player2");
  await setCriticals(gm, "automatic");
  await change(gm, elaran, { "system.health.value": 1 });
  const id = await attack(gm, bandit, [elaran], TWO_DAMAGE);
  const takeHit = async () => {
    await button(player.card(id), /^Take it/).click();
    await table.settled();
  };
  const final = (at) => criticalCards(at).filter({ hasText: "Last Breath" }).last();

  await test.step("the +3 has a line of its own", async () => {
    await loadDraw(gm, 9);
    await takeHit();
    expect(await lines(final(player))).toEqual([
      "d10 9",
      "Disruptor +1",
      "Vicious +2",
      "Excess wounds +1",
      "At 0 after the hit +3",
      "Total 16",
    ]);
    await change(player, elaran, { "system.health.value": 1 });
    await table.settled();
    expect(await vitals(player, elaran)).toMatchObject({ health: 1, defeated: true });
  });

  await test.step("the owner asks another player's character, whose pass exchanges it for a Severe card", async () => {
    await expect(button(final(helper), /^Escape test/)).toHaveCount(0);
    await tryCard(player, final(player), /^Escape test/, "Thrack: Intimidation", []);
    await expect(final(helper)).toContainText("Thrack is asked");
    await tryCard(helper, final(helper), /^Escape test up to 19%/, "Thrack: Intimidation", [5, 1, 6]);
    await table.settled();
    expect(await held(player, elaran, "severity")).toEqual(["severe"]);
    expect((await vitals(player, elaran)).defeated).toBe(false);
    await expect(criticalCards(player).last()).toContainText("In exchange for a Final card");
  });

  await test.step("a Severe card is treated at disadvantage, and undo takes it back too", async () => {
    await tryCard(helper, criticalCards(helper).last(), /^Treat/, "Thrack: No skill", [1]);
    await table.settled();
    expect(await lines(helper.cards.last())).toEqual(["Disadvantage +1 Check"]);
    await button(player.card(id), "Undo").click();
    await table.settled();
    expect(await held(player, elaran)).toEqual([]);
    await expect(criticalCards(player)).toContainText(["Taken back", "Taken back"]);
  });

  await test.step("one success, with no hindrance, is death, which the player cannot clear", async () => {
    await change(gm, elaran, { "system.health.value": 1 });
    const limp = { severity: "major", hindrance: { kind: "check" } };
    await give(gm, elaran, { type: "critical", name: "Limp", system: limp });
    await takeHit();
    const sheet = await player.showSheet(elaran);
    await tryCard(player, sheet, /^Escape test/, "Elaran: Survival", [5, 1, 1]);
    await expect(final(player)).toContainText("Dead: the escape test failed");
    expect(await lines(player.cards.last())).toEqual(["Normal +2 Check", "Survival +1 Edge"]);
    const rest = () => game.user.character.system.rest().catch(({ message }) => message);
    expect(await player.run(rest)).toContain("dead");
    await expect(button(sheet, "Remove Last Breath")).toHaveCount(0);
    await player.run(async () => {
      const card = game.user.character.items.getName("Last Breath");
      await card.update({ "system.severity": "minor" });
      await card.delete();
    });
    await expect(player.notifications.filter({ hasText: "Only the GM, or undoing the hit" }).first()).toBeVisible();
    await table.settled();
    expect(await vitals(player, elaran)).toMatchObject({ health: 0, defeated: true });
    const changes = await recent(player, elaran);
    expect(changes.slice(0, 2)).toMatchObject([
      { kind: "treatment", label: "To escape: Last Breath · Failure", canUndo: false },
      { kind: "critical", canUndo: false },
    ]);
    await expect(button(sheet, /^Escape test/)).toHaveCount(0);
  });

  await test.step("an undo clears it, and so does the GM", async () => {
    await answer(player, id, elaran, "undo");
    await table.settled();
    expect(await held(player, elaran)).toEqual(["Limp"]);
    expect((await vitals(player, elaran)).defeated).toBe(false);
    await draw(player, elaran, { other: 20 });
    await tryCard(player, final(player), /^Escape test/, "Elaran: No skill", [1, 1]);
    await expect(final(gm)).toContainText("Dead");
    expect((await vitals(player, elaran)).defeated).toBe(true);
    await remove(await gm.showSheet(elaran), "Last Breath");
    await table.settled();
    expect((await vitals(player, elaran)).defeated).toBe(false);
  });
});

test("which hits earn a card, and when Minor cards go", async ({ table }) => {
  const { gm, player, elaran, bandit } = await seat(table, ARMOR);
  await setCriticals(gm, "automatic");
  const earns = async (by, victim, health, faces, defence = "take") => {
    await change(gm, victim, { "system.health.value": health });
    const before = await drawCount(gm);
    const id = await attack(gm, by, [victim], faces, { skill: by === elaran ? "Survival" : null });
    await loadDraw(gm, 1);
    await answer(gm, id, victim, defence);
    await gm.run(() => [CONFIG.Dice.randomUniform(), CONFIG.Dice.randomUniform()]);
    return (await drawCount(gm)) > before;
  };
  await gm.run(async () => {
    await game.settings.set("flex-edge", "autoSettle", "off");
  });
  await change(gm, bandit, { "system.health.max": 5 });

  expect(await earns(bandit, elaran, 5, ONE_DAMAGE)).toBe(false);
  expect(await earns(elaran, bandit, 5, TWO_DAMAGE, "armor")).toBe(false);
  expect(await earns(elaran, bandit, 2, TWO_DAMAGE)).toBe(false);
  expect(await earns(elaran, bandit, 3, TWO_DAMAGE)).toBe(true);
  expect(await earns(bandit, elaran, 0, ONE_DAMAGE)).toBe(true);
  expect(await earns(bandit, elaran, 1, ONE_DAMAGE)).toBe(true);
  expect(await held(gm, elaran), "a held card is left out").toEqual(["Empty-Handed", "Flat on Your Back"]);
  expect(await gm.run(() => game.actors.getName("Bandit").items.size), "the sidebar's actor").toBe(1);

  await test.step("Minor cards go on Rest and when the combat ends", async () => {
    await draw(gm, bandit, { other: 20 });
    await button(await player.showSheet(elaran), "Rest").click();
    await gm.toggleCombat("Bandit");
    await gm.tracker("startCombat");
    await gm.endCombat();
    await table.settled();
    expect([await held(gm, elaran), await held(gm, bandit, "severity")]).toEqual([[], ["final"]]);
  });

  await test.step("with criticals off, all of it is out of the way", async () => {
    const sheet = await player.showSheet(elaran);
    await button(await inEdit(sheet), "Edit Longbow").click();
    await button(sheet, "More").click();
    const traces = sheet.getByText(/^\s*(Durable|Vicious|Disruptor|Draw a critical)\s*$/);
    await expect(traces).toHaveCount(4);
    await gm.setSetting("flex-edge.criticals", "off");
    await expect(traces).toHaveCount(0);
    await expect(gm.tool("drawCritical")).toHaveCount(0);
    expect(await earns(bandit, elaran, 1, TWO_DAMAGE)).toBe(false);
    await expect(button(gm.cards, /^Draw a critical/)).toHaveCount(0);
  });
});

test("the dialog draws for a victim or for no one, with the exact odds", async ({ table }) => {
  const { gm, player, elaran, thrack } = await seat(table);
  const type = async (window, name, text) => {
    await window.getByLabel(name, { exact: true }).fill(text);
    await window.getByLabel(name, { exact: true }).blur();
  };

  await test.step("the GM's tool, for no one", async () => {
    await gm.tool("drawCritical").click();
    const dialog = gm.window("Draw a critical");
    await expect(dialog.locator(".fe-tiers strong")).toHaveText(["60%", "40%", "0%", "0%"]);
    await dialog.getByLabel("Victim").selectOption("large");
    await dialog.getByLabel("At 0 after the hit").check();
    await type(dialog, "Other", "4");
    await type(dialog, "Vicious", "2,5");
    await expect(gm.notifications).toContainText("Vicious must be a whole number from 0 to 999, not “2,5”");
    await expect(dialog.locator(".fe-tiers strong")).toHaveText(["0%", "40%", "40%", "20%"]);
    await loadDraw(gm, 9);
    expect((await table.cost(() => button(dialog, "Draw").click())).writes).toBe(1);
    await expect(criticalCards(player)).toContainText("The Long Groan");
  });

  await test.step("Durable takes a player's total below 1, with no GM there", async () => {
    await change(player, elaran, { "system.durable": 3 });
    await gm.leave();
    await expect.poll(() => player.run(() => game.users.activeGM)).toBeNull();
    await button(await inEdit(await player.showSheet(elaran)), "Draw a critical").click();
    const dialog = player.window("Draw a critical");
    await expect(dialog.getByLabel("Victim").locator("option")).toContainText(["No one", "No one", "No one", "Elaran"]);
    await expect(dialog.getByLabel("Victim").locator("option")).toHaveCount(4);
    await loadDraw(player, 1, 0.99);
    await button(dialog, "Draw").click();
    await table.settled();
    expect(await lines(criticalCards(player).last())).toEqual(["d10 1", "Durable −3", "Total never below 1 1"]);
    expect(await held(player, elaran, "severity")).toEqual(["minor"]);
  });

  await test.step("bad input is refused by name, and nothing is written", async () => {
    const { writes } = await table.cost(async () => {
      expect(await draw(player, thrack)).toBe("You do not own Thrack.");
      expect(await draw(player, "Actor.none")).toContain("is not a Flex Edge character");
      expect(await draw(player, elaran, { vicious: -1 })).toContain("Vicious must be a whole number from 0");
      expect(await draw(player, elaran, { other: "2" })).toContain("Other must be a whole number");
      expect(await draw(player, elaran, { other: 1e9 })).toContain("from -999 to 999");
      expect(await draw(player, elaran, { disruptor: "yes" })).toContain("Disruptor must be");
      expect(await draw(player, elaran, { mode: "loud" })).toContain("“loud” is not a mode");
    });
    expect(writes).toBe(0);
  });
});

test("a hindered sheet never stores what it derives", async ({ table }) => {
  const { gm, player, elaran } = await seat(table);
  await give(gm, elaran, { ...ARMOR, system: { armor: 2 } });
  await give(gm, elaran, { type: "critical", name: "<b>Dent</b>", system: { severity: "major" } });
  const sheet = await player.showSheet(elaran);
  await button(sheet, "Edit <b>Dent</b>").click();
  const editor = player.window("<b>Dent</b>");
  await editor.getByLabel("Hindrance").selectOption("armor");
  await expect(sheet.locator(".fe-held")).toContainText("−1 armor point");
  await player.closeWindow(editor);

  await change(gm, elaran, { "system.armor.spent": 1 });
  const stored = () => {
    const { system, items } = table.dump().actors.find(({ name }) => name === "Elaran");
    return [system.health, system.armor, items.map((item) => item.system)];
  };
  const before = stored();
  await inEdit(sheet);
  for (const role of ["Scout", "Guide", "Warden"]) {
    await sheet.getByLabel("Role").fill(role);
    await sheet.getByLabel("Role").blur();
    await table.settled();
    expect((await vitals(player, elaran)).armor).toBe(0);
  }
  expect(stored()).toEqual(before);
  expect(before[1]).toEqual({ spent: 1 });
  await remove(sheet, "<b>Dent</b>");
  await table.settled();
  expect((await vitals(player, elaran)).armor).toBe(1);
});
