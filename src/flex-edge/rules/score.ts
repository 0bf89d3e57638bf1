import { requireIntegers, requireList, requireObject } from "../../common/rules/arguments.ts";
import { type HouseRules, PUBLISHED_RULES, requireRules, type WithRules } from "./house-rules.ts";
import { MAX_CHECK, MAX_EDGE, MIN_CHECK } from "./pool.ts";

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
