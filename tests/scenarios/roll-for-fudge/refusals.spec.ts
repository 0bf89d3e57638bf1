import { expect, test } from "../../support/table.ts";
import { button, change, give, uuidOf } from "../cast.ts";
import { BLANKS, call, cardOf, EXAMPLE, MINUSES, PLUSES, roll, seatAll, stateOf } from "./cast.ts";

test("bad rolls, purchases and reopenings are refused with a reason, at no cost", async ({ table }) => {
  const { gm, one, two, ada, bob } = await seatAll(table);
  const won = (options = {}) => roll(one, ada, [...EXAMPLE, ...MINUSES], { opposition: 0, ...options });
  const buy = (message, name = "Run") => call(one, "buySkill", message, { name });
  async function refused(...cases) {
    const { writes } = await table.cost(async () => {
      for (const [attempt, reason] of cases) expect(await attempt()).toContain(reason);
    });
    expect(writes).toBe(0);
  }

  await test.step("rolling and opposing", async () => {
    const elaran = await uuidOf(gm, "Elaran");
    const message = await roll(one, ada, BLANKS);
    await refused(
      [() => call(one, "rollFudge", ada, { opposition: ada }), "A character cannot oppose itself."],
      [() => call(one, "rollFudge", ada, { opposition: 5 }), "“5” is not a level."],
      [() => call(one, "rollFudge", ada, { opposition: elaran }), "“Elaran” is not a Roll for Fudge character"],
      [() => call(one, "rollFudge", ada, { skill: "Fly" }), "Ada has no skill named “Fly”."],
      [() => call(one, "rollFudge", ada, { mode: "loud" }), "“loud” is not a mode."],
      [() => call(one, "rollFudge", bob), "You do not own Bob."],
      [() => call(one, "rollFudge", elaran, null), "“Elaran” is not a Roll for Fudge character"],
      [() => call(one, "opposeFudge", message, { level: -3 }), "Only a GM can do that."],
      [() => call(one, "opposeFudge", message, { actor: ada }), "A character cannot oppose itself."],
      [() => call(one, "opposeFudge", message, { actor: bob }), "You do not own Bob."],
      [() => call(gm, "opposeFudge", message, { level: 0.5 }), "“0.5” is not a level."],
      [() => call(gm, "opposeFudge", message), "Give a level or a character"],
      [() => call(gm, "opposeFudge", "nothing", { level: 0 }), "That card no longer exists"],
      [() => buy(message), "once the roll has been opposed"],
    );
  });

  await test.step("buying", async () => {
    await change(gm, ada, { "system.points": 3 });
    const message = await won();
    await expect(cardOf(two, message)).toContainText("set by Player 1");
    await refused([() => buy(message), "this skill costs 4, and Ada has 3."]);
    await change(gm, ada, { "system.points": 30 });
    await refused(
      [() => buy(message, " \t"), "The new skill needs a name."],
      [() => call(one, "buySkill", message), "The new skill needs a name."],
      [() => buy(message, "x".repeat(101)), "100 characters at most"],
      [() => buy(message, " do  ANYTHING"), "Ada already has a skill named “Do Anything”."],
      [() => call(two, "buySkill", message, { name: "Run" }), "You do not own Ada."],
      [() => call(two, "buySkill", message, { name: "Run", actor: bob }), "has not rolled on this card"],
    );
    await give(one, ada, { type: "fudgeSkill", name: "Nap", system: { level: 4 } });
    const legendary = await won({ skill: "nap" });
    await refused([() => buy(legendary), "Nap is Legendary: nothing lies above it."]);
  });

  await test.step("an offer ends with the next roll, even one that is deleted or that opposes", async () => {
    const first = await won();
    await one.run(async (uuid) => (await fromUuidSync(uuid).delete()).id, await won());
    await refused([() => buy(first), "Ada has rolled again since"]);
    const second = await won();
    await expect(button(cardOf(one, second), "Buy")).toBeVisible();
    const bobs = await roll(two, bob, MINUSES);
    await gm.loadDice("f", BLANKS);
    await table.settled();
    expect(await call(one, "opposeFudge", bobs, { actor: ada })).toBe("done");
    await expect(button(cardOf(one, second), "Buy")).toHaveCount(0);
    await refused([() => buy(second), "Ada has rolled again since"]);
    expect(await stateOf(one, ada)).toBe("30: Do Anything 0, Nap 4");
  });

  await test.step("reopening", async () => {
    async function reopen(message, reason) {
      const { writes } = await table.cost(() => button(cardOf(gm, message), "Reopen").click());
      await expect(gm.notifications.first()).toContainText(reason);
      expect(writes).toBe(0);
    }
    const first = await won();
    await buy(first);
    await buy(await won({ skill: "Run" }), "Sprint");
    await expect(button(cardOf(one, first), "Reopen")).toHaveCount(0);
    await reopen(first, "Ada has since grown a skill from Run.");

    await change(gm, bob, { "system.points": 0 });
    const failed = await roll(two, bob, [...BLANKS, ...PLUSES], { opposition: 0 });
    await call(two, "buySkill", await roll(two, bob, [...PLUSES, ...BLANKS], { opposition: 0 }), { name: "Cook" });
    await reopen(failed, "Bob has spent the points that it gave.");
    expect(await stateOf(gm, bob)).toBe("0: Do Anything 0 (Cook 1)");
  });

  await test.step("a target opposes, and an unlinked token earns for itself alone", async () => {
    const [guard] = await gm.run(async () => {
      const actor = await Actor.create({ name: "Guard", type: "fudge", prototypeToken: { actorLink: false } });
      const token = await actor.getTokenDocument({ x: 100, y: 900 });
      return (await game.scenes.active.createEmbeddedDocuments("Token", [token.toObject()])).map((t) => t.actor.uuid);
    });
    await table.settled();
    await one.target("Guard");
    const message = await roll(one, ada, PLUSES);
    await refused([() => call(two, "opposeFudge", message, { actor: bob }), "This roll is for Guard to oppose."]);
    await gm.run(() => {
      const appearance = { global: { colorset: "fire" } };
      return game.user.update({ flags: { "dice-so-nice": { appearance } } }).then(() => {});
    });
    await gm.loadDice("f", BLANKS);
    await button(cardOf(gm, message), /^Do Anything/).click();
    await table.settled();
    expect(await stateOf(gm, guard)).toBe("1: Do Anything 0");
    expect(await stateOf(gm, await uuidOf(gm, "Guard"))).toBe("0: Do Anything 0");
    const looks = await one.run((uuid) => fromUuidSync(uuid).rolls.map((r) => r.dice[0].options.appearance), message);
    expect(looks).toEqual([undefined, { colorset: "fire" }]);
  });

  await test.step("a module may change the level or cancel, and a card with no dice still draws", async () => {
    await two.run(() => void Hooks.once("flex-edge.preFudge", () => false));
    await refused([() => call(two, "rollFudge", bob), "done"]);
    await two.run(() => void Hooks.once("flex-edge.preFudge", (_actor, pending) => void (pending.level = 3)));
    await expect(cardOf(two, await roll(two, bob, BLANKS)).locator(".fe-outcome")).toHaveText("Superb");
    const bare = await gm.run(async () => (await ChatMessage.create({ type: "fudge", content: "<p>?</p>" })).uuid);
    await expect(cardOf(gm, bare)).toContainText("Waiting for the opposition");
  });
});
