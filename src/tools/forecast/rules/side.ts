import { testOdds } from "../../../flex-edge/rules/odds.ts";
import type { Fighter } from "./fight.ts";

/** Keeps chances clear of subnormal numbers, which some processors multiply far more slowly. No result shows it. */
const FLOOR = 1e-200;

/**
 * One side of a fight. It is attacked in a fixed order, so its whole state is one *position* on a track of its armor
 * and health points: the number that it has lost.
 *
 * Its turns are worked out by walking up the enemy's track, one `attack` per enemy position. A hit moves the enemy
 * 1 or 2 points on, so all that a walk must remember is, for each attacker, the chance that their hit lands on the
 * next position and on the one after. The side has one such walk for each position of its own.
 */
export class Lineup {
  readonly fighters: number;
  /** The length of the track. */
  readonly points: number;
  /** By position: the first fighter who still stands. */
  readonly #first: Int32Array;
  /** By position: 1 where 2 damage takes two points, 0 where armor cancels it or the second point is lost. */
  readonly #takesTwo: Uint8Array;
  /** By fighter: the chances of a hit, of 2 damage, and that they and all after them miss. */
  readonly #hit: Float64Array;
  readonly #two: Float64Array;
  readonly #restMiss: Float64Array;
  /** By walk and fighter: the hits that land on the next enemy position, and on the one after. */
  readonly #near: Float64Array;
  readonly #far: Float64Array;
  /** By walk: the part of `near` that no later hit in the same turn follows. */
  readonly #lastHits: Float64Array;

  constructor(side: readonly Fighter[]) {
    this.fighters = side.length;
    this.points = side.reduce((total, { health, armor }) => total + health + armor, 0);
    this.#first = new Int32Array(this.points);
    this.#takesTwo = new Uint8Array(this.points);
    this.#hit = new Float64Array(this.fighters);
    this.#two = new Float64Array(this.fighters);
    this.#restMiss = new Float64Array(this.fighters);
    this.#near = new Float64Array(this.points * this.fighters);
    this.#far = new Float64Array(this.points * this.fighters);
    this.#lastHits = new Float64Array(this.points);

    let end = this.points;
    let restMiss = 1;
    for (let index = this.fighters - 1; index >= 0; index--) {
      const fighter = side[index]!;
      const { success, twoDamage } = testOdds(fighter);
      restMiss = restMiss * (1 - success) + FLOOR;
      this.#hit[index] = success;
      this.#two[index] = twoDamage;
      this.#restMiss[index] = restMiss;
      const start = end - fighter.health - fighter.armor;
      this.#first.fill(index, start, end);
      this.#takesTwo.fill(1, start + fighter.armor, end - 1);
      end = start;
    }
  }

  /** The chance that everyone who stands at this position misses. */
  allMiss(position: number): number {
    return this.#restMiss[this.#first[position]!]!;
  }

  /** The chance that a turn begun earlier on this walk ends on the enemy position that the walk has reached. */
  arriving(position: number): number {
    return this.#lastHits[position]!;
  }

  /** Takes a walk one step on, adding the turns that begin with the enemy at `target`, which have this `chance`. */
  attack(position: number, enemy: Lineup, target: number, chance: number): void {
    const { fighters } = this;
    const hit = this.#hit;
    const two = this.#two;
    const near = this.#near;
    const far = this.#far;
    const takesTwo = enemy.#takesTwo[target]!;
    const walk = position * fighters;
    // The chance that the next attacker finds the enemy at `target`.
    let here = chance + FLOOR;
    let lastHits = 0;
    for (let index = this.#first[position]!; index < fighters; index++) {
      const slot = walk + index;
      const success = hit[index]!;
      const twoOn = here * two[index]! * takesTwo;
      const oneOn = here * success - twoOn + far[slot]!;
      here = here * (1 - success) + (near[slot]! + FLOOR);
      lastHits = lastHits * (1 - success) + oneOn;
      near[slot] = oneOn;
      far[slot] = twoOn;
    }
    this.#lastHits[position] = lastHits;
  }

  /** Clears a finished walk, and gives the chance that it carried the enemy off the end of their track. */
  finish(position: number): number {
    const { fighters } = this;
    let victory = 0;
    for (let slot = position * fighters; slot < (position + 1) * fighters; slot++) {
      victory += this.#near[slot]!;
      this.#near[slot] = this.#far[slot] = 0;
    }
    this.#lastHits[position] = 0;
    return victory;
  }
}
