import fc from "fast-check";
import { expect, test } from "vitest";
import { adjustmentOf, COUNT_RANGES, earnsCritical, gearCounts, itemise, scoreCritical } from "./score.ts";

test("each count is worth what the method says", () => {
  const counts = { held: 2, disruptor: 1, vicious: 4, woundsOver: 5, atZero: 1, durable: 6, other: -7 };
  expect(itemise(counts).map(({ amount }) => amount)).toEqual([2, 1, 4, 5, 3, -6, -7]);
});

test("the lines of a card add up to its score", () => {
  const ranges = Object.entries(COUNT_RANGES).map(([name, [min, max]]) => [name, fc.integer({ min, max })]);
  fc.assert(
    fc.property(fc.record(Object.fromEntries(ranges)), fc.integer({ min: 1, max: 10 }), (counts, die) => {
      const { total } = scoreCritical({ ...counts, die, other: counts.other + 3 * counts.atZero });
      expect(Math.max(die + adjustmentOf(counts), 1)).toBe(total);
    }),
  );
});

test("the best Disruptor and the best Vicious count, even on different gear", () => {
  const gear = [
    { disruptor: true, vicious: 1 },
    { disruptor: true, vicious: 0 },
    { disruptor: false, vicious: 2 },
  ];
  expect(gearCounts(gear)).toEqual({ disruptor: 1, vicious: 2 });
  expect(gearCounts([])).toEqual({ disruptor: 0, vicious: 0 });
});

test.each([
  ["take", false, 2, false, false],
  ["take", false, 3, false, true],
  ["take", false, 3, true, true],
  ["take", true, 1, false, true],
  ["take", true, 3, true, false],
  ["armor", true, 3, false, false],
  ["shield", false, 3, false, false],
])("a hit met by %s, down %s, %i successes, on an opponent %s: earns %s", (defence, down, successes, foe, earns) => {
  expect(earnsCritical({ defence, down }, successes, foe)).toBe(earns);
});
