import { expect, it } from "vitest";
import { dealInTurn } from "./opponent.ts";

it.each([
  ["five attacks go round two targets", "abcde", "XY", ["X", "Y", "X", "Y", "X"]],
  ["a boss's attacks go to one target each, and the last target is spared", "aa", "XYZ", ["X", "Y"]],
  ["an attacker who is also a target passes itself over", "abc", "aX", ["X", "a", "X"]],
  ["an attacker who is the only target hits nobody", "ab", "a", ["", "a"]],
  ["with no target, each attack has none", "ab", "", ["", ""]],
])("%s", (_title, attackers, targets, dealt) => {
  expect(dealInTurn(attackers.split(""), targets.split("")).map((each) => each.join(""))).toEqual(dealt);
});
