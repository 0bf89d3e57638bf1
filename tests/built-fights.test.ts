// Plays the fights that are built from the shipped opponents, die by die, with none of the product's arithmetic.
import { describe, expect, test } from "vitest";
import { shippedRosters } from "../scripts/bench/rosters.ts";
import { buildFight } from "../src/rules.ts";

const DANGERS = [0.95, 0.85, 0.65, 0.4];
const PLAYS = 1200;
/** For a result so near the 5 points that chance could decide it. */
const MORE_PLAYS = 20_000;
/** What chance may add to the forecast's 1.5 points: three standard errors of so many plays. */
const slack = (win) => 3 * Math.sqrt((win * (1 - win)) / PLAYS);

let state = 1;
function random() {
  state = (Math.imul(state, 1664525) + 1013904223) | 0;
  return (state >>> 8) / 2 ** 24;
}

function damageOf({ check, edge }) {
  let successes = 0;
  for (let die = 0; die < check; die++) successes += Number(random() < 2 / 6);
  for (let die = 0; die < edge; die++) successes += Number(random() < 1 / 6);
  return successes >= 3 ? 2 : Math.min(successes, 1);
}

function playTurn(attackers, defenders, spreads) {
  for (const attacker of attackers) {
    for (let attack = 0; attack < attacker.attacks && defenders.length > 0; attack++) {
      const damage = damageOf(attacker);
      if (damage === 0) continue;
      const place = spreads ? Math.floor(random() * defenders.length) : 0;
      const target = defenders[place];
      if (target.armor > 0) target.armor--;
      else if ((target.health -= damage) <= 0) defenders.splice(place, 1);
    }
  }
}

function chanceOfWinning(party, foes, plays) {
  const fresh = ({ check, edge, health, armor, attacks = 1 }) => ({ check, edge, health, armor, attacks });
  let wins = 0;
  for (let play = 0; play < plays; play++) {
    const [us, them] = [party.map(fresh), foes.map(fresh)];
    while (us.length > 0 && them.length > 0) {
      playTurn(us, them, false);
      playTurn(them, us, true);
    }
    wins += Number(us.length > 0);
  }
  return wins / plays;
}

/** Expected damage a round for each point of health and armor. */
function urgency({ check, edge, health, armor, attacks }) {
  let chances = [1];
  for (const hit of [...Array(check).fill(2 / 6), ...Array(edge).fill(1 / 6)]) {
    chances = [...chances, 0].map((chance, count) => chance * (1 - hit) + (chances[count - 1] ?? 0) * hit);
  }
  const damage = chances.reduce((total, chance, count) => total + chance * (count >= 3 ? 2 : Math.min(count, 1)), 0);
  return (attacks * damage) / (health + armor);
}

describe.each(Object.entries(shippedRosters()))("fights built from the %s opponents", (_setting, roster) => {
  test.each([2, 3, 4, 5, 6])("are as dangerous as asked for a party of %i", (size) => {
    const party = Array.from({ length: size }, (_, place) => ({
      check: 2,
      edge: 2 + (place % 2),
      health: 5,
      armor: Number(place % 3 === 0),
    }));
    for (const [seed, win] of DANGERS.entries()) {
      const built = buildFight({ party, roster, win, seed });
      const foes = roster.flatMap((kind, index) => Array(built.counts[index]).fill(kind));
      expect(new Set(foes).size).toBeLessThanOrEqual(3);
      expect(foes.length).toBeLessThanOrEqual(20);
      expect(Math.abs(built.win - win)).toBeLessThanOrEqual(0.05);

      foes.sort((a, b) => urgency(b) - urgency(a));
      const first = chanceOfWinning(party, foes, PLAYS);
      const played = Math.abs(first - win) > 0.045 ? chanceOfWinning(party, foes, MORE_PLAYS) : first;
      expect(Math.abs(played - win), `${win} as played`).toBeLessThanOrEqual(0.05);
      expect(Math.abs(played - built.win), `${win} as forecast`).toBeLessThanOrEqual(0.015 + slack(win));
    }
  });
});
