import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { giftProblem, lootLeft, nextStep } from "../../../flex-edge/gear/rules/gift.ts";

const GIFT = { quantity: 2, held: 3, protects: false, inCombat: false, byGM: false, byOwner: true, toGiver: false };

describe("who may give what", () => {
  test.each([
    ["an owner gives part of a stack", {}, null],
    ["an owner gives all of it", { quantity: 3 }, null],
    ["a grenade changes hands in a combat", { inCombat: true }, null],
    ["armor changes hands outside a combat", { protects: true }, null],
    ["the GM moves anyone's armor in a combat", { protects: true, inCombat: true, byGM: true, byOwner: false }, null],
    ["a player moves armor in a combat", { protects: true, inCombat: true }, "inCombat"],
    ["a player gives another's gear", { byOwner: false }, "notOwner"],
    ["a gift to oneself", { toGiver: true }, "toGiver"],
    ["more than one has", { quantity: 4 }, "tooMany"],
    ["more than the giver has, even for the GM", { quantity: 4, byGM: true }, "tooMany"],
    ["all of what has run out", { quantity: 0, held: 0 }, "noneLeft"],
  ])("%s", (_title, changes, problem) => expect(giftProblem({ ...GIFT, ...changes })).toBe(problem));

  test.each([0, -1, 1.5, NaN, Infinity, "2", null, [2]])("%s is no quantity", (quantity) => {
    expect(giftProblem({ ...GIFT, quantity })).toBe("quantity");
  });
});

test.each([
  ["all that was offered", 5, [], 5, 5],
  ["the rest after two takes", 6, [2, 1], 3, 3],
  ["no more than the holder still has", 5, [], 1, 1],
  ["no more than was offered of a larger stack", 2, [1], 9, 1],
  ["nothing of an offer that was withdrawn", 2, [2], 4, 0],
])("loot that is left: %s", (_title, quantity, taken, held, left) => {
  expect(lootLeft({ quantity, takes: taken.map((each) => ({ quantity: each })) }, held)).toBe(left);
});

/** A gift whose writer may be replaced before any write. Meanwhile the giver uses some up, or the receiver is deleted. */
function play({ held, quantity, stopped, events }) {
  const world = {
    giver: held,
    left: false,
    receiver: 0,
    hasReceiver: true,
    delivered: false,
    givenBack: false,
    used: 0,
  };
  const writes = {
    takeOff: () => Object.assign(world, { giver: world.giver - quantity, left: true }),
    deliver: () => Object.assign(world, { receiver: world.receiver + quantity, delivered: true }),
    giveBack: () => Object.assign(world, { giver: world.giver + quantity, givenBack: true }),
  };
  let tried = [];
  for (let turn = 0; turn < events.length + 4; turn++) {
    const event = events[turn];
    if (event) tried = [];
    if (event === "use" && world.giver > 0) Object.assign(world, { giver: world.giver - 1, used: world.used + 1 });
    if (event === "delete" && !world.delivered) world.hasReceiver = false;
    const step = nextStep({ ...world, quantity, untouched: world.left ? null : world.giver }, tried);
    if (step === "given" || step === "abandoned") return { ...world, end: step };
    tried.push(step);
    if (step !== stopped) writes[step]();
  }
  return { ...world, end: "never" };
}

test("a gift ends whole or not at all, and changes no total, whatever happens between its writes", () => {
  const gifts = fc.record({
    spare: fc.nat(2),
    quantity: fc.integer({ min: 1, max: 3 }),
    stopped: fc.constantFrom(null, null, "takeOff", "deliver"),
    events: fc.array(fc.constantFrom(null, "close", "use", "delete"), { maxLength: 6 }),
  });
  fc.assert(
    fc.property(gifts, ({ spare, quantity, stopped, events }) => {
      const { giver, receiver, used, end } = play({ held: spare + quantity, quantity, stopped, events });
      expect(giver + receiver + used).toBe(spare + quantity);
      expect(giver).toBeGreaterThanOrEqual(0);
      expect([end, receiver]).toEqual(end === "given" ? ["given", quantity] : ["abandoned", 0]);
      if (!stopped && events.every((event) => !event || event === "close")) expect(end).toBe("given");
    }),
    { numRuns: 500 },
  );
});
