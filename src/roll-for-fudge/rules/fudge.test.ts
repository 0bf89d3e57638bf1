import { describe, expect, test } from "vitest";
import { LADDER_LEVELS, readLadder } from "./ladder.ts";
import { offerOf, skillPrice } from "./purchase.ts";
import { chanceToBeat, fudgeOdds, scoreFudge } from "./score.ts";
import cases from "../../../tests/cases/fudge-odds.json" with { type: "json" };

const FACES = [-1, 0, 1];
const FALLS = FACES.flatMap((a) => FACES.flatMap((b) => FACES.flatMap((c) => FACES.map((d) => [a, b, c, d]))));
const BLANKS = [0, 0, 0, 0];

function count(dice, face) {
  return dice.filter((each) => each === face).length;
}

describe("all 81 ways that the dice can fall, at every level", () => {
  const throws = FALLS.flatMap((dice) => LADDER_LEVELS.map((level) => ({ dice, level })));

  test.each([
    ["beating the other side", -1, false, true, 0],
    ["tying", 0, false, false, 1],
    ["losing", 1, false, false, 1],
    ["opposing and winning", -1, true, true, 0],
    ["opposing and tying", 0, true, true, 0],
    ["opposing and losing", 1, true, false, 1],
  ])("earn the right points for %s", (_name, lead, opposing, success, points) => {
    expect(new Set(FALLS.map(String)).size).toBe(81);
    for (const { dice, level } of throws) {
      const total = count(dice, 1) - count(dice, -1) + level;
      expect(scoreFudge({ dice, level, opposingTotal: total + lead, opposing })).toEqual({
        total,
        success,
        points: count(dice, -1) === 4 ? 2 : points,
      });
    }
  });

  test("cost 2 for each minus, 1 for each blank, and the next rung", () => {
    const rung = { "-3": 0, "-2": 0, "-1": 0, 0: 1, 1: 3, 2: 6, 3: 10 };
    for (const { dice, level } of throws) {
      const price = level === 4 ? null : 2 * count(dice, -1) + count(dice, 0) + rung[level];
      expect(skillPrice({ dice, level })).toBe(price);
    }
  });
});

test("the rules' example costs 3 for the dice and 1 for Good", () => {
  expect(offerOf({ dice: [1, 1, 0, -1], level: 0 })).toEqual({ level: 1, dice: 3, ladder: 1, price: 4 });
});

test.each(cases)("level $level beats level $opposingLevel with the known chance", ({ success, ...levels }) => {
  expect(fudgeOdds(levels)).toBeCloseTo(success, 11);
});

test("a total beats a level as often as scoring says", () => {
  for (const level of LADDER_LEVELS) {
    for (let total = -7; total <= 8; total++) {
      const beaten = FALLS.filter((dice) => !scoreFudge({ dice, level, opposingTotal: total, opposing: true }).success);
      expect(chanceToBeat(total, level)).toBe(beaten.length / 81);
    }
  }
});

test.each([
  [6, "legendary", 2],
  [4, "legendary", 0],
  [0, "fair", 0],
  [-7, "terrible", -4],
])("a total of %i reads as %s and %i", (total, rung, rest) => {
  expect(readLadder(total)).toEqual({ rung, rest });
});

test.each([
  ["dice", () => scoreFudge({ dice: [0, 0, 0], level: 0, opposingTotal: 0 })],
  ["dice[2]", () => scoreFudge({ dice: [0, 0, 2, 0], level: 0, opposingTotal: 0 })],
  ["level", () => scoreFudge({ dice: BLANKS, level: 5, opposingTotal: 0 })],
  ["opposingTotal", () => scoreFudge({ dice: BLANKS, level: 0 })],
  ["opposing", () => scoreFudge({ dice: BLANKS, level: 0, opposingTotal: 0, opposing: "yes" })],
  ["roll", () => scoreFudge(null)],
  ["dice", () => skillPrice({ dice: "++++", level: 0 })],
  ["level", () => skillPrice({ dice: BLANKS, level: 0.5 })],
  ["level", () => fudgeOdds({ level: -4, opposingLevel: 0 })],
  ["opposingLevel", () => fudgeOdds({ level: 0, opposingLevel: NaN })],
  ["levels", () => fudgeOdds()],
])("a bad %s is refused by name", (name, call) => {
  expect(call).toThrow(RangeError);
  expect(call).toThrow(`${name} must be`);
});
