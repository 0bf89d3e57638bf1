import { expect, test } from "vitest";
import { scoreTest, testOdds } from "./score.ts";
import cases from "../../../tests/cases/house-odds.json";

test.each(cases)("$check Check and $edge Edge dice under $rules", ({ success, twoDamage, ...dice }) => {
  expect(testOdds(dice)).toEqual({ success: expect.closeTo(success, 10), twoDamage: expect.closeTo(twoDamage, 10) });
});

test.each([
  [{}, 1, 1],
  [{ checkOn: 4 }, 2, 1],
  [{ checkOn: 6 }, 0, 0],
  [{ checkOn: 4, edgeOn: 5 }, 3, 2],
  [{ edgeOn: 5, twoDamageAt: 2 }, 2, 2],
  [{ checkOn: 4, edgeOn: 5, twoDamageAt: 4 }, 3, 1],
])("4, 5 and an Edge 5 under %o are %i successes and %i damage", (rules, successes, damage) => {
  expect(scoreTest({ check: [4, 5], edge: [5], rules })).toEqual({ successes, success: successes > 0, damage });
});

test.each([
  ["checkOn", 3, 7],
  ["edgeOn", 4, 7],
  ["twoDamageAt", 1, 5],
])("%s is refused by name outside its range", (name, low, high) => {
  for (const value of [low, high, 4.5, "5", null]) {
    expect(() => testOdds({ check: 2, edge: 0, rules: { [name]: value } })).toThrow(`rules.${name} must be`);
    expect(() => scoreTest({ check: [1], edge: [], rules: { [name]: value } })).toThrow(RangeError);
  }
});
