// The system inside Foundry's own frame, beside modules, with the chat out of sight.
import { expect, test } from "../../support/table.ts";
import { ARMOR, attack, button, change, give, spawn, TWO_DAMAGE, uuidOf } from "../cast.ts";
import { countRedraws } from "../redraws.ts";

test("a player plays with the chat closed, beside modules", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1", { sidebar: "collapsed" });
  const elaran = await uuidOf(gm, "Elaran");
  const [bandit] = await spawn(gm, {});
  await give(gm, elaran, ARMOR);
  await gm.run(() => {
    Hooks.on("renderChatMessageHTML", (_, html) => html.querySelector(".message-content").append("Early bird"));
    Hooks.on("flex-edge.renderCard", (_, card) => card.append("Night owl"));
  });
  await player.run(() => Handlebars.registerHelper({ min: () => 99, name: () => "Taken" }));
  const sheet = await player.showSheet(elaran);
  const waiting = sheet.getByRole("region", { name: "Waiting on you" });

  await test.step("a module's helpers change no template", async () => {
    await expect(sheet).toContainText("Elaran");
    expect(await sheet.innerHTML()).not.toMatch(/"99"|Taken/);
  });

  const id = await attack(gm, bandit, [elaran], TWO_DAMAGE);
  await test.step("a hit is settled on the sheet", async () => {
    await button(waiting, /^Take it/).click();
    await expect(waiting).toHaveCount(0);
  });

  await test.step("what modules add to a card stays, once", async () => {
    await expect(button(gm.card(id), /^Undo/)).toBeVisible();
    expect((await gm.card(id).textContent()).match(/Early bird|Night owl/g)).toEqual(["Night owl", "Early bird"]);
  });

  await test.step("a finished card is not drawn again when its actor is edited", async () => {
    expect(await countRedraws(gm, () => change(gm, elaran, { "system.role": "Scout" }))).toBe(0);
  });

  await test.step("a hit that is undone notifies whoever must answer it again", async () => {
    const before = (await player.shown()).messages.length;
    await button(gm.card(id), /^Undo/).click();
    await expect(button(waiting, /^Take it/)).toBeVisible();
    await expect.poll(async () => (await player.shown()).messages.length).toBe(before + 1);
  });

  await test.step("a call is answered on the sheet", async () => {
    await button(waiting, /^Take it/).click();
    await expect(waiting).toHaveCount(0);
    await gm.run(async (uuid) => (await game.system.api.callForTest([fromUuidSync(uuid)], {})).id, elaran);
    await waiting.getByText("The GM calls for a test").click();
    await waiting.locator('[data-flex-action="answer"]').first().click();
    await expect(waiting).toHaveCount(0);
    await change(gm, elaran, { "system.health.value": 5 });
  });

  await test.step("a folder of Items is dropped on a sheet", async () => {
    await gm.run(async (uuid) => {
      const folder = await Folder.create({ name: "Loot", type: "Item" });
      await Item.create({ name: "Lantern", type: "gear", folder: folder.id });
      await fromUuidSync(uuid).sheet._onDropFolder(new DragEvent("drop"), folder);
    }, elaran);
    await expect(sheet).toContainText("Lantern");
  });

  await test.step("a module can cancel an edit of the health bar", async () => {
    const health = await gm.run(async (uuid) => {
      const actor = fromUuidSync(uuid);
      const before = actor.system.health.value;
      Hooks.once("modifyTokenAttribute", () => false);
      await actor.modifyTokenAttribute("health", -1, true);
      const cancelled = actor.system.health.value - before;
      await actor.modifyTokenAttribute("health", -1, true);
      return [cancelled, actor.system.health.value - before];
    }, elaran);
    expect(health).toEqual([0, -1]);
  });

  await test.step("placing tokens draws no sheet", async () => {
    await table.settled();
    await player.run(() => {
      globalThis.renders = 0;
      Hooks.on("renderActorSheetV2", () => renders++);
    });
    await spawn(gm, { name: "Rat" }, 3);
    await table.settled();
    expect(await player.run(() => renders)).toBe(0);
    await change(gm, elaran, { "system.role": "Guide" });
    await expect.poll(() => player.run(() => renders)).toBeGreaterThan(0);
  });

  await test.step("a blind opposed roll is answered on the sheet, which shows no total", async () => {
    const ada = await gm.run(async () => {
      const [acting, opposition] = await Actor.createDocuments([
        { name: "Troll", type: "fudge" },
        { name: "Ada", type: "fudge", ownership: { default: 3 } },
      ]);
      await game.system.api.rollFudge(acting, { opposition, mode: "blind" });
      return opposition.uuid;
    });
    const asked = (await player.showSheet(ada)).getByRole("region", { name: "Waiting on you" });
    await asked.getByText(/^Oppose/).click();
    await expect(asked).toContainText("Do Anything");
    await expect(asked).not.toContainText("%");
    await asked.locator('[data-flex-action="answer"]').click();
    await expect(asked).toHaveCount(0);
  });
});
