import { describe, expect, test } from "vitest";
import { heldState, type Holding, testFor } from "./treatment.ts";

const FRESH: Holding = { severity: "major", hasKilled: false, test: "unrolled" };

describe("when a card may be treated", () => {
  test.each<[string, Partial<Holding>, string]>([
    ["a Major card that nobody has tried", {}, "open"],
    ["a Severe card that nobody has tried", { severity: "severe" }, "open"],
    ["a Minor card, which goes by itself", { severity: "minor" }, "minor"],
    ["after a failed try", { test: "failed" }, "waits"],
    ["while a blind try waits to be revealed", { test: "rolled" }, "rolled"],
    ["after a blind try is deleted", { test: "deleted" }, "deleted"],
    [
      "a Final card whose death the GM has cleared, which waits for no Rest",
      { severity: "final", test: "failed" },
      "deleted",
    ],
    ["after a blind escape test is deleted", { severity: "final", test: "deleted" }, "deleted"],
    ["after a failed escape test", { severity: "final", hasKilled: true, test: "deleted" }, "dead"],
  ])("%s", (_situation, changes, state) => {
    expect(heldState({ ...FRESH, ...changes })).toBe(state);
  });
});

test("Major is treated at normal and Severe at disadvantage, and an escape needs two unhindered successes", () => {
  expect((["major", "severe", "final"] as const).map(testFor)).toEqual([
    { situation: "normal", needs: 1, unhindered: false },
    { situation: "disadvantage", needs: 1, unhindered: false },
    { situation: "normal", needs: 2, unhindered: true },
  ]);
});
