// The numbers that the author invites a table to change.
import { requireInteger, requireObject } from "../../common/rules/arguments.ts";
import { CHARACTER_HEALTH } from "./limits.ts";

export interface HouseRules {
  /** The lowest face on which a Check die succeeds, and the same for an Edge die. */
  checkOn: number;
  edgeOn: number;
  /** The successes that deal 2 damage. */
  twoDamageAt: number;
}

/** What a world may set: the rules of the dice, and a new character's health. */
export interface WorldRules extends HouseRules {
  health: number;
}

export const HOUSE_RULE_NAMES = ["checkOn", "edgeOn", "twoDamageAt", "health"] as const;
export type HouseRule = (typeof HOUSE_RULE_NAMES)[number];

/** For an argument that may carry house rules. A part that is left out is as published. */
export interface WithRules {
  rules?: Partial<HouseRules>;
}

export const PUBLISHED_RULES: Readonly<HouseRules> = Object.freeze({ checkOn: 5, edgeOn: 6, twoDamageAt: 3 });

/** The least and the most of each. */
export const HOUSE_RULE_RANGES = { checkOn: [4, 6], edgeOn: [5, 6], twoDamageAt: [2, 4], health: [1, 20] } as const;

export function isInRange(rule: HouseRule, value: unknown): value is number {
  const [min, max] = HOUSE_RULE_RANGES[rule];
  return typeof value === "number" && Number.isInteger(value) && value >= min && value <= max;
}

/** A world's rules from what it stores. A part that is missing or unreadable is as published. */
export function worldRules(stored: Partial<WorldRules> = {}): WorldRules {
  const rules = { ...PUBLISHED_RULES, health: CHARACTER_HEALTH };
  for (const rule of HOUSE_RULE_NAMES) if (isInRange(rule, stored[rule])) rules[rule] = stored[rule];
  return rules;
}

/** The rules that differ from the published game. */
export function changedRules(rules: Partial<WorldRules>): HouseRule[] {
  return HOUSE_RULE_NAMES.filter((rule) => worldRules(rules)[rule] !== worldRules()[rule]);
}

/** Checks house rules as a caller gives them, and fills in the rest. */
export function requireRules(given: Partial<HouseRules> = PUBLISHED_RULES): HouseRules {
  requireObject("rules", given);
  const part = (name: keyof HouseRules): number => {
    const [min, max] = HOUSE_RULE_RANGES[name];
    return given[name] === undefined ? PUBLISHED_RULES[name] : requireInteger(`rules.${name}`, given[name], min, max);
  };
  return { checkOn: part("checkOn"), edgeOn: part("edgeOn"), twoDamageAt: part("twoDamageAt") };
}
