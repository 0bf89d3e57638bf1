import { expect, test } from "../../support/table.ts";
import { button, change } from "../cast.ts";
import { call, cardOf, EXAMPLE, MINUSES, PLUSES, roll, seatAll, stateOf } from "./cast.ts";

test.use({ world: "empty" });

test("a point, a purchase and a reopening happen once, whoever clicks", async ({ table }) => {
  const { gm, one, two, ada, bob } = await seatAll(table);
  const gm2 = await table.join("gm2", { lag: "10-60" });
  await change(gm, ada, { "system.points": 20 });
  await two.run(() => {
    globalThis.heard = [];
    for (const name of ["fudgeSettled", "skillBought", "fudgeReopened"]) {
      Hooks.on(`flex-edge.${name}`, (_message, skill) => heard.push(skill?.name ?? name));
    }
  });
  const message = await roll(one, ada, EXAMPLE, { opposition: bob });
  await table.settled();
  await Promise.all([gm, gm2].map((seat) => seat.loadDice("f", PLUSES)));
  const answers = await Promise.all([
    ...[gm, gm2].map((seat) => call(seat, "opposeFudge", message, { level: 2 })),
    call(two, "opposeFudge", message),
  ]);
  expect(answers.toSorted()).toEqual([...Array(2).fill("This roll has already been opposed."), "done"]);
  await table.settled();
  expect(await stateOf(gm, ada)).toBe("21: Do Anything 0");
  expect(await call(two, "opposeFudge", message), "a late answer").toBe("This roll has already been opposed.");

  await table.settled();
  const bought = await Promise.all([one, one, gm, gm2].map((seat) => call(seat, "buySkill", message, { name: "Run" })));
  expect(bought.filter((each) => each === "Ada has already bought a skill with this roll.")).toHaveLength(3);
  await table.settled();
  expect(await stateOf(gm, ada)).toBe("17: Do Anything 0 (Run 1)");

  await table.settled();
  await button(cardOf(gm2, message), "Reopen").dblclick();
  await table.settled();
  expect(await stateOf(one, ada)).toBe("20: Do Anything 0");
  await expect(cardOf(one, message).locator(".fe-outcome")).toHaveText("Good");

  await Promise.all([gm, gm2].map((seat) => seat.loadDice("f", PLUSES)));
  await button(cardOf(gm2, message), /^Legendary/).dblclick();
  await cardOf(one, message).getByLabel("Name of the new skill").fill("Jump");
  await button(cardOf(one, message), "Buy").dblclick();
  await table.settled();
  expect(await stateOf(two, ada)).toBe("17: Do Anything 0 (Jump 1)");
  expect(await two.run(() => heard)).toEqual(["fudgeSettled", "Run", "fudgeReopened", "fudgeSettled", "Jump"]);
});

test("a tab closes between any two writes, and nothing is lost or doubled", async ({ table }) => {
  const { two, ada, bob, ...seats } = await seatAll(table);
  const at = { gm: seats.gm, player1: seats.one };
  const states = () => Promise.all([stateOf(at.gm, ada), stateOf(at.gm, bob)]);
  const rollsOf = (message) => at.gm.run((uuid) => fromUuidSync(uuid).rolls.length, message);
  async function cutAfter(user, write, action) {
    const cut = table.cut(user, { when: "after", write });
    // The call of a tab that closes never returns.
    await Promise.all([action().catch(String), cut]);
    at[user] = await table.join(user);
    await table.settled();
  }

  // Opposing takes four writes here, reopening five, and buying three.
  for (const write of [1, 2, 3, 4]) {
    await test.step(`after write ${write}`, async () => {
      await change(at.gm, ada, { "system.points": 10 });
      await change(at.gm, bob, { "system.points": 0 });
      const message = await roll(at.player1, ada, MINUSES, { opposition: bob });
      await table.settled();
      await at.gm.loadDice("f", MINUSES);
      await cutAfter("gm", write, () => call(two, "opposeFudge", message));
      if (write === 1) await at.gm.loadDice("f", MINUSES);
      expect(await call(two, "opposeFudge", message)).toBe(
        write === 1 ? "done" : "This roll has already been opposed.",
      );
      await table.settled();
      expect(await states()).toEqual(["12: Do Anything 0", "2: Do Anything 0"]);
      expect(await rollsOf(message)).toBe(2);

      const buy = () => call(at.player1, "buySkill", message, { name: "Run" });
      await (write < 3 ? cutAfter("player1", write, buy) : buy());
      expect(await buy()).toBe("Ada has already bought a skill with this roll.");
      await table.settled();
      expect(await states()).toEqual(["3: Do Anything 0 (Run 1)", "2: Do Anything 0"]);

      await cutAfter("gm", write, () => button(cardOf(at.gm, message), "Reopen").click());
      expect(await states()).toEqual(["10: Do Anything 0", "0: Do Anything 0"]);
      await expect(cardOf(two, message)).toContainText("Waiting for Bob to oppose");
    });
  }

  await test.step("a write that a module stops costs nothing, and trying again works", async () => {
    const { gm, player1: one } = at;
    const message = await roll(one, ada, EXAMPLE);
    const stop = (seat, hook) => seat.run((name) => void Hooks.once(name, () => false), hook);
    await table.settled();
    await gm.loadDice("f", PLUSES);
    await stop(gm, "preUpdateActor");
    expect(await call(gm, "opposeFudge", message, { level: 0 })).toMatch(/was not saved/);
    await button(cardOf(one, message), "Award now").click();
    await table.settled();

    for (const hook of ["preCreateItem", "preUpdateActor"]) {
      await stop(one, hook);
      expect(await call(one, "buySkill", message, { name: "Run" })).toMatch(/was not saved/);
      expect(await stateOf(one, ada)).toBe("11: Do Anything 0");
    }
    expect(await call(one, "buySkill", message, { name: "Run" })).toMatch(/^Actor\..*\.Item\./);
    expect(await stateOf(one, ada)).toBe("7: Do Anything 0 (Run 1)");
  });
});
