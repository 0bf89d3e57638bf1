import { expect, it } from "vitest";
import { advanceChoices, newSkillProblem } from "./advancement.ts";

const skills = [
  { name: "Épées", rank: 3 },
  { name: "Lore", rank: 2 },
  { name: "Riding", rank: 1 },
];

it("offers to raise each skill below 3, or to learn one at 1", () => {
  expect(advanceChoices(skills)).toEqual([
    { kind: "raise", skill: skills[1], rank: 3 },
    { kind: "raise", skill: skills[2], rank: 2 },
    { kind: "learn", rank: 1 },
  ]);
  expect(advanceChoices([])).toEqual([{ kind: "learn", rank: 1 }]);
});

it.each([
  [" ", "blank"],
  [" epees ", "repeated"],
  ["Axes", undefined],
])("a new skill named %j: %s", (name, problem) => {
  expect(newSkillProblem(skills, name)).toBe(problem);
});
