import { expect, it } from "vitest";
import { characterFromDraft, correctionKey, type Draft, draftGear, draftProblems, isOverEquipped } from "./draft.ts";

const draft: Draft = {
  name: " Ida ",
  role: "",
  species: "Elf",
  skills: ["Stealth", "Archery ", "Lore", "Riding"],
  best: 1,
  belongings: ["Longbow", "Cloak (+1 Edge die when hiding)", "Quiver", "Map"],
  corrections: [],
};

it("makes a character ranked 2, 1, 1, 1, with its marks and links", () => {
  expect(characterFromDraft(draft)).toMatchObject({
    type: "character",
    name: "Ida",
    health: 5,
    skills: [{ rank: 1 }, { name: "Archery", rank: 2, combat: true }, { rank: 1 }, { rank: 1 }],
    gear: [{ weapon: true, skills: ["Archery"] }, { name: "Cloak", edge: 1, skills: ["Stealth"] }, {}, {}],
  });
});

it.each<[Partial<Draft>, string, string]>([
  [{ name: " " }, "name", "blank"],
  [{ role: "a".repeat(101) }, "role", "tooLong"],
  [{ skills: draft.skills.with(2, "STEALTH") }, "skills.2", "repeated"],
  [{ skills: draft.skills.with(3, "") }, "skills.3", "blank"],
  [{ belongings: draft.belongings.with(0, "Bow (+7 Edge dice)") }, "belongings.0", "badGear"],
  [{ skills: [...draft.skills, "Axes"] }, "skills", "malformed"],
  [{ best: 4 }, "best", "malformed"],
])("finds the problem in %j", (change, field, code) => {
  expect(draftProblems({ ...draft, ...change })).toEqual([{ field, code }]);
  expect(() => characterFromDraft({ ...draft, ...change })).toThrow(`draft.${field}`);
});

it("only hints at a second good belonging", () => {
  const rich = { ...draft, belongings: draft.belongings.with(3, "Shield") };
  expect([draft, rich].map((each) => isOverEquipped(draftGear(each)))).toEqual([false, true]);
  expect(draftProblems(rich)).toEqual([]);
});

it("lets a character start with fewer than four belongings, or none", () => {
  expect(characterFromDraft({ ...draft, belongings: ["", "Map", " ", ""] }).gear).toMatchObject([{ name: "Map" }]);
  expect(characterFromDraft({ ...draft, belongings: ["", "", "", ""] }).gear).toEqual([]);
});

it("applies a correction to the item that it was made for, and to no other", () => {
  const corrections = [
    ["Lore", "combat"],
    ["Longbow", "skills.Archery"],
    ["Cloak", "edge"],
    ["Map", "armor"],
    ["Axe", "weapon"],
  ];
  expect(
    characterFromDraft({ ...draft, corrections: corrections.map(([name, mark]) => correctionKey(name, mark)) }),
  ).toMatchObject({
    skills: [{ combat: false }, { combat: true }, { combat: true }, { combat: false }],
    gear: [{ weapon: true, skills: [] }, { edge: 0 }, { weapon: false, armor: 0 }, { armor: 1 }],
  });
});
