import { sameSkill } from "../../../flex-edge/guessing/rules/catalog.ts";
import { MAX_RANK, MIN_RANK } from "../../../flex-edge/rules/pool.ts";

interface Ranked {
  name: string;
  rank: number;
}

/** One advance raises a skill by 1, or adds a new one. `rank` is the rank that it gives. */
export type Advance<Skill> = { kind: "raise"; skill: Skill; rank: number } | { kind: "learn"; rank: number };

export function advanceChoices<Skill extends Ranked>(skills: readonly Skill[]): Advance<Skill>[] {
  const raises = skills
    .filter(({ rank }) => rank < MAX_RANK)
    .map((skill): Advance<Skill> => ({ kind: "raise", skill, rank: skill.rank + 1 }));
  return [...raises, { kind: "learn", rank: MIN_RANK }];
}

/** Why a skill of this name cannot be learnt, if it cannot. */
export function newSkillProblem(skills: readonly Ranked[], name: string): "blank" | "repeated" | undefined {
  if (!name.trim()) return "blank";
  return skills.some((skill) => sameSkill(skill.name, name)) ? "repeated" : undefined;
}
