// The numbers that the author invites a table to change.
import { requireInteger, requireObject } from "../../common/rules/arguments.ts";

export interface HouseRules {
  /** The lowest face on which a Check die succeeds, and the same for an Edge die. */
  checkOn: number;
  edgeOn: number;
  /** The successes that deal 2 damage. */
  twoDamageAt: number;
}

/** For an argument that may carry house rules. A part that is left out is as published. */
export interface WithRules {
  rules?: Partial<HouseRules>;
}

export const PUBLISHED_RULES: Readonly<HouseRules> = Object.freeze({ checkOn: 5, edgeOn: 6, twoDamageAt: 3 });

/** The least and the most of each. */
const HOUSE_RULE_RANGES = { checkOn: [4, 6], edgeOn: [5, 6], twoDamageAt: [2, 4] } as const;

/** Checks house rules as a caller gives them, and fills in the rest. */
export function requireRules(given: Partial<HouseRules> = PUBLISHED_RULES): HouseRules {
  requireObject("rules", given);
  const part = (name: keyof HouseRules): number => {
    const [min, max] = HOUSE_RULE_RANGES[name];
    return given[name] === undefined ? PUBLISHED_RULES[name] : requireInteger(`rules.${name}`, given[name], min, max);
  };
  return { checkOn: part("checkOn"), edgeOn: part("edgeOn"), twoDamageAt: part("twoDamageAt") };
}
