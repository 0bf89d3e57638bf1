import { forecastFight } from "../../../../src/tools/forecast/rules/forecast.ts";
import { expect, test } from "../../../support/table.ts";
import { ARMOR, button, change, give, SHIELD, spawn, uuidOf, vitals } from "../../cast.ts";
import { notice } from "../../support.ts";

const fighter = (check, edge, health, armor = 0) => ({ check, edge, health, armor });

async function expectForecast(window, party, foes) {
  const shown = ["spread", "focus"].map((targeting) => {
    const { win, rounds } = forecastFight({ party, foes, targeting });
    const chance = win < 0.005 ? "<1" : win >= 0.995 ? ">99" : Math.round(win * 100);
    const mark = targeting === "spread" && party.length > 1 ? "Estimate" : "Exact";
    return new RegExp(`^\\s*${chance}%\\s+${mark}\\s[^]*\\s${rounds.toFixed(1)} rounds`);
  });
  await expect(window.locator(".fe-figure")).toHaveText(shown);
}

test("the GM forecasts a combat, tries changes on it and applies the scaling", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  const [elaran, thrack] = [await uuidOf(gm, "Elaran"), await uuidOf(gm, "Thrack")];
  await give(gm, thrack, ARMOR, SHIELD, { type: "gear", name: "Runic Axe", system: { weapon: true, edge: 3 } });
  await give(gm, elaran, { type: "skill", name: "Cooking", system: { rank: 3 } });
  await change(gm, elaran, { "system.health.value": 4 });
  const [ogre] = await spawn(gm, { name: "Ogre", system: { level: 2, health: { max: 6 } } });
  const [bandit] = await spawn(gm, { system: { health: { max: 3 } } });
  await gm.toggleCombat("Elaran", "Thrack", "Ogre", "Bandit");
  await gm.run(async () => {
    const order = ["Bandit", "Ogre", "Thrack", "Elaran"];
    for (const each of game.combat.combatants) await each.update({ initiative: order.indexOf(each.name) });
  });
  await button(await gm.openTab("combat"), "Fight forecast").click();
  const window = gm.window("The fight");
  let party = [fighter(2, 2, 4), fighter(2, 3, 5, 2)];
  const writes = (await table.writes()).length;

  await test.step("best attacks, current health and armor, and what each figure means", async () => {
    // The tracker has the ogre first, but the bandit does more harm for its health.
    await expectForecast(window, party, [fighter(2, 1, 3), fighter(2, 2, 6)]);
    await expect(window.locator(".fe-figure")).toContainText(["foes spread their attacks", "foes gang up"]);
    await expect(window).toContainText("The model: the party acts first");
    const bars = window.getByRole("img", { name: /^Over by round/ });
    await expect(bars.first()).toHaveAccessibleName("Over by round 1: 0% (won 0%, lost 0%)");
    await expect(bars.last()).toHaveAccessibleName(/: >?99% /);
  });

  await test.step("players are offered nothing", async () => {
    await expect(button(await player.openTab("combat"), "Fight forecast")).toHaveCount(0);
    await expect(button(await player.openTab("actors"), "Build a fight")).toHaveCount(0);
    await expect(player.tool("flexEdgeForecast")).toHaveCount(0);
    await expect(player.windows).toHaveCount(0);
  });

  await test.step("order, copies, pools and leaving out", async () => {
    await button(window, "Move Ogre up").click();
    await expectForecast(window, party, [fighter(2, 2, 6), fighter(2, 1, 3)]);
    await button(window, "Move Bandit up").click();
    await button(window, "Move Thrack up").click();
    party = party.toReversed();
    await expectForecast(window, party, [fighter(2, 1, 3), fighter(2, 2, 6)]);
    await window.getByLabel("Number of Bandit").fill("+1");
    await window.getByLabel("Number of Bandit").press("Enter");
    await expectForecast(window, party, [fighter(2, 1, 3), fighter(2, 1, 3), fighter(2, 2, 6)]);
    await window.getByLabel("Edge dice of Bandit").selectOption("4");
    await window.getByLabel("Check dice of Bandit").selectOption("3");
    await window.getByRole("checkbox", { name: "Ogre" }).uncheck();
    await expectForecast(window, party, [fighter(3, 4, 3), fighter(3, 4, 3)]);
  });

  await test.step("scaling is tried, then applied to those in the fight", async () => {
    await expect(button(window, "Apply scaling")).toBeDisabled();
    await button(window, "+1 health per player character").click();
    await expectForecast(window, party, [fighter(3, 4, 5), fighter(3, 4, 5)]);
    expect(await table.writes()).toHaveLength(writes);
    await button(window, "Apply scaling").click();
    await expect(button(window, "Apply scaling")).toBeDisabled();
    expect([(await vitals(gm, bandit)).max, (await vitals(gm, ogre)).max]).toEqual([5, 6]);
    await expectForecast(window, party, [fighter(3, 4, 5), fighter(3, 4, 5)]);
  });

  await test.step("with a row unticked and the party's size changing, what is shown is what Apply does", async () => {
    const healths = window.getByRole("region", { name: "Foes" }).getByRole("img", { name: /^Health/ });
    await expect(healths).toHaveText(["5", "6"]);
    await gm.run(() => game.settings.set("flex-edge", "partySize", 4).then(Boolean));
    await expect(healths).toHaveText(["7", "6"]);
    await gm.run(() => game.settings.set("flex-edge", "partySize", 0).then(Boolean));
    await gm.run(async () => {
      const { id } = await Actor.create({ name: "Newcomer", type: "character" });
      await User.create({ name: "Player 3", character: id });
    });
    await expect(healths).toHaveText(["6", "6"]);
    await button(window, "+2 health per player character").click();
    await expect(healths).toHaveText(["9", "6"]);
    await button(window, "Apply scaling").click();
    await expect(button(window, "Apply scaling")).toBeDisabled();
    expect([(await vitals(gm, bandit)).health, (await vitals(gm, ogre)).health]).toEqual([9, 6]);
  });

  await test.step("attacks per turn count, and a foe marked defeated by hand does not", async () => {
    await window.getByRole("checkbox", { name: "Ogre" }).check();
    await change(gm, ogre, { "system.attacks": 3 });
    const bandits = [fighter(3, 4, 9), fighter(3, 4, 9)];
    await window.getByRole("checkbox", { name: "Bandit" }).uncheck();
    await expectForecast(window, party, [{ ...fighter(2, 2, 12), attacks: 3 }]);
    await window.getByRole("checkbox", { name: "Bandit" }).check();
    await gm.run((uuid) => fromUuidSync(uuid).toggleStatusEffect("dead").then(Boolean), ogre);
    await expect(window.getByRole("checkbox", { name: "Ogre Out of the fight" })).toBeVisible();
    await expectForecast(window, party, bandits);
    await expect(button(window, "Apply scaling")).toBeDisabled();
  });

  await test.step("it follows the actors", async () => {
    await change(player, elaran, { "system.health.value": 0 });
    await expect(window.getByRole("checkbox", { name: "Elaran Out of the fight" })).toBeVisible();
    await change(gm, bandit, { "system.health.value": 2 });
    await expectForecast(window, [party[0]], [fighter(3, 4, 2), fighter(3, 4, 2)]);
    await gm.run((uuid) => fromUuidSync(uuid).token.delete().then(Boolean), bandit);
    await expect(window.getByRole("status")).toContainText("There are no foes in this fight");
  });
});

test("a forecast of selected tokens says what is wrong with a fight", async ({ table }) => {
  const gm = await table.join("gm", { theme: "dark" });
  const [giant] = await spawn(gm, { name: "<b>Giant</b>", system: { health: { max: 60 } } });
  await gm.select("<b>Giant</b>");
  await gm.tool("flexEdgeForecast").click();
  const window = gm.window("The fight");
  const count = window.getByLabel("Number of <b>Giant</b>");
  const type = async (text) => {
    await count.fill(text);
    await count.press("Enter");
  };

  await type("2,5");
  await notice(gm, "must be a whole number from 1 to 200, not “2,5”");
  await expect(count).toHaveValue("1");
  await expect(window.locator(".fe-figures strong").first()).toHaveText("<1%");

  await test.step("the builder keeps who is ticked, and counts nothing that was only tried", async () => {
    await window.getByRole("checkbox", { name: "Thrack" }).uncheck();
    await window.getByLabel("Edge dice of Elaran").selectOption("6");
    await button(window, "Build a fight").click();
    await expect(window.getByRole("region", { name: "Party" }).getByRole("img", { name: /^Edge/ })).toHaveText([
      "2",
      "2",
    ]);
    await expect(window.getByRole("checkbox", { name: "Elaran" })).toBeChecked();
    await expect(window.getByRole("checkbox", { name: "Thrack" })).not.toBeChecked();
    await button(window, "Fight forecast").click();
    await window.getByLabel("Edge dice of Elaran").selectOption("2");
    await window.getByRole("checkbox", { name: "Thrack" }).check();
  });

  await type("200");
  await expect(window.getByRole("status")).toContainText("The limit is about 10 against 200");
  await type("1");

  await test.step("a fight that outlasts the chart", async () => {
    await change(gm, giant, { "system.health": { max: 400, value: 400 } });
    await change(gm, await uuidOf(gm, "Elaran"), { "system.health": { max: 400, value: 400 } });
    await expect(window).toContainText(/The chart stops at round \d+, where that chance is only/);
  });

  await button(window, "Move <b>Giant</b> to the other side").click();
  await expect(window.getByRole("status")).toContainText("There are no foes in this fight");

  await test.step("a world without Flex Edge has no such buttons", async () => {
    // The party page and the call serve both games.
    const tools = '[data-tool^="flexEdge"]:not([data-tool=flexEdgeParty], [data-tool=flexEdgeCall])';
    const buttons = gm.page.locator(`.fe-gm-buttons, ${tools}, [data-flex-action=buildFight]`);
    const ours = [gm.tool("flexEdgeForecast"), button(await gm.openTab("actors"), "Build a fight")];
    for (const each of ours) await expect(each).toBeVisible();
    const count = await buttons.count();
    await gm.setSetting("flex-edge.games", "rollForFudge");
    await expect(buttons).toHaveCount(0);
    await gm.setSetting("flex-edge.games", "both");
    await expect(buttons).toHaveCount(count);
  });
});
