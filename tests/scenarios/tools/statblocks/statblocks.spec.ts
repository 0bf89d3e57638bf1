import { expect, test } from "../../../support/table.ts";
import { button, uuidOf } from "../../cast.ts";

const IDA = "Name: Ida\nSkills: Archery 2, Stealth 1\nGear: Longbow, Rope";
const goblins = (count) => Array.from({ length: count }, (_, at) => `Goblin ${at + 10}: Easy, Beginner`).join("\n");

async function openPaste(gm) {
  await button(await gm.openTab("actors"), "Paste a statblock or setting").click();
  const window = gm.window("Paste a statblock or setting");
  return { window, text: window.getByLabel("Statblocks or a setting") };
}

function importText(seat, text) {
  return seat.run(
    (given) =>
      game.system.api.importStatblocks(given).then(
        (actors) => actors.map(({ name }) => name),
        (error) => error.message,
      ),
    text,
  );
}

test("a paste shows problems and guesses, takes corrections, and creates in one write", async ({ table }) => {
  const gm = await table.join("gm");
  const { window, text } = await openPaste(gm);
  const create = window.locator("[type=submit]");
  const actor = (name) => table.dump().actors.find((each) => each.name === name);

  await text.fill(`\n# Bestiary\n\n${IDA}\n\nOgre: Health 9000, Intermediate`);
  await expect(window.locator(".fe-problems li")).toHaveText([
    /Line 8 .* needs a whole number from 1 to 999\.\s+A line that would be read: Health: 9/,
  ]);
  await expect(window.locator(".fe-skipped li")).toHaveText([/Line 2.*Bestiary/]);
  await expect(create).toBeDisabled();

  const row = (name) => window.getByRole("listitem", { name, exact: true });
  await expect(row("Longbow").locator(".guessed:has(input:checked)")).toHaveText(["Weapon", "Archery"]);
  await row("Longbow").getByLabel("Archery").uncheck();
  await row("Rope").getByLabel("Stealth").check();
  await row("Rope").getByLabel("Edge").selectOption("2");
  await row("Archery").getByLabel("Combat skill").uncheck();

  await text.fill(`${IDA}\n\nName: Ogre\nSpecies: Giant\nDifficulty: Hard\nDescription: "<img src=x> & 1 < 2"`);
  await expect(create).toBeEnabled();
  expect((await table.cost(() => create.dblclick())).writes).toBe(1);
  const [archery, stealth, longbow, rope] = actor("Ida").items;
  // The pack's Longbow also waits for a skill that she lacks.
  const links = [{ id: "", name: "Bows", slug: "bows" }];
  expect([archery.system.combat, longbow.system.weapon, longbow.system.links]).toEqual([false, true, links]);
  expect(rope.system).toMatchObject({ edge: 2, links: [{ id: stealth._id }] });
  expect(actor("Ogre").system).toMatchObject({
    health: { value: 9, max: 9 },
    description: "<p>Giant</p><p>&lt;img src=x&gt; &amp; 1 &lt; 2</p>",
  });

  await test.step("a reading is corrected, and stays so while the text is edited", async () => {
    await openPaste(gm);
    const skiff = "Skiff: HP 6, Beginner, Arrows 3, Harpoon Net, Flare x2\nSpecial: Ram (attack, 1 per fight)";
    await text.fill(skiff);
    await button(row("Arrows"), /Make it gear/).click();
    await button(row("Harpoon Net"), "Split in two").click();
    await row("Net").getByRole("textbox").fill("Cannon");
    await row("Net").getByRole("textbox").press("Enter");
    await expect(row("Cannon").getByLabel("Weapon")).toBeChecked();
    await window.getByLabel("Name", { exact: true }).fill("Gull");
    await window.getByLabel("Type").selectOption("vehicle");
    await text.fill(`Rat: Easy\n\n${skiff.replace("HP 6", "HP 8")}`);
    await button(window, "Create 2 actors").click();
    await expect(window).toHaveCount(0);
    expect(actor("Gull")).toMatchObject({ type: "vehicle", system: { health: { max: 8 }, level: 1 } });
    expect(actor("Gull").items.at(-1)).toMatchObject({
      type: "ability",
      system: { roll: "attack", uses: 1, recovers: "fight" },
    });
    expect(actor("Gull").items.map(({ name }) => name)).toEqual(["Arrows 3", "Harpoon", "Cannon", "Flare", "Ram"]);
  });

  await test.step("a long paste says how much is not drawn, and can be accepted as shown", async () => {
    await openPaste(gm);
    await text.fill(`${goblins(30)}\nWolf: Health 0`);
    await expect(window.locator(".fe-reading")).toHaveCount(20);
    await button(window, "Show more (11 not shown)").click();
    await expect(window.locator(".fe-reading")).toHaveCount(31);
    await window.getByLabel("Accept it as shown").check();
    await button(window, "Create 31 actors").click();
    await expect(window).toHaveCount(0);
    expect(actor("Wolf").system.health.max).toBe(1);
  });

  await test.step("the API rejects problems, limits and players", async () => {
    const player = await table.join("player1", { lang: "fr" });
    await expect((await player.openTab("actors")).locator("[data-flex-action=paste]")).toHaveCount(0);
    const { writes } = await table.cost(async () => {
      expect(await importText(player, IDA)).toBe("Vous n’avez pas la permission de créer des acteurs.");
      expect(await importText(gm, `${IDA}, Axe (weapon, for Axes)`)).toMatch(
        /^Nothing was created. Line 3: .* links to a skill/,
      );
      expect(await importText(gm, goblins(1001))).toContain("the limit of 1000 statblocks");
      expect(await importText(gm, "x".repeat(1_000_001))).toContain("the limit of 1 MB");
      expect(await importText(gm, null)).toBe("A statblock or a setting must be given as text.");
    });
    expect(writes).toBe(0);
    expect(await importText(gm, goblins(2))).toEqual(["Goblin 10", "Goblin 11"]);
  });
});

test("Copy as text reads back to the same actor, unscaled, and leaves secrets out", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1", { lang: "fr" });
  const copy = async (seat, uuid) => {
    const sheet = await seat.showSheet(uuid);
    await seat.run(() => {
      game.clipboard.copyPlainText = async (text) => void (globalThis.copied = text);
    });
    await sheet.locator("[data-action=copyAsText]").click();
    return seat.run(() => globalThis.copied);
  };
  const rulesOf = (uuid) =>
    gm.run((wanted) => {
      const { name, type, system, items } = fromUuidSync(wanted);
      const { description: _, slug: __, ...fields } = system.toObject();
      const held = items.map((item) => {
        const { description: _, slug: __, links = [], ...marks } = item.system.toObject();
        return [item.name, marks, links.flatMap(({ id }) => items.get(id)?.name ?? [])];
      });
      return { name, type, fields, held };
    }, uuid);
  const readBack = (text) => gm.run(async (given) => (await game.system.api.importStatblocks(given))[0].uuid, text);

  const elaran = await uuidOf(gm, "Elaran");
  const troll = await uuidOf(gm, "Mother Silt");
  const scaled = await gm.run(async () => {
    const description = '<p>Tall &amp; <b>quiet</b>.</p><section class="secret"><p>A spy.</p></section>';
    await game.actors.getName("Thrack").update({ "system.description": description, "ownership.default": 2 });
    await game.actors.getName("Elaran").items.getName("Archery").update({ "system.combat": false });
    const token = await game.actors.getName("Mother Silt").getTokenDocument();
    return (await canvas.scene.createEmbeddedDocuments("Token", [token.toObject()]))[0].actor.uuid;
  });
  await table.settled();

  expect(await rulesOf(await readBack(await copy(player, elaran)))).toEqual(await rulesOf(elaran));
  expect((await rulesOf(scaled)).fields.health.max).toBe(6);
  const text = await copy(gm, scaled);
  const twin = await readBack(text);
  expect(await rulesOf(twin)).toEqual(await rulesOf(troll));
  expect(await copy(gm, twin)).toBe(text);

  const abilities = "Abilities:\n- Breath (area attack, +2 Edge, 1 per Rest): Burns for [[/damage 2]].\n- Fly\n";
  const wyrm = await readBack(`Wyrm: Health 12, Advanced\nAttacks: 3\n${abilities}`);
  await gm.run(async (uuid) => {
    const description = '<section class="secret"><p>Badly.</p></section>';
    await fromUuidSync(uuid)
      .items.getName("Fly")
      .update({ system: { description, recovers: "fight" } });
  }, wyrm);
  expect((await rulesOf(wyrm)).fields.attacks).toBe(3);
  expect((await copy(gm, wyrm)).split("Attacks: 3\n")[1]).toBe(abilities);

  const barge = await readBack("Name: Barge\nType: Large vehicle\nLevel: 2\nGear: Basic Cannon (for Gunnery)");
  expect(await copy(gm, barge)).toBe(
    "Name: Barge\nType: Vehicle\nSize: large\nHull: 12\nLevel: Intermediate\nGear:\n- Basic Cannon (weapon, for Gunnery)\n",
  );

  const thrack = await uuidOf(gm, "Thrack");
  for (const seat of [gm, player]) expect(await copy(seat, thrack)).toMatch(/Tall & quiet\.\n$/);
});
