import { readFileSync } from "node:fs";
import { expect, test } from "../../../support/table.ts";
import { button, change } from "../../cast.ts";
import { notice } from "../../support.ts";

const PAGE = readFileSync("tests/cases/setting.md", "utf8");
const GASLIGHT = JSON.parse(readFileSync("tests/cases/setting.json", "utf8")).want;
const namesOf = (list) => list.map(({ name }) => name);

const paste = (seat, text, options?) =>
  seat.run(
    ([given, chosen]) =>
      game.system.api.importSetting(given, chosen).then(
        ({ created, updated }) => ({
          created: created.map(({ name }) => name),
          updated: updated.map(({ name }) => name),
        }),
        (error) => error.message,
      ),
    [text, options],
  );

/** The world's folders, Items, opponents and tables, without what differs between any two worlds. */
function documentsOf(table) {
  const { folders, items, actors, tables } = table.dump();
  const lists = [folders, items, actors.filter(({ type }) => type === "opponent"), tables];
  const sorted = lists.map((list) => list.toSorted((a, b) => `${a.type}${a.name}`.localeCompare(`${b.type}${b.name}`)));
  const ignored = ["_id", "id", "_stats", "pasted", "log", "ownership"];
  return JSON.parse(JSON.stringify(sorted, (key, value) => (ignored.includes(key) ? undefined : value)));
}

async function copyWith(seat, control) {
  await seat.run(() => {
    globalThis.copied = new Promise((resolve) => (game.clipboard.copyPlainText = async (text) => resolve(text)));
  });
  await control.click();
  return seat.run(() => globalThis.copied);
}

test.describe("in a new world", () => {
  test.use({ world: { scenes: [{ _id: "harbourScene0000", name: "Harbour", active: true }] }, brandNew: true });

  test("a setting is pasted in three clicks, played, and copied into a second world", async ({ table, otherTable }) => {
    const gm = await table.join("gm");
    const player = await table.join("player1");
    const welcome = gm.cards.first();
    const window = gm.window("Paste a statblock or setting");

    const { clicks } = await table.cost(async () => {
      await button(welcome, "Our own").click();
      await window.locator("textarea").click();
      await window.locator("textarea").fill(PAGE);
      await expect(window.locator("[data-key=gear] li").first()).toContainText(/Line 19\s+Spirit Camera\s+\+2/);
      await button(window, "Create the setting").click();
      await expect(window).toHaveCount(0);
    });
    expect(clicks).toBe(3);
    await expect(button(welcome, "Our own")).toHaveAttribute("aria-pressed", "true");
    const pasted = documentsOf(table);
    expect(
      await player.run(() =>
        [game.items, game.actors, game.tables].map((all) => all.filter((it) => it.visible).length),
      ),
    ).toEqual([9, 0, 0]);

    await test.step("a player is surprised from it alone, and gets its rules and descriptions", async () => {
      await button(player.cards.first(), "Make a character").click();
      const form = player.window("Make a character");
      await expect(form.getByLabel("Our own")).toBeChecked();
      await button(form, "Surprise me").click();
      await expect(form.getByLabel("Belonging 4", { exact: true })).not.toHaveValue("");
      await button(form, "Send to the GM").click();
      await button(gm.cards.last(), "Accept").click();
      await table.settled();
      const { name, system, items } = await player.run(() => game.user.character.toObject());
      expect(GASLIGHT.names).toContain(name);
      expect([GASLIGHT.roles.includes(system.role), system.species]).toEqual([true, ""]);
      expect(namesOf([...GASLIGHT.skills, ...GASLIGHT.gear])).toEqual(expect.arrayContaining(namesOf(items)));
      expect(items.find((item) => item.name === "Spirit Camera")).toMatchObject({
        img: expect.stringContaining("photo-camera"),
        system: { edge: 2, description: "<p>Shows what was standing behind you.</p>" },
      });
    });

    const draw = () =>
      gm.run(async () => {
        const { character } = game.users.getName("Player 1");
        await game.system.api.drawCritical(character, { other: -character.itemTypes.critical.length });
        return character.itemTypes.critical.map(({ name }) => name).sort();
      });

    await test.step("a built fight has its opponents, and its own cards are drawn", async () => {
      await button(await gm.openTab("actors"), "Build a fight").click();
      const fight = gm.window("The fight");
      await expect(fight.locator("[name=source]")).toHaveValue("own");
      await expect(fight.locator("li.fe-new").first()).toBeVisible();
      await fight.locator("button[type=submit]").click();
      await table.settled();
      const foes = await gm.run(() =>
        game.combat.combatants.filter(({ actor }) => actor.type === "opponent").map(({ name }) => name),
      );
      expect(foes.length).toBeGreaterThan(0);
      for (const foe of foes) expect(foe).toMatch(/^(Drowned Sailor|Harbour Master)/);
      // Each draw takes a die and then a pick.
      await gm.loadDice(10, [1, 1, 1, 1]);
      await draw();
      expect(await draw()).toEqual(["Cold Hands", "Whispers"]);
    });

    await test.step("its copy makes the same documents in a second world", async () => {
      await gm.openTab("chat");
      const text = await copyWith(gm, button(welcome, "Copy this setting"));
      const second = await otherTable();
      await paste(await second.join("gm"), text);
      expect(documentsOf(second)).toEqual(pasted);
    });

    await test.step("the look is chosen apart, and a shipped setting takes its decks back", async () => {
      await button(welcome.getByRole("group", { name: "Look" }), "Modern").click();
      await expect(player.page.locator("body")).toHaveAttribute("data-fe-skin", "modern");
      await expect(button(welcome, "Our own")).toHaveAttribute("aria-pressed", "true");
      await button(welcome.getByRole("group", { name: "Setting" }), "Space").click();
      await table.settled();
      await gm.loadDice(10, [1]);
      expect(new Set(await draw()).size).toBe(3);
    });
  });
});

test.describe("in an empty world", () => {
  test.use({ world: "empty" });

  test("pasting again updates by name, deletes nothing, and asks before it replaces an edit", async ({ table }) => {
    const gm = await table.join("gm");
    const item = (name) => table.dump().items.find((each) => each.name === name);
    const sailor = () => table.dump().actors.find(({ name }) => name === "Drowned Sailor");
    const window = gm.window("Paste a statblock or setting");
    const open = async () => button(await gm.openTab("actors"), "Paste a statblock or setting").click();

    await test.step("a page with a problem creates nothing, and its text is kept on Escape", async () => {
      const misspelt = PAGE.replace("for Occult", "for Ocult");
      await open();
      await window.locator("textarea").fill(misspelt);
      await expect(window.locator(".fe-problems li")).toHaveText([/Line 19 .*Ocult/]);
      await expect(button(window, "Create the setting")).toBeDisabled();
      await gm.page.keyboard.press("Escape");
      await gm.page.keyboard.press("Escape");
      await expect(window).toHaveCount(0);
      await open();
      await expect(window.locator("textarea")).toHaveValue(misspelt);
      const { writes } = await table.cost(async () => {
        expect(await paste(gm, misspelt)).toMatch(/^Nothing was created. Line 19/);
        expect(await paste(gm, `${PAGE}## Names\n${"N".repeat(500)}`)).toMatch(/NNN/);
      });
      expect(writes).toBe(0);
    });

    await paste(gm, PAGE);
    expect((await table.cost(() => paste(gm, PAGE))).writes).toBe(0);

    await test.step("a changed entry is updated, a rule that is taken out goes, and a card changes its deck", async () => {
      await gm.run(async () => {
        await game.actors.getName("Drowned Sailor").createEmbeddedDocuments("Item", [{ type: "gear", name: "Locket" }]);
      });
      const text =
        "## Names\nTom Quill, Ada Finch\n## Gear\n- Tommy Gun (weapon)\n## Opponents\nDrowned Sailor: Health 6, Beginner, Spirit Camera\n## Major cards\n- Whispers: Louder.";
      expect(await paste(gm, text)).toEqual({
        created: ["Major cards"],
        updated: ["Tommy Gun", "Whispers", "Drowned Sailor", "Names", "Minor cards"],
      });
      expect(table.dump().items).toHaveLength(11);
      expect(item("Tommy Gun").system).toMatchObject({ edge: 0, vicious: 0 });
      expect(sailor()).toMatchObject({
        system: { health: { value: 6, max: 6 } },
        items: [{ name: "Locket" }, { name: "Spirit Camera", system: { edge: 2 } }],
      });
      const copy = await gm.run(() => game.system.api.exportSetting());
      expect(copy).toMatch(/^# Gaslight\n\nOccult[^]*Ada Finch[^]*Locket[^]*## Major cards\n- Whispers: Louder.\n$/);
      expect(await paste(gm, text)).toEqual({ created: [], updated: [] });
    });

    await test.step("an edit by hand stays, unless the GM agrees to replace it", async () => {
      await change(gm, `Item.${String(item("Oilskin Coat")._id)}`, { "system.armor": 2 });
      for (const [answer, armor] of [
        ["No", 2],
        ["Yes", 1],
      ]) {
        await open();
        await window.locator("textarea").fill(PAGE);
        await button(window, "Update our setting").click();
        await expect(gm.dialog).toContainText("differ from the text: Oilskin Coat.");
        await button(gm.dialog, answer).click();
        await expect(window).toHaveCount(0);
        expect([item("Oilskin Coat").system.armor, item("Tommy Gun").system.vicious]).toEqual([armor, 1]);
      }
      await notice(gm, "Updated: 1.");
      await change(gm, `Actor.${String(sailor()._id)}`, { "system.level": 3 });
      expect((await paste(gm, PAGE)).updated).toEqual([]);
      expect((await paste(gm, PAGE, { replaceEdits: true })).updated).toEqual(["Drowned Sailor"]);
    });

    const player = await table.join("player1");
    expect(await paste(player, PAGE)).toMatch(/GM/);
    expect(await player.run(() => game.system.api.exportSetting().catch(({ message }) => message))).toMatch(/GM/);
  });

  for (const lang of ["en", "fr"]) {
    test(`each shipped setting reads back the same, as text and as documents, in ${lang}`, async ({ table }) => {
      const gm = await table.join("gm", { lang });
      for (const genre of ["fantasy", "modern", "space"]) {
        const { text, read, copy } = await gm.run(async (id) => {
          const { exportSetting, importSetting, rules } = game.system.api;
          const text = await exportSetting(id);
          const read = rules.readSetting(text);
          await importSetting(text);
          const copy = await exportSetting();
          for (const world of [game.items, game.actors, game.tables, game.folders])
            await world.documentClass.deleteDocuments(world.map((each) => each.id));
          return { text, read, copy };
        }, genre);
        expect(read.problems).toEqual([]);
        for (const list of ["names", "roles", "species", "skills", "gear", "actors"])
          expect(read[list].length).toBeGreaterThan(3);
        expect(copy).toBe(text);
      }
    });
  }
});
