import { expect, test } from "../../../support/table.ts";
import { change, give, spawn, uuidOf } from "../../cast.ts";
import { lastCard, messageCount, notice } from "../../support.ts";

const NAME = `"); game.hacked = true; // <b>`;

async function drag(seat, sheet, name, slot) {
  const row = sheet.locator("[data-item-id]").filter({ has: seat.page.getByText(name, { exact: true }) });
  await row.last().dragTo(seat.slot(slot), { sourcePosition: { x: 30, y: 12 } });
  await seat.settled();
}

async function press(seat, slot) {
  const before = await messageCount(seat);
  await expect(seat.slot(slot)).not.toHaveAccessibleName(/^Empty/);
  await seat.slot(slot).click();
  await expect(seat.cards).toHaveCount(before + 1);
  return lastCard(seat);
}

const itemOf = (seat, uuid, name) =>
  seat.run((given) => fromUuidSync(given.uuid).items.getName(given.name).uuid, { uuid, name });
const commands = (seat) => seat.run(() => game.macros.map(({ command }) => command));

test("a skill or gear on the hotbar rolls for the actor that it came from", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  const elaran = await uuidOf(gm, "Elaran");
  await give(player, elaran, { type: "skill", name: NAME });
  const sheet = await player.showSheet(elaran);

  await test.step("one macro however often it is dragged, holding ids alone, and good after a rename", async () => {
    const skill = await itemOf(player, elaran, NAME);
    await drag(player, sheet, NAME, 1);
    await expect(player.slot(1)).toHaveAccessibleName(`${NAME} (Elaran)`);
    await drag(player, sheet, NAME, 2);
    await expect(player.slot(2)).toHaveAccessibleName(`${NAME} (Elaran)`);
    expect(await commands(player)).toEqual([expect.not.stringMatching(/hacked|Elaran/)]);
    await change(player, skill, { name: "Juggling" });
    await change(player, elaran, { name: "Ela" });
    expect(await press(player, 2)).toMatchObject({ actor: elaran, skill: { name: "Juggling" } });
    await player.run((uuid) => fromUuidSync(uuid).delete().then(Boolean), skill);
    await player.slot(1).click();
    await notice(player, "This macro’s skill or gear no longer exists");
  });

  await test.step("gear brings its skill, and says when it is broken", async () => {
    await drag(player, sheet, "Hunting Knife", 3);
    expect(await press(player, 3)).toMatchObject({ attack: true, gear: [{ name: "Hunting Knife" }] });
    await change(player, await itemOf(player, elaran, "Hunting Knife"), {
      name: "<i>Knife</i>",
      "system.broken": true,
    });
    await player.slot(3).click();
    await notice(player, "<i>Knife</i> is broken");
  });

  await test.step("an unlinked token, whichever is selected", async () => {
    const [, second] = await spawn(gm, { items: [{ type: "skill", name: "Lurking" }] }, 2);
    const window = await gm.showSheet(second);
    await drag(gm, window, "Lurking", 1);
    await gm.closeWindow(window);
    await gm.select(gm.token("Bandit").first());
    expect(await press(gm, 1)).toMatchObject({ actor: second, skill: { name: "Lurking" } });
  });

  await test.step("a Roll for Fudge skill", async () => {
    const window = await gm.showSheet(
      await gm.run(async () => (await Actor.create({ name: "Bob", type: "fudge" })).uuid),
    );
    await drag(gm, window, "Do Anything", 2);
    expect(await press(gm, 2)).toMatchObject({ type: "fudge", speaker: "Bob" });
  });

  await test.step("a player who may not use scripts is told so", async () => {
    await change(gm, await player.run(() => game.user.uuid), { permissions: { MACRO_SCRIPT: false } });
    await table.settled();
    await drag(player, sheet, "Tracking", 4);
    await notice(player, "You may not use script macros");
    expect(await commands(player)).toHaveLength(4);
  });
});
