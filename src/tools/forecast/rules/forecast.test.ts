import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { sum } from "../../../common/rules/numbers.ts";
import { scoreTest, testOdds } from "../../../flex-edge/rules/score.ts";
import { type Fight, type FighterStats, fightSize, MAX_FIGHT_SIZE, sensibleOrder } from "./fight.ts";
import { forecastByRound, forecastFight } from "./forecast.ts";
import tactics from "../../../../tests/cases/forecast-tactics.json";
import cases from "../../../../tests/cases/forecast.json";

const ONE = { check: 2, edge: 1, health: 5, armor: 0 };
const many = (length: number, changes: Partial<FighterStats> = {}) =>
  Array.from({ length }, () => ({ ...ONE, ...changes }));

function fights(maxLength: number, maxHealth: number) {
  const fighter = fc.record({
    check: fc.integer({ min: 1, max: 3 }),
    edge: fc.integer({ min: 0, max: 6 }),
    health: fc.integer({ min: 1, max: maxHealth }),
    armor: fc.integer({ min: 0, max: 3 }),
  });
  const side = fc.array(fighter, { minLength: 1, maxLength });
  return fc.record({ party: side, foes: side });
}

function afterHit(side: readonly FighterStats[], damage: number): readonly FighterStats[] {
  const [first, ...rest] = side;
  if (!first || damage === 0) return side;
  if (first.armor > 0) return [{ ...first, armor: first.armor - 1 }, ...rest];
  return first.health > damage ? [{ ...first, health: first.health - damage }, ...rest] : rest;
}

/** Every way that a turn can go, one branch for each attack's damage. */
function turnOutcomes(attackers: readonly FighterStats[], defenders: readonly FighterStats[]) {
  let outcomes = [{ side: defenders, chance: 1 }];
  for (const { success, twoDamage } of attackers.map(testOdds)) {
    outcomes = outcomes.flatMap(({ side, chance }) =>
      [1 - success, success - twoDamage, twoDamage].map((odds, damage) => ({
        side: afterHit(side, damage),
        chance: chance * odds,
      })),
    );
  }
  return outcomes;
}

/** The model stated plainly: every fight that can arise, round after round, until none is left to speak of. */
function slowModel(start: Fight) {
  const key = (side: readonly FighterStats[]) => `${side.length} ${side[0]?.health} ${side[0]?.armor}`;
  const ended = { won: 0, lost: 0 };
  const byRound = [];
  let rounds = 0;
  let open = [{ fight: start, chance: 1 }];
  for (let left = 1; left > 1e-13; left = sum(open.map(({ chance }) => chance))) {
    rounds += left;
    for (const [attackers, defenders, end] of [
      ["party", "foes", "won"],
      ["foes", "party", "lost"],
    ] as const) {
      const next = new Map<string, (typeof open)[number]>();
      for (const before of open) {
        for (const { side, chance } of turnOutcomes(before.fight[attackers], before.fight[defenders])) {
          const fight = { ...before.fight, [defenders]: side };
          const id = `${key(fight.party)}/${key(fight.foes)}`;
          if (side.length === 0) ended[end] += before.chance * chance;
          else next.set(id, { fight, chance: (next.get(id)?.chance ?? 0) + before.chance * chance });
        }
      }
      open = [...next.values()];
    }
    byRound.push({ ...ended });
  }
  return { win: ended.won, rounds, byRound };
}

function playOut({ party, foes }: Fight, die: () => number) {
  const roll = (length: number) => Array.from({ length }, die);
  const attack = (side: readonly FighterStats[], { check, edge }: FighterStats) =>
    afterHit(side, scoreTest({ check: roll(check), edge: roll(edge) }).damage);
  let rounds = 0;
  for (; party.length > 0 && foes.length > 0; rounds++) {
    foes = party.reduce(attack, foes);
    party = foes.reduce(attack, party);
  }
  return { win: Number(party.length > 0), rounds };
}

describe("forecastFight", () => {
  it.each(cases)("gives $win in $rounds rounds", ({ party, foes, win, rounds }) => {
    expect(forecastFight({ party, foes })).toEqual({ win: expect.closeTo(win, 9), rounds: expect.closeTo(rounds, 9) });
  });

  it("equals a plain model, as does the curve", () => {
    const property = fc.property(fights(3, 4), (fight) => {
      const { win, rounds, byRound } = slowModel(fight);
      expect(forecastFight(fight)).toEqual({ win: expect.closeTo(win, 10), rounds: expect.closeTo(rounds, 10) });
      for (const [round, odds] of forecastByRound(fight).entries()) {
        const { won, lost } = byRound[round]!;
        expect(odds).toEqual({ won: expect.closeTo(won, 9), lost: expect.closeTo(lost, 9) });
      }
    });
    fc.assert(property, { numRuns: 30 });
  });

  it("agrees with seeded play-outs, to five standard errors", () => {
    const plays = 1000;
    const property = fc.property(fights(3, 5), fc.nat(), (fight, seed) => {
      const die = () => {
        seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
        return 1 + Math.floor((seed / 2 ** 32) * 6);
      };
      const played = Array.from({ length: plays }, () => playOut(fight, die));
      const forecast = forecastFight(fight);
      for (const figure of ["win", "rounds"] as const) {
        const errors = played.map((play) => play[figure] - forecast[figure]);
        // The sum of the errors, against its own spread; the 2 covers outcomes too rare to have come up.
        expect(Math.abs(sum(errors))).toBeLessThan(5 * Math.sqrt(sum(errors.map((error) => error ** 2)) + 2));
      }
    });
    fc.assert(property, { numRuns: 12, endOnFailure: true });
  });

  it("leaves out fighters at 0 health, with their armor", () => {
    const down = { ...ONE, health: 0, armor: 2 };
    const fight = { party: many(1), foes: many(2) };
    expect(forecastFight({ party: [down, ONE], foes: [ONE, down, ONE] })).toEqual(forecastFight(fight));
  });
});

/** Foes who spread their attacks, stated plainly: every state that can arise, until none is left to speak of. */
function slowSpread({ party, foes }: Fight): number {
  const attacksOf = (side: readonly FighterStats[]) =>
    side.flatMap((each) => Array<FighterStats>(each.attacks ?? 1).fill(each));
  const known = new Map<string, number>();
  /** The chance of winning from a state, leaving out the rounds in which everyone misses. */
  const winFrom = (us: readonly FighterStats[], them: readonly FighterStats[]): number => {
    const key = JSON.stringify([us, them]);
    if (known.has(key)) return known.get(key)!;
    let win = 0;
    let again = 0;
    for (const { side: left, chance } of turnOutcomes(attacksOf(us), them)) {
      let states = [{ side: us, chance }];
      for (const { success, twoDamage } of attacksOf(left).map(testOdds)) {
        states = states.flatMap(({ side, chance: before }) => [
          { side, chance: before * (1 - success) },
          ...side.flatMap((target, place) =>
            [success - twoDamage, twoDamage].map((odds, extra) => ({
              side: side.toSpliced(place, 1, ...afterHit([target], 1 + extra)),
              chance: (before * odds) / side.length,
            })),
          ),
        ]);
      }
      for (const state of states) {
        if (left.length === 0) win += state.chance;
        else if (left === them && state.side === us) again += state.chance;
        else if (state.side.length > 0) win += state.chance * winFrom(state.side, left);
      }
    }
    known.set(key, win / (1 - again));
    return win / (1 - again);
  };
  return winFrom(party, foes);
}

describe("tactics", () => {
  it.each(tactics)("$targeting gives $win in $rounds rounds", ({ win, rounds, ...fight }) => {
    const forecast = forecastFight(fight as Fight);
    const [winError, roundsError] = fight.targeting === "focus" ? [1e-9, 1e-8] : [0.015, 0.1];
    expect(Math.abs(forecast.win - win)).toBeLessThan(winError);
    expect(Math.abs(forecast.rounds - rounds)).toBeLessThan(roundsError);
    expect(forecastFight(fight as Fight), "the same again").toEqual(forecast);
  });

  it("estimates spread attacks to within 1.5 points of a plain model", () => {
    const attacks = fc.integer({ min: 1, max: 2 });
    const property = fc.property(fights(1, 3), attacks, attacks, ({ party, foes }, ours, theirs) => {
      const fight = {
        party: [{ ...ONE, health: 2, attacks: ours }, ...party.map((each) => ({ ...each, armor: each.armor % 2 }))],
        foes: [{ ...ONE, health: 1 }, ...foes.map((each) => ({ ...each, attacks: theirs }))],
      };
      expect(Math.abs(forecastFight({ ...fight, targeting: "spread" }).win - slowSpread(fight))).toBeLessThan(0.015);
    });
    fc.assert(property, { numRuns: 6, endOnFailure: true });
  });

  it("is exact for a party of one, on whom attacks cannot spread", () => {
    const fight = { party: many(1), foes: many(2, { health: 2 }) };
    expect(forecastFight({ ...fight, targeting: "spread" })).toEqual(forecastFight(fight));
  });

  it("draws the curve of a boss with several attacks, under house rules", () => {
    const fight = { party: many(3), foes: many(1, { health: 9, attacks: 3 }), rules: { twoDamageAt: 2 } };
    expect(forecastByRound(fight).at(-1)?.won).toBeCloseTo(forecastFight(fight).win, 5);
  });
});

describe("sensibleOrder", () => {
  const boss = { ...ONE, edge: 4, health: 12, name: "boss" };
  const minion = { ...ONE, health: 2, name: "minion" };
  const names = (foes: (typeof boss)[], rules = {}) => sensibleOrder({ foes, rules }).map(({ name }) => name);

  it("fells first whoever deals the most for each point, counting armor and attacks", () => {
    expect(names([boss, minion])).toEqual(["minion", "boss"]);
    expect(
      names([
        { ...minion, armor: 2 },
        { ...boss, attacks: 3 },
      ]),
    ).toEqual(["boss", "minion"]);
  });

  it("keeps equals in their order, and puts the fallen last", () => {
    const foes = [{ ...minion, health: 0, name: "fallen" }, minion, { ...minion, name: "twin" }];
    expect(names(foes)).toEqual(["minion", "twin", "fallen"]);
  });

  it("follows house rules", () => {
    const foes = [
      { ...minion, edge: 0 },
      { ...boss, health: 4 },
    ];
    expect([names(foes)[0], names(foes, { checkOn: 6, edgeOn: 5 })[0]]).toEqual(["minion", "boss"]);
  });
});

describe("forecastByRound", () => {
  it("adds up to the chance of winning and the expected length", () => {
    const property = fc.property(fights(8, 9), (fight) => {
      const { win, rounds } = forecastFight(fight);
      const curve = forecastByRound(fight);
      expect(curve.at(-1)).toEqual({ won: expect.closeTo(win, 5), lost: expect.closeTo(1 - win, 5) });
      expect(1 + sum(curve.map(({ won, lost }) => 1 - won - lost))).toBeCloseTo(rounds, 4);
    });
    fc.assert(property, { numRuns: 50 });
  });

  it("stops at 200 rounds in a long fight, and sooner in a large one", () => {
    expect(forecastByRound({ party: many(1, { health: 150 }), foes: many(1, { health: 150 }) })).toHaveLength(200);
    const large = forecastByRound({ party: many(10, { health: 80 }), foes: many(10, { health: 80 }) });
    expect(large.length).toBeLessThan(100);
    expect(large.at(-1)).toEqual({ won: expect.closeTo(0), lost: expect.closeTo(0) });
  });
});

describe.each([forecastFight, forecastByRound])("the arguments of %o", (forecast) => {
  it.each<[unknown, string]>([
    [undefined, "{party, foes} must be an object"],
    [{ party: [ONE] }, "foes must be a list"],
    [{ party: [], foes: [ONE] }, "party is empty"],
    [{ party: [ONE], foes: many(2, { health: 0 }) }, "foes is empty"],
    [{ party: [ONE, null], foes: [ONE] }, "party[1] must be an object"],
    [{ party: many(1, { check: 0 }), foes: [ONE] }, "party[0].check"],
    [{ party: [ONE], foes: many(1, { edge: 7 }) }, "foes[0].edge"],
    [{ party: [ONE], foes: many(1, { health: -1 }) }, "foes[0].health"],
    [{ party: [ONE], foes: many(1, { health: 1.5 }) }, "foes[0].health"],
    [{ party: [ONE], foes: many(1, { armor: 4 }) }, "foes[0].armor"],
    [{ party: [ONE], foes: many(1, { attacks: 4 }) }, "foes[0].attacks"],
    [{ party: [ONE], foes: [ONE], targeting: "random" }, "targeting"],
    [{ party: [ONE], foes: [ONE], rules: { checkOn: 3 } }, "rules.checkOn"],
    [{ party: [ONE], foes: many(1, { health: 2 ** 50 }) }, `The limit is ${MAX_FIGHT_SIZE}`],
    [{ party: [ONE], foes: Object.assign([], { length: 1e9 }) }, `The limit is ${MAX_FIGHT_SIZE}`],
  ])("refuses case %#", (fight, message) => {
    expect(() => forecast(fight as Fight)).toThrow(RangeError);
    expect(() => forecast(fight as Fight)).toThrow(message);
  });

  it("accepts 10 against 50 scaled Very Hard foes, and the 10 against 200 that its message names", () => {
    expect(() => forecast({ party: many(10, { armor: 3 }), foes: many(50, { health: 32, armor: 3 }) })).not.toThrow();
    expect(() => forecast({ party: many(10), foes: many(200) })).not.toThrow();
  });

  it("refuses exactly what fightSize puts past the limit", () => {
    const fight = (health: number) => ({ party: many(5, { health: 18 }), foes: [...many(9), { ...ONE, health }] });
    expect(fightSize(fight(7945))).toBe(MAX_FIGHT_SIZE);
    expect(() => forecast(fight(7945))).not.toThrow();
    expect(() => forecast(fight(7946))).toThrow("too large");
  });
});
