import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { SITUATIONS, testPool } from "./pool.ts";
import { chanceOfAtLeast, scoreTest, testOdds } from "./score.ts";
import cases from "../../../tests/cases/test-odds.json";

describe("testPool", () => {
  it.each([
    [{}, { check: 2, edge: 0 }],
    [
      { situation: "disadvantage", skill: 1 },
      { check: 1, edge: 1 },
    ],
    [
      { situation: "normal", skill: 1, gear: [0, 1] },
      { check: 2, edge: 2 },
    ],
    [
      { situation: "advantage", skill: 3, gear: [3, 2] },
      { check: 3, edge: 6 },
    ],
    [
      { skill: 0, gear: [2, 2] },
      { check: 2, edge: 3 },
    ],
  ])("%j gives %j", (sources, pool) => expect(testPool(sources)).toEqual(pool));

  it("caps skill and gear apart", () => {
    const dice = fc.integer({ min: 0, max: 3 });
    fc.assert(
      fc.property(fc.constantFrom(...SITUATIONS), dice, fc.array(dice), (situation, skill, gear) => {
        const fromGear = testPool({ situation, skill, gear }).edge - skill;
        expect(fromGear).toBe(testPool({ gear }).edge);
        expect(fromGear).toBeLessThanOrEqual(3);
      }),
    );
  });
});

describe("scoreTest", () => {
  it.each([
    [[4, 1], [5, 5], 0, 0],
    [[5], [], 1, 1],
    [[1, 1], [6], 1, 1],
    [[5, 6], [5], 2, 1],
    [[5, 6], [6], 3, 2],
    [[6, 6, 6], [6, 6, 6, 6, 6, 6], 9, 2],
  ])("Check %j and Edge %j are %i successes and %i damage", (check, edge, successes, damage) => {
    expect(scoreTest({ check, edge })).toEqual({ successes, success: successes > 0, damage });
  });
});

describe("testOdds", () => {
  it.each(cases)("$check Check and $edge Edge", ({ check, edge, success, twoDamage }) => {
    const odds = testOdds({ check, edge });
    expect(odds.success).toBeCloseTo(success, 11);
    expect(odds.twoDamage).toBeCloseTo(twoDamage, 11);
  });

  it("gives the chance of two successes", () => {
    expect(chanceOfAtLeast({ check: 2, edge: 0 }, 2)).toBe(1 / 9);
  });
});

it.each([
  ["situation", () => testPool({ situation: "lucky" })],
  ["skill", () => testPool({ skill: 4 })],
  ["skill", () => testPool({ skill: "2" })],
  ["gear[1]", () => testPool({ gear: [1, 1.5] })],
  ["gear", () => testPool({ gear: 2 })],
  ["check", () => scoreTest({ check: [], edge: [] })],
  ["check[0]", () => scoreTest({ check: [7], edge: [] })],
  ["edge", () => scoreTest({ check: [1], edge: Array(7).fill(1) })],
  ["check", () => testOdds({ check: 0, edge: 0 })],
  ["edge", () => testOdds({ check: 2, edge: NaN })],
  ["check", () => testOdds(null)],
])("a bad %s is a RangeError that names it", (name, call) => {
  expect(call).toThrow(RangeError);
  expect(call).toThrow(name);
});
