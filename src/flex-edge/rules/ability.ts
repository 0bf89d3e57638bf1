// Abilities: what one rolls, and when its uses come back.
import type { RecipientWord } from "../../common/rules/words.ts";
import type { Condition } from "./conditions.ts";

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

// Whom each link of an ability is offered to, in one use of it.

export const LINK_KINDS = ["harm", "direct", "healing", "condition", "test"] as const;

/** What a link does to one recipient. */
export interface LinkEffect {
  kind: (typeof LINK_KINDS)[number];
  /** Damage or health. */
  amount?: number;
  condition?: Condition;
}

/** One use of an ability. Everyone in it is an actor's UUID. */
export interface Use {
  user: string;
  /** The targets at the time of use, and those of them who are on the user's side. */
  targets: string[];
  friendlyTargets: string[];
  /** The others on the user's side. */
  allies: string[];
  /** Those who were hit and did not cancel it. Null if the ability does not attack. */
  hit: string[] | null;
  /** Those who failed a `/test` of the same card. */
  failed: string[];
}

function isHelpful({ kind, condition }: LinkEffect): boolean {
  return kind === "healing" || (kind === "condition" && (condition === "inspired" || condition === "cover"));
}

/** Those who get a button, or "ask" if the user says who. */
export function recipientsOf(link: LinkEffect & { word?: RecipientWord | "none" }, use: Use): string[] | "ask" {
  if (link.word === "self") return [use.user];
  if (link.word === "allies" || link.word === "failed") return use[link.word];
  if (link.word === "pick") return "ask";
  if (isHelpful(link)) return use.friendlyTargets.length > 0 ? use.friendlyTargets : [use.user];
  return use.hit ?? (use.targets.length > 0 ? use.targets : "ask");
}
