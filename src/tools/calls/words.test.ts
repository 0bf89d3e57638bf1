import { expect, it } from "vitest";
import { readTestWords } from "./words.ts";

it.each([
  ["", "", "normal"],
  ["avantage", "", "advantage"],
  ["Survival", "Survival", "normal"],
  ["Fixing Things disadvantage", "Fixing Things", "disadvantage"],
  ["Discrétion DÉSAVANTAGE", "Discrétion", "disadvantage"],
  ["desavantage Discrétion", "Discrétion", "disadvantage"],
  ["Press the Advantage normal", "Press the Advantage", "normal"],
  ["Advantage Play advantage", "Advantage Play", "advantage"],
  ["Stealth disadvantge", "Stealth disadvantge", "normal"],
  ["Stealth at disadvantage", "Stealth", "disadvantage"],
  ["Discrétion avec un Avantage", "Discrétion", "advantage"],
  ["with advantage Sleight of Hand", "Sleight of Hand", "advantage"],
  ["constructor", "constructor", "normal"],
])("reads /test %s", (text, skill, situation) => {
  expect(readTestWords(text)).toEqual({ skill, situation });
});
