import type { Locator } from "@playwright/test";
import { axeFindings, cutOff } from "../../looks/checks.ts";
import { keyTo } from "../../support/keys.ts";
import { expect, type Seat, type Table, test } from "../../support/table.ts";
import { ARMOR, attack, button, change, give, spawn, TWO_DAMAGE, uuidOf, vitals } from "../cast.ts";
import { gear, stacks, startCombat } from "../flex-edge/gear/cast.ts";
import { BLANKS, PLUSES, roll, stateOf } from "../roll-for-fudge/cast.ts";

const PHONE = { phone: true, canvas: false, sidebar: "collapsed" } as const;
const MEDICINE = { type: "skill", name: "Medicine", system: { rank: 1, heals: true, patients: "creatures" } };
const ABILITY = { type: "ability", name: "Rain of Arrows", system: { uses: 3, roll: "attack" } };

/** Every control in a window is big enough for a finger, and nothing is cut off. */
async function expectFitsFingers(seat: Seat): Promise<void> {
  const small = await seat.windows
    .locator("button, summary, select, textarea, input[type=text], label:has(input)")
    .evaluateAll((controls) =>
      controls
        .filter((control) => control.checkVisibility() && Math.min(control.offsetWidth, control.offsetHeight) < 44)
        .map(({ outerHTML }) => outerHTML.slice(0, 100)),
    );
  expect([...small, ...(await cutOff(seat, ".fe-window .fe-page"))]).toEqual([]);
}

/** Plays an evening on the sheet alone. `press` works a control. */
async function playEvening(table: Table, press: (control: Locator, player: Seat) => Promise<void>, byKeys: boolean) {
  const gm = await table.join("gm");
  const elaran = await uuidOf(gm, "Elaran");
  const rat = { name: "Rat", system: { health: { value: 2, max: 2 } }, items: [gear("Idol")] };
  const [bandit] = await spawn(gm, {});
  const [victim] = await spawn(gm, rat);
  await give(gm, elaran, ARMOR, MEDICINE, ABILITY, gear("Dart", { weapon: true, quantity: 6 }));
  const player = await table.join("player1", PHONE);
  const sheet = player.window("Elaran").first();
  const waiting = sheet.getByRole("region", { name: /^Waiting on you/ });
  const lastRoll = sheet.getByRole("region", { name: /^Your last roll/ });
  async function use(control: Locator) {
    await press(control, player);
    await table.settled();
  }
  async function goToWaiting(first: Locator) {
    await table.settled();
    await expect(waiting).toBeInViewport();
    if (byKeys) await player.page.keyboard.press("n");
    else if (await waiting.locator("summary").count()) await use(waiting.locator("summary"));
    await (byKeys ? expect(first).toBeFocused() : expect(first).toBeInViewport());
  }

  await test.step("the player's sheet opens by itself, and fills the screen", async () => {
    expect(await sheet.boundingBox()).toEqual({ x: 0, y: 0, width: 390, height: 844 });
    await expect(lastRoll).toHaveCount(0);
  });

  await test.step("a call is answered, and the result shows on the sheet", async () => {
    await gm.run(
      (uuid) => game.system.api.callForTest([fromUuidSync(uuid)], { prompt: "Quiet" }).then(Boolean),
      elaran,
    );
    await goToWaiting(waiting.getByRole("button").first());
    await player.loadDice(6, [6, 1, 1]);
    await use(button(waiting, /^Survival/));
    await expect(lastRoll.getByText("Success", { exact: true })).toBeInViewport();
    if (!byKeys) await expect(sheet.locator(".fe-name"), "the sheet has not scrolled").toBeInViewport();
    await expect(waiting).toHaveCount(0);
    await use(button(lastRoll, "Details and corrections"));
    await expect(lastRoll.locator(".fe-sources")).toBeVisible();
  });

  await test.step("a chosen foe is attacked, through the dialog, and falls", async () => {
    await startCombat(gm, "Rat");
    await use(button(sheet, "Target Rat"));
    await use(button(sheet, "Options for Archery"));
    await player.loadDice(6, [5, 6, 6, 6, 6]);
    await use(button(player.window("Test: Elaran"), /^(Roll|Attack)/));
    await expect(lastRoll.locator(".fe-felled")).toBeInViewport();
    expect(await vitals(gm, victim)).toMatchObject({ health: 0, defeated: true });
  });

  await test.step("armor stops one hit, and the next is taken", async () => {
    await attack(gm, bandit, [elaran], TWO_DAMAGE);
    await attack(gm, bandit, [elaran], [5, 1, 1]);
    await goToWaiting(button(waiting, /^Take it/).first());
    expect(await vitals(gm, elaran)).toMatchObject({ health: 5, armor: 1 });
    await expect(button(waiting, /^Take it/).locator(".fe-note")).toHaveText([/3/, /4/], { useInnerText: true });
    if (!byKeys) expect(await axeFindings(player, ".fe-dock")).toEqual([]);
    await use(button(waiting, /^Spend armor/).first());
    await use(button(waiting, /^Take it/));
    expect(await vitals(gm, elaran)).toMatchObject({ health: 4, armor: 0 });
  });

  await test.step("the player heals themselves, choosing the patient on the card", async () => {
    await gm.run(() => game.combats.contents[0].delete().then(Boolean));
    await player.loadDice(6, [5, 1, 1]);
    await use(button(sheet, /^Medicine,/).first());
    await use(button(lastRoll, /^Choose/));
    await use(button(player.window(/^Choose/), /^Elaran/));
    expect((await vitals(gm, elaran)).health).toBe(5);
  });

  await test.step("loot is taken from the sheet", async () => {
    await button(await gm.showSheet(victim), "Offer loot").click();
    await goToWaiting(button(waiting, "Take Idol"));
    await use(button(waiting, "Take Idol"));
    expect(await stacks(gm, elaran, "Idol")).toEqual([1]);
    await expect(waiting).toHaveCount(0);
  });

  await test.step("an advance is spent", async () => {
    await change(gm, elaran, { "system.advances": 1 });
    await use(button(sheet.locator(".fe-advance"), /Stealth/));
    expect(await gm.run((uuid) => fromUuidSync(uuid).items.getName("Stealth").system.rank, elaran)).toBe(2);
  });
  return { gm, player, sheet, lastRoll, elaran, use };
}

test("an evening is played by touch on a phone's sheet, whose every target fits a finger", async ({ table }) => {
  async function tap(control: Locator, seat: Seat) {
    await control.waitFor();
    await expectFitsFingers(seat);
    await control.tap();
  }
  const { gm, player, sheet, lastRoll, elaran, use } = await playEvening(table, tap, false);

  await test.step("the other odds show without a pointer, a row unfolds to Give, and the party is one tap away", async () => {
    await expect(sheet.locator(".fe-odds span").first()).toBeVisible();
    await use(button(sheet, "About Dart"));
    await expect(button(sheet, "Give Dart")).toBeVisible();
    await use(button(sheet, "The party"));
    await use(button(player.window("The party"), "Close Window"));
  });

  await test.step("a GM's secret roll for the character is not shown, and the player's blind roll has no result", async () => {
    await attack(gm, elaran, [], [6, 6], { attack: false, mode: "gm" });
    await table.settled();
    await expect(lastRoll).toContainText("Medicine");
    const blind = await attack(player, elaran, [], [6, 6], { attack: false, mode: "blind" });
    await expect(lastRoll).toHaveText(/^\s*Your last roll\s*Only the GM sees the result.\s*$/);
    await button(gm.card(blind), "Reveal").click();
    await expect(lastRoll).toContainText("Success");
    await gm.run((id) => game.messages.get(id).delete().then(Boolean), blind);
    await expect(lastRoll).toContainText("Medicine");
  });

  await test.step("on a wide screen the sheet is a window again, without the last roll", async () => {
    await player.page.setViewportSize({ width: 1200, height: 900 });
    await expect(lastRoll).toHaveCount(0);
    expect((await sheet.boundingBox()).width).toBe(500);
  });
});

test("the same evening is played by keyboard", async ({ table }) => {
  async function press(control: Locator) {
    await keyTo(control);
    await control.page().keyboard.press("Enter");
  }
  const { player } = await playEvening(table, press, true);
  expect(await player.clicks()).toBe(0);
});

test("on a phone a Roll for Fudge player rolls, buys a skill and opposes, on the sheet", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1", PHONE)];
  const owner = await player.run(() => game.user.id);
  const [ada, rival] = await gm.run(async (id) => {
    const made = await Actor.create([
      { name: "Ada", type: "fudge", ownership: { [id]: 3 }, system: { points: 5 } },
      { name: "Rival", type: "fudge" },
    ]);
    return made.map(({ uuid }) => uuid);
  }, owner);
  await player.closeWindow(player.window("Elaran"));
  const sheet = await player.showSheet(ada);
  const lastRoll = sheet.getByRole("region", { name: /^Your last roll/ });

  await player.loadDice("f", PLUSES);
  await button(sheet, /^Do Anything,/).tap();
  await gm.loadDice("f", BLANKS);
  await button(gm.cards.last(), /Fair/).click();
  await lastRoll.getByRole("textbox").fill("Climb");
  await expectFitsFingers(player);
  await button(lastRoll, "Buy").tap();
  await table.settled();
  expect(await stateOf(gm, ada)).toContain("(Climb 1)");

  await roll(gm, rival, BLANKS, { opposition: ada });
  await sheet
    .getByRole("region", { name: /^Waiting on you/ })
    .locator("summary")
    .tap();
  await expectFitsFingers(player);
  await player.loadDice("f", BLANKS);
  await button(sheet.locator(".fe-waiting-choices"), /^Climb/).tap();
  await expect(lastRoll).toContainText("Rival");
});
