// Habits of Foundry's own that a system must work around.
import { expect, test } from "../../support/table.ts";
import { ARMOR, attack, button, change, give, spawn, uuidOf, vitals } from "../cast.ts";

test("the system works around Foundry's bars, keys, editor and clicks", async ({ table }) => {
  const gm = await table.join("gm");
  const { keyboard } = gm.page;
  const elaran = await uuidOf(gm, "Elaran");
  const [bandit] = await spawn(gm, { items: [ARMOR] });

  await test.step("the armor bar can be typed in, though its value is derived", async () => {
    await gm.typeInBar("Bandit", "-1", "bar2");
    expect(await vitals(gm, bandit)).toMatchObject({ armor: 0 });
    await change(gm, bandit, { "system.armor.spent": 0 });
  });

  await test.step("Tab, the arrows and Space work on a card", async () => {
    const card = gm.card(await attack(gm, elaran, [bandit], [5, 1]));
    await button(card, "Details and corrections").focus();
    await keyboard.press("Tab");
    await expect(button(card, /^Take it/)).toBeFocused();
    await keyboard.press("ArrowRight");
    await expect(card.locator('[data-defence="armor"]')).toBeFocused();
    await keyboard.press("Space");
    await expect(button(card, "Undo")).toBeVisible();
  });

  await test.step("a secret can be revealed on the sheets of both games", async () => {
    for (const type of ["character", "fudge"]) {
      await gm.run(async (name) => {
        const description = '<section class="secret" id="secret-1"><p>Hush</p></section>';
        await Actor.create({ name, type: name, system: { description } });
      }, type);
      const sheet = await gm.openSheet(type);
      await button(sheet, "Reveal").click();
      await expect(button(sheet, "Hide")).toBeVisible();
      expect(await gm.run((name) => game.actors.getName(name).system.description, type)).toContain("revealed");
      await gm.closeWindow(sheet);
    }
  });

  const description = `<pre>one\ntwo</pre>${"<p>More.</p>".repeat(8)}`;
  await change(gm, elaran, { "system.description": description });
  const sheet = await gm.openSheet("Elaran");

  await test.step("a description is shown whole, as stored, with its button", async () => {
    const editor = sheet.locator("prose-mirror").first();
    expect(await editor.evaluate((element) => element.value)).toBe(description);
    expect(await editor.locator(".editor-content").evaluate((text) => text.scrollHeight - text.clientHeight)).toBe(0);
    await expect(editor.locator("button.toggle")).toBeVisible();
  });

  await test.step("a right click presses nothing, and a new window takes the focus", async () => {
    const draw = sheet.locator('[data-action="drawCritical"]');
    await draw.click({ button: "right" });
    await gm.settled();
    await expect(gm.page.locator(".fe-draw-dialog")).toHaveCount(0);
    await draw.click();
    await expect(gm.page.locator(".fe-draw-dialog [type=submit]")).toBeFocused();
  });
});

test("a macro can replace a list in its generation's own way @both", async ({ table }) => {
  const gm = await table.join("gm");
  await give(gm, await uuidOf(gm, "Elaran"), { type: "gear", name: "Pole", system: { links: [{ name: "Old" }] } });
  const names = await gm.run(async () => {
    const pole = game.actors.getName("Elaran").items.getName("Pole");
    const links = [{ name: "New" }];
    await pole.update({ system: game.release.generation >= 14 ? { links: _replace(links) } : { "==links": links } });
    return pole.system.links.map(({ name }) => name);
  });
  expect(names).toEqual(["New"]);
});

test("a new character's token stands on the level on which its scene opens", async ({ table }) => {
  test.skip(table.generation < 14, "Scenes have levels from V14 on.");
  const gm = await table.join("gm");
  const id = await gm.run(async () => {
    const scene = await Scene.create({ name: "Tower", levels: [{ _id: "upperFloor000000", name: "Upper" }] });
    await scene.activate();
    const system = { actorType: "fudge", draft: { name: "Ada" } };
    return (await ChatMessage.create({ type: "draft", system, content: "<p>Ada</p>" })).id;
  });
  await gm.openTab("chat");
  await gm.card(id).locator('[data-flex-action="accept"]').click();
  await expect
    .poll(() => gm.run(() => game.scenes.active.tokens.map(({ level }) => level)))
    .toEqual(["upperFloor000000"]);
});
