import { expect, type Seat, test } from "../../../support/table.ts";
import { answer, ARMOR, button, change, give, spawn, uuidOf, vitals } from "../../cast.ts";
import { ability, health, post, rest, use, usesLeft } from "../../changes.ts";
import { notice } from "../../support.ts";

const PLATE = { type: "gear", name: "Plate", system: { armor: 2 } };

const armor = async (seat: Seat, uuid: string) => (await vitals(seat, uuid)).armor;

/** Starts a combat of these actors, and gives its id. */
function startFight(gm: Seat, ...uuids: string[]): Promise<string> {
  return gm.run(async (fighters) => {
    const sceneId = canvas.scene.id;
    const combatants = fighters.map((uuid) => {
      const actor = fromUuidSync(uuid);
      return { sceneId, actorId: actor.id, tokenId: actor.getDependentTokens()[0].id };
    });
    const combat = await Combat.create({ scene: sceneId, active: true });
    await combat.createEmbeddedDocuments("Combatant", combatants);
    await combat.startCombat();
    return combat.id;
  }, uuids);
}

async function endFight(gm: Seat, id: string): Promise<void> {
  await gm.run(async (combat) => {
    await game.combats.get(combat).delete();
  }, id);
  await gm.settled();
}

test("hits that wait when a fight ends meet the armor of that time, and cost none of what came back", async ({
  table,
}) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const elaran = await uuidOf(gm, "Elaran");
  await give(gm, elaran, PLATE);
  const combat = await startFight(gm, elaran);
  const hit = () => post(gm, "harm", elaran, 1);
  const [first, second, third] = [await hit(), await hit(), await hit()];
  await button(player.card(first), /^Spend armor/).click();
  await table.settled();
  await endFight(gm, combat);

  await button(player.card(second), /^Spend armor/).click();
  await table.settled();
  expect.soft(await armor(player, elaran)).toBe(2);
  expect(await answer(player, third, elaran, "armor")).not.toBe("done");
  await expect(button(player.card(third), /^Spend armor/)).toHaveCount(0);
  await button(player.card(third), /^Take it/).click();
  await table.settled();
  expect(await vitals(gm, elaran)).toMatchObject({ health: 4, armor: 2 });

  await test.step("a hit of the next fight spends the new armor", async () => {
    await startFight(gm, elaran);
    expect(await answer(player, await hit(), elaran, "armor")).toBe("done");
    expect(await armor(gm, elaran)).toBe(1);
  });
});

test("the end of a fight refreshes nobody who is in another that still runs", async ({ table }) => {
  const gm = await table.join("gm");
  const [elaran, thrack] = [await uuidOf(gm, "Elaran"), await uuidOf(gm, "Thrack")];
  const [ship] = await spawn(gm, {
    name: "Ship",
    type: "vehicle",
    prototypeToken: { actorLink: true },
    system: { crew: [elaran] },
  });
  const state = async (uuid) => [await armor(gm, uuid), await usesLeft(gm, uuid, "Dash")];
  const spend = async (uuid) => {
    expect(await answer(gm, await post(gm, "harm", uuid, 1), uuid, "armor")).toBe("done");
    expect(await use(gm, uuid, "Dash")).toBe("done");
  };
  for (const uuid of [elaran, thrack, ship]) await give(gm, uuid, ARMOR, ability("Dash", "fight"));
  const [inSpace, onFoot] = [await startFight(gm, ship, thrack), await startFight(gm, elaran, thrack)];
  for (const uuid of [elaran, thrack, ship]) await spend(uuid);

  await test.step("a crew member's fight ends, while the ship and a friend fight on", async () => {
    await endFight(gm, onFoot);
    expect.soft(await state(elaran), "the crew member").toEqual([1, 1]);
    expect.soft(await state(ship), "the ship").toEqual([0, 0]);
    expect.soft(await state(thrack), "the friend").toEqual([0, 0]);
  });

  await test.step("their own fight ends", async () => {
    await endFight(gm, inSpace);
    expect([await state(ship), await state(thrack)]).toEqual([
      [1, 1],
      [1, 1],
    ]);
  });

  await test.step("a ship that is in no fight is refreshed with its crew", async () => {
    const combat = await startFight(gm, elaran);
    await spend(ship);
    await endFight(gm, combat);
    expect(await state(ship)).toEqual([1, 1]);
  });
});

test("a boss who is taken off the tracker gets its armor and uses back at the end, and not before", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const [boss] = await spawn(gm, { name: "Boss", items: [ARMOR, ability("Roar", "fight")] });
  const state = async () => [await armor(gm, boss), await usesLeft(gm, boss, "Roar")];
  await startFight(gm, await uuidOf(gm, "Elaran"), boss);
  await answer(gm, await post(gm, "harm", boss, 1), boss, "armor");
  await use(gm, boss, "Roar");
  await gm.toggleCombat("Boss");
  await expect(gm.combatants).toHaveCount(1);
  expect(await state()).toEqual([0, 0]);
  await gm.reload();
  await gm.endCombat();
  expect(await state()).toEqual([1, 1]);
});

test("a player cannot Rest while harm waits on them", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const elaran = await uuidOf(gm, "Elaran");
  await change(gm, elaran, { "system.health.value": 3 });
  const id = await post(gm, "harm", elaran, 1);
  const refusal = await rest(player, elaran);
  expect(refusal).toMatch(/wait|hit|harm/i);
  const sheet = await player.showSheet(elaran);
  await button(sheet, "Rest").click();
  await notice(player, refusal);
  expect(await health(gm, elaran)).toBe(3);

  await button(player.card(id), /^Take it/).click();
  await table.settled();
  await button(sheet, "Rest").click();
  await table.settled();
  expect(await health(gm, elaran)).toBe(5);
});

test("the GM's Rest closes the harm that waits, and after a Rest only the GM undoes", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const elaran = await uuidOf(gm, "Elaran");
  const [taken, waiting] = [await post(gm, "harm", elaran, 2), await post(gm, "harm", elaran, 1)];
  await answer(player, taken, elaran, "take");
  expect(await rest(gm, elaran)).toBe("done");
  await table.settled();

  for (const seat of [gm, player]) expect.soft(await button(seat.card(waiting), /^Take it/).count(), "Take it").toBe(0);
  expect.soft(await button(player.card(taken), "Undo").count(), "the player's Undo").toBe(0);
  expect(await answer(player, waiting, elaran, "take")).not.toBe("done");
  expect(await answer(player, taken, elaran, "undo")).not.toBe("done");
  expect(await answer(gm, taken, elaran, "undo")).toBe("done");
  expect(await health(player, elaran)).toBe(5);
});

test("a player's Rest closes a friend's healing that waits", async ({ table }) => {
  const [player, friend] = [await table.join("player1"), await table.join("player2")];
  const elaran = await uuidOf(player, "Elaran");
  await change(player, elaran, { "system.health.value": 2 });
  const id = await post(friend, "heal", elaran, 2);
  await expect(button(player.card(id), /^Heal /)).toBeVisible();
  expect(await rest(player, elaran)).toBe("done");
  await player.typeInBar("Elaran", "-3");
  expect(await button(player.card(id), /^Heal /).count()).toBe(0);
  expect(await answer(player, id, elaran, "take")).not.toBe("done");
  expect(await health(friend, elaran)).toBe(2);
});
