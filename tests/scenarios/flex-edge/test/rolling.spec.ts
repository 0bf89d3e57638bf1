import { expect, test } from "../../../support/table.ts";
import { button, change, give, uuidOf } from "../../cast.ts";

test("a GM drags in an opponent and attacks, a player clicks Archery, and everyone keeps both cards", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  const other = await table.join("player2", { lang: "fr" });

  const name = await gm.run(() => game.packs.get("flex-edge.opponents-en").index.contents[0].name);
  const token = await gm.dragToScene(await gm.packEntry("opponents-en", name), { column: 1, row: 8 });
  await gm.openTab("chat");
  await button(await gm.openTokenSheet(token), /^Attack, /).click();
  await table.settled();

  const sheet = await player.openSheet("Elaran");
  await player.loadDice(6, [5, 2, 6, 6]);
  expect(await table.cost(() => button(sheet, "Archery, 69%").click())).toEqual({ clicks: 1, writes: 1 });

  for (const seat of [gm, player, other]) {
    await seat.reload();
    const [first, second] = [seat.cards.nth(-2), seat.cards.last()];
    await expect(first).toContainText(name);
    await expect(first.locator(".fe-die").first()).toBeVisible();
    // Stored rolls come back as their class, from the minified build.
    await expect(second.locator(".fe-outcome")).toHaveText(seat === other ? /Touché\s: 2 dégâts/ : "Hit: 2 damage");
    await expect(second.locator(".fe-die.check")).toHaveText(["5", "2"]);
    await expect(second.locator(".fe-die.success")).toHaveText(["5", "6", "6"]);
    await expect(second.locator(".fe-sources")).toContainText("Longbow");
  }
  const stored = await gm.run(() => {
    const { rolls, system } = game.messages.contents.at(-1);
    return [
      rolls[0].constructor.name,
      rolls[0].total,
      system.successes,
      game.actors.getName("Elaran").sheet.constructor.name,
    ];
  });
  expect(stored).toEqual(["FlexEdgeRoll", 3, 3, "CharacterSheet"]);
});

test("each button of a sheet rolls its own pool, for the sheet's actor", async ({ table }) => {
  const gm = await table.join("gm");
  const last = () =>
    gm.run(() => {
      const { system, speaker } = game.messages.contents.at(-1);
      return [speaker.alias, system.pool.check, system.pool.edge, system.attack];
    });
  const rolls = async (sheet, name, expected) => {
    await button(sheet, name).click();
    await table.settled();
    expect(await last(), name).toEqual(expected);
  };

  await gm.select("Thrack");
  const sheet = await gm.openSheet("Elaran");
  await rolls(sheet, "Stealth, 69%", ["Elaran", 2, 2, false]);
  await rolls(sheet, "Disadvantage: Stealth, 54%", ["Elaran", 1, 2, false]);
  await rolls(sheet, "Advantage: Survival, 75%", ["Elaran", 3, 1, false]);
  await rolls(sheet, "Longbow, 69%", ["Elaran", 2, 2, true]);
  await rolls(sheet, "Cloak of Elvenkind, 69%", ["Elaran", 2, 2, false]);
  await rolls(sheet, "No skill, 56%", ["Elaran", 2, 0, false]);
  expect((await table.cost(() => button(sheet, /^Tracking/).dblclick())).writes).toBe(1);
  await gm.closeWindow(sheet);

  const ogre = await gm.run(
    async () => (await Actor.create({ name: "Ogre", type: "opponent", system: { level: 2 } })).uuid,
  );
  const weapon = (name, edge, broken = false) => ({ type: "gear", name, system: { weapon: true, edge, broken } });
  await give(gm, ogre, weapon("Club", 1), weapon("Axe", 2), weapon("Cannon", 3, true), {
    type: "skill",
    name: "Sniff",
  });
  const ogreSheet = await gm.showSheet(ogre);
  await rolls(ogreSheet, "Attack, 79%", ["Ogre", 2, 4, true]);
  await rolls(ogreSheet, "Club, 74%", ["Ogre", 2, 3, true]);
  await rolls(ogreSheet, "Test, 69%", ["Ogre", 2, 2, false]);
  await rolls(ogreSheet, "Sniff, 63%", ["Ogre", 2, 1, false]);
});

test("the dialog picks every part of a test, and rolls nothing when it is dismissed", async ({ table }) => {
  const player = await table.join("player1");
  const sheet = await player.openSheet("Elaran");
  const dialog = player.window("Test: Elaran");
  const odds = dialog.locator(".fe-big-odds strong");

  const dismissed = await table.cost(async () => {
    await button(sheet, "Options for Stealth").click();
    await player.closeWindow(dialog);
    await button(sheet, /^Stealth/).click({ modifiers: ["Shift"] });
    await expect(odds).toHaveText("69%");
    await dialog.locator(".fe-panel").click();
    await player.page.keyboard.press("Escape");
    await expect(dialog).toHaveCount(0);
  });
  expect(dismissed.writes).toBe(0);

  await button(await player.showSheet(await uuidOf(player, "Elaran")), "Options for Stealth").click();
  await dialog.getByLabel("Cloak of Elvenkind when hiding").uncheck();
  await expect(odds).toHaveText("63%");
  await dialog.getByLabel("Skill").selectOption({ label: "Archery (+2)" });
  await expect(dialog.getByLabel("Attack")).toBeChecked();
  await dialog.getByLabel("Cloak of Elvenkind").check();
  await dialog.getByLabel("Advantage", { exact: true }).check();
  await expect(odds).toHaveText("83%");
  await dialog.getByLabel("Attack").uncheck();
  await dialog.getByLabel("Seen by").selectOption("self");
  expect((await table.cost(() => button(dialog, "Roll").dblclick())).writes).toBe(1);
  const rolled = await player.run(() => {
    const { system, whisper } = game.messages.contents.at(-1);
    return { ...system.pool, attack: system.attack, toSelf: whisper.join() === game.user.id };
  });
  expect(rolled).toEqual({ check: 3, edge: 3, attack: false, toSelf: true });
});

test("a hidden roll gives nothing away to those who may not see it @both", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  const other = await table.join("player2");
  const sheet = await player.openSheet("Elaran");
  await player.target("Thrack");

  const readers = { blind: [gm], gm: [gm, player], self: [player], public: [gm, player, other] };
  for (const [mode, allowed] of Object.entries(readers)) {
    await player.setMode(mode);
    await player.loadDice(6, [6, 6, 6, 6]);
    await button(sheet, /^Archery/).click();
    await table.settled();
    const id = await gm.run(() => game.messages.contents.at(-1).id);
    for (const seat of [gm, player, other]) {
      const html = await seat.card(id).evaluate((card) => card.outerHTML);
      const told = /fe-|flex-action|success|damage|Archery|Thrack|\dd6|>\s*[46]\s*</i.test(html);
      expect(told, `${mode} roll, as ${seat.user}`).toBe(allowed.includes(seat));
    }
  }
});

test("the API refuses what it cannot roll by name, and modules can change or cancel a test", async ({ table }) => {
  const player = await table.join("player1", { lang: "fr" });
  const elaran = await uuidOf(player, "Elaran");
  const cloak = await player.run(() => game.actors.getName("Elaran").items.getName("Cloak of Elvenkind").uuid);
  const roll = (options, name = "Elaran") =>
    player.run(
      (given) =>
        game.system.api.rollTest(game.actors.getName(given.name), given.options).then(
          (message) => message && message.system.pool,
          (error) => error.message,
        ),
      { options, name },
    );

  expect(await roll({ skill: "stealth", gear: [] })).toEqual({ check: 2, edge: 1 });
  expect(await roll({ skill: null, gear: "Cloak of Elvenkind" })).toEqual({ check: 2, edge: 1 });
  await change(player, cloak, { "system.stowed": true });
  expect(await roll({ skill: "Stealth" })).toEqual({ check: 2, edge: 1 });

  const refused = await table.cost(async () => {
    expect(await roll({ skill: "Juggling" })).toMatch(/pas de compétence nommée «\sJuggling/);
    expect(await roll({ gear: ["Lute"] })).toContain("Lute");
    expect(await roll({ gear: "Cloak of Elvenkind" })).toContain("est rangé");
    expect(await roll({ situation: "lucky" })).toContain("lucky");
    expect(await roll({ mode: "loud" })).toContain("loud");
    expect(await roll({}, "Thrack")).toBe("Thrack ne vous appartient pas.");
    expect(await roll({}, "Nobody")).toContain("ni un personnage");
  });
  expect(refused.writes).toBe(0);

  await player.run(() => {
    globalThis.heard = [];
    Hooks.on("flex-edge.preTest", (_actor, pending) => {
      pending.pool.edge += 9;
      return pending.situation !== "advantage";
    });
    Hooks.on("flex-edge.test", (message, actor) => heard.push([message.system.pool.edge, actor.uuid]));
  });
  expect(await roll({ situation: "advantage" })).toBeNull();
  expect(await roll({})).toEqual({ check: 2, edge: 6 });
  expect(await player.run(() => heard)).toEqual([[6, elaran]]);
});
