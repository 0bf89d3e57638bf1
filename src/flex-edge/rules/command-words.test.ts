import { expect, it } from "vitest";
import { readCondition, readHarmWords } from "./command-words.ts";

it.each([
  ["2", 2, false],
  ["1 direct", 1, true],
  ["DIRECT, 3", 3, true],
  ["amount=4", 4, false],
  ["Direct harm: 2 damage", 2, true],
  ["Dommage direct : 2 dégâts", 2, true],
  ["2 degats directs", 2, true],
])("reads /damage %s", (text, amount, direct) => {
  expect(readHarmWords(text, "damage")).toEqual({ amount, direct });
});

it.each(["1d6", "-2", "1.5", "1,5", ""])("leaves “%s” as text, for the refusal to quote", (text) => {
  expect(readHarmWords(text, "damage").amount).toBe(text);
});

it("names a misspelt word and a second amount, and knows no direct healing", () => {
  expect(readHarmWords("2 drect", "damage").unknown).toBe("drect");
  expect(readHarmWords("2 3", "damage").unknown).toBe("3");
  expect(readHarmWords("2 direct", "heal").unknown).toBe("direct");
  expect(readHarmWords("Soin : 2 en santé", "heal")).toEqual({ amount: 2, direct: false });
});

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
