import { type Fight, type Forecast, type RatedFight, requireFight, type Targeting } from "./fight.ts";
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
