import type { Rated } from "./fight.ts";

/** Keeps chances clear of subnormal numbers, which some processors multiply far more slowly. No result shows it. */
const FLOOR = 1e-200;

/**
 * A side's armor and health points, laid end to end. When it is attacked in a fixed order, its whole state is one
 * *position* on this track: the number of points that it has lost.
 */
interface Track {
  points: number;
  /** The side's attacks in order, each given as the fighter who makes it. */
  attacks: Rated[];
  /** By position: the first attack of the first fighter who still stands. */
  first: Int32Array;
  /** By position: 1 where 2 damage takes two points, 0 where armor cancels it or the second point is lost. */
  takesTwo: Uint8Array;
}

export function trackOf(side: readonly Rated[]): Track {
  const points = side.reduce((total, { health, armor }) => total + health + armor, 0);
  const track: Track = { points, attacks: [], first: new Int32Array(points), takesTwo: new Uint8Array(points) };
  let start = 0;
  for (const fighter of side) {
    const end = start + fighter.armor + fighter.health;
    track.first.fill(track.attacks.length, start, end);
    track.takesTwo.fill(1, start + fighter.armor, end - 1);
    for (let attack = 0; attack < fighter.attacks; attack++) track.attacks.push(fighter);
    start = end;
  }
  return track;
}

/**
 * One side of a fight, on its track.
 *
 * Its turns are worked out by walking up the enemy's track, one `attack` per enemy position. A hit moves the enemy
 * 1 or 2 points on, so all that a walk must remember is, for each attacker, the chance that their hit lands on the
 * next position and on the one after. The side has one such walk for each position of its own.
 */
export class TrackedSide {
  /** How many attacks it makes in a turn while everyone stands. */
  readonly attacks: number;
  readonly points: number;
  readonly #first: Int32Array;
  readonly #takesTwo: Uint8Array;
  /** By attack: the chances of a hit, of 2 damage, and that it and all after it miss. */
  readonly #hit: Float64Array;
  readonly #two: Float64Array;
  readonly #restMiss: Float64Array;
  /** By walk and attack: the hits that land on the next enemy position, and on the one after. */
  readonly #near: Float64Array;
  readonly #far: Float64Array;
  /** By walk: the part of `near` that no later hit in the same turn follows. */
  readonly #lastHits: Float64Array;

  constructor(side: readonly Rated[]) {
    const { points, attacks, first, takesTwo } = trackOf(side);
    this.attacks = attacks.length;
    this.points = points;
    this.#first = first;
    this.#takesTwo = takesTwo;
    this.#hit = new Float64Array(this.attacks);
    this.#two = new Float64Array(this.attacks);
    this.#restMiss = new Float64Array(this.attacks);
    this.#near = new Float64Array(points * this.attacks);
    this.#far = new Float64Array(points * this.attacks);
    this.#lastHits = new Float64Array(points);

    let restMiss = 1;
    for (let index = this.attacks - 1; index >= 0; index--) {
      const { success, twoDamage } = attacks[index]!;
      restMiss = restMiss * (1 - success) + FLOOR;
      this.#hit[index] = success;
      this.#two[index] = twoDamage;
      this.#restMiss[index] = restMiss;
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
  attack(position: number, enemy: TrackedSide, target: number, chance: number): void {
    const { attacks } = this;
    const hit = this.#hit;
    const two = this.#two;
    const near = this.#near;
    const far = this.#far;
    const takesTwo = enemy.#takesTwo[target]!;
    const walk = position * attacks;
    // The chance that the next attacker finds the enemy at `target`.
    let here = chance + FLOOR;
    let lastHits = 0;
    for (let index = this.#first[position]!; index < attacks; index++) {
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
    const { attacks } = this;
    let victory = 0;
    for (let slot = position * attacks; slot < (position + 1) * attacks; slot++) {
      victory += this.#near[slot]!;
      this.#near[slot] = this.#far[slot] = 0;
    }
    this.#lastHits[position] = 0;
    return victory;
  }
}
