import { expect, it } from "vitest";
import { mostSuccesses } from "./words.ts";

it.each([
  ["the most successes win", [1, 3, 0], 3],
  ["a tie is shared", [2, 2, 1], 2],
  ["nobody wins while a result is unknown", [3, 0, null], undefined],
  ["nobody wins with no success", [0, 0], undefined],
  ["one alone contests nothing", [2], undefined],
])("%s", (_title, results, most) => {
  expect(mostSuccesses(results)).toBe(most);
});
