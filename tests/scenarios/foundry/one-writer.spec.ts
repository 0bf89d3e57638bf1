import { expect, test } from "../../support/table.ts";
import { answer, ARMOR, attack, give, ONE_DAMAGE, spawn, uuidOf, vitals } from "../cast.ts";
import { BLANKS, call, cardOf, PLUSES, roll, stateOf } from "../roll-for-fudge/cast.ts";
import { gift } from "../flex-edge/gear/cast.ts";

async function makeFudger(gm, player, name) {
  const make = async (given) =>
    (await Actor.create({ name: given.name, type: "fudge", system: { points: 9 }, ownership: { [given.id]: 3 } })).uuid;
  return gm.run(make, { name, id: await player.run(() => game.user.id) });
}

test("of a GM's two tabs over plain HTTP one writes, and a frozen one gives way", async ({ table }) => {
  const first = await table.join("gm", { plainHttp: true });
  const second = await table.join("gm", { plainHttp: true });
  const player = await table.join("player1", { plainHttp: true });
  const elaran = await uuidOf(first, "Elaran");
  const [bandit] = await spawn(first, {});
  await give(first, elaran, ARMOR);

  await test.step("a Roll for Fudge roll is answered once, and a skill is learned once", async () => {
    const [ada, bob] = [await makeFudger(first, player, "Ada"), await makeFudger(first, player, "Bob")];
    await table.settled();
    const message = await roll(player, ada, PLUSES, { opposition: bob });
    await second.loadDice("f", BLANKS);
    const { length } = await first.writes();
    expect(await call(player, "opposeFudge", message)).toBe("done");
    await call(player, "buySkill", message, { name: "Run" });
    await table.settled();
    expect(await player.run((uuid) => fromUuidSync(uuid).rolls.length, message)).toBe(2);
    expect([await stateOf(player, ada), await stateOf(player, bob)]).toEqual([
      "8: Do Anything 0 (Run 1)",
      "10: Do Anything 0",
    ]);
    expect(await first.writes()).toHaveLength(length);
  });

  await test.step("the GM's Take it in the other tab and the player's Spend armor do not both apply", async () => {
    const id = await attack(first, bandit, [elaran], ONE_DAMAGE);
    await table.settled();
    const answers = await Promise.all([answer(first, id, elaran, "take"), answer(player, id, elaran, "armor")]);
    expect(answers.toSorted()).toEqual(["The hit on Elaran is already settled.", "done"]);
    await table.settled();
    const { health, armor } = await vitals(player, elaran);
    expect(health + armor).toBe(5);
    await answer(player, id, elaran, "undo");
  });

  await test.step("the tab that is awake serves, and the frozen one does nothing when it wakes", async () => {
    await table.settled();
    const { length } = await second.writes();
    await second.freeze();
    await attack(player, elaran, [bandit], [5, 1]);
    await second.thaw();
    await table.settled();
    expect(await second.writes()).toHaveLength(length);
    expect((await vitals(second, bandit)).health).toBe(4);
  });
});

test("what times out never runs, and what was waiting happens when a GM is back", async ({ table }) => {
  let gm = await table.join("gm");
  const player = await table.join("player1");
  const elaran = await uuidOf(gm, "Elaran");
  const [bandit] = await spawn(gm, { system: { health: { max: 6 } } });
  await give(gm, elaran, ARMOR);
  const banditsHealth = async () => (await vitals(player, bandit)).health;

  await test.step("a gift that timed out is never given; an attack that timed out stands and settles", async () => {
    const id = await attack(gm, bandit, [elaran], ONE_DAMAGE);
    const thrack = await uuidOf(gm, "Thrack");
    await table.settled();
    await gm.freeze();
    const [given] = await Promise.all([
      gift(player, elaran, "Longbow", thrack),
      attack(player, elaran, [bandit], [5, 1]),
    ]);
    expect(given).toMatch(/^The GM did not answer, so nothing was changed/);
    expect(await answer(player, id, elaran, "armor")).toBe("done");
    await gm.thaw();
    await table.settled();
    expect(await gm.run((uuid) => fromUuidSync(uuid).items.getName("Longbow")?.name, elaran)).toBe("Longbow");
    await table.settled();
    expect(await vitals(player, elaran)).toMatchObject({ health: 5, armor: 0 });
    expect(await banditsHealth()).toBe(5);
  });

  await test.step("the GM's tab closes as a combat ends, and an attack lands while they are away", async () => {
    await gm.toggleCombat("Elaran");
    await gm.tracker("startCombat");
    await table.settled();
    // The note of who fought, the evening's line, and the combat.
    const cut = table.cut("gm", { when: "after", write: 3 });
    await gm.run(() => void game.combats.contents[0].delete());
    await cut;
    await expect.poll(() => player.run(() => [game.users.activeGM, game.combats.size])).toEqual([null, 0]);
    await attack(player, elaran, [bandit], [5, 1]);
    expect([(await vitals(player, elaran)).armor, await banditsHealth()]).toEqual([0, 5]);
    gm = await table.join("gm2");
    await table.settled();
    expect([(await vitals(player, elaran)).armor, await banditsHealth()]).toEqual([1, 4]);
  });

  await test.step("four pluses say why their offer is over, and the next roll sells a skill", async () => {
    const ada = await makeFudger(gm, player, "Ada");
    await table.settled();
    const old = await roll(player, ada, [...PLUSES, ...BLANKS], { opposition: 0 });
    const message = await roll(player, ada, [...PLUSES, ...BLANKS], { opposition: 0 });
    await expect(cardOf(player, old)).toContainText("Ada has rolled again since, so this offer is over.");
    await table.settled();
    await call(player, "buySkill", message, { name: "Run" });
    expect(await stateOf(player, ada)).toBe("8: Do Anything 0 (Run 1)");
  });
});

test("an assistant GM takes over when the GM leaves, and their own requests wait for no round trip", async ({
  table,
}) => {
  const [gm, assistant, player] = [await table.join("gm"), await table.join("gm2"), await table.join("player1")];
  const [elaran, thrack] = [await uuidOf(gm, "Elaran"), await uuidOf(gm, "Thrack")];
  await gm.run((id) => game.users.get(id).update({ role: 3 }).then(Boolean), await assistant.run(() => game.user.id));
  await gm.leave();
  await expect.poll(() => player.run(() => game.users.activeGM.role)).toBe(3);
  expect(await gift(player, elaran, "Longbow", thrack)).toBe("done");

  await table.settled();
  await assistant.hold();
  const { length } = await assistant.writes();
  const given = gift(assistant, thrack, "Longbow", elaran);
  await expect.poll(() => assistant.writes()).toHaveLength(length + 1);
  await assistant.release();
  expect(await given).toBe("done");
});

test.describe("a new world", () => {
  test.use({ world: "empty", brandNew: true });

  test("two GMs who enter together get one welcome", async ({ table }) => {
    // Both may post it in the same instant, and Foundry then refuses the second, since it has the same id.
    table.allowError(/already exists in the ChatMessage collection/);
    const gms = await Promise.all([table.join("gm"), table.join("gm2")]);
    await expect.poll(() => gms[0].run(() => game.settings.get("flex-edge", "welcomed"))).toBe(true);
    await table.settled();
    expect(table.dump().messages.map(({ type }) => type)).toEqual(["welcome"]);
  });
});
