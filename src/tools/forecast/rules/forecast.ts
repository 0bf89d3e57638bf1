import { type Fight, requireFight } from "./fight.ts";
import { Lineup } from "./side.ts";

export interface Forecast {
  /** The chance that the party wins. */
  win: number;
  /** The expected number of rounds, counting the one in which the fight ends. */
  rounds: number;
}

/**
 * The exact outcome of a fight in which the party acts first, everyone standing attacks once a round, and each side
 * attacks the other's first standing member. Armor cancels the first hits, and damage past 0 is lost.
 *
 * A state is a position for each side. Positions only grow, so one pass in order finds how many turns each side
 * expects to begin in each state. The only loop is a round in which everyone misses: a geometric series, summed in
 * closed form, so no number of rounds is cut off. The party's turns add up to the length of the fight.
 */
export function forecastFight(fight: Fight): Forecast {
  const standing = requireFight(fight);
  const party = new Lineup(standing.party);
  const foes = new Lineup(standing.foes);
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
