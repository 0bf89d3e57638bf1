import { type Fight, type Forecast, MAX_FIGHT_SIZE, type RatedFight, requireFight, type Targeting } from "./fight.ts";
import { SpreadFight } from "./spread.ts";
import { TrackedSide } from "./track.ts";

/**
 * The outcome of a fight in which the party acts first, everyone standing makes their attacks once a round, and the
 * party attacks the first standing foe. Armor cancels the first hits, and damage past 0 is lost. It is exact when foes
 * gang up, and an estimate, within 1.5 points and always the same, when they spread their attacks.
 */
export function forecastFight(fight: Fight): Forecast {
  return forecastRated(requireFight(fight));
}

export function forecastRated(fight: RatedFight): Forecast {
  return isExact(fight) ? exactForecast(fight) : new SpreadFight(fight).estimate();
}

/** Attacks on a party of one cannot spread. */
export function isExact({ party, targeting }: { party: readonly unknown[]; targeting: Targeting }): boolean {
  return targeting === "focus" || party.length === 1;
}

/**
 * A state is a position for each side. Positions only grow, so one pass in order finds how many turns each side
 * expects to begin in each state. The only loop is a round in which everyone misses: a geometric series, summed in
 * closed form, so no number of rounds is cut off. The party's turns add up to the length of the fight.
 */
function exactForecast(standing: RatedFight): Forecast {
  const party = new TrackedSide(standing.party);
  const foes = new TrackedSide(standing.foes);
  let win = 0;
  let rounds = 0;
  for (let partyAt = 0; partyAt < party.points; partyAt++) {
    const partyMiss = party.allMiss(partyAt);
    for (let foesAt = 0; foesAt < foes.points; foesAt++) {
      const foesMiss = foes.allMiss(foesAt);
      const afterFoeHits = partyAt + foesAt === 0 ? 1 : foes.arriving(foesAt);
      const afterPartyHits = party.arriving(partyAt);
      const partyTurns = (afterFoeHits + afterPartyHits * foesMiss) / (1 - partyMiss * foesMiss);
      party.attack(partyAt, foes, foesAt, partyTurns);
      foes.attack(foesAt, party, partyAt, afterPartyHits + partyTurns * partyMiss);
      rounds += partyTurns;
    }
    win += party.finish(partyAt);
  }
  // Rounding can carry a sure win a hair past 1.
  return { win: Math.min(win, 1), rounds };
}

/** The chances that the party has won, and has lost, by the end of a round. */
export interface RoundOdds {
  won: number;
  lost: number;
}

const MAX_ROUNDS = 200;
const MAX_WORK = MAX_FIGHT_SIZE;
/** What a state costs besides its attacks, in attacks. */
const STATE_WORK = 5;
/** The list ends once the fight is less likely than this to go on. */
const OVER = 1e-6;
/** States less likely than this are dropped, which keeps the ranges narrow. */
const NEGLIGIBLE = 1e-13;

/** A side, the range of positions where it may be, and its step through the table of states. */
interface Front {
  side: TrackedSide;
  from: number;
  to: number;
  stride: number;
}

/** Plays one side's turn on the chances of all states, in place. Returns the chance that it ends the fight. */
function playTurn(states: Float64Array, attackers: Front, defenders: Front): number {
  const { side } = attackers;
  const { from, stride } = defenders;
  const reach = Math.min(defenders.to + 2 * side.attacks, defenders.side.points - 1);
  let lowest = reach;
  let highest = from;
  let victory = 0;
  for (let position = attackers.from; position <= attackers.to; position++) {
    const allMiss = side.allMiss(position);
    for (let target = from; target <= reach; target++) {
      const state = position * attackers.stride + target * stride;
      const before = states[state]!;
      const after = before * allMiss + side.arriving(position);
      side.attack(position, defenders.side, target, before);
      states[state] = after < NEGLIGIBLE ? 0 : after;
      if (after < NEGLIGIBLE) continue;
      lowest = Math.min(lowest, target);
      highest = Math.max(highest, target);
    }
    victory += side.finish(position);
  }
  defenders.from = lowest;
  defenders.to = highest;
  return victory;
}

function turnWork(attackers: Front, defenders: Front): number {
  const { attacks } = attackers.side;
  const targets = Math.min(defenders.to + 2 * attacks + 1, defenders.side.points) - defenders.from;
  return (attackers.to - attackers.from + 1) * targets * (attacks + STATE_WORK);
}

/**
 * How likely the fight is to be over by each round, from round 1, when foes gang up. The list ends
 * when the fight is all but surely over. For a very long or large fight it ends sooner, after 200 rounds or a fixed
 * amount of work; the rounds that it holds are still right, and `won + lost` of the last shows what is missing.
 */
export function forecastByRound(fight: Omit<Fight, "targeting">): RoundOdds[] {
  const standing = requireFight(fight);
  const foes = { side: new TrackedSide(standing.foes), from: 0, to: 0, stride: 1 };
  const party = { side: new TrackedSide(standing.party), from: 0, to: 0, stride: foes.side.points };
  const states = new Float64Array(party.side.points * foes.side.points);
  states[0] = 1;
  const rounds: RoundOdds[] = [];
  let won = 0;
  let lost = 0;
  let work = 0;
  while (won + lost < 1 - OVER && rounds.length < MAX_ROUNDS && work < MAX_WORK) {
    work += turnWork(party, foes);
    won = Math.min(won + playTurn(states, party, foes), 1);
    work += turnWork(foes, party);
    lost = Math.min(lost + playTurn(states, foes, party), 1);
    rounds.push({ won, lost });
  }
  return rounds;
}
