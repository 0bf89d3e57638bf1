import { requireIntegers, requireList, requireObject } from "../../common/rules/arguments.ts";
import { sum } from "../../common/rules/numbers.ts";
import { type HouseRules, PUBLISHED_RULES, requireRules, type WithRules } from "./house-rules.ts";
import { MAX_CHECK, MAX_EDGE, MIN_CHECK, type Pool, requirePool } from "./pool.ts";

export const DIE_KINDS = ["check", "edge"] as const;
export type DieKind = (typeof DIE_KINDS)[number];

export const DIE_FACES = 6;
export const SUCCESSES_TO_PASS = 1;

export type Faces = Record<DieKind, readonly number[]>;

export interface Score {
  successes: number;
  success: boolean;
  /** What the test deals if it is an attack. */
  damage: number;
}

/** The lowest face that is a success. */
export function succeedsOn(kind: DieKind, rules: HouseRules = PUBLISHED_RULES): number {
  return kind === "check" ? rules.checkOn : rules.edgeOn;
}

export function isSuccess(kind: DieKind, face: number, rules: HouseRules = PUBLISHED_RULES): boolean {
  return face >= succeedsOn(kind, rules);
}

export function countSuccesses(faces: Faces, rules: HouseRules = PUBLISHED_RULES): number {
  return DIE_KINDS.flatMap((kind) => faces[kind].filter((face) => isSuccess(kind, face, rules))).length;
}

export function attackDamage(successes: number, rules: HouseRules = PUBLISHED_RULES): number {
  if (successes >= rules.twoDamageAt) return 2;
  return successes >= SUCCESSES_TO_PASS ? 1 : 0;
}

/** The outcome of a test, from the faces of its dice. */
export function scoreTest(test: Faces & WithRules): Score {
  const { check, edge } = requireObject("{check, edge}", test);
  const rules = requireRules(test.rules);
  const faces = {
    check: requireIntegers("check", requireList("check", check, MIN_CHECK, MAX_CHECK), 1, DIE_FACES),
    edge: requireIntegers("edge", requireList("edge", edge, 0, MAX_EDGE), 1, DIE_FACES),
  };
  const successes = countSuccesses(faces, rules);
  return { successes, success: successes >= SUCCESSES_TO_PASS, damage: attackDamage(successes, rules) };
}

export interface TestOdds {
  success: number;
  twoDamage: number;
}

/** The exact chance that a pool shows at least so many successes. */
export function chanceOfAtLeast(pool: Pool, successes: number, rules: HouseRules = PUBLISHED_RULES): number {
  // Count the outcomes with too few successes as whole numbers, so that only the last division rounds.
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
