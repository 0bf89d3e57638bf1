import { expect, test } from "../../../support/table.ts";
import { ARMOR, button, change, clickTogether, give, SHIELD, spawn, uuidOf, vitals } from "../../cast.ts";
import { draw, held, importVehicle, loadDraw, tryCard } from "../../critical-cards/cast.ts";
import { BLANKS, MINUSES, roll } from "../../roll-for-fudge/cast.ts";
import { lastCard, messageCount } from "../../support.ts";

const rowOf = (page, name) => page.locator(".fe-member").filter({ has: page.page().getByText(name, { exact: true }) });
const names = (page) => page.locator(".fe-member-name");

async function openParty(seat) {
  await seat.tool("flexEdgeParty").click();
  return seat.window("The party");
}

test("the party page shows everyone live, and the GM acts on all in one click", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  const [elaran, thrack] = [await uuidOf(gm, "Elaran"), await uuidOf(gm, "Thrack")];
  await button(await player.openTab("actors"), "The party").click();
  await player.openTab("chat");
  const page = player.window("The party");
  const gmPage = gm.window("The party");

  await test.step("a player sees a friend's state as it changes, and none of the GM's buttons", async () => {
    await expect(names(page)).toHaveText(["Elaran", "Thrack"]);
    const ship = await importVehicle(gm, "tramp-freighter", { system: { crew: [elaran] } });
    await change(gm, ship, { name: "Kestrel" });
    await give(gm, thrack, ARMOR, { ...SHIELD, system: { shield: true, broken: true } });
    for (const uuid of [elaran, thrack, ship]) await change(gm, uuid, { "system.health.value": 2 });
    await gm.toggleStatus("Thrack", "shaken");
    await expect(rowOf(page, "Thrack")).toContainText(/Health\s+2\/5\s+Armor\s+1\/\d[^]*broken shield\s+Shaken/);
    await expect(rowOf(page, "Kestrel")).toContainText(/Hull\s+2\//);
    await expect(rowOf(page, "Thrack")).toHaveAttribute("data-drop-actor", thrack);
    await expect(button(page, /Rest|Award|Leave|ally/)).toHaveCount(0);
  });

  await test.step("resting takes two clicks in all, and leaves one line", async () => {
    const { clicks } = await table.cost(async () => button(await openParty(gm), "Rest everyone").click());
    expect(clicks).toBe(2);
    await expect(player.cards).toHaveText([/Elaran and Thrack rest\. Kestrel is fully repaired\./]);
    await expect(rowOf(page, "Thrack")).toContainText("5/5");
    await expect(page).not.toContainText("Shaken");
    expect((await vitals(gm, elaran)).health).toBe(5);
  });

  await test.step("shields, an advance and a call are one click each, and a double click is one", async () => {
    await button(gmPage, "Repair shields").click();
    await expect(page).not.toContainText("broken shield");
    await button(gmPage, "Award an advance").dblclick();
    await button(gmPage, "Give Thrack an advance").click();
    await expect(page.locator(".fe-member-advances")).toHaveText([/1 advance to/, /2 advances to/]);
    expect(await table.cost(() => button(gmPage, "Call for a test").click())).toEqual({ clicks: 1, writes: 1 });
    expect(await lastCard(gm)).toMatchObject({ type: "call", called: [{ actor: elaran }, { actor: thrack }] });
  });

  await test.step("a player treats a friend's card, and sees none that was drawn in secret", async () => {
    await loadDraw(gm, 8);
    await draw(gm, thrack);
    await tryCard(player, rowOf(page, "Thrack"), /^Treat/, "Elaran: Archery", [6, 6, 6, 6]);
    await expect.poll(() => held(gm, thrack)).toEqual([]);

    const secret = await gm.run(async (uuid) => {
      const message = await game.system.api.drawCritical(fromUuidSync(uuid));
      await message.update({ whisper: [game.user.id] });
      return message.id;
    }, thrack);
    await expect(gmPage.locator(".fe-member-card")).toHaveCount(1);
    await table.settled();
    await expect(page.locator(".fe-member-card")).toHaveCount(0);
    await button(gm.card(secret), "Reveal").click();
    await expect(page.locator(".fe-member-card")).toHaveCount(1);
  });

  await test.step("calls, advances, scaling and the forecast follow who is left out and who is added", async () => {
    const [wolf] = await spawn(gm, { name: "Wolf" });
    const scaledHealth = async () => (await vitals(gm, (await spawn(gm, { system: { scaling: 1 } }))[0])).max;
    const before = await scaledHealth();
    await button(gmPage, "Leave Thrack out of the party").dblclick();
    await expect(names(page)).toHaveText(["Elaran", "Kestrel"]);
    expect(await scaledHealth()).toBe(before - 1);

    await button(gmPage, "Add an ally").click();
    await button(gm.window("Add an ally"), "Wolf").click();
    await expect(names(page)).toHaveText(["Elaran", "Wolf", "Kestrel"]);
    await gm.say("/test");
    await expect.poll(() => lastCard(gm)).toMatchObject({ called: [{ actor: elaran }, { actor: wolf }] });
    await button(gmPage, "Award an advance").click();
    await expect(player.cards.last()).toContainText("An advance for Elaran, to spend");
    expect(await gm.run((uuid) => fromUuidSync(uuid).system.onPartySide, wolf)).toBe(true);
    await gm.select("Skarn the Foreman");
    await gm.tool("flexEdgeForecast").click();
    const forecast = gm.window("The fight");
    for (const [uuid, rows] of [
      [wolf, 1],
      [elaran, 1],
      [thrack, 0],
    ])
      await expect(forecast.locator(`.fe-lineup[data-marks="${uuid}"]`)).toHaveCount(rows);
    await gm.closeWindow(forecast);

    await gm.run(async (uuid) => (await fromUuidSync(uuid).token.update({ hidden: true })).id, wolf);
    await button(gmPage, "Put back Thrack").click();
    await expect(names(page)).toHaveText(["Elaran", "Thrack", "Kestrel"]);
    await button(gmPage, "Rest everyone").click();
    await expect(gm.cards.last()).toContainText("Elaran, Thrack, and Wolf rest.");
    await expect(player.cards.last()).toContainText("Elaran and Thrack rest.");
    expect(table.dump().messages.at(-1).content).not.toContain("Wolf");
  });

  await test.step("a dropped Fudge character shows points and skills, but no point from a hidden roll", async () => {
    const ada = await gm.run(async () => (await Actor.create({ name: "Ada", type: "fudge" })).uuid);
    await (await gm.entry("actors", "Ada")).dragTo(button(gmPage, "Add an ally"));
    await expect(rowOf(page, "Ada")).toContainText(/0 Fudge Points\s+Do Anything Fair/);
    await roll(gm, ada, [...MINUSES, ...BLANKS], { opposition: 0 });
    await expect(rowOf(page, "Ada")).toContainText("2 Fudge Points");
    await gm.run(async () => (await game.messages.contents.at(-1).update({ whisper: [game.user.id] })).id);
    await change(gm, ada, { "system.points": 5 });
    await expect(rowOf(gmPage, "Ada")).toContainText("5 Fudge Points");
    await expect(rowOf(page, "Ada")).toContainText("3 Fudge Points");
  });
});

test("a Rest leaves one line, and asks first in a running combat", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  const elaran = await uuidOf(gm, "Elaran");
  const [sheet, gmSheet] = [await player.showSheet(elaran), await gm.showSheet(elaran)];
  const rest = (uuid) => gm.run((wanted) => fromUuidSync(wanted).system.rest(), uuid);

  await test.step("two who click at once leave one", async () => {
    await clickTogether(button(sheet, "Rest"), button(gmSheet, "Rest"));
    await table.settled();
    await expect(player.cards).toHaveText([/Elaran rests\./]);
    await gm.closeWindow(gmSheet);
  });

  await test.step("No changes nothing, and Yes rests", async () => {
    await change(gm, elaran, { "system.health.value": 1 });
    await gm.toggleCombat("Elaran");
    await gm.tracker("startCombat");
    await table.settled();
    await button(sheet, "Rest").click();
    await button(player.dialog, "No").click();
    await table.settled();
    expect([(await vitals(gm, elaran)).health, await messageCount(gm)]).toEqual([1, 1]);
    await button(sheet, "Rest").click();
    await button(player.dialog, "Yes").click();
    await expect(player.cards).toHaveCount(2);
    expect((await vitals(gm, elaran)).health).toBe(5);
  });

  await test.step("a macro is not asked, and players hear nothing of an opponent that they cannot see", async () => {
    const [ghost] = await spawn(gm, { name: "Ghost", prototypeToken: { appendNumber: false } });
    await gm.run(async (uuid) => (await fromUuidSync(uuid).token.update({ hidden: true })).id, ghost);
    const dragon = await gm.run(async () => (await Actor.create({ name: "Dragon", type: "opponent" })).uuid);
    for (const uuid of [elaran, ghost, dragon]) await rest(uuid);
    await table.settled();
    expect(await messageCount(gm)).toBe(5);
    await expect(player.cards).toHaveText(Array(3).fill(/Elaran rests\./));
  });
});
