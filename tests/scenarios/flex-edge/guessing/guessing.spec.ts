import { expect, test } from "../../../support/table.ts";
import { button, change } from "../../cast.ts";
import { inEdit } from "../../support.ts";

const itemOf = (seat, name) => seat.run((it) => game.user.character.items.getName(it).toObject(), name);
const pressed = (scope, name) =>
  scope.getByRole("group", { name: `Guessed for ${name}` }).getByRole("button", { pressed: true });

test("a name gets one guess on a sheet, for an advance and in creation, and one click corrects it", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const player = await table.join("player1", { theme: "dark" });
  const sheet = await player.openSheet("Elaran");
  const add = async (label, name) => {
    await sheet.getByLabel(label, { exact: true }).fill(name);
    await sheet.getByLabel(label, { exact: true }).press("Enter");
  };

  await test.step("a name of the French packs gets that entry's rules and picture", async () => {
    await add("New gear", "cape elfique");
    await expect(pressed(sheet, "cape elfique")).toHaveText([/\+1/, "for Stealth"]);
    const [typed, shipped] = [await itemOf(player, "cape elfique"), await itemOf(player, "Cloak of Elvenkind")];
    expect(typed).toMatchObject({ img: shipped.img, system: { slug: "cloak-of-elvenkind", edge: 1 } });
  });

  await test.step("another name is guessed from its words, and corrected", async () => {
    await add("New gear", "Oak Shield");
    await expect(pressed(sheet, "Oak Shield")).toHaveText(["Shield"]);
    await button(sheet, "Weapon").click();
    await button(sheet, "for Survival").click();
    await expect(pressed(sheet, "Oak Shield")).toHaveText(["Shield", "Weapon", "for Survival"]);
    expect((await itemOf(player, "Oak Shield")).system).toMatchObject({ weapon: true, links: [{ name: "Survival" }] });
    await button(sheet, "That’s right").click();
    await expect(sheet.locator(".fe-guess")).toHaveCount(0);
  });

  await test.step("a line of gear reads as it does in a statblock", async () => {
    await add("New gear", "cutlass and buckler");
    await expect(pressed(sheet, "cutlass")).toHaveText(["Weapon"]);
    expect((await itemOf(player, "buckler")).system.shield).toBe(true);
    await add("New gear", "no armor");
    await expect(sheet.locator(".fe-guess")).toContainText(["no armor"]);
    await expect(pressed(sheet, "no armor")).toHaveCount(0);
  });

  await test.step("a repeated skill is refused when typed, dropped or renamed to, though a macro may make one", async () => {
    await inEdit(sheet);
    const offered = await sheet
      .getByLabel("New skill")
      .evaluate(({ list }) => [...list.options].map(({ value }) => value));
    expect([offered.includes("Swords"), offered.includes("Stealth")]).toEqual([true, false]);
    await add("New skill", "discretion");
    await expect(player.notifications.last()).toContainText("Elaran already has the skill “Stealth”.");
    await expect(sheet.getByLabel("New skill")).toHaveValue("discretion");
    const skills = await player.run(async () => {
      const actor = game.user.character;
      const [archery, knots] = ["Tir à l’arc", "Knots"].map((name) => new Item.implementation({ name, type: "skill" }));
      for (const item of [archery, knots, knots]) await actor.sheet._onDropItem(new DragEvent("drop"), item);
      await actor.items.getName("Knots").update({ name: "Survie" }, { flexEdge: { typed: true } });
      await actor.createEmbeddedDocuments("Item", [{ name: "Tracking", type: "skill" }]);
      return actor.itemTypes.skill.map(({ name }) => name).sort();
    });
    expect(skills).toEqual(["Archery", "Knots", "Stealth", "Survival", "Tracking", "Tracking"]);
  });

  await test.step("a skill learnt with an advance is guessed too", async () => {
    await change(gm, await player.run(() => game.user.character.uuid), { "system.advances": 1 });
    await sheet.locator(".fe-advance input").fill("Magic");
    await button(sheet, "Learn").click();
    await expect(pressed(sheet, "Magic")).toHaveCount(1);
    expect((await itemOf(player, "Magic")).system).toMatchObject({ slug: "magic", rank: 1, combat: true });
  });

  const form = gm.window("Make a character");
  const box = (label) => form.getByLabel(label, { exact: true });
  const open = async () => button(await gm.openTab("actors"), "Make a character").click();

  await test.step("a draft is still there after Escape, and Surprise me keeps what was typed", async () => {
    await open();
    await box("Skill 1").fill("Magic");
    await box("Name").fill("Ida");
    await box("Name").press("Escape");
    await gm.page.keyboard.press("Escape");
    await expect(form).toHaveCount(0);
    await open();
    await button(form, "Surprise me").click();
    await expect(box("Belonging 4")).not.toHaveValue("");
    await button(form, "Surprise me").click();
    await table.settled();
    await expect(box("Name")).toHaveValue("Ida");
    await expect(box("Skill 1")).toHaveValue("Magic");
  });

  await test.step("creation takes fewer than four belongings, and a corrected guess", async () => {
    for (const [place, text] of ["sword and shield", "", "Cape elfique", "no armor"].entries())
      await box(`Belonging ${place + 1}`).fill(text);
    await pressed(form, "Magic").click();
    await expect(pressed(form, "Magic")).toHaveCount(0);
    await button(form, "Create").click();
    await expect(gm.window("Ida")).toBeVisible();
    const made = await gm.run(() => game.actors.getName("Ida").toObject().items);
    expect(made.find(({ name }) => name === "Magic").system.combat).toBe(false);
    expect(made.filter(({ type }) => type === "gear")).toMatchObject([
      { system: { weapon: true } },
      { system: { shield: true } },
      { system: { edge: 1, slug: "cloak-of-elvenkind" } },
    ]);
    await open();
    await expect(box("Name")).toHaveValue("");
  });
});

test("a name finds the world's own Item first, if its typist may read it", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  const description = '<p>Brass.</p><section class="secret"><p>Cursed.</p></section>';
  await gm.run(async (html) => {
    const open = { ownership: { default: 2 }, img: "icons/svg/mystery-man.svg" };
    const links = [{ name: "Discrétion" }];
    await Item.implementation.createDocuments([
      { ...open, type: "gear", name: "Camera", system: { edge: 2, quantity: 5, description: html, links } },
      { ...open, type: "gear", name: "Sword and Board", system: { armor: 1 } },
      { ...open, type: "skill", name: "Mesmerism", system: { combat: true, rank: 3, description: html } },
      { type: "gear", name: "Hidden Lamp", system: { edge: 3 } },
    ]);
  }, description);
  await table.settled();
  const sheet = await player.openSheet("Elaran");
  const add = async (name) => {
    await sheet.getByLabel("New gear", { exact: true }).fill(name);
    await sheet.getByLabel("New gear", { exact: true }).press("Enter");
    await expect(sheet.locator(".fe-guess")).toContainText(name);
    return itemOf(player, name);
  };

  expect(await add("camera")).toMatchObject({
    img: "icons/svg/mystery-man.svg",
    system: { edge: 2, quantity: 1, description: "<p>Brass.</p>", links: [{ name: "Stealth" }] },
  });
  expect((await add("Sword and Board")).system).toMatchObject({ armor: 1, weapon: false });
  expect(await add("Hidden Lamp")).toMatchObject({ img: expect.stringContaining("lantern"), system: { edge: 0 } });
  expect((await add("Plate Armor")).system.armor).toBe(2);

  await change(gm, await player.run(() => game.user.character.uuid), { "system.advances": 1 });
  await table.settled();
  await player.run(() => game.system.api.spendAdvance(game.user.character, "Mesmerism").then(() => {}));
  expect((await itemOf(player, "Mesmerism")).system).toMatchObject({
    combat: true,
    rank: 1,
    description: "<p>Brass.</p>",
  });

  const pasted = await gm.run(async () => {
    const [actor] = await game.system.api.importStatblocks("Spy: Health 3, Beginner, Camera (Basic), Hidden Lamp");
    return actor.toObject().items;
  });
  expect(pasted).toMatchObject([{ system: { edge: 1, description } }, { system: { edge: 3 } }]);

  await test.step("a draft is read with its author's rights and in their language, whoever accepts it", async () => {
    const french = await table.join("player2", { lang: "fr" });
    await button(await french.openTab("actors"), "Créer un personnage").click();
    const typed = { name: "Léa", "skills.0": "Perception", "belongings.0": "Camera", "belongings.1": "Hidden Lamp" };
    for (const [field, text] of Object.entries(typed)) await french.windows.locator(`[name="${field}"]`).fill(text);
    await french.windows.locator("[data-field=all]").click();
    await french.windows.locator("[type=submit]").click();
    await button(gm.cards.last(), "Accept").click();
    await table.settled();
    const inPack = await gm.run(async () => {
      const skills = await game.packs.get("flex-edge.skills-fr").getDocuments();
      return skills.find(({ name }) => name === "Perception").system.description;
    });
    expect((await itemOf(french, "Perception")).system.description).toBe(inPack);
    expect((await itemOf(french, "Camera")).system).toMatchObject({ edge: 2, description: "<p>Brass.</p>" });
    expect((await itemOf(french, "Hidden Lamp")).system.edge).toBe(0);
  });
});
