import { expect, it } from "vitest";
import { ABILITY_ROLLS, fittingSkill } from "./ability.ts";

const skill = (name, rank, marks = {}) => ({ name, system: { rank, combat: false, ...marks } });
const LORE = skill("Lore", 3);
const SKILLS = [
  LORE,
  skill("Bows", 1, { combat: true }),
  skill("Swords", 2, { combat: true }),
  skill("Herbs", 1, { heals: true }),
];

it("gives an attack the best combat skill, a healing the best healing skill, and a test none", () => {
  const chosen = Object.fromEntries(ABILITY_ROLLS.map((roll) => [roll, fittingSkill(roll, SKILLS)?.name]));
  expect(chosen).toEqual({ attack: "Swords", area: "Swords", healing: "Herbs" });
});

it("never lends a higher skill that does not fit", () => {
  expect(ABILITY_ROLLS.filter((roll) => fittingSkill(roll, [LORE]))).toEqual([]);
});
