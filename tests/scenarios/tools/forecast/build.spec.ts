import { sensibleOrder } from "../../../../src/tools/forecast/rules/fight.ts";
import { forecastFight } from "../../../../src/tools/forecast/rules/forecast.ts";
import { expect, test } from "../../../support/table.ts";
import { button, change, spawn, uuidOf, vitals } from "../../cast.ts";
import { notice } from "../../support.ts";

const submit = (window) => window.locator("button[type=submit]");

async function openBuilder(gm) {
  await button(await gm.openTab("actors"), "Build a fight").click();
  const window = gm.window("The fight");
  await expect(window.getByRole("status")).toBeVisible();
  return window;
}

/** Each kind of foe on offer, as its row shows it. */
async function offered(gm, window) {
  await gm.settled();
  return window.locator("li.fe-new").evaluateAll((rows) =>
    rows.map((row) => {
      const [count, name] = row.querySelector(".fe-title").textContent.split(" × ");
      const [health, armor, check, edge] = [...row.querySelectorAll("[role=img]")].map((it) => Number(it.textContent));
      const attacks = Number.parseInt(row.querySelector(".fe-note")?.textContent ?? "1");
      return { count: Number(count), name, health, armor, check, edge, attacks };
    }),
  );
}

const oneByOne = (groups) => groups.flatMap((group) => Array(group.count).fill(group));
const byName = (a, b) => a.name.localeCompare(b.name);

function tokensOf(gm) {
  return gm.run(() =>
    game.scenes.active.tokens.map(({ name, x, y, width, height, hidden, actor, combatant, object }) => ({
      name,
      x,
      y,
      width,
      height,
      hidden,
      type: actor.type,
      health: actor.system.health.value,
      fights: combatant?.hidden === hidden,
      drawn: Boolean(object),
    })),
  );
}

/** The opponents on the scene are these, numbered, and everyone is in the combat, on squares of their own. */
async function expectPlaced(gm, groups) {
  const tokens = await tokensOf(gm);
  const numbers = {};
  const wanted = oneByOne(groups).map(({ name, health }) => {
    numbers[name] = (numbers[name] ?? 0) + 1;
    return { name: `${name} (${numbers[name]})`, health };
  });
  expect(tokens.filter(({ type }) => type === "opponent").sort(byName)).toMatchObject(wanted.sort(byName));
  expect(tokens.filter(({ fights, drawn }) => !fights || !drawn)).toEqual([]);
  const squares = tokens.flatMap(({ x, y, width, height }) =>
    Array.from({ length: width * height }, (_, at) => `${x / 100 + (at % width)},${y / 100 + Math.floor(at / width)}`),
  );
  expect(new Set(squares).size).toBe(squares.length);
  expect(await gm.run(() => [game.combats.size, game.combat.combatants.size])).toEqual([1, tokens.length]);
}

const clearScene = (gm) =>
  gm.run(async () => {
    const { tokens } = game.scenes.active;
    await game.scenes.active.deleteEmbeddedDocuments(
      "Token",
      tokens.map(({ id }) => id),
    );
  });
const opponentNames = (gm) =>
  gm.run(() => game.actors.filter(({ type }) => type === "opponent").map(({ name }) => name));

test("a GM goes from the Actors tab to a placed, balanced fight in four clicks at most", async ({ table }) => {
  const gm = await table.join("gm");
  await clearScene(gm);
  const before = await opponentNames(gm);
  let groups;

  await test.step("the fight is as hard as asked, and what is placed is what was shown", async () => {
    const { clicks } = await table.cost(async () => {
      const window = await openBuilder(gm);
      await window.getByRole("radio", { name: "Hard" }).check();
      groups = await offered(gm, window);
      const party = [
        { check: 2, edge: 2, health: 5, armor: 0 },
        { check: 2, edge: 2, health: 5, armor: 0 },
      ];
      const { win } = forecastFight({ party, foes: sensibleOrder({ foes: oneByOne(groups) }), targeting: "spread" });
      expect(Math.abs(win - 0.65)).toBeLessThanOrEqual(0.05);
      await expect(window.locator(".fe-figure").first()).toContainText(`${Math.round(win * 100)}% Estimate`);
      await submit(window).click();
      await expect(window).toHaveCount(0);
    });
    expect(clicks).toBeLessThanOrEqual(4);
    await expectPlaced(gm, groups);
    expect((await tokensOf(gm)).filter(({ type }) => type === "character")).toHaveLength(2);
  });

  await test.step("the window remembers its choices, and adds nobody to a fight that is hard enough", async () => {
    await gm.reload();
    const window = await openBuilder(gm);
    await expect(window.getByRole("radio", { name: "Hard" })).toBeChecked();
    await expect(window.getByRole("status")).toContainText("Nobody is added");
    expect(await offered(gm, window)).toEqual([]);
  });

  await test.step("a double click adds once, numbers on, and imports nothing again", async () => {
    const window = gm.window("The fight");
    await window.getByRole("radio", { name: "Deadly" }).check();
    const added = await offered(gm, window);
    await button(window, "Add to the fight").dblclick();
    await expect(window).toHaveCount(0);
    await table.settled();
    await expectPlaced(gm, [...groups, ...added]);
    const kinds = new Set([...groups, ...added].map(({ name }) => name));
    expect(await opponentNames(gm)).toHaveLength(before.length + kinds.size);
  });

  await test.step("copies that the GM has edited, or imported by hand, are what is forecast and placed", async () => {
    await clearScene(gm);
    await gm.run(async () => {
      const pack = game.packs.get("flex-edge.opponents-en");
      for (const { _id, folder } of pack.index.contents) {
        if (pack.folders.get(folder).name !== "Fantasy") continue;
        const copy = game.actors.get(_id) ?? (await game.actors.importFromCompendium(pack, _id));
        await copy.update({ system: { scaling: 0, health: { max: 7, value: 7 } } });
      }
    });
    const imported = await opponentNames(gm);
    const window = await openBuilder(gm);
    groups = await offered(gm, window);
    expect([...new Set(groups.map(({ health }) => health))]).toEqual([7]);
    await submit(window).click();
    await expect(window).toHaveCount(0);
    await expectPlaced(gm, groups);
    expect(await opponentNames(gm)).toEqual(imported);
  });

  if (table.generation < 14) return;
  await test.step("everyone stands on the floor of the level in view", async () => {
    await gm.run(async () => {
      const levels = [
        { _id: "cellarLevel00000", name: "Cellar", elevation: { bottom: -10, top: 0 } },
        { _id: "atticLevel000000", name: "Attic", elevation: { bottom: 10, top: 20 } },
      ];
      await (await Scene.create({ name: "House", levels, initialLevel: levels[1]._id })).view();
    });
    const window = await openBuilder(gm);
    await submit(window).click();
    await expect(window).toHaveCount(0);
    const floors = await gm.run(() => canvas.scene.tokens.map(({ level, elevation }) => `${level} ${elevation}`));
    expect([...new Set(floors)]).toEqual(["atticLevel000000 10"]);
  });
});

test("a GM builds from a folder of their own, and is told what stands in the way", async ({ table }) => {
  const gm = await table.join("gm");
  await clearScene(gm);
  const folder = await gm.run(async () => (await Folder.create({ name: "<b>Caves</b>", type: "Actor" })).id);
  const window = await openBuilder(gm);
  const figure = window.getByLabel("Chance that the party wins");
  const type = async (text) => {
    await figure.fill(text);
    await figure.press("Enter");
  };

  await test.step("each setting has its own opponents, and Another gives others", async () => {
    const names = new Set();
    for (const setting of ["Modern", "Space", "Fantasy"]) {
      await window.getByLabel("Foes from").selectOption(setting);
      names.add((await offered(gm, window))[0].name);
    }
    expect(names.size).toBe(3);
    const first = await offered(gm, window);
    await button(window, "Another").click();
    expect(await offered(gm, window)).not.toEqual(first);
  });

  await test.step("a typed figure is read with its sign, and refused when it is no percentage", async () => {
    await type("40 %");
    await expect(window.getByRole("radio", { name: "Deadly" })).toBeChecked();
    await type("0.7");
    await notice(gm, "must be a whole number from 1 to 99, not “0.7”");
    await expect(figure).toHaveValue("40");
  });

  await test.step("an empty folder and an empty party each get a reason", async () => {
    await window.getByLabel("Foes from").selectOption("<b>Caves</b>");
    await expect(window.getByRole("status")).toContainText("No opponent here can fight");
    await expect(submit(window)).toBeDisabled();
    await window.getByRole("checkbox", { name: "Elaran" }).uncheck();
    await change(gm, await uuidOf(gm, "Thrack"), { "system.health.value": 0 });
    await expect(window.getByRole("status")).toContainText("The party has nobody in this fight");
    await window.getByRole("checkbox", { name: "Elaran" }).check();
    await change(gm, await uuidOf(gm, "Thrack"), { "system.health.value": 5 });
  });

  await test.step("where nothing comes within 5 points, the nearest says so", async () => {
    await gm.run(async (parent) => {
      const { id } = await Folder.create({ name: "Deep", type: "Actor", folder: parent });
      const prototypeToken = { width: 2, height: 2, actorLink: true, appendNumber: false };
      const system = { level: 0, scaling: 2, health: { max: 2 } };
      await Actor.create({ name: "Troll", type: "opponent", folder: id, system, prototypeToken });
    }, folder);
    await type("70");
    await expect(window).toContainText("cannot give the party a chance to win near 70%");
    await button(window, "Another").click();
    await notice(gm, "No other line-up");
  });

  await test.step("a boss with minions that cannot be had is said to be missing", async () => {
    await window.getByRole("radio", { name: "Boss" }).check();
    await expect(window.getByRole("status")).toContainText("no boss with minions");
  });

  await test.step("large, linked and scaled foes are placed hidden where the GM looks, each with its health", async () => {
    await window.getByRole("radio", { name: "Mob" }).check();
    await window.getByLabel("Place them hidden").check();
    const groups = await offered(gm, window);
    expect(groups).toMatchObject([{ name: "Troll", count: 3, health: 6 }]);
    const { sceneWidth, sceneHeight } = await gm.run(() => ({ ...canvas.dimensions }));
    await gm.run((x) => canvas.pan({ x, y: 0 }), sceneWidth);
    await submit(window).click();
    await expect(window).toHaveCount(0);
    await expectPlaced(gm, groups);
    const tokens = await tokensOf(gm);
    expect(tokens.filter(({ hidden }) => hidden).map(({ type }) => type)).toEqual(Array(3).fill("opponent"));
    expect(tokens).toContainEqual(expect.objectContaining({ type: "opponent", x: sceneWidth - 200, y: 0 }));
    expect(tokens.filter(({ x, y, width }) => x + width * 100 > sceneWidth || y >= sceneHeight || y < 0)).toEqual([]);
    expect(await gm.run(() => game.actors.getName("Troll").system.health.max)).toBe(2);
  });
});

test("of two GMs who start a fight at once, one is told that it has changed", async ({ table }) => {
  const [gm, other] = [await table.join("gm"), await table.join("gm2")];
  await clearScene(gm);
  const windows = [await openBuilder(gm), await openBuilder(other)];
  const groups = await offered(gm, windows[0]);
  await other.hold();
  await submit(windows[1]).click();
  await submit(windows[0]).click();
  await expect(windows[0]).toHaveCount(0);
  await other.release();
  await notice(other, "The fight has just changed");
  await expectPlaced(gm, groups);
});

test("a built fight is the fight that is played", async ({ table }) => {
  const gm = await table.join("gm");
  await clearScene(gm);
  const [wolf] = await spawn(gm, { name: "Wolf", system: { health: { max: 5 } } });
  await change(gm, wolf, { "system.health.value": 3 });
  await button(await gm.openTab("actors"), "The party").click();
  const page = gm.window("The party");
  await button(page, "Add an ally").click();
  await button(gm.window("Add an ally"), "Wolf").click();
  await expect(page).toContainText("Wolf");
  await gm.closeWindow(page);
  await gm.run(async (uuid) => {
    await (await Actor.create({ name: "Cart", type: "vehicle" })).system.setCrew([fromUuidSync(uuid)]);
    await (await Scene.create({ name: "Road" })).activate();
  }, wolf);
  await table.settled();
  const crew = () => gm.run(() => game.actors.getName("Cart").system.crewMembers.map(({ uuid }) => uuid));
  const sides = () =>
    gm.run(() =>
      [true, false].map((isParty) =>
        game.combat.turns
          .filter(({ actor }) => actor.system.onPartySide === isParty)
          .map(({ name }) => name)
          .sort(),
      ),
    );

  await test.step("two orcs in the tracker are counted", async () => {
    await spawn(gm, { name: "Orc", system: { health: { max: 2 } } }, 2);
    await gm.run(() => TokenDocument.createCombatants(game.scenes.active.tokens.contents).then(Boolean));
    const window = await openBuilder(gm);
    await expect(window.getByRole("checkbox", { name: "Orc", checked: true, disabled: true })).toHaveCount(2);
    const groups = await offered(gm, window);
    const party = [5, 5, 3].map((health, place) => ({ check: 2, edge: place < 2 ? 2 : 1, health, armor: 0 }));
    const foes = sensibleOrder({ foes: oneByOne([{ count: 2, check: 2, edge: 1, health: 2, armor: 0 }, ...groups]) });
    const { win } = forecastFight({ party, foes, targeting: "spread" });
    expect(Math.abs(win - 0.85)).toBeLessThanOrEqual(0.05);
    await expect(window.locator(".fe-figure strong").first()).toHaveText(`${Math.round(win * 100)}%`);
    await button(window, "Start the fight").click();
    await expect(window).toHaveCount(0);
    expect((await sides())[1]).toHaveLength(foes.length);
  });

  await test.step("an ally on the last scene joins with its wounds, and stays in its crew", async () => {
    expect((await sides())[0]).toEqual(["Elaran", "Thrack", "Wolf"]);
    const wolves = await gm.run(() =>
      game.scenes.contents.flatMap(({ tokens }) => tokens.getName("Wolf")?.actor.uuid ?? []),
    );
    expect(wolves).toEqual(await crew());
    expect(await vitals(gm, wolves[0])).toMatchObject({ health: 3, max: 5 });
  });

  await test.step("a token that is cut and pasted on another scene stays in its party and crew, and a copy does not", async () => {
    const moved = await gm.run(async () => {
      const token = game.scenes.active.tokens.getName("Wolf");
      const data = token.toObject();
      await token.parent.createEmbeddedDocuments("Token", [{ ...data, name: "Twin" }]);
      await token.delete();
      const [pasted] = await (await Scene.create({ name: "Camp" })).createEmbeddedDocuments("Token", [data]);
      return { uuid: pasted.actor.uuid, isAlly: pasted.actor.system.onPartySide };
    });
    expect([moved.isAlly, await crew()]).toEqual([true, [moved.uuid]]);
  });

  await test.step("the open party page follows the deletion of an ally's scene", async () => {
    await button(await gm.openTab("actors"), "The party").click();
    await expect(page).toContainText("Wolf");
    await gm.run(() => game.scenes.getName("Camp").delete().then(Boolean));
    await expect(page).not.toContainText(/Wolf|Twin/);
    await gm.closeWindow(page);
  });

  await test.step("an ally in the folder of foes is never offered as a foe", async () => {
    await gm.run(async () => {
      await game.combat.delete();
      const { id: folder } = await Folder.create({ name: "Kennel", type: "Actor" });
      const hound = await Actor.create({ name: "Hound", type: "opponent", folder });
      await game.settings.set("flex-edge", "party", { leftOut: [], allies: [hound.uuid] });
    });
    const window = await openBuilder(gm);
    await window.getByLabel("Foes from").selectOption("Kennel");
    await expect(window.getByRole("status")).toContainText("No opponent here can fight");
    await window.getByLabel("Foes from").selectOption("flex-edge.opponents-en");
    await expect(window.locator(".fe-new").first()).toBeVisible();
  });
});
