import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { conditionDice, CONDITIONS } from "./conditions.ts";
import { SITUATIONS } from "./pool.ts";
import { gainsFromHelp, hasAllCheckDice, helpOn, isStruck, poolOf, unhindered, withHelp } from "./test.ts";

const test = (more) => ({
  situation: "normal",
  skill: { kind: "skill", name: "Bows", rank: 1 },
  gear: [],
  attack: true,
  modifiers: [],
  hindrances: [],
  adjustment: { check: 0, edge: 0 },
  ...more,
});
const helped = (given, struck = false) => ({ ...given, modifiers: withHelp(given, "Ann", struck) });
const LIMP = { name: "Limp", kind: "check", covers: "all" };

describe("conditions", () => {
  it.each([
    ["a shaken roller", ["shaken"], [], 1, 1],
    ["an inspired roller", ["inspired"], [], 2, 2],
    ["a target in cover", [], [["cover"]], 1, 1],
    ["an exposed target", [], [["exposed"]], 3, 1],
    ["a target both in cover and exposed", [], [["cover", "exposed"]], 2, 1],
    ["two targets of whom one is in cover", [], [["cover"], []], 2, 1],
    ["two targets in cover", [], [["cover"], ["cover", "exposed"]], 1, 1],
    ["a roller in cover, and a shaken and inspired target", ["cover"], [["shaken", "inspired"]], 2, 1],
    ["a shaken roller and a target in cover", ["shaken"], [["cover"]], 1, 1],
  ])("an attack with %s", (_, roller, targets, check, edge) => {
    expect(poolOf(test({ modifiers: conditionDice(roller, targets) }))).toEqual({ check, edge });
  });

  it("counts a target's condition only while the test is an attack", () => {
    const modifiers = conditionDice(["inspired"], [["exposed"]]);
    expect([true, false].map((attack) => poolOf(test({ modifiers, attack })))).toEqual([
      { check: 3, edge: 2 },
      { check: 2, edge: 2 },
    ]);
  });

  it("an escape test loses no die to a card, and is still shaken and inspired", () => {
    const escape = test({ modifiers: conditionDice(["shaken", "inspired"], []), hindrances: [LIMP] });
    expect(poolOf(unhindered(escape))).toEqual({ check: 1, edge: 2 });
  });
});

describe("help", () => {
  it("gives one Check die, and none once it is struck out", () => {
    expect([poolOf(helped(test())).check, poolOf(helped(helped(test()), true)).check]).toEqual([3, 2]);
    expect(isStruck(helpOn(helped(test(), true)))).toBe(true);
  });

  it("adds up with conditions before the limits hold", () => {
    const shaken = (situation) => test({ situation, modifiers: conditionDice(["shaken"], []) });
    expect(SITUATIONS.map((situation) => poolOf(helped(shaken(situation))).check)).toEqual([1, 2, 3]);
    expect(SITUATIONS.map((situation) => gainsFromHelp(shaken(situation)))).toEqual([false, true, true]);
  });

  it("cannot give back the die that a critical card takes from three", () => {
    const limping = test({ situation: "advantage", hindrances: [LIMP] });
    expect([hasAllCheckDice(limping), gainsFromHelp(limping)]).toEqual([true, false]);
  });

  it("never gives more than one die, nor any to a test that has three or has had help", () => {
    const held = fc.subarray([...CONDITIONS]);
    const tests = fc.record({
      situation: fc.constantFrom(...SITUATIONS),
      attack: fc.boolean(),
      modifiers: fc.tuple(held, fc.array(held, { maxLength: 2 })).map((both) => conditionDice(...both)),
      hindrances: fc.subarray([LIMP]),
    });
    fc.assert(
      fc.property(tests.map(test), (given) => {
        const [before, after] = [poolOf(given), poolOf(helped(given))];
        expect(after).toEqual({ ...before, check: before.check + Number(gainsFromHelp(given)) });
        expect(hasAllCheckDice(given) && gainsFromHelp(given)).toBe(false);
        expect(gainsFromHelp(helped(given, true))).toBe(false);
      }),
      { seed: 15 },
    );
  });
});
