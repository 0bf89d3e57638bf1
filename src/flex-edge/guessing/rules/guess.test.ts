import { expect, it } from "vitest";
import { gearGuesser, guessCombat, guessNatural, guessPatients, guessIcon } from "./guess.ts";

it.each(["Swords", "ARCHERY", "Tir à l’arc", "Épées", "Martial Arts", "Combat"])("%s is a combat skill", (name) => {
  expect(guessCombat(name)).toBe(true);
});

it.each(["Bowling", "Arcana", "Troubleshooting", "Combat Medicine", "Magic"])("%s is no combat skill", (name) => {
  expect(guessCombat(name)).toBe(false);
});

const guess = gearGuesser(["Archery", "Escrime", "Stealth", "Cooking", "Climbing"].map((name) => ({ name })));
const PLAIN = { weapon: false, shield: false, armor: 0, edge: 0, skills: [] };

it.each([
  ["Rainbow Scarf", {}],
  ["Bow Tie", {}],
  ["No Armor", {}],
  ["Sans bouclier", {}],
  ["No. 4 Rifle", { weapon: true }],
  ["Armor Polish", {}],
  ["Scroll of Shield", {}],
  ["Bourse d’écus", {}],
  ["Crossbow", { weapon: true, skills: ["Archery"] }],
  ["Épée d’exception", { weapon: true, edge: 3, skills: ["Escrime"] }],
  ["Pair of Daggers", { weapon: true }],
  ["Armor-Piercing Rifle", { weapon: true }],
  ["Axe +2", { weapon: true, edge: 2 }],
  ["Cotte de mailles", { armor: 1 }],
  ["Armure avancée", { armor: 2 }],
  ["Advanced Laser Shield", { shield: true }],
  ["Basic Rope", { edge: 1, skills: ["Climbing"] }],
  ["Cooking Pot", { skills: ["Cooking"] }],
])("guesses %s", (name, marks) => {
  expect(guess(name)).toMatchObject({ ...PLAIN, ...marks });
});

it("links through the note, and never overrides what is stated", () => {
  expect(guess("Cape", { when: "on se cache" }).skills).toEqual(["Stealth"]);
  expect(guess("Longbow", { weapon: false, skills: [] })).toMatchObject(PLAIN);
});

it("takes parts of a body for natural gear, and nothing that is only named after one", () => {
  const natural = ["Claws", "Venomous Bite", "Tail (reach)", "Fists", "Thick Hide", "Griffes acérées", "Défenses"];
  const carried = ["Claw Hammer", "Hide Armor", "Power Fist", "Necklace of Fangs", "Poing américain", "Épée"];
  expect([...natural, ...carried].filter(guessNatural)).toEqual(natural);
});

it.each([
  ["skill", "First Aid", "creatures"],
  ["skill", "Médecine", "creatures"],
  ["gear", "Bandages", "creatures"],
  ["gear", "Healing Potion", "creatures"],
  ["skill", "Ship Repair", "vehicles"],
  ["gear", "Toolkit", "vehicles"],
  ["skill", "Wrenches", undefined],
  ["gear", "Medal", undefined],
] as const)("guesses whom the %s %s heals", (type, name, patients) => {
  expect(guessPatients(type, name)).toBe(patients);
});

it.each([
  ["Spirit Camera", "photo-camera"],
  ["Tommy Gun", "machine-gun"],
  ["Ring of Swords", "ring"],
  ["Coat of Mail", "leather-armor"],
  ["Lampe tempête", "old-lantern"],
  ["Rostiges Schwert", "broadsword"],
  ["Thingamajig", undefined],
])("pictures %s as %s", (name, icon) => expect(guessIcon(name)).toBe(icon));
