import { fileURLToPath } from "node:url";
import { expect, test } from "../../support/table.ts";
import { answer, attack, button, spawn, uuidOf, vitals, volley } from "../cast.ts";
import { lastCard, unfold } from "../support.ts";

test.use({ modules: [fileURLToPath(new URL("dice-so-nice", import.meta.url))] });

const land = (...seats) => Promise.all(seats.map((seat) => seat.run(() => game.dice3d.land())));
const thrown = (seat) => seat.run(() => game.dice3d.thrown.splice(0));

test("with Dice So Nice, dice are shown once and nothing happens before they land", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  const elaran = await uuidOf(gm, "Elaran");
  const [bandit] = await spawn(gm, { system: { health: { max: 9 } } });
  const health = async () => {
    await table.settled();
    return (await vitals(gm, bandit)).health;
  };
  await table.settled();
  await player.page.clock.install();

  await test.step("Edge dice have their own colours, and the hit waits for the roller's dice", async () => {
    expect(await player.run(() => game.dice3d.colorsets)).toMatchObject([
      { name: "flex-edge-edge", description: "Edge dice", mode: "default" },
    ]);
    await attack(player, elaran, [bandit], [5, 1, 2, 3], { skill: "Archery" });
    expect(await health()).toBe(9);
    await land(player, gm);
    expect(await health()).toBe(8);
    for (const seat of [gm, player]) expect(await thrown(seat)).toEqual([["own: 5,1", "flex-edge-edge: 2,3"]]);
  });

  await test.step("it waits five seconds at most", async () => {
    const id = await attack(player, elaran, [bandit], [5, 1]);
    await player.page.clock.fastForward(2000);
    expect(await health()).toBe(8);
    await player.page.clock.fastForward(3000);
    expect(await health()).toBe(7);
    await expect(player.card(id).locator(".fe-outcome")).toBeVisible();
    await land(player, gm);
  });

  await test.step("a click does not wait, and the hit is not doubled afterwards", async () => {
    const id = await attack(player, elaran, [bandit], [5, 1]);
    await gm.settled();
    await land(gm);
    await button(gm.card(id), /^Take it/).click();
    expect(await health()).toBe(6);
    await land(player);
    expect(await health()).toBe(6);
    expect(await answer(gm, id, bandit, "undo")).toBe("done");
  });

  await test.step("nothing waits for dice that it hides", async () => {
    await player.run(() => (game.dice3d.hidesRolls = true));
    await attack(player, elaran, [bandit], [5, 1]);
    await player.page.clock.fastForward(100);
    await player.page.clock.fastForward(100);
    expect(await health()).toBe(6);
    await player.run(() => (game.dice3d.hidesRolls = false));
    await land(gm);
    await gm.run((uuid) => fromUuidSync(uuid).update({ "system.health.value": 7 }).then(Boolean), bandit);
  });

  await test.step("an added die is thrown alone, and its card shows nothing until it lands", async () => {
    const id = await attack(player, elaran, [bandit], [1, 1]);
    await table.settled();
    await land(player, gm);
    await thrown(player);
    await gm.loadDice(6, [6]);
    await button(player.card(id), /^Add Cloak/).click();
    expect(await health()).toBe(7);
    expect(await thrown(player)).toEqual([["flex-edge-edge: 6"]]);
    for (const seat of [gm, player]) await expect(seat.card(id).getByText("Hit: 1 damage")).toBeHidden();
    await land(player, gm);
    await expect(player.card(id).getByText("Hit: 1 damage")).toBeVisible();
    expect(await health()).toBe(6);
  });

  await test.step("a change that throws no dice does not wait for any", async () => {
    const id = await attack(player, elaran, [bandit], [5, 1], { attack: false });
    await table.settled();
    await land(player, gm);
    await button(await unfold(player.card(id)), "Make it an attack").click();
    expect(await health()).toBe(5);
  });

  await test.step("a volley throws all its dice together, and settling it throws none", async () => {
    const archers = await spawn(gm, { name: "Archer" }, 2);
    await thrown(player);
    await volley(gm, archers, [bandit], [5, 1, 2, 3, 4, 6]);
    expect(await health()).toBe(5);
    await land(player, gm);
    expect(await health()).toBe(3);
    expect(await thrown(player)).toEqual([["own: 5,1", "flex-edge-edge: 2", "own: 3,4", "flex-edge-edge: 6"]]);
  });

  await test.step("a call does not give an answer away", async () => {
    await gm.say("/test");
    const { id } = await lastCard(gm);
    await player.loadDice(6, [6, 6]);
    await button(player.card(id), /^No skill/).click();
    await expect(gm.card(id).locator(".fe-called").first()).toHaveText(/^\s*Elaran\s+rolling…\s*$/);
    await land(gm);
    await expect(gm.card(id).locator(".fe-called").first()).toContainText("Passed");
  });
});
