import type { Locator } from "@playwright/test";
import { ARMOR, attack, button, give, spawn, TWO_DAMAGE, uuidOf, vitals } from "../scenarios/cast.ts";
import { criticalCards, held, loadDraw } from "../scenarios/critical-cards/cast.ts";
import { BLANKS, PLUSES, roll } from "../scenarios/roll-for-fudge/cast.ts";
import { expect, type Seat, test } from "../support/table.ts";

const MOST_TABS = 120;

/** Tabs forwards or backwards to a control, which must show that it has the focus. */
async function tabTo(seat: Seat, control: Locator): Promise<void> {
  const target = await control.elementHandle();
  const nextKey = (element: Element) => {
    const focused = document.activeElement;
    if (focused === element) return null;
    return focused.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING ? "Tab" : "Shift+Tab";
  };
  for (let tabs = 0, key; tabs < MOST_TABS && (key = await target.evaluate(nextKey)); tabs++) {
    await seat.page.keyboard.press(key);
  }
  await expect(control).toBeFocused();
  const isOutlined = (element: Element) => getComputedStyle(element).outline.includes("solid");
  expect(await control.evaluate(isOutlined), "the focus shows").toBe(true);
}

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
    await tabTo(seat, control);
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
