import { forecastFight } from "../../../../src/tools/forecast/rules/forecast.ts";
import { expect, test } from "../../../support/table.ts";
import { attack, button, change, spawn, uuidOf, vitals } from "../../cast.ts";
import { unfold } from "../../support.ts";

const stored = (seat) => seat.run(() => game.settings.get("flex-edge", "houseRules"));
const set = (seat, rules) =>
  seat.run(
    (given) =>
      game.settings.set("flex-edge", "houseRules", given).then(
        () => "done",
        ({ message }) => message,
      ),
    rules,
  );

test("house rules show their cost, are followed, and stay with the rolls made under them", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  const elaran = await uuidOf(gm, "Elaran");
  const [bandit] = await spawn(gm, { system: { health: { max: 9 } } });
  const sheet = await player.showSheet(elaran);
  const survival = button(sheet, /^Survival/)
    .first()
    .locator(".fe-chance");
  const published = await attack(player, elaran, [], [4, 4, 5], { skill: "Survival", attack: false });
  const window = gm.window("House rules");
  const open = async () => {
    await (await gm.settingsMenu("flex-edge.houseRules")).click();
    await gm.openTab("chat");
  };
  const pick = (rule, value) => window.getByRole("radiogroup", { name: rule }).getByLabel(value).check();
  let house;

  await test.step("the window shows each character's odds before anything is saved", async () => {
    await open();
    const tried = await table.cost(async () => {
      await pick("A Check die", "4+");
      await pick("An Edge die", "5+");
      await pick("Successes", "2");
      await window.getByLabel("A new character’s health").selectOption("8");
    });
    await expect(window.getByRole("table", { name: "Elaran" })).toContainText(/Survival\s+63% → 83%/);
    expect(tried.writes).toBe(0);
    await expect(sheet.locator(".fe-house-notice")).toHaveCount(0);
  });

  await test.step("once saved, a player's sheet follows them and says so", async () => {
    await button(window, "Save").click();
    await expect(survival).toHaveText("83%");
    await expect(sheet.locator(".fe-foot")).toContainText(/House rules: Check dice succeed on 4\+.*8 health.*Rules/s);
    expect(await stored(player)).toEqual({ checkOn: 4, edgeOn: 5, twoDamageAt: 2, health: 8 });
  });

  await test.step("dice, damage and criticals follow them, and an older card does not", async () => {
    house = await attack(player, elaran, [bandit], [4, 1, 5, 1], { skill: "Archery" });
    await expect(gm.card(house)).toContainText(/Hit: 2 damage.*took 2 damage/s);
    await expect(button(gm.card(house), /critical/i)).toBeVisible();
    await expect(await unfold(gm.card(house))).toContainText("House rules: Check dice succeed on 4+");
    expect((await vitals(gm, bandit)).health).toBe(7);
    await gm.loadDice(6, [5]);
    await button(gm.card(published), /^Add Cloak/).click();
    await expect(player.card(published).locator(".fe-die")).toHaveText(["4", "4", "5", "5"]);
    await expect(player.card(published).locator(".fe-outcome")).toHaveText("Failure");
  });

  await test.step("so do healing, a volley, a call and the forecast", async () => {
    const thrack = await uuidOf(gm, "Thrack");
    await change(gm, thrack, { "system.health.value": 1 });
    await attack(player, elaran, [thrack], [4, 4], { attack: false, heals: true });
    await expect.poll(async () => (await vitals(gm, thrack)).health).toBe(3);

    await gm.loadDice(6, [4, 1, 5]);
    await gm.run(
      async (uuids) => {
        const [attacker, target] = uuids.map((uuid) => fromUuidSync(uuid));
        await game.system.api.rollVolley([attacker], { targets: [target] });
        await game.system.api.callForTest([target], { skill: "Survival" });
      },
      [bandit, elaran],
    );
    await expect(player.cards.nth(-2)).toContainText("2 damage");
    await expect(player.cards.last()).toContainText("83%");

    await gm.toggleCombat("Elaran", "Bandit");
    await button(await gm.openTab("combat"), "Fight forecast").click();
    const { win } = forecastFight({
      party: [{ check: 2, edge: 2, health: 5, armor: 0 }],
      foes: [{ check: 2, edge: 1, health: 7, armor: 0 }],
      rules: { checkOn: 4, edgeOn: 5, twoDamageAt: 2 },
    });
    const forecast = gm.window("The fight");
    await expect(forecast.locator(".fe-figure").last()).toContainText(`${Math.round(win * 100)}%`);
    await gm.closeWindow(forecast);
    await gm.openTab("chat");
  });

  await test.step("a card that stores no rules has the published ones", async () => {
    const successes = await gm.run(async (wanted) => {
      const data = game.messages.get(wanted).toObject();
      delete data.system.rules;
      return (await ChatMessage.create({ ...data, system: { ...data.system, hits: [] } })).system.successes;
    }, house);
    expect(successes).toBe(0);
  });

  await test.step("a new character has the house's health, unless it states its own", async () => {
    const healths = await gm.run(async () => {
      const made = [
        await Actor.create({ name: "Blank", type: "character" }),
        await Actor.create(game.actors.getName("Elaran").toObject()),
        await Actor.create({ name: "Foe", type: "opponent" }),
        ...(await game.system.api.importStatblocks("Name: Ann\nRole: Scout\n\nName: Bo\nRole: Cook\nHealth: 5")),
      ];
      return made.map(({ system }) => `${system.health.value}/${system.health.max}`);
    });
    expect(healths).toEqual(["8/8", "5/5", "5/5", "8/8", "5/5"]);

    await button(await gm.openTab("actors"), "Make a character").click();
    await gm.openTab("chat");
    const form = gm.window("Make a character");
    await form.getByLabel("Name", { exact: true }).fill("Ida");
    await button(form, "Surprise me").click();
    await form.locator("[type=submit]").click();
    await expect.poll(() => gm.run(() => game.actors.getName("Ida")?.system.health.max)).toBe(8);
    await gm.run(() =>
      game.actors
        .getName("Ida")
        .sheet.close()
        .then(() => {}),
    );
  });

  await test.step("a rule out of range is refused by name, and nothing changes", async () => {
    expect(await set(gm, { checkOn: 3 })).toMatch(/A Check die succeeds on.*checkOn.*from 4 to 6, not 3/);
    expect(await set(gm, { edgeOn: 6, health: 21 })).toMatch(/health.*from 1 to 20, not 21/);
    expect(await set(gm, { twoDamageAt: 2.5 })).toMatch(/twoDamageAt/);
    expect(await set(gm, { chekOn: 4 })).toMatch(/chekOn.*is not a house rule/);
    expect(await stored(gm)).toEqual({ checkOn: 4, edgeOn: 5, twoDamageAt: 2, health: 8 });
  });

  await test.step("one click restores the published game, and a die added later keeps its card's rules", async () => {
    await open();
    expect(await table.cost(() => button(window, "Restore the published game").click())).toEqual({
      clicks: 1,
      writes: 1,
    });
    await expect(survival).toHaveText("63%");
    await expect(sheet.locator(".fe-house-notice")).toHaveCount(0);
    await gm.loadDice(6, [5]);
    await button(gm.card(house), /^Add Cloak/).click();
    await expect(player.card(house)).toContainText("3 successes");
    const formulas = (id) => gm.run((wanted) => game.messages.get(wanted).rolls.map(({ formula }) => formula), id);
    expect(await formulas(house)).toEqual(["2d6cs>=4[check] + 2d6cs>=5[edge]", "1d6cs>=5[edge]"]);
    expect(await formulas(published)).toEqual(["2d6cs>=5[check] + 1d6cs>=6[edge]", "1d6cs>=6[edge]"]);
  });
});
