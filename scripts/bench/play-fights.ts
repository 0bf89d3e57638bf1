import type { Fight, Fighter, Forecast } from "../../src/rules.ts";

/** A side in play. Only its first standing member is ever hurt, so that member's health and armor are all its state. */
interface Side {
  fighters: readonly Fighter[];
  first: number;
  health: number;
  armor: number;
}

function stepUp(side: Side, index: number): void {
  side.first = index;
  side.health = side.fighters[index]!.health;
  side.armor = side.fighters[index]!.armor;
}

/** Returns whether the last defender fell. */
function playTurn(attackers: Side, defenders: Side): boolean {
  for (let index = attackers.first; index < attackers.fighters.length; index++) {
    const { check, edge } = attackers.fighters[index]!;
    let successes = 0;
    // Counted without a branch, which would be mispredicted and flatter the forecast.
    for (let die = 0; die < check; die++) successes += Number(Math.random() < 2 / 6);
    for (let die = 0; die < edge; die++) successes += Number(Math.random() < 1 / 6);
    if (successes === 0) continue;
    if (defenders.armor > 0) defenders.armor--;
    else defenders.health -= successes >= 3 ? 2 : 1;
    if (defenders.health > 0) continue;
    if (defenders.first + 1 === defenders.fighters.length) return true;
    stepUp(defenders, defenders.first + 1);
  }
  return false;
}

/** The baseline: a bare loop, with one `Math.random()` per die and no allocation per attack or per play. */
export function playFights(fight: Fight, plays: number): Forecast {
  const party = { fighters: fight.party, first: 0, health: 0, armor: 0 };
  const foes = { fighters: fight.foes, first: 0, health: 0, armor: 0 };
  let wins = 0;
  let rounds = 0;
  for (let play = 0; play < plays; play++) {
    stepUp(party, 0);
    stepUp(foes, 0);
    let won: boolean;
    do {
      rounds++;
      won = playTurn(party, foes);
    } while (!won && !playTurn(foes, party));
    if (won) wins++;
  }
  return { win: wins / plays, rounds: rounds / plays };
}
