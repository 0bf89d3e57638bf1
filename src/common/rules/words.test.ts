import { expect, it } from "vitest";
import { joinWords, readAmount, readNumber, splitWords, take } from "./words.ts";

it.each([
  ["2", 2],
  [" 02 ", 2],
  ["+ 2", 2],
  ["２", 2],
  ["2.", 2],
  ["−2", -2],
  ["–2", -2],
  ["-0", 0],
])("reads “%s” as %i", (typed, number) => {
  expect(readNumber(typed)).toBe(number);
});

it.each(["", "-", "2,5", "2.5", "1 000", "1e3", "0x10", "1d6", "two"])("does not guess what “%s” is", (typed) => {
  expect(readNumber(typed)).toBeNaN();
  expect(readAmount(typed)).toBe(typed);
});

it("divides words at spaces and punctuation, but not at a decimal comma", () => {
  const words = splitWords("Lore\u00a0(Dragons), needs＝2; 1,5");
  expect(words.map(({ text }) => text)).toEqual(["Lore", "Dragons", "needs", "2", "1,5"]);
  expect(joinWords(words.slice(0, 2))).toBe("Lore (Dragons)");
});

it("takes the longest way to say a phrase, in any language, and leaves the rest", () => {
  const words = splitWords("SUCCES requis. Agility");
  expect(take(words, ({ needs }) => needs, "end")).toBeUndefined();
  expect(take(words, ({ needs }) => needs)).toHaveLength(2);
  expect(joinWords(words)).toBe("Agility");
});
