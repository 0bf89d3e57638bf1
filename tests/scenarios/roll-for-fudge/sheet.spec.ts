import { expect, test } from "../../support/table.ts";
import { button, change, give, uuidOf } from "../cast.ts";
import { inEdit, remove } from "../support.ts";
import { call, seatAll, stateOf } from "./cast.ts";

test("an owner corrects the tree by hand, and it survives copies", async ({ table }) => {
  const { gm, one, two, ada } = await seatAll(table);
  const sheet = await one.showSheet(ada);
  const editor = sheet.locator(".fe-editor");
  async function expectState(state) {
    await table.settled();
    expect(await stateOf(gm, ada)).toBe(state);
  }
  async function add(name) {
    await (await inEdit(sheet)).getByLabel("New skill").fill(name);
    await one.page.keyboard.press("Enter");
    await table.settled();
  }
  async function edit(name, change) {
    await button(await inEdit(sheet), `Edit ${name}`).click();
    await change();
    await table.settled();
    for (const open of await sheet.locator("[aria-expanded=true][data-action=unfoldItem]").all()) await open.click();
    await expect(editor).toHaveCount(0);
  }

  await test.step("points, levels and parents", async () => {
    for (const typed of ["7", "-8", "2,5"]) {
      await sheet.getByLabel("Fudge Points").fill(typed);
      await one.page.keyboard.press("Tab");
      await expectState("7: Do Anything 0");
    }
    for (const name of ["Run", "Sprint", "Cook"]) await add(name);
    await edit("Sprint", async () => {
      await editor.getByLabel("Level").selectOption("Terrible (−3)");
      await editor.getByLabel("Grew from").selectOption("Run");
    });
    await edit("Run", async () => {
      await expect(editor.getByLabel("Grew from").locator("option")).toHaveText([
        "No other skill",
        "Do Anything",
        "Cook",
      ]);
      await editor.getByLabel("Grew from").selectOption("Do Anything");
      await editor.getByLabel("Name").fill("Dash");
      await one.page.keyboard.press("Tab");
    });
    await expectState("7: Do Anything 0 (Dash 0 (Sprint -3)), Cook 0");
  });

  await test.step("blank, long and repeated names", async () => {
    await add(" ");
    await expect(one.notifications.first()).toContainText("The new skill needs a name.");
    await add("x".repeat(200));
    await expect(one.notifications.first()).toContainText("100 characters at most.");
    await add("dash");
    await expect(one.notifications.first()).toContainText("Ada already has a skill named “Dash”.");
    await expect(sheet.getByLabel("New skill")).toHaveValue("dash");
    await edit("Cook", async () => {
      await editor.getByLabel("Name").fill("SPRINT");
      await one.page.keyboard.press("Tab");
      await expect(one.notifications.first()).toContainText("Ada already has a skill named “Sprint”.");
      await expect(editor.getByLabel("Name")).toHaveValue("Cook");
      await editor.getByLabel("Name").fill("x".repeat(101));
      await one.page.keyboard.press("Tab");
      await expect(one.notifications.first()).toContainText("100 characters at most.");
      await expect(editor.getByLabel("Name")).toHaveValue("Cook");
    });
  });

  await test.step("a copy, an import and skills under new ids keep the tree, with one Do Anything", async () => {
    const copies = await gm.run(async (uuid) => {
      const actor = fromUuidSync(uuid);
      const items = actor.toObject().items.map(({ _id, ...item }) => item);
      const made = [
        await actor.clone({ name: "Copy" }, { save: true, addSource: true }),
        await Actor.create(game.actors.fromCompendium(JSON.parse(JSON.stringify(actor)))),
        await Actor.create({ name: "New ids", type: "fudge", system: { points: 7 }, items }),
      ];
      return made.map((each) => each.uuid);
    }, ada);
    for (const copy of copies) expect(await stateOf(gm, copy)).toBe("7: Do Anything 0 (Dash 0 (Sprint -3)), Cook 0");
  });

  await test.step("deleting a skill keeps its children, and dragging sorts", async () => {
    await edit("Dash", async () => {
      await expect(editor.getByLabel("Grew from").locator(":checked")).toHaveText("Do Anything");
      await remove(editor, "Dash");
    });
    await expectState("7: Do Anything 0 (Sprint -3), Cook 0");
    await button(sheet, /^Cook/).dragTo(button(sheet, /^Do Anything/));
    await expectState("7: Cook 0, Do Anything 0 (Sprint -3)");
  });

  await test.step("circles, lost parents and unreadable fields still show", async () => {
    const broken = await gm.run(async () => {
      const skill = (name, lineage, level) => ({ type: "fudgeSkill", name, system: { key: name, lineage, level } });
      const items = [skill("A", ["B"], 9), skill("B", ["A"], "high"), skill("C", ["lost"], 1), skill("D", 3, 1)];
      return (await Actor.create({ name: "Odd", type: "fudge", system: { points: "many" }, items })).uuid;
    });
    expect(await stateOf(gm, broken)).toBe("0: B 0 (A 4), C 1, D 1");
    await expect((await gm.showSheet(broken)).locator(".fe-roll")).toHaveCount(4);
    await gm.run(async (uuid) => {
      const actor = fromUuidSync(uuid);
      await actor.deleteEmbeddedDocuments("Item", [...actor.items.keys()]);
    }, broken);
    expect(await call(gm, "rollFudge", broken)).toBe("Odd has no skill to roll. Add one on the sheet.");
  });

  await test.step("a skill has a sheet, and an observer can only look", async () => {
    const skill = await one.showSheet(await one.run((uuid) => fromUuidSync(uuid).items.getName("Cook").uuid, ada));
    await skill.getByLabel("Level").selectOption("Legendary (+4)");
    await change(gm, ada, { "ownership.default": 2 });
    await table.settled();
    await expect(button(await two.showSheet(ada), /^Cook, Legendary/)).toBeDisabled();
  });
});

test("a world offers the types of its own game, and a sheet refuses the other's", async ({ table }) => {
  const gm = await table.join("gm");
  async function offered() {
    const types: string[] = [];
    for (const name of ["Actor", "Item"]) {
      await gm.run((document) => void CONFIG[document].documentClass.createDialog(), name);
      await expect(gm.dialog).toBeVisible();
      types.push(...(await gm.dialog.locator("option").evaluateAll((all) => all.map(({ value }) => value))));
      await gm.closeWindow(gm.dialog);
    }
    return types.toSorted();
  }
  const passedOn = await gm.run(() =>
    [Actor, Item].map((Base) => {
      Base.createDialog = (...given) => given[3];
      const fourth = Base.implementation.createDialog({}, {}, {}, "render options");
      delete Base.createDialog;
      return fourth;
    }),
  );
  expect(passedOn).toEqual(["render options", "render options"]);
  const flexEdge = ["ability", "character", "critical", "gear", "opponent", "skill", "vehicle"];
  expect(await offered()).toEqual([...flexEdge, "fudge", "fudgeSkill"].toSorted());
  await gm.setSetting("flex-edge.games", "flexEdge");
  expect(await offered()).toEqual(flexEdge);
  await gm.setSetting("flex-edge.games", "rollForFudge");
  expect(await offered()).toEqual(["fudge", "fudgeSkill"]);

  const ada = await gm.run(async () => {
    await Item.create({ name: "Rope", type: "gear" });
    return (await Actor.create({ name: "Ada", type: "fudge" })).uuid;
  });
  const sheet = await gm.showSheet(ada);
  const elaran = await uuidOf(gm, "Elaran");
  const { writes } = await table.cost(async () => {
    await (await gm.entry("items", "Rope")).dragTo(sheet.locator(".fe-tree"));
    await expect(gm.notifications.first()).toContainText("Ada cannot hold Rope");
    await give(gm, elaran, { name: "Haggle", type: "fudgeSkill" });
    await expect(gm.notifications.first()).toContainText("no item of the type “Roll for Fudge skill”");
  });
  expect(writes).toBe(0);
});
