import { sum } from "../../common/rules/numbers.ts";
import { type HouseRules, PUBLISHED_RULES, requireRules, type WithRules } from "./house-rules.ts";
import { type Pool, requirePool } from "./pool.ts";
import { DIE_FACES, DIE_KINDS, succeedsOn, SUCCESSES_TO_PASS } from "./score.ts";

export interface TestOdds {
  success: number;
  twoDamage: number;
}

/** The exact chance that a pool shows at least so many successes. */
export function chanceOfAtLeast(pool: Pool, successes: number, rules: HouseRules = PUBLISHED_RULES): number {
  // Counts the ways to fall short: whole numbers, so the only rounding is the last division.
  const ways = Array.from({ length: successes }, (_, count): number => (count === 0 ? 1 : 0));
  for (const kind of DIE_KINDS) {
    const misses = succeedsOn(kind, rules) - 1;
    for (let die = 0; die < pool[kind]; die++) {
      for (let count = successes - 1; count >= 0; count--) {
        ways[count] = (ways[count] ?? 0) * misses + (ways[count - 1] ?? 0) * (DIE_FACES - misses);
      }
    }
  }
  const all = DIE_FACES ** (pool.check + pool.edge);
  return (all - sum(ways)) / all;
}

/** The exact chances that a test passes, and that as an attack it deals 2 damage. */
export function testOdds(dice: Pool & WithRules): TestOdds {
  const pool = requirePool(dice);
  const rules = requireRules(dice.rules);
  return {
    success: chanceOfAtLeast(pool, SUCCESSES_TO_PASS, rules),
    twoDamage: chanceOfAtLeast(pool, rules.twoDamageAt, rules),
  };
}
