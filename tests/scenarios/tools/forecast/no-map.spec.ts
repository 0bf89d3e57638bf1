import { expect, test } from "../../../support/table.ts";
import { button, change, spawn, uuidOf, vitals } from "../../cast.ts";

const MISS = [1, 1, 1];
const HIT = [5, 1, 1];
const targetsOf = (seat) => seat.run(() => [...game.user.targets].map(({ name }) => name));
const choices = (seat) => seat.window("Choose a target").locator(".fe-choices .fe-grow");

test.describe("in an empty world", () => {
  test.use({ world: "empty" });

  test("a fight is built, fought and looted with no scene and every canvas off @both", async ({ table }) => {
    const gm = await table.join("gm", { canvas: false });
    const [ida, bram] = await gm.run(async () => {
      const { id: folder } = await Folder.create({ name: "Den", type: "Actor" });
      const loot = [{ type: "gear", name: "Idol" }];
      await Actor.create({ name: "Rat", type: "opponent", folder, system: { health: { max: 2 } }, items: loot });
      const uuids = [];
      for (const [place, user] of game.users.players.entries()) {
        const items = [{ type: "skill", name: "Brawling", system: { rank: 1, combat: true } }];
        const ownership = { [user.id]: 3 };
        const actor = await Actor.create({ name: ["Ida", "Bram"][place], type: "character", items, ownership });
        await user.update({ character: actor.id });
        uuids.push(actor.uuid);
      }
      return uuids;
    });
    const player = await table.join("player1", { canvas: false });
    const sheet = await player.showSheet(ida);
    const foes = sheet.getByRole("group", { name: "Foes" }).getByRole("button");
    const strike = async (faces) => {
      await player.loadDice(6, faces);
      await button(sheet, /^Brawling/)
        .first()
        .click();
      await table.settled();
    };
    const startFight = async () => {
      await button(await gm.openTab("actors"), "Build a fight").click();
      const window = gm.window("The fight");
      await window.getByLabel("Foes from").selectOption("Den");
      await window.getByRole("radio", { name: "Mob" }).check();
      await button(window, "Start the fight").click();
      await expect(window).toHaveCount(0);
      await table.settled();
    };
    const rats = () =>
      gm.run(() =>
        game.scenes.active.tokens.filter(({ actorLink }) => !actorLink).map(({ name, actor }) => [name, actor.uuid]),
      );

    await test.step("outside a combat, the GM can give an attack any opponent of the sidebar, and foes come first", async () => {
      expect(await player.run(() => [canvas.ready, canvas.tokens, game.scenes.size])).toEqual([false, undefined, 0]);
      await expect(foes).toHaveCount(0);
      await strike(HIT);
      await gm.openTab("chat");
      for (const [seat, offered] of [
        [player, ["Bram"]],
        [gm, ["Rat", "Bram"]],
      ]) {
        await button(seat.cards.last(), "Choose a target").click();
        await expect(choices(seat)).toHaveText(offered);
        await seat.closeWindow(seat.window("Choose a target"));
      }
    });

    await startFight();
    const placed = Object.fromEntries(await rats());
    const count = Object.keys(placed).length;

    await test.step("the sheet shows the foes that the player may know of", async () => {
      await expect(foes).toHaveCount(count);
      const hide = (hidden) =>
        gm.run((given) => fromUuidSync(given.uuid).token.update({ hidden: given.hidden }).then(Boolean), {
          uuid: placed["Rat (3)"],
          hidden,
        });
      await button(sheet, "Target Rat (3)").click();
      await hide(true);
      await expect(button(sheet, "Target Rat (3)")).toHaveCount(0);
      await strike(HIT);
      await button(player.cards.last(), "Choose a target").click();
      await expect(choices(player)).toHaveText([...Array(count - 1).fill(/^Rat \([^3]\)/), "Bram"]);
      await player.closeWindow(player.window("Choose a target"));
      await hide(false);
    });

    await test.step("the GM rolls a volley from the tracker", async () => {
      await button(await gm.openTab("combat"), "Volley").click();
      const window = gm.window("Volley");
      await window.getByRole("checkbox", { name: "Bram" }).uncheck();
      await gm.loadDice(6, [
        ...HIT,
        ...Array(count - 1)
          .fill(MISS)
          .flat(),
      ]);
      await button(window, "Attack").click();
      await expect(player.cards.last()).toContainText(`${count} attacks`);
      await button(player.cards.last(), /^Take/).click();
      await table.settled();
      expect([(await vitals(gm, ida)).health, (await vitals(gm, bram)).health]).toEqual([4, 5]);
    });

    await test.step("choosing a foe and attacking is two clicks, attacking again is one, and only that foe is hurt", async () => {
      const first = await table.cost(async () => {
        await button(sheet, "Target Rat (2)").click();
        await strike(HIT);
      });
      expect([first.clicks, (await table.cost(() => strike(HIT))).clicks]).toEqual([2, 1]);
      expect(await vitals(gm, placed["Rat (2)"])).toMatchObject({ health: 0, defeated: true });
      expect((await vitals(gm, placed["Rat (1)"])).health).toBe(2);
      await button(sheet, "Target Rat (1)").click();
      await expect(foes).toHaveCount(count - 1);
    });

    await test.step("the end of the fight offers the loot, and the next fight clears the defeated away", async () => {
      await gm.endCombat();
      await expect(foes).toHaveCount(0);
      await gm.openTab("chat");
      await button(gm.cards.last(), "Offer loot").click();
      await button(player.cards.last(), "Take Idol").click();
      await expect(sheet).toContainText("Idol");
      await startFight();
      expect((await rats()).map(([, uuid]) => uuid)).not.toContain(placed["Rat (2)"]);
      expect(await gm.run(() => game.scenes.size)).toBe(1);
      await expect(foes.first()).toBeVisible();
      await expect(foes.and(sheet.locator("[aria-pressed=true]"))).toHaveCount(0);
    });
  });
});

test.describe("on Foundry's splash scene", () => {
  test.use({ world: "splash" });

  test("a built fight moves the table to a plain scene, over a slow line", async ({ table }) => {
    const gm = await table.join("gm", { lag: 30 });
    await gm.run(async () => {
      const { id } = await Actor.create({ name: "Ida", type: "character" });
      await game.users.players[0].update({ character: id });
    });
    await button(await gm.openTab("actors"), "Build a fight").click();
    await button(gm.window("The fight"), "Start the fight").click();
    await expect(gm.window("The fight")).toHaveCount(0);
    await expect(gm.token("Ida")).toBeVisible();
    await expect(gm.combatants).toHaveCount(await gm.tokens.count());
    expect(await gm.run(() => [canvas.scene.name, game.combat.started])).toEqual(["Fights", true]);
  });
});

test("on a map, the sheet's foes and the tokens are one set of targets", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const [ogre] = await spawn(gm, { name: "Ogre" });
  await spawn(gm, { name: "Imp" });
  await gm.toggleCombat("Elaran", "Ogre", "Imp");
  await gm.tracker("startCombat");
  const sheet = await player.showSheet(await uuidOf(gm, "Elaran"));
  const pressed = sheet.locator(".fe-foes [aria-pressed=true]");

  await button(sheet, "Target Ogre").click();
  await button(sheet, "Target Imp").click({ modifiers: ["Shift"] });
  expect(await targetsOf(player)).toEqual(["Ogre", "Imp"]);
  await button(sheet, "Target Imp").click();
  expect(await targetsOf(player)).toEqual(["Imp"]);
  await player.target("Ogre");
  await expect(pressed).toHaveText(["Ogre"]);
  await change(gm, ogre, { "system.health.value": 0 });
  await expect(button(sheet, "Target Ogre")).toHaveAccessibleDescription("Out of the fight");
  await button(sheet, "Target Ogre").click();
  await expect(sheet.locator(".fe-foes button")).toHaveText(["Imp"]);
  expect(await targetsOf(player)).toEqual([]);
});
