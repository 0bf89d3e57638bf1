// When foes spread their attacks, each member of the party has a health of their own, and the states are too many to
// list. So the fight is played out, with dice that are the same every time.
import { clamp } from "../../../common/rules/numbers.ts";
import type { Forecast, Rated, RatedFight } from "./fight.ts";
import { trackOf } from "./track.ts";

/** An estimate plays on until 1.5 points are four standard errors. */
const STANDARD_ERROR = 0.015 / 4;
const LEAST_PLAYS = 4000;
const BATCH = 400;

/** One random number serves an attack: its upper half is the dice, and its lower half picks the target. */
const HALF_BITS = 16;
const HALF = 2 ** HALF_BITS;
const SEED = 0x9e3779b9 | 0;

/** Marsaglia's xorshift: the next 32 random bits. */
function nextBits(last: number): number {
  let bits = last ^ (last << 13);
  bits ^= bits >>> 17;
  return bits ^ (bits << 5);
}

/** 1 if so, else 0. A branch on dice would be mispredicted half of the time. */
function isBelow(value: number, limit: number): number {
  return (value - limit) >>> 31;
}

/** An attack's odds in one number: the dice below which it hits, and in the upper half those below which it deals 2. */
function packed({ success, twoDamage }: Rated): number {
  const limit = (chance: number): number => Math.min(Math.round(chance * HALF), HALF - 1);
  return limit(success) | (limit(twoDamage) << HALF_BITS);
}

function hits(odds: number, bits: number): number {
  return isBelow(bits >>> HALF_BITS, odds & (HALF - 1));
}

function dealsTwo(odds: number, bits: number): number {
  return isBelow(bits >>> HALF_BITS, odds >>> HALF_BITS);
}

/** A hit or a miss, less the chance of a hit, in units of `1 / HALF`. */
function luckOf(odds: number, hit: number): number {
  return (hit << HALF_BITS) - (odds & (HALF - 1));
}

/** A side's track, with its attacks packed. It runs on past its end, so that a turn need not stop at the last foe. */
function playable(side: readonly Rated[], overrun: number) {
  const track = trackOf(side);
  const takesTwo = new Uint8Array(track.points + overrun);
  takesTwo.set(track.takesTwo);
  return { points: track.points, first: track.first, takesTwo, attacks: new Int32Array(track.attacks.map(packed)) };
}

/** A fight whose foes attack the standing party at random, and the tally of its plays so far. */
export class SpreadFight {
  plays = 0;
  private wins = 0;
  private rounds = 0;
  /** Sums over the plays. A play's luck is the hits that the party made beyond the expected, less the foes'. */
  private luck = 0;
  private luckSquared = 0;
  private luckOfWins = 0;
  private bits = SEED;

  private readonly party;
  private readonly foes;
  /** By member: where their stretch of the party's track starts. By position: 1 where it is a member's last point. */
  private readonly starts: Int32Array;
  private readonly isLast: Uint8Array;
  /** By attack: how many its fighter makes. */
  private readonly attacksAt: Uint8Array;
  /** During a play: the position of each member who stands, and those members' attacks. */
  private readonly standing: Int32Array;
  private readonly attacks: Int32Array;

  constructor(fight: Omit<RatedFight, "targeting">) {
    this.party = playable(fight.party, 0);
    this.foes = playable(fight.foes, this.party.attacks.length);
    let end = 0;
    this.isLast = new Uint8Array(this.party.points);
    this.starts = new Int32Array(fight.party.map(({ health, armor }) => (end += health + armor) - health - armor));
    for (const start of [...this.starts.subarray(1), end]) this.isLast[start - 1] = 1;
    this.attacksAt = new Uint8Array(fight.party.flatMap(({ attacks }) => Array<number>(attacks).fill(attacks)));
    this.standing = this.starts.slice();
    this.attacks = this.party.attacks.slice();
  }

  /**
   * What the plays so far have shown. Luck is known to average 0, so the wins that the plays owe to more than their
   * share of it are taken off. This control variate about halves the plays that an even fight needs.
   */
  get forecast(): Forecast {
    const { plays, wins, rounds, luck } = this;
    return { win: clamp((wins - this.winsPerLuck * luck) / plays, 0, 1), rounds: rounds / plays };
  }

  /** Of `forecast.win`. Four extra wins and losses keep it above 0 when every play has ended alike. */
  get standardError(): number {
    const win = (this.wins + 4) / (this.plays + 8);
    const explained = (this.winsPerLuck ** 2 * this.luckSquared) / this.plays;
    return Math.sqrt((win * (1 - win) - explained) / this.plays);
  }

  /** The slope of the line that best fits the plays' wins to their luck. */
  private get winsPerLuck(): number {
    return (this.luckOfWins - (this.luck * this.wins) / this.plays) / this.luckSquared;
  }

  /** Plays on until the chance of winning is known to within 1.5 points. */
  estimate(): Forecast {
    this.playUpTo(LEAST_PLAYS);
    while (this.standardError > STANDARD_ERROR) this.playUpTo(this.plays + BATCH);
    return this.forecast;
  }

  /** Plays until the total reaches `plays`, and returns the estimate so far. */
  playUpTo(plays: number): Forecast {
    for (; this.plays < plays; this.plays++) this.play();
    return this.forecast;
  }

  /** Plays the fight once, and adds it to the tally. */
  private play(): void {
    const { standing, attacks, starts, isLast } = this;
    const { points, first, takesTwo: foesTakeTwo, attacks: foeAttacks } = this.foes;
    const { takesTwo, attacks: allAttacks } = this.party;
    let left = standing.length;
    let attacksLeft = attacks.length;
    for (let place = 0; place < left; place++) standing[place] = starts[place]!;
    for (let attack = 0; attack < attacksLeft; attack++) attacks[attack] = allAttacks[attack]!;

    let bits = this.bits | 0;
    let foesAt = 0;
    let partyLuck = 0;
    let foesLuck = 0;
    while (left > 0) {
      this.rounds++;
      for (let attack = 0; attack < attacksLeft; attack++) {
        bits = nextBits(bits);
        const odds = attacks[attack]!;
        const hit = hits(odds, bits);
        partyLuck = (partyLuck + luckOf(odds, hit)) | 0;
        foesAt = (foesAt + hit + (dealsTwo(odds, bits) & foesTakeTwo[foesAt]!)) | 0;
      }
      if (foesAt >= points) break;
      for (let attack = first[foesAt]!; attack < foeAttacks.length; attack++) {
        bits = nextBits(bits);
        const place = Math.imul(bits & (HALF - 1), left) >>> HALF_BITS;
        const before = standing[place]!;
        const odds = foeAttacks[attack]!;
        const hit = hits(odds, bits);
        foesLuck = (foesLuck + luckOf(odds, hit)) | 0;
        const lastLost = (before + (dealsTwo(odds, bits) & takesTwo[before]!)) | 0;
        standing[place] = lastLost + hit;
        if ((isLast[lastLost]! & hit) === 0) continue;
        if (--left === 0) break;
        attacksLeft = this.fell(place, left);
      }
    }
    this.bits = bits;
    this.tally(left > 0 ? 1 : 0, partyLuck / points - foesLuck / this.party.points);
  }

  private tally(win: number, luck: number): void {
    this.wins += win;
    this.luck += luck;
    this.luckSquared += luck * luck;
    this.luckOfWins += luck * win;
  }

  /** Removes a defeated member, and lists the attacks of the rest. Returns how many those are. */
  private fell(place: number, left: number): number {
    const { standing, attacks } = this;
    const { first, attacks: allAttacks } = this.party;
    for (let next = place; next < left; next++) standing[next] = standing[next + 1]!;
    let count = 0;
    for (let next = 0; next < left; next++) {
      const from = first[standing[next]!]!;
      for (let attack = 0; attack < this.attacksAt[from]!; attack++) attacks[count++] = allAttacks[from]!;
    }
    return count;
  }
}
