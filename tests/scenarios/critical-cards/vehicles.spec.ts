import { expect, test } from "../../support/table.ts";
import { ARMOR, attack, button, change, give, ONE_DAMAGE, TWO_DAMAGE, vitals } from "../cast.ts";
import { criticalCards, draw, held, importVehicle, lines, loadDraw, seat, tryCard } from "./cast.ts";
import { inEdit } from "../support.ts";

const lastTest = () => {
  const { aboard, gear, hindrances } = game.messages.contents.at(-1).system;
  return { aboard, gear: gear.map(({ name }) => name), hindrances: hindrances.map(({ name }) => name) };
};

test("a vehicle goes from a hit through a card and a hindered test to repair, with a player aboard", async ({
  table,
}) => {
  const { gm, player, elaran, thrack, bandit } = await seat(table);
  const ship = await importVehicle(gm, "tramp-freighter");
  const shipSheet = await gm.showSheet(ship);
  const sheet = await player.showSheet(elaran);
  const row = sheet.locator("[data-vehicle]");
  await give(gm, elaran, { type: "skill", name: "gunnery", system: { rank: 2 } });

  await test.step("crew come aboard by drag and drop, once each", async () => {
    for (const name of ["Elaran", "Thrack", "Elaran", "Tramp Freighter"]) {
      await (await gm.entry("actors", name)).dragTo(shipSheet.locator(".fe-crew"));
      await table.settled();
    }
    await expect(gm.notifications).toContainText("Tramp Freighter cannot join a crew");
    await expect(shipSheet.locator(".fe-crew li")).toHaveText(["Elaran", "Thrack"]);
    expect(await gm.run((uuid) => fromUuidSync(uuid).system.onPartySide, ship)).toBe(true);
    await gm.openTab("chat");
  });

  await test.step("it tests by its crew level", async () => {
    await button(await inEdit(shipSheet), "Advanced").click();
    await table.settled();
    await button(shipSheet, /^Attack,/).click();
    await table.settled();
    expect(await lines(gm.cards.last())).toEqual(["Normal +2 Check", "Advanced +3 Edge", "Laser Cannons +1 Edge"]);
  });

  await test.step("a player who does not own it meets its hits, undoes them and mends its shield", async () => {
    const id = await attack(gm, bandit, [ship], ONE_DAMAGE);
    for (const [choice, expected] of [
      ["Take it 11 hull left", { health: 11, armor: 2 }],
      ["Undo", { health: 12, armor: 2 }],
      [/^Spend armor/, { health: 12, armor: 1 }],
      ["Undo", { health: 12, armor: 2 }],
      [/^Use shield/, { health: 12, armor: 1 }],
    ]) {
      await button(player.card(id), choice).click();
      await table.settled();
      expect(await vitals(player, ship)).toMatchObject(expected);
    }
    await button(row, "Repair the shield of Tramp Freighter").click();
    await table.settled();
    expect((await vitals(player, ship)).armor).toBe(2);
  });

  await test.step("it draws from the vehicle decks", async () => {
    const id = await attack(gm, bandit, [ship], TWO_DAMAGE);
    await button(player.card(id), /^Take it/).click();
    await loadDraw(gm, 5, 0.4);
    await button(gm.card(id), /^Draw a critical/).click();
    await table.settled();
    expect(await held(player, ship)).toEqual(["The Shudders"]);
  });

  await test.step("a crew member has their own skill, its gear, and the hindrances of both", async () => {
    await loadDraw(gm, 7);
    await draw(gm, elaran);
    await table.settled();
    await button(row, /^Tramp Freighter,/).click();
    await table.settled();
    expect(await lines(player.cards.last())).toEqual([
      "Normal +2 Check",
      "gunnery +2 Edge",
      "Laser Cannons +1 Edge",
      "Cracked Ribs −1 Edge",
      "The Shudders −1 Edge",
    ]);
    await expect(player.cards.last()).toContainText("Aboard Tramp Freighter");
    await row.getByRole("combobox").selectOption({ label: "Stealth" });
    await expect(button(row, "Tramp Freighter, 56%")).toBeVisible();
  });

  await test.step("they repair it from their own sheet, as aboard", async () => {
    await give(gm, ship, { type: "gear", name: "Toolbox", system: { edge: 1, links: [{ name: "Survival" }] } });
    await tryCard(player, sheet.locator(".fe-held"), /^Repair/, "Elaran: Survival", [6, 1]);
    await table.settled();
    expect(await player.run(lastTest)).toMatchObject({
      aboard: ship,
      gear: ["Toolbox"],
      hindrances: ["Cracked Ribs", "The Shudders"],
    });
    expect([await held(player, ship), await held(player, elaran)]).toEqual([[], ["Cracked Ribs"]]);
  });

  await test.step("at 0 hull it draws its size's Final card, which they try to escape", async () => {
    await change(gm, ship, { "system.health.value": 1 });
    const id = await attack(gm, bandit, [ship], ONE_DAMAGE);
    await button(player.card(id), /^Take it/).click();
    await loadDraw(gm, 10);
    await button(gm.card(id), /^Draw a critical/).click();
    const final = criticalCards(player).filter({ hasText: "The Long Groan" });
    await tryCard(player, final, /^Escape test/, "Elaran: Survival", [1, 1, 1, 1]);
    await expect(final).toContainText("Destroyed");
    expect(await player.run(lastTest)).toEqual({ aboard: ship, gear: ["Toolbox"], hindrances: [] });
    const repair = (uuid) =>
      fromUuidSync(uuid)
        .system.rest()
        .catch(({ message }) => message);
    expect(await gm.run(repair, ship)).toContain("Tramp Freighter");
    expect((await vitals(gm, ship)).health, "a wreck gets no Full repair").toBe(0);
  });

  await test.step("a deleted crew member drops off the list, and one who leaves loses the row", async () => {
    await gm.run(async (uuid) => {
      await fromUuidSync(uuid).delete();
    }, thrack);
    await expect(shipSheet.locator(".fe-crew li")).toHaveText(["Elaran"]);
    await button(shipSheet, "Take Elaran off the crew").click();
    await expect(row).toHaveCount(0);
    await expect(sheet.locator(".fe-held li")).toHaveCount(1);
    expect(await draw(player, ship)).toBe("You do not own Tramp Freighter.");
  });
});

test("a new vehicle is playable, and its sheet follows its size, its crew and its reader", async ({ table }) => {
  const { gm, player, elaran, bandit } = await seat(table);
  const cart = await gm.run(
    async (crew) => {
      const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER };
      return (await Actor.create({ name: "Cart", type: "vehicle", ownership, system: { crew } })).uuid;
    },
    [elaran, bandit],
  );
  const sheet = await gm.showSheet(cart);
  expect(await vitals(gm, cart)).toMatchObject({ health: 5, max: 5 });
  await button(await inEdit(sheet), "Large").click();
  await table.settled();
  expect(await vitals(gm, cart)).toMatchObject({ health: 12, max: 12 });

  await test.step("a token that is renamed or deleted shows at once", async () => {
    await gm.run(async (uuid) => {
      await fromUuidSync(uuid).token.update({ name: "Lookout" });
    }, bandit);
    await expect(sheet.locator(".fe-crew li")).toHaveText(["Elaran", "Lookout"]);
    await gm.run(async (uuid) => {
      await fromUuidSync(uuid).token.delete();
    }, bandit);
    await expect(sheet.locator(".fe-crew li")).toHaveText(["Elaran"]);
  });

  await test.step("the end of its crew's fight is the end of its own", async () => {
    await give(gm, cart, ARMOR, { type: "critical", name: "Dent" });
    await change(gm, cart, { "system.armor.spent": 1 });
    await gm.closeWindow(sheet);
    await gm.toggleCombat("Elaran");
    await gm.tracker("startCombat");
    await gm.endCombat();
    await table.settled();
    expect([(await vitals(gm, cart)).armor, await held(gm, cart)]).toEqual([1, []]);
  });

  await test.step("an observer opens a crew member's sheet, and changes nothing", async () => {
    const seen = await player.showSheet(cart);
    await expect(button(seen, "Take Elaran off the crew")).toHaveCount(0);
    await button(seen, "Elaran").click();
    await expect(player.window("Elaran").locator("[data-vehicle]")).toContainText("Cart");
  });

  await test.step("a deleted vehicle leaves its crew's sheets", async () => {
    await gm.run(async (uuid) => {
      await fromUuidSync(uuid).delete();
    }, cart);
    await expect(player.window("Elaran").locator("[data-vehicle]")).toHaveCount(0);
  });
});
