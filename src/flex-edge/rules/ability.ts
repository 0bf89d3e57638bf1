// Abilities: what one rolls, and when its uses come back.

export const ABILITY_ROLLS = ["none", "test", "attack", "area", "healing"] as const;
export type AbilityRoll = (typeof ABILITY_ROLLS)[number];

/** With "none", uses come back only when they are edited. A Rest gives back all that a fight's end does. */
export const RECOVERIES = ["none", "fight", "rest"] as const;
export type Recovery = (typeof RECOVERIES)[number];

export const MAX_USES = 99;

export function isAttack(roll: AbilityRoll): boolean {
  return roll === "attack" || roll === "area";
}

/** The skill for an ability that names none: the best combat skill for an attack, the best healing skill for a healing. */
export function fittingSkill<Skill extends { system: { rank: number; combat: boolean; heals?: boolean } }>(
  roll: AbilityRoll,
  skills: Skill[],
): Skill | null {
  const fitting = skills.filter(({ system }) => (isAttack(roll) ? system.combat : roll === "healing" && system.heals));
  return fitting.toSorted((a, b) => b.system.rank - a.system.rank)[0] ?? null;
}
