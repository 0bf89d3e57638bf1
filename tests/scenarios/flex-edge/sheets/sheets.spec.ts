import { expect, test } from "../../../support/table.ts";
import { button, change, give, uuidOf } from "../../cast.ts";
import { inEdit, remove } from "../../support.ts";

const system = (seat, uuid) => seat.run((id) => fromUuidSync(id).toObject().system, uuid);
const names = (sheet, list) => sheet.locator(`.fe-${list} [data-item-id] .fe-title`);
const row = (sheet, name) =>
  sheet.locator("[data-item-id]", { has: sheet.page().locator(".fe-title", { hasText: name }) });

test("skills and gear are added, edited, linked, sorted and removed on the sheet", async ({ table }) => {
  const player = await table.join("player1");
  const sheet = await player.openSheet("Elaran");

  await expect(sheet.getByLabel("New skill"), "in play").toHaveCount(0);
  await (await inEdit(sheet)).getByLabel("New skill").fill("Knots");
  await sheet.getByLabel("New skill").press("Enter");
  await sheet.getByLabel("New gear").fill("Rope");
  await button(sheet, "Add gear").click();

  await button(await inEdit(sheet), "Edit Rope").click();
  await row(sheet, "Rope").getByLabel("Quality").selectOption("2");
  await button(row(sheet, "Rope"), "More").click();
  await button(sheet, "Link to Knots").click();
  await expect(button(sheet, "Knots, 74%")).toBeVisible();

  await button(sheet, "Edit Knots").click();
  await button(sheet, "Rank 3").click();
  await row(sheet, "Knots").getByLabel("Name").fill("Rigging");
  await row(sheet, "Knots").getByLabel("Name").press("Enter");
  await expect(button(sheet, "Rigging, 82%")).toBeVisible();

  await row(sheet, "Rope").getByLabel("Stowed").check();
  await expect(button(sheet, "Rigging, 74%")).toBeVisible();
  await button(sheet, "Take out Rope").click();
  await expect(button(sheet, "Rope, 82%")).toBeVisible();
  await remove(sheet, "Rope");
  await expect(row(sheet, "Rope")).toHaveCount(0);

  await button(sheet, "Move up").click();
  await expect(names(sheet, "skills")).toHaveText(["Archery", "Survival", "Stealth", "Rigging", "Tracking"]);
  // If the sheet scrolled during the drag, another row would be under the pointer.
  await row(sheet, "Archery").scrollIntoViewIfNeeded();
  await row(sheet, "Stealth").locator(".fe-title").dragTo(row(sheet, "Archery"));
  await expect(names(sheet, "skills")).toHaveText(["Stealth", "Archery", "Survival", "Rigging", "Tracking"]);
  await expect(player.windows).toHaveCount(1);
});

test("items drop in from a pack or another sheet, and links survive renaming, copying and export", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const uuid = await gm.run(async () => (await Actor.create({ name: "Wren", type: "character" })).uuid);
  const sheet = await gm.showSheet(uuid);
  const drop = async (itemUuid) => {
    const dataTransfer = await gm.page.evaluateHandle((id) => {
      const transfer = new DataTransfer();
      transfer.setData("text/plain", JSON.stringify({ type: "Item", uuid: id }));
      return transfer;
    }, itemUuid);
    await sheet.locator(".fe-gear").dispatchEvent("drop", { dataTransfer });
    await table.settled();
  };
  await drop(await gm.run(() => game.actors.getName("Elaran").items.getName("Cloak of Elvenkind").uuid));
  await drop(await gm.run(() => game.packs.get("flex-edge.skills-fr").index.getName("Discrétion").uuid));
  await expect(button(sheet, "Discrétion, 69%")).toBeVisible();

  await give(
    gm,
    uuid,
    { type: "skill", name: "Cooking" },
    { type: "gear", name: "Pan", system: { edge: 2, links: [{ name: "cooking" }] } },
  );
  await change(gm, await gm.run((id) => fromUuidSync(id).items.getName("Cooking").uuid, uuid), { name: "Baking" });
  await table.settled();
  const pools = await gm.run(async (id) => {
    const wren = fromUuidSync(id);
    const exported = JSON.parse(JSON.stringify(wren.toObject()));
    const newIds = { ...exported, items: exported.items.map(({ _id, ...item }) => item) };
    const copies = [await wren.clone({}, { save: true }), await Actor.create(exported), await Actor.create(newIds)];
    const edges = [];
    for (const actor of [wren, ...copies])
      edges.push((await game.system.api.rollTest(actor, { skill: "Baking" })).system.pool.edge);
    return edges;
  }, uuid);
  expect(pools).toEqual([3, 3, 3, 3]);

  const itemSheet = await gm.showSheet(
    await gm.run(async () => (await Item.create({ name: "Lute", type: "gear" })).uuid),
  );
  await button(itemSheet, "More").click();
  await itemSheet.getByLabel("A skill’s name").fill("Baking");
  await button(itemSheet, "Link to this skill").click();
  await itemSheet.getByLabel("Quality").selectOption("1");
  await gm.closeWindow(itemSheet);
  await drop(await gm.run(() => game.items.getName("Lute").uuid));
  await expect(button(sheet, "Baking, 79%")).toBeVisible();
});

test("new actors are playable, with the right tokens, and an opponent is set in single clicks", async ({ table }) => {
  const gm = await table.join("gm");
  const made = await gm.run(async () => {
    const make = async (type, more) => {
      const { prototypeToken: token, system, img } = await Actor.create({ name: type, type, ...more });
      return [token.actorLink, token.disposition, token.displayBars, system.health.value, token.texture.src === img];
    };
    return [
      await make("character"),
      await make("opponent"),
      await make("opponent", { name: "Boss", prototypeToken: { actorLink: true }, system: { health: { max: 9 } } }),
      await make("vehicle", { system: { size: "large" } }),
    ];
  });
  expect(made).toEqual([
    [true, 1, 50, 5, true],
    [false, -1, 40, 5, true],
    [true, -1, 40, 9, true],
    [true, 0, 50, 12, true],
  ]);

  const uuid = await uuidOf(gm, "opponent");
  const sheet = await gm.showSheet(uuid);
  expect(await table.cost(() => button(sheet, "Very Hard").click())).toEqual({ clicks: 1, writes: 1 });
  expect(await table.cost(() => button(sheet, "Advanced").click())).toEqual({ clicks: 1, writes: 1 });
  expect(await system(gm, uuid)).toMatchObject({ level: 3, health: { value: 12, max: 12 } });
  await button(sheet, "Set Health to 4").click();
  await expect(sheet.getByRole("textbox", { name: "Health", exact: true })).toHaveValue("4");
  await expect(button(sheet, "Very Hard")).toHaveAttribute("aria-pressed", "true");
});

test("editing is safe from bad numbers, other users and closing", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  const uuid = await uuidOf(player, "Elaran");
  const sheet = await inEdit(await player.showSheet(uuid));
  const health = sheet.getByRole("textbox", { name: "Health", exact: true });

  await test.step("a bad number is refused, and the field goes back", async () => {
    for (const typed of ["", "2,5", "6", "abc", "1e9"]) {
      await health.fill(typed);
      await sheet.getByLabel("Role").fill(`Role ${typed}!`);
      await sheet.getByLabel("Role").press("Enter");
      await table.settled();
      await expect(
        player.notifications.filter({ hasText: `Health must be a whole number from 0 to 5, not “${typed}”` }),
      ).toHaveCount(1);
      await expect(health).toHaveValue("5");
      expect(await system(gm, uuid)).toMatchObject({ role: `Role ${typed}!`, health: { value: 5 } });
      await player.notifications.evaluateAll((all) => all.forEach((each) => each.click()));
    }
    await sheet.getByLabel("Name").fill(" ");
    await sheet.getByLabel("Name").press("Enter");
    await expect(sheet.getByLabel("Name")).toHaveValue("Elaran");
    for (const value of [null, "abc", 1e9, -4]) {
      await change(player, uuid, { system: { species: `${value}`, health: { value } } });
      const stored = await system(player, uuid);
      expect([stored.species, stored.health.value]).toEqual([`${value}`, value === -4 ? 0 : 5]);
    }
  });

  await test.step("typing survives another user's change", async () => {
    await give(gm, uuid, ...Array.from({ length: 20 }, (_, n) => ({ type: "gear", name: `Pebble ${n}` })));
    await table.settled();
    const page = sheet.locator(".fe-page");
    await sheet.getByLabel("Role").fill("Half typ");
    await player.page.keyboard.press("ArrowLeft");
    await page.evaluate((element) => (element.scrollTop = 40));
    await change(gm, uuid, { "system.health.value": 3, "system.role": "Other", "system.species": "Sprite" });
    await expect(health).toHaveValue("3");
    expect(await page.evaluate((element) => element.scrollTop)).toBe(40);
    await player.page.keyboard.type("!");
    await player.page.keyboard.press("Tab");
    await table.settled();
    expect(await system(gm, uuid)).toMatchObject({ role: "Half ty!p", species: "Sprite", health: { value: 3 } });
  });

  await test.step("closing the sheet keeps what was typed", async () => {
    const editor = sheet.locator("prose-mirror").first();
    await editor.hover();
    await editor.getByRole("button").first().click();
    await editor.locator("[contenteditable=true]").fill("Sleeps little.");
    await change(gm, uuid, { "system.health.value": 4 });
    await expect(health).toHaveValue("4");
    await player.closeWindow(sheet);
    await table.settled();
    expect((await system(gm, uuid)).description).toContain("Sleeps little.");
  });
});

test("Limited shows name, portrait and description alone, and an Observer changes and rolls nothing", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  const [skarn, thrack] = [await uuidOf(gm, "Skarn the Foreman"), await uuidOf(gm, "Thrack")];
  await change(gm, skarn, {
    "ownership.default": 1,
    "system.description": '<p>Tall.</p><section class="secret">Afraid.</section>',
  });
  await change(gm, thrack, { "ownership.default": 2 });
  await table.settled();

  const limited = await player.showSheet(skarn);
  await expect(limited.locator(".window-content")).toHaveText(/^\s*Skarn the Foreman\s*Tall\.\s*$/);
  await expect(limited.locator(".window-content img")).toHaveCount(1);
  await player.closeWindow(limited);

  const observed = await player.showSheet(thrack);
  await expect(names(observed, "skills").first()).toHaveText("Swords");
  await expect(observed.locator(".window-content :is(input, select, textarea):enabled")).toHaveCount(0);
  const clickAll = () =>
    observed.locator(".window-content button:not([data-for-readers])").evaluateAll((buttons) => {
      for (const each of buttons) Object.assign(each, { disabled: false }).click();
    });
  expect((await table.cost(clickAll)).writes).toBe(0);
  await button(observed, "Rules").click();
  await expect(player.windows).toHaveCount(2);
});

test("a name may hold any characters, and stays text", async ({ table }) => {
  const gm = await table.join("gm");
  const name = `<img src=x onerror="throw 1"> [[1d6]] {{x}} $& "'] @a.b 🎲`;
  const uuid = await uuidOf(gm, "Elaran");
  await change(gm, uuid, { name });
  await give(
    gm,
    uuid,
    { type: "skill", name, system: { combat: true } },
    { type: "gear", name, system: { edge: 1, when: name } },
  );
  const sheet = await gm.showSheet(uuid);
  await gm.loadDice(6, [6, 1, 1]);
  await button(sheet.locator(".fe-skills"), `${name}, 63%`).click();
  await expect(gm.cards.last().locator(".fe-subject strong")).toHaveText(name);
  await button(sheet.locator(".fe-gear"), `Options for ${name}`).click();
  await expect(gm.window("Test: ").locator(".window-title")).toHaveText(`Test: ${name}`);
  await expect(gm.page.locator('img[src="x"]')).toHaveCount(0);
  expect(await gm.run(() => game.messages.contents.at(-1).content)).not.toContain("<img");
});

test.describe(() => {
  const actor = (id, type, stored, items = []) => ({ _id: id.padEnd(16, "0"), name: id, type, system: stored, items });
  const gear = {
    _id: "gear".padEnd(16, "0"),
    name: "Odd",
    type: "gear",
    system: { edge: "many", armor: 7, links: [3, null, {}] },
  };
  const actors = [
    actor("Bare", "character", {}),
    actor("Unknown", "character", { mana: 3, health: { value: 2, max: 5, colour: "red" } }),
    actor("Wild", "opponent", { health: { value: 99, max: -2, excess: "x" }, level: 40, scaling: null, armor: 3 }, [
      gear,
    ]),
    actor("Wreck", "vehicle", { size: "huge", crew: "nobody", health: [] }),
    actor("Sound", "character", { role: "Cook", health: { value: 4, max: 5 } }),
  ];
  test.use({ world: { actors } });

  test("actors with missing, unknown or out-of-range fields load and open", async ({ table }) => {
    const gm = await table.join("gm");
    for (const { _id, name } of actors) {
      await expect((await inEdit(await gm.showSheet(`Actor.${_id}`))).getByLabel("Name")).toHaveValue(name);
    }
    const health = await gm.run(() =>
      game.actors.contents.map(({ name, system }) => `${name} ${system.health.value}/${system.health.max}`).sort(),
    );
    expect(health).toEqual(["Bare 5/5", "Sound 4/5", "Unknown 2/5", "Wild 1/1", "Wreck 5/5"]);
    expect((await table.writes()).filter(({ type }) => type === "Actor")).toEqual([]);
  });
});

test("the manifest declares each model, and each of its HTML fields", async ({ table }) => {
  const gm = await table.join("gm");
  const { models, manifest } = await gm.run(async () => {
    const { documentTypes } = await (await fetch("systems/flex-edge/system.json")).json();
    const each = (describe) =>
      Object.fromEntries(["Actor", "Item", "ChatMessage"].map((name) => [name, Object.fromEntries(describe(name))]));
    const html = ({ schema }) =>
      Object.keys(schema.fields).filter((key) => schema.fields[key] instanceof foundry.data.fields.HTMLField);
    return {
      models: each((name) => Object.entries(CONFIG[name].dataModels).map(([type, model]) => [type, html(model)])),
      manifest: each((name) =>
        Object.entries(documentTypes[name]).map(([type, { htmlFields = [] }]) => [type, htmlFields]),
      ),
    };
  });
  expect(models).toEqual(manifest);
});
