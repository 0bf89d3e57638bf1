import type { Locator } from "@playwright/test";
import {
  ARMOR,
  attack,
  button,
  change,
  give,
  ONE_DAMAGE,
  spawn,
  TWO_DAMAGE,
  uuidOf,
  vitals,
} from "../scenarios/cast.ts";
import { criticalCards, held, loadDraw } from "../scenarios/critical-cards/cast.ts";
import { BLANKS, PLUSES, roll } from "../scenarios/roll-for-fudge/cast.ts";
import { keyTo } from "../support/keys.ts";
import { expect, type Seat, test } from "../support/table.ts";

function focusIsIn(place: Locator): Promise<void> {
  return expect(place.locator(":focus")).toHaveCount(1);
}

test("a whole fight is played by keyboard, and the focus is never lost", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const elaran = await uuidOf(gm, "Elaran");
  const [bandit] = await spawn(gm, { system: { health: { value: 5, max: 5 } }, items: [ARMOR] });
  await give(gm, elaran, ARMOR);
  const sheet = await player.showSheet(elaran);
  async function use(seat: Seat, control: Locator, key = "Enter") {
    await keyTo(control);
    await seat.page.keyboard.press(key);
    await table.settled();
  }

  await test.step("a roll from the sheet, and one through the dialog", async () => {
    await player.loadDice(6, [1, 1, 1]);
    await use(player, button(sheet, /^Survival,/), "Space");
    await expect(player.cards.last()).toContainText("Failure");
    await expect(button(sheet, /^Survival,/)).toBeFocused();

    await use(player, button(sheet, "Options for Archery"));
    const dialog = player.window("Test: Elaran");
    await use(player, dialog.getByRole("radio", { name: "Normal" }), "ArrowRight");
    await expect(dialog.getByRole("radio", { name: "Advantage", exact: true })).toBeFocused();
    await player.loadDice(6, [5, 1, 1, 1, 1]);
    await use(player, button(dialog, "Roll"));
    await expect(player.cards.last()).toContainText(/Hit: 1 damage.*Advantage/s);
    await expect(button(sheet, "Options for Archery")).toBeFocused();
  });

  await test.step("a target is chosen, and someone else's answer leaves the focus on the card", async () => {
    await use(player, button(player.cards.last(), "Choose a target"));
    await focusIsIn(player.window("Choose a target"));
    await use(player, button(player.window("Choose a target"), "Bandit"));
    await focusIsIn(player.cards.last());
    await use(gm, button(gm.cards.last(), /^Spend armor/));
    expect(await vitals(gm, bandit)).toMatchObject({ health: 5, armor: 0 });
    await expect(button(gm.cards.last(), "Undo")).toBeFocused();
    await focusIsIn(player.cards.last());
  });

  await test.step("a hit is settled, undone and taken, and earns a critical", async () => {
    const id = await attack(gm, bandit, [elaran], TWO_DAMAGE);
    await use(player, button(player.card(id), /^Spend armor/), "Space");
    await expect(button(player.card(id), "Undo")).toBeFocused();
    await use(player, button(player.card(id), "Undo"));
    await expect(button(player.card(id), /^Take it/)).toBeFocused();
    await use(player, button(player.card(id), /^Take it/));
    expect(await vitals(player, elaran)).toMatchObject({ health: 3, armor: 1 });
    await loadDraw(gm, 8);
    await use(gm, button(gm.card(id), /^Draw a critical/));
    expect(await held(player, elaran)).toEqual(["Cracked Ribs"]);
    await focusIsIn(gm.card(id));
    await focusIsIn(player.card(id));
  });

  await test.step("a treatment fails from chat, and after a Rest succeeds from the sheet", async () => {
    async function treat(from: Locator, faces: number[]) {
      await player.loadDice(6, faces);
      await use(player, button(from, /^Treat/));
      await use(player, button(player.window(/^To treat/), /^Elaran: Survival/));
      await expect(button(from, /^Treat/)).toHaveCount(0);
      await focusIsIn(from);
    }
    await treat(criticalCards(player), [1, 1]);
    await use(player, button(sheet, "Rest"));
    await expect(button(sheet, "Rest")).toBeFocused();
    await treat(sheet, [6, 1]);
    expect([await held(player, elaran), (await vitals(player, elaran)).health]).toEqual([[], 5]);
  });

  expect(await table.clicks()).toBe(0);
});

test("a row is one Tab stop, arrows move within and between rows, and keys go to the party and to what waits", async ({
  table,
}) => {
  const [gm, player] = [await table.join("gm", { sidebar: "collapsed" }), await table.join("player1")];
  const elaran = await uuidOf(gm, "Elaran");
  const [bandit] = await spawn(gm, { items: [ARMOR] });
  const { keyboard } = player.page;
  const sheet = await player.showSheet(elaran);
  const rows = sheet.locator(".fe-skills .fe-row");
  const [rollOf, advantageOf] = ["normal", "advantage"].map(
    (situation) => (row: number) => rows.nth(row).locator(`[data-situation="${situation}"]`),
  );
  async function expectAfter(keys: string[], control: Locator) {
    for (const key of keys) await keyboard.press(key);
    await expect(control).toBeFocused();
  }

  await test.step("Tab goes from row to row, and the arrows keep their column", async () => {
    await keyTo(rollOf(0));
    await expectAfter(["Tab"], rollOf(1));
    await expectAfter(["ArrowRight", "ArrowRight", "ArrowDown"], advantageOf(2));
    await expectAfter(["ArrowUp"], advantageOf(1));
    await expectAfter(["Home", "ArrowLeft"], rows.nth(1).getByRole("button").first());
    await expectAfter(["End", "Shift+Tab"], rollOf(0));
  });

  await test.step("a redraw keeps the focus and the stops, and a text box keeps its arrows", async () => {
    await expectAfter(["ArrowRight", "ArrowRight"], advantageOf(0));
    await change(gm, elaran, { "system.health.value": 4 });
    await expect(sheet.getByRole("textbox", { name: "Health" })).toHaveValue("4");
    await expectAfter(["Tab"], rollOf(1));
    const box = sheet.locator(".fe-gear [data-draft]");
    await keyTo(box);
    await expectAfter(["p", "n", "ArrowLeft", "e"], box);
    await expect(box).toHaveValue("pen");
    await expect(player.windows).toHaveCount(1);
  });

  await test.step("N finds the oldest hit on the player's closed sheet, and answers nothing", async () => {
    await keyTo(rollOf(0));
    await keyboard.press("n");
    await expect(player.notifications).toHaveText(/Nothing waits on you/);
    await keyboard.press("Escape");
    await expect(player.windows).toHaveCount(0);
    await give(gm, elaran, ARMOR);
    await attack(gm, bandit, [elaran], TWO_DAMAGE);
    await attack(gm, bandit, [elaran], ONE_DAMAGE);
    await table.settled();
    await expectAfter(
      ["n"],
      sheet
        .getByRole("group", { name: /2 damage/ })
        .getByRole("button")
        .first(),
    );
  });

  await test.step("N takes the GM to the card in chat, and P opens the party, also under a key of the user's own", async () => {
    await gm.run(() => ChatMessage.deleteDocuments(game.messages.map(({ id }) => id)).then(Boolean));
    const id = await attack(player, elaran, [bandit], [5, 1], { skill: null });
    await table.settled();
    await gm.page.keyboard.press("n");
    await expect(button(gm.card(id), /^Take it/)).toBeFocused();
    await gm.page.keyboard.press("p");
    await expect(gm.window("The party")).toBeVisible();

    await player.run(() => game.keybindings.set("flex-edge", "party", [{ key: "KeyJ", modifiers: ["Shift"] }]));
    await keyTo(rollOf(0));
    await expectAfter(["p", "j"], rollOf(0));
    await expect(player.windows).toHaveCount(1);
    await keyboard.press("Shift+J");
    await expect(player.window("The party")).toBeVisible();
  });
});

test("the star of four pluses spins, unless its reader has asked for less motion", async ({ table }) => {
  const gm = await table.join("gm");
  const ada = await gm.run(async () => (await Actor.create({ name: "Ada", type: "fudge" })).uuid);
  // An animation that has ended is no longer listed, so each is held at its start.
  await gm.page.addStyleTag({ content: "* { animation-play-state: paused !important }" });
  await roll(gm, ada, [...PLUSES, ...BLANKS], { opposition: 0 });
  await expect(gm.cards.last()).toContainText("Four pluses!");
  const moving = () => gm.run(() => document.getAnimations().map(({ animationName }) => animationName));

  await gm.page.emulateMedia({ reducedMotion: "no-preference" });
  expect(await moving()).toEqual(["fe-cheer"]);
  await gm.page.emulateMedia({ reducedMotion: "reduce" });
  expect(await moving()).toEqual([]);
});
