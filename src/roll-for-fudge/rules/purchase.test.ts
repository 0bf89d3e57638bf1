import { expect, test } from "vitest";
import { isWorthSaying, obstacleToBuying } from "./purchase.ts";

const READY = {
  isSettled: true,
  waitsForReveal: false,
  hasBought: false,
  isLastRoll: true,
  hasSkill: true,
  price: 4,
  points: 4,
};

const OBSTACLES = [
  ["unsettled", { isSettled: false }],
  ["hidden", { waitsForReveal: true }],
  ["second", { hasBought: true }],
  ["old", { isLastRoll: false }],
  ["legendary", { price: null }],
  ["lostSkill", { hasSkill: false }],
  ["points", { points: 3 }],
] as const;

test("a settled roll sells a skill to whoever has exactly its price, and a free one to anyone", () => {
  expect(obstacleToBuying(READY)).toBeUndefined();
  expect(obstacleToBuying({ ...READY, price: 0, points: 0 })).toBeUndefined();
});

test.each(OBSTACLES)("%s stops a purchase, and is named before every lesser obstacle", (name, change) => {
  const lesser = OBSTACLES.slice(OBSTACLES.findIndex(([each]) => each === name)).map(([, each]) => each);
  expect(obstacleToBuying({ ...READY, ...change })).toBe(name);
  expect(obstacleToBuying(Object.assign({ ...READY }, ...lesser))).toBe(name);
});

test("four pluses whose offer has lapsed say why, and other old rolls stay quiet", () => {
  expect(isWorthSaying("old", [1, 1, 1, 1])).toBe(true);
  expect(isWorthSaying("lostSkill", [1, 1, 1, 1])).toBe(true);
  expect(isWorthSaying("old", [1, 1, 1, 0])).toBe(false);
  expect(isWorthSaying("legendary", [0, 0, 0, 0])).toBe(true);
  expect(isWorthSaying(undefined, [1, 1, 1, 1])).toBe(false);
});
