import { afterAll, beforeAll, expect, it } from "vitest";
import { packEntries } from "../../../../scripts/packs/catalog.ts";
import { packEntry, packNames, sameSkill, setCatalog } from "./catalog.ts";
import { gearGuesser, guessCombat } from "./guess.ts";

const entries = packEntries();
beforeAll(() => setCatalog(entries, "fr"));
afterAll(() => setCatalog([], "en"));

it("gives every name of every pack its own entry's rules, however it is typed", () => {
  expect(entries.length).toBeGreaterThan(200);
  for (const { type, name, system } of entries) {
    const typed = ` ${name.toUpperCase().replaceAll("’", "'")} `;
    const { slug, edge, armor, shield, weapon, vicious, disruptor } = system;
    expect(packEntry(type, typed).system.slug, name).toBe(slug);
    if (type === "skill") expect(guessCombat(typed), name).toBe(system.combat);
    else expect(gearGuesser([])(typed), name).toMatchObject({ edge, armor, shield, weapon, vicious, disruptor });
  }
});

it("links gear to its entry's skill under any of that skill's names", () => {
  expect(gearGuesser([{ name: "Discrétion" }])("Cloak of Elvenkind")).toMatchObject({
    edge: 1,
    skills: ["Discrétion"],
  });
});

it("lets what is stated win over the packs", () => {
  const guess = gearGuesser([]);
  expect(guess("Cloak of Elvenkind", { quality: 3, when: "at night" })).toMatchObject({ edge: 3, when: "at night" });
  expect(guess("Plate Armor", { quality: 1 })).toMatchObject({ armor: 1, edge: 0 });
  expect(guess("Longbow", { weapon: false }).weapon).toBe(false);
});

it("knows a skill in another language, and offers names in the preferred one", () => {
  expect(["discretion", "STEALTH", "Sneaking"].map((name) => sameSkill("Stealth", name))).toEqual([true, true, false]);
  expect(packNames("skill")).toContain("Discrétion");
  expect(packNames("skill")).not.toContain("Stealth");
});
