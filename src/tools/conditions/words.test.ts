import { expect, it } from "vitest";
import { readCondition } from "./words.ts";

it.each([
  ["shaken", "shaken"],
  ["  SHAKEN. ", "shaken"],
  ["Secouée", "shaken"],
  ["inspire", "inspired"],
  ["cover", "cover"],
  ["In  cover", "cover"],
  ["in-cover", "cover"],
  ["« À couvert »", "cover"],
  ["Exposed", "exposed"],
  ["exposé", "exposed"],
  ["", undefined],
  ["dead", undefined],
  ["not shaken", undefined],
  ["shaken, exposed", undefined],
])("/condition %s is %s", (text, condition) => {
  expect(readCondition(text)).toBe(condition);
});
