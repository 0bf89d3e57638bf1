import { expect, test } from "../../../support/table.ts";
import { attack, button, give as giveItems, spawn, uuidOf } from "../../cast.ts";
import { lines, tryCard } from "../../critical-cards/cast.ts";
import { inEdit, journal, messageCount, notice, unfold } from "../../support.ts";

const statuses = (seat, uuid) =>
  seat.run((wanted) => [...fromUuidSync(wanted).statuses].sort((a, b) => a.localeCompare(b)), uuid);
const give = (seat, uuid, id) =>
  seat.run(
    async (given) => {
      await fromUuidSync(given.uuid).toggleStatusEffect(given.id);
    },
    { uuid, id },
  );
const poolOf = (seat, id) => seat.run((wanted) => game.messages.get(wanted).system.pool, id);
const chance = (sheet, skill) =>
  button(sheet, new RegExp(`^${skill}`))
    .first()
    .locator(".fe-chance");

/** Counts the drawings of sheets in a tab while something is done. */
async function sheetDrawings(table, seat, action) {
  await seat.run(() => {
    globalThis.drawn = 0;
    globalThis.counter ??= Hooks.on("renderActorSheetV2", () => {
      drawn++;
    });
  });
  await action();
  await table.settled();
  return seat.run(() => drawn);
}

test("conditions change the odds and the dice, and a card keeps its own", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  const elaran = await uuidOf(gm, "Elaran");
  const [bandit] = await spawn(gm, {});
  const [thug] = await spawn(gm, { name: "Thug" });
  await table.settled();
  const sheet = await player.showSheet(elaran);

  await test.step("a sheet shows a condition only while it is on, and not as an effect", async () => {
    await expect(sheet.locator(".fe-conditions")).toHaveCount(0);
    await expect(chance(sheet, "Survival")).toHaveText("63%");
    await player.toggleStatus("Elaran", "shaken");
    await expect(sheet.locator(".fe-condition")).toHaveText([/Shaken/]);
    await expect(chance(sheet, "Survival")).toHaveText("44%");
    await expect(sheet.locator(".fe-effects")).toHaveCount(0);
    await button(sheet, "Shaken").click();
    await expect(chance(sheet, "Survival")).toHaveText("63%");
    await expect(sheet.locator(".fe-conditions")).toHaveCount(0);
  });

  await test.step("attacks on the sheet, in the dialog and in the HUD follow the target", async () => {
    expect(await sheetDrawings(table, player, () => player.target("Bandit"))).toBe(0);
    expect(await sheetDrawings(table, player, () => give(gm, thug, "cover"))).toBe(0);
    const dialog = player.window("Test: Elaran");
    await button(sheet, /^Archery/)
      .first()
      .click({ modifiers: ["Shift"] });
    await expect(dialog.locator(".fe-big-odds strong")).toHaveText("69%");
    await give(gm, bandit, "exposed");
    await expect(dialog).toContainText(/79%.*Target: Exposed/s);
    await expect(chance(sheet, "Archery")).toHaveText("79%");
    await expect(chance(sheet, "Survival")).toHaveText("63%");
    await player.closeWindow(dialog);
    await player.target("Thug");
    await expect(chance(sheet, "Archery")).toHaveText("54%");

    await gm.target("Elaran");
    const normal = (await gm.openHud("Thug")).locator(".fe-hud [data-situation=normal]");
    await expect(normal).toHaveText("63%");
    await give(player, elaran, "cover");
    await expect(normal).toHaveText("44%");
  });

  await test.step("a card names them, keeps them with another target, and follows a switch to a test", async () => {
    const id = await attack(player, elaran, [thug], [1, 1, 1], { skill: "Archery" });
    const card = player.card(id);
    await expect(card.locator(".fe-circumstances")).toHaveText("Target: In cover");
    await gm.loadDice(6, [5]);
    await button(await unfold(card), "Make it a test").click();
    await expect(card.locator(".fe-die.check:not(.struck)")).toHaveText(["1", "5"]);
    await expect(card).not.toContainText("In cover");
    await button(card, "Make it an attack").click();
    await expect(card.locator(".fe-die.check.struck")).toHaveText(["5"]);

    const hit = await attack(player, elaran, [thug], [5, 1, 1], { skill: "Archery" });
    await player.target("Bandit");
    await button(await unfold(player.card(hit)), "Change target").click();
    await expect(player.card(hit)).toContainText(/Target: In cover.*Bandit/s);
    expect(await poolOf(gm, hit)).toEqual({ check: 1, edge: 2 });
  });

  await test.step("Rest ends them, and so does the end of a fight", async () => {
    await button(await inEdit(sheet), "Inspired").click();
    await expect.poll(() => statuses(gm, elaran)).toEqual(["cover", "inspired"]);
    await button(sheet, "Rest").click();
    await expect.poll(() => statuses(gm, elaran)).toEqual([]);
    await gm.toggleCombat("Bandit");
    await gm.tracker("startCombat");
    await gm.endCombat();
    await expect.poll(() => statuses(gm, bandit)).toEqual([]);
    expect(await statuses(gm, thug)).toEqual(["cover"]);
  });

  await test.step("a module's effect loses its condition to Rest, and keeps what else it does", async () => {
    const effects = await player.run(async (uuid) => {
      const actor = fromUuidSync(uuid);
      const changes = [{ key: "system.bonus.armor", mode: 2, value: "1" }];
      await actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Cower", statuses: ["shaken"], changes }]);
      await actor.system.rest();
      return actor.effects.map(({ name, statuses: held }) => [name, held.size]);
    }, elaran);
    expect(effects).toEqual([["Cower", 0]]);
  });

  await test.step("being shaken is no hindrance, and so counts on an escape test", async () => {
    await give(player, elaran, "shaken");
    await giveItems(gm, elaran, { type: "critical", name: "Doom", system: { severity: "final" } });
    await tryCard(player, sheet, /^Escape test/, "Elaran: Survival", [5, 1, 1]);
    await expect(player.cards.last()).toContainText("of 2 needed");
    expect(await lines(player.cards.last())).toEqual(["Normal +2 Check", "Survival +1 Edge", "Shaken −1 Check"]);
  });
});

test("Inspired gives one die to one test, and a hidden roll keeps it in view", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  const elaran = await uuidOf(gm, "Elaran");
  const roll = (options = {}) => attack(player, elaran, [], [], { attack: false, ...options });
  const edgeOf = async (id) => (await poolOf(player, id)).edge;

  await test.step("of two rolls at once, one has the die", async () => {
    await give(player, elaran, "inspired");
    const edges = await player.run(async (uuid) => {
      const rolls = [1, 2].map(() => game.system.api.rollTest(fromUuidSync(uuid)));
      return (await Promise.all(rolls)).map(({ system }) => system.pool.edge);
    }, elaran);
    expect(edges.sort()).toEqual([0, 1]);
    expect(await statuses(player, elaran)).toEqual([]);
  });

  await test.step("a roll that a module cancels uses nothing up", async () => {
    await give(player, elaran, "inspired");
    await player.run(async (uuid) => {
      Hooks.once("flex-edge.preTest", () => false);
      await game.system.api.rollTest(fromUuidSync(uuid));
    }, elaran);
    expect(await statuses(player, elaran)).toEqual(["inspired"]);
  });

  await test.step("a hidden roll has it once, and ends it when revealed", async () => {
    const [first, second] = [await roll({ mode: "blind" }), await roll({ mode: "blind" })];
    expect([await edgeOf(first), await edgeOf(second)]).toEqual([1, 0]);
    await table.settled();
    expect(await statuses(gm, elaran)).toEqual(["inspired"]);
    await button(gm.card(first), "Reveal").click();
    await expect(player.card(first).locator(".fe-circumstances")).toHaveText("Inspired");
    await expect.poll(() => statuses(player, elaran)).toEqual([]);
  });

  await test.step("revealing an old roll leaves an Inspired that was given since", async () => {
    await give(player, elaran, "inspired");
    const hidden = await roll({ mode: "gm" });
    await gm.select("Elaran");
    await gm.say("/condition inspired");
    await button(gm.card(hidden), "Reveal").click();
    await table.settled();
    expect(await edgeOf(await roll())).toBe(1);
    expect(await statuses(player, elaran)).toEqual([]);
  });
});

test("/condition applies to one's own, and waits for the owner of anyone else", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1", { lang: "fr" });
  const elaran = await uuidOf(gm, "Elaran");
  const [bandit] = await spawn(gm, {});
  await table.settled();

  await test.step("an unknown condition is refused by name", async () => {
    await gm.say("/condition sleepy");
    await notice(gm, /sleepy.*is not a condition.*Shaken/);
    expect(await messageCount(gm)).toBe(0);
  });

  await test.step("typed twice in French, it is on her own token once", async () => {
    await player.select("Elaran");
    await player.say("/état à couvert");
    await player.say("/condition cover");
    expect(await player.run((uuid) => fromUuidSync(uuid).effects.size, elaran)).toBe(1);
    expect([await statuses(player, elaran), await messageCount(player)]).toEqual([["cover"], 0]);
  });

  await test.step("on her target it waits for the GM, who may decline", async () => {
    await player.target("Bandit");
    await player.say("/condition exposed");
    await expect(player.cards.last()).toContainText(/Exposé.*Bandit/s);
    await expect(player.cards.last().locator("[data-flex-action]")).toHaveCount(0);
    await button(gm.cards.last(), "Decline").click();
    await expect(gm.cards.last()).toContainText("declined");
    expect(await statuses(gm, bandit)).toEqual([]);
    await player.say("/condition exposed");
    await button(gm.cards.last(), "Apply").click();
    await expect.poll(() => statuses(player, bandit)).toEqual(["exposed"]);
  });

  await test.step("a link applies to the GM's targets at once", async () => {
    const [page] = await journal(gm, "<p>[[/condition shaken]]</p>");
    await gm.target("Bandit", "Elaran");
    await button(page, "Shaken").click();
    await expect.poll(() => statuses(player, elaran)).toEqual(["cover", "shaken"]);
    await expect.poll(() => statuses(player, bandit)).toEqual(["exposed", "shaken"]);
  });
});
