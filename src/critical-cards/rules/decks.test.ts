import { expect, test } from "vitest";
import { pickCritical } from "./decks.ts";

const DECK = [
  { slug: "a", weight: 1 },
  { slug: "b", weight: 3 },
  { slug: "c", weight: 2 },
];

/** The picks at evenly spaced random numbers. */
function picks(held, count) {
  return Array.from({ length: count }, (_, step) => pickCritical(DECK, held, (step + 0.5) / count).slug).join("");
}

test("each card has the share of its weight", () => {
  expect(picks([], 6)).toBe("abbbcc");
});

test("cards that are held are left out, unless they are the whole deck", () => {
  expect(picks(["b", "elsewhere"], 3)).toBe("acc");
  expect(picks(["a", "b", "c"], 6)).toBe("abbbcc");
});

test("both ends of the random range give a card, and an empty deck none", () => {
  expect([0, 1].map((random) => pickCritical(DECK, [], random).slug)).toEqual(["a", "c"]);
  expect(pickCritical([], [], 0.5)).toBeUndefined();
});
