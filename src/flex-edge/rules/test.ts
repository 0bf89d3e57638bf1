// A test as its card remembers it. The pool follows from these facts, so changing one later changes the dice that count.
import { clamp } from "../../common/rules/numbers.ts";
import { hinder, type Hindrance, hindrancesOn } from "./hindrance.ts";
import { MAX_CHECK, MAX_EDGE, MIN_CHECK, type Pool, type Situation, testPool } from "./pool.ts";
import type { Faces } from "./score.ts";

export interface GearUsed {
  id: string;
  name: string;
  edge: number;
  disruptor: boolean;
  vicious: number;
  /** Added after the roll, and perhaps struck out again by the GM. */
  added: boolean;
  struck: boolean;
}

export interface Test {
  situation: Situation;
  /** `level` stands for an opponent's or a crew's level, which gives dice as a skill does. */
  skill: { kind: "none" | "skill" | "level"; name: string; rank: number };
  gear: GearUsed[];
  attack: boolean;
  /** All that were held, whichever tests they cover. */
  hindrances: Hindrance[];
  /** Dice that a module added or took away. */
  adjustment: Pool;
}

export function gearThatCounts({ gear }: Pick<Test, "gear">): GearUsed[] {
  return gear.filter(({ struck }) => !struck);
}

export function poolOf(test: Test): Pool {
  const gear = gearThatCounts(test).map(({ edge }) => edge);
  const pool = testPool({ situation: test.situation, skill: test.skill.rank, gear });
  const { check, edge } = hinder(pool, hindrancesOn(test.hindrances, test.attack));
  return {
    check: clamp(check + test.adjustment.check, MIN_CHECK, MAX_CHECK),
    edge: clamp(edge + test.adjustment.edge, 0, MAX_EDGE),
  };
}

/** The last die of its kind is the one taken away, and it comes back with the same face. */
export function facesThatCount(rolled: Faces, pool: Pool): Faces {
  return { check: rolled.check.slice(0, pool.check), edge: rolled.edge.slice(0, pool.edge) };
}

/** The dice that a pool still lacks. No die is ever rolled twice. */
export function diceToRoll(rolled: Faces, pool: Pool): Pool {
  return { check: Math.max(pool.check - rolled.check.length, 0), edge: Math.max(pool.edge - rolled.edge.length, 0) };
}
