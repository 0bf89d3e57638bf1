import { expect, test } from "../../support/table.ts";
import { button, change } from "../cast.ts";
import { inEdit } from "../support.ts";
import { BLANKS, cardOf, EXAMPLE, MINUSES, PLUSES, roll, seatAll, stateOf } from "./cast.ts";

test.use({ world: "empty" });

test("two players fail, earn, oppose each other and buy a skill two levels deep", async ({ table }) => {
  const { gm, one, two, ada, bob } = await seatAll(table);
  const [adaSheet, bobSheet] = await Promise.all([one.showSheet(ada), two.showSheet(bob)]);
  const [gmCard, adaCard, bobCard] = [gm, one, two].map((seat) => seat.cards.last());

  await test.step("a roll is settled in two clicks, and four minuses earn 2", async () => {
    await one.loadDice("f", MINUSES);
    await gm.loadDice("f", BLANKS);
    const { clicks } = await table.cost(async () => {
      await button(adaSheet, /^Do Anything/).click();
      await expect(bobCard.locator(".fe-outcome")).toHaveText("Terrible −1");
      await expect(bobCard.locator(".flex-edge button")).toHaveCount(0);
      await expect(button(gmCard, "Terrible 19%")).toBeVisible();
      await button(gmCard, "Fair 0%").click();
    });
    expect(clicks).toBe(2);
    await expect(adaCard).toContainText("The opposition wins");
    await expect(adaCard).toContainText("set by Gamemaster");
    await expect(adaCard).toContainText("New Good skill, 9 FP");
    await expect(adaCard).toContainText("7 more points needed");
    await expect(adaSheet.getByLabel("Fudge Points")).toHaveValue("2");
  });

  await test.step("with a default level it takes one, and a tie fails", async () => {
    await gm.setSetting("flex-edge.defaultOpposition", "good");
    await table.settled();
    await one.loadDice("f", [...EXAMPLE, ...BLANKS]);
    expect((await table.cost(() => button(adaSheet, /^Do Anything/).click())).clicks).toBe(1);
    await expect(adaCard).toContainText("A tie: the opposition holds");
    await expect(adaCard).toContainText("by default");
    await expect(adaCard).toContainText("1 more point needed");
  });

  await test.step("Bob names Ada from a list, beats her, and she spends the point just earned", async () => {
    await two.loadDice("f", [1, 1, 1, 0]);
    await gm.loadDice("f", EXAMPLE);
    await button(bobSheet, "Against a character: Do Anything").click();
    await button(two.window("Who opposes?"), "Ada").click();
    await expect(bobCard).toContainText("Waiting for Ada to oppose");
    await button(adaCard, "Do Anything Fair holds 6%").click();
    for (const card of [gmCard, adaCard, bobCard]) await expect(card).toContainText("Bob wins");
    expect([await stateOf(two, ada), await stateOf(two, bob)]).toEqual(["4: Do Anything 0", "0: Do Anything 0"]);

    await adaCard.getByLabel("Name of the new skill").fill("Haggle");
    await expect(adaCard.getByText("a narrower part of what just happened")).toBeVisible();
    await button(adaCard, "Buy").click();
    await expect(bobCard).toContainText("Learned Haggle (Good)");
    await expect(bobCard.getByRole("img", { name: "turned to plus" })).toHaveCount(2);
    await expect(bobCard.getByRole("img", { name: "minus" })).toHaveCount(1);
    await expect(bobCard).toContainText("Bob wins");
    expect(await stateOf(one, ada)).toBe("0: Do Anything 0 (Haggle 1)");
  });

  await test.step("Ada fails against the default, twice", async () => {
    for (const { dice, points } of [
      { dice: MINUSES, points: "2" },
      { dice: BLANKS, points: "3" },
    ]) {
      await one.loadDice("f", [...dice, ...PLUSES]);
      await button(adaSheet, /^Haggle/).click();
      await expect(adaSheet.getByLabel("Fudge Points")).toHaveValue(points);
    }
  });

  await test.step("she names Bob on the card, and four pluses buy a second level", async () => {
    await gm.setSetting("flex-edge.defaultOpposition", "");
    await table.settled();
    await one.loadDice("f", PLUSES);
    await gm.loadDice("f", PLUSES);
    await button(adaSheet, /^Haggle/).click();
    await expect(adaCard.locator(".fe-outcome")).toHaveText("Legendary +1");
    await expect(adaCard).toContainText("Four pluses!");
    await button(adaCard, "Choose who opposes").click();
    await button(one.window("Who opposes?"), "Bob").click();
    await button(bobCard, /^Do Anything/).click();
    await expect(adaCard).toContainText("3 FP: 0 for the dice + 3 for Great");

    // Both type at once: her purchase redraws the card under his hands.
    await bobCard.getByLabel("Name of the new skill").fill("Poker");
    await adaCard.getByLabel("Name of the new skill").fill("<b>Fish</b> prices");
    await one.page.keyboard.press("Enter");
    await expect(bobCard).toContainText("Learned <b>Fish</b> prices (Great)");
    await expect(bobCard.getByLabel("Name of the new skill")).toBeFocused();
    await two.page.keyboard.type(" face\n");
    await expect(adaCard).toContainText("Learned Poker face (Good)");
    expect(await stateOf(gm, ada)).toBe("0: Do Anything 0 (Haggle 1 (<b>Fish</b> prices 2))");
    expect(await stateOf(gm, bob)).toBe("0: Do Anything 0 (Poker face 1)");
    await expect(button(adaSheet, "<b>Fish</b> prices, Great, 74%")).toHaveAccessibleDescription("Grew from Haggle");
  });

  await test.step("the cards survive a reload, with the speaker's dice first", async () => {
    await two.reload();
    await expect(bobCard).toContainText("Ada wins");
    const rolls = await two.run(() => game.messages.contents.at(-1).rolls.map((r) => [r.constructor.name, r.total]));
    expect(rolls).toEqual([
      ["FudgeRoll", 5],
      ["FudgeRoll", 4],
    ]);
  });
});

test("a table plays in French", async ({ table }) => {
  const { gm, one, two, ada, bob } = await seatAll(table, { lang: "fr" });
  await change(gm, ada, { "system.points": 3 });
  const sheet = await one.showSheet(ada);
  const card = one.cards.last();
  await one.loadDice("f", EXAMPLE);
  await gm.loadDice("f", BLANKS);
  await button(sheet, /^Faire Quelque Chose, Moyen/).click();
  await expect(gm.cards.last().locator(".fe-rungs button")).toHaveText(
    ["Horrible", "Mauvais", "Médiocre", "Moyen", "Bon", "Très Bon", "Superbe", "Légendaire"].map(
      (name) => new RegExp(`^\\s*${name} \\d`),
    ),
  );
  await button(gm.cards.last(), /^Très Bon/).click();
  await expect(card).toContainText("+1 Point Fudge");
  await expect(card).toContainText("4 PF : 3 pour les dés + 1 pour Bon");
  await button(card, "Acheter").click();
  await expect(one.notifications.first()).toContainText("Il faut un nom à la nouvelle compétence.");
  await card.getByLabel("Nom de la compétence").fill("Saut d’obstacles");
  await button(card, "Acheter").click();
  await expect(button(sheet, /^Saut d’obstacles, Bon/)).toBeVisible();
  await expect(sheet.getByLabel("Points Fudge")).toHaveValue("0");

  const opposed = await roll(two, bob, PLUSES, { opposition: ada });
  await expect(cardOf(one, opposed)).toContainText("Ada s’oppose avec");
  await button(await inEdit(sheet), "Modifier Saut d’obstacles").click();
  await expect(sheet.getByLabel("Issue de")).toBeVisible();
});
