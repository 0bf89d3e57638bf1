import { requireIntegers, requireList, requireObject } from "../../common/rules/arguments.ts";
import { MAX_CHECK, MAX_EDGE, MIN_CHECK } from "./pool.ts";

export const DIE_KINDS = ["check", "edge"] as const;
export type DieKind = (typeof DIE_KINDS)[number];

export const DIE_FACES = 6;
/** The lowest face that is a success. */
export const SUCCEEDS_ON = { check: 5, edge: 6 } as const;
export const SUCCESSES_TO_PASS = 1;
export const SUCCESSES_FOR_TWO_DAMAGE = 3;

export type Faces = Record<DieKind, readonly number[]>;

export interface Score {
  successes: number;
  success: boolean;
  /** What the test deals if it is an attack. */
  damage: number;
}

export function isSuccess(kind: DieKind, face: number): boolean {
  return face >= SUCCEEDS_ON[kind];
}

export function countSuccesses(faces: Faces): number {
  return DIE_KINDS.flatMap((kind) => faces[kind].filter((face) => isSuccess(kind, face))).length;
}

export function attackDamage(successes: number): number {
  if (successes >= SUCCESSES_FOR_TWO_DAMAGE) return 2;
  return successes >= SUCCESSES_TO_PASS ? 1 : 0;
}

/** The outcome of a test, from the faces of its dice. */
export function scoreTest(faces: Faces): Score {
  const { check, edge } = requireObject("{check, edge}", faces);
  const successes = countSuccesses({
    check: requireIntegers("check", requireList("check", check, MIN_CHECK, MAX_CHECK), 1, DIE_FACES),
    edge: requireIntegers("edge", requireList("edge", edge, 0, MAX_EDGE), 1, DIE_FACES),
  });
  return { successes, success: successes >= SUCCESSES_TO_PASS, damage: attackDamage(successes) };
}
