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

it.each([
  "Agility needs=2 damage=1",
  "Agility damage = 1 NEEDS = 2",
  "needs=2 damage=1 Agility",
  "Agility needs:2, damage: 1",
  "Agility needs 2 damage 1",
  "Agility needs 2 successes 1 damage",
  "Agility needs 2 damage=1",
  "Agility, 2 successes needed, 1 damage.",
  "Agility (needs 2; 1 harm)",
  "Agility requis=2 dégâts=1",
  "Agility, 2 succes requis, 1 degat",
])("reads the stakes of /test %s", (text) => {
  expect(readTestWords(text)).toEqual({ skill: "Agility", situation: "normal", needs: 2, damage: 1 });
});

it.each([
  ["Discrétion requis=3 désavantage", { skill: "Discrétion", situation: "disadvantage", needs: 3 }],
  ["Stealth, at advantage, 12 damage", { skill: "Stealth", situation: "advantage", damage: 12 }],
  ["Grit damage=2 direct", { skill: "Grit", situation: "normal", damage: 2, direct: true }],
  ["Grit, 2 direct damage", { skill: "Grit", situation: "normal", damage: 2, direct: true }],
  ["Direct Fire damage=2", { skill: "Direct Fire", situation: "normal", damage: 2 }],
  ["damage=2", { skill: "", situation: "normal", damage: 2 }],
  ["Damage Control needs=2", { skill: "Damage Control", situation: "normal", needs: 2 }],
  ["Lore (Dragons): Red needs=2", { skill: "Lore (Dragons): Red", situation: "normal", needs: 2 }],
  ["Area 51 damage=1", { skill: "Area 51", situation: "normal", damage: 1 }],
])("keeps the skill and the situation of /test %s", (text, asked) => {
  expect(readTestWords(text)).toEqual(asked);
});

it.each([
  ["Agility needs=two", { needs: "two" }],
  ["Agility damage=1d6", { damage: "1d6" }],
  ["Agility damage=1,5", { damage: "1,5" }],
  ["Agility -1 damage", { damage: "-1" }],
  ["Agility damage=", { damage: "" }],
  ["Agility nedds=2", { unknown: "nedds=2" }],
  ["Agility needs=2 needs=3", { unknown: "needs=3" }],
])("keeps what cannot be read in /test %s", (text, asked) => {
  expect(readTestWords(text)).toMatchObject(asked);
});
