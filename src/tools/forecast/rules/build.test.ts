import { describe, expect, test } from "vitest";
import { range, sum } from "../../../common/rules/numbers.ts";
import { buildFight, type FightRequest } from "./build.ts";
import { sensibleOrder } from "./fight.ts";
import { forecastFight } from "./forecast.ts";

const HERO = { check: 2, edge: 2, health: 5, armor: 0 };
const GOBLIN = { check: 2, edge: 1, health: 2, armor: 0 };
const ORC = { check: 2, edge: 3, health: 5, armor: 1 };
const DRAGON = { check: 2, edge: 5, health: 12, armor: 1, attacks: 2 };
const ASKED = { party: [HERO, HERO, HERO, HERO], roster: [DRAGON, GOBLIN, ORC], win: 0.65 };

function forecastOf(
  { party, roster, foes: present = [], rules, targeting = "spread" }: FightRequest,
  counts: number[],
) {
  const foes = roster.flatMap((kind, index) => Array.from({ length: counts[index]! }, () => kind));
  return forecastFight({ party, foes: sensibleOrder({ foes: [...present, ...foes], rules }), rules, targeting });
}

describe("buildFight", () => {
  test.each<Partial<FightRequest>>([{}, { targeting: "focus" }, { rules: { checkOn: 4, twoDamageAt: 2 } }])(
    "gives the forecast of its foes in the sensible order, with %o",
    (more) => {
      const { counts, ...figures } = buildFight({ ...ASKED, ...more });
      expect(figures).toEqual(forecastOf({ ...ASKED, ...more }, counts));
      expect(Math.abs(figures.win - ASKED.win)).toBeLessThanOrEqual(0.05);
    },
  );

  test("gives the same fight for a seed, and another for the next", () => {
    const built = range(-1, 6).map((seed) => String(buildFight({ ...ASKED, seed }).counts));
    for (const [place, counts] of built.entries()) expect(counts).not.toBe(built[place + 1]);
    expect(String(buildFight(ASKED).counts)).toBe(built[1]);
  });

  test("a mob has no loner, and a boss stands alone among minions", () => {
    for (const seed of range(0, 3)) {
      const mob = buildFight({ ...ASKED, shape: "mob", seed }).counts;
      expect(mob).not.toContain(1);
      expect(sum(mob)).toBeGreaterThanOrEqual(ASKED.party.length);
      const [dragons, ...minions] = buildFight({ ...ASKED, shape: "boss", seed }).counts;
      expect([dragons, sum(minions) > 0]).toEqual([1, true]);
    }
  });

  test("counts the foes who are there already, and adds nobody to a fight that is hard enough", () => {
    for (const foes of [[GOBLIN], [ORC, { ...ORC, health: 0 }], [GOBLIN, ORC, GOBLIN], Array(5).fill(GOBLIN)]) {
      for (const win of [0.85, 0.65, 0.4]) {
        const asked = { ...ASKED, roster: [...ASKED.roster, { ...GOBLIN, edge: 0, health: 1 }], foes, win };
        const { counts, ...figures } = buildFight(asked);
        expect(figures).toEqual(forecastOf(asked, counts));
        expect(Math.abs(figures.win - win)).toBeLessThanOrEqual(0.05);
      }
    }
    const lost = { ...ASKED, foes: [DRAGON, DRAGON, DRAGON] };
    expect(buildFight(lost)).toEqual({ counts: [0, 0, 0], ...forecastOf(lost, [0, 0, 0]) });
  });

  test("prefers the shorter fight", () => {
    const roster = [
      { check: 1, edge: 0, health: 14, armor: 2 },
      { check: 3, edge: 5, health: 2, armor: 0 },
    ];
    const { counts } = buildFight({ ...ASKED, roster, win: 0.8 });
    expect(counts[0]).toBe(0);
  });

  test("offers no swarm of the weakest first, and next a fight that is mostly of another kind", () => {
    const roster = [{ ...GOBLIN, edge: 0, health: 1 }, GOBLIN, { ...GOBLIN, edge: 2, health: 3 }, ORC];
    const [first, second] = [0, 1].map((seed) => buildFight({ ...ASKED, roster, win: 0.85, seed }).counts);
    expect(sum(first!)).toBeLessThanOrEqual(2 * ASKED.party.length);
    expect(second!.indexOf(Math.max(...second!))).not.toBe(first!.indexOf(Math.max(...first!)));
  });

  test("puts a knight and goblins before the shorter fight of a lich and one rat", () => {
    const lich = { check: 2, edge: 5, health: 16, armor: 0, attacks: 3 };
    const roster = [lich, { ...GOBLIN, edge: 0, health: 1 }, { ...lich, health: 8, armor: 3, attacks: 2 }, GOBLIN];
    const party = [{ ...HERO, armor: 1 }, { ...HERO, edge: 3 }, HERO, { ...HERO, edge: 3, armor: 1 }];
    expect(buildFight({ party, roster, win: 0.85 }).counts).toEqual([0, 0, 1, 4]);
  });

  test("gives the nearest, with its true figure, when the roster is too weak or too strong", () => {
    const weak = { ...ASKED, party: Array(12).fill({ ...HERO, armor: 2 }), roster: [{ ...GOBLIN, health: 1 }] };
    expect(buildFight(weak).win).toBeGreaterThan(0.99);
    const strong = { party: [HERO], roster: [DRAGON, ORC], win: 0.95 };
    expect(buildFight(strong)).toEqual({ counts: [0, 1], ...forecastOf(strong, [0, 1]) });
  });

  test("with exact forecasts, finds a line-up within 5 points whenever there is one", () => {
    const asked = { ...ASKED, roster: [GOBLIN, DRAGON], targeting: "focus" as const };
    const all = range(0, 2).flatMap((dragons) => range(dragons ? 0 : 1, 18).map((goblins) => [goblins, dragons]));
    const chances = all.map((counts) => forecastOf(asked, counts).win);
    for (const win of range(0, 20).map((step) => step / 20)) {
      const least = Math.min(...chances.map((chance) => Math.abs(chance - win)));
      expect(Math.abs(buildFight({ ...asked, win }).win - win)).toBeLessThanOrEqual(Math.max(least, 0.05));
    }
  });

  test("leaves out kinds at 0 health, and chooses among hundreds", () => {
    const roster = range(0, 299).map((step) => ({ ...GOBLIN, edge: step % 7, health: step % 13, armor: step % 3 }));
    const { counts, win } = buildFight({ ...ASKED, roster });
    expect(counts.filter((count, index) => count > 0 && roster[index]!.health === 0)).toEqual([]);
    expect([counts.length, Math.abs(win - ASKED.win) <= 0.05]).toEqual([300, true]);
  });

  test.each<[object, string]>([
    [{ party: [] }, "party is empty"],
    [{ roster: [] }, "roster is empty"],
    [{ roster: [{ ...ORC, health: 0 }] }, "roster is empty"],
    [{ roster: [ORC, { ...ORC, attacks: 0 }] }, "roster[1].attacks"],
    [{ roster: Array(1001).fill(ORC) }, "roster must be a list of 0 to 1000"],
    [{ roster: [{ ...ORC, health: 2 ** 50 }] }, "too large"],
    [{ foes: [{ ...ORC, armor: -1 }] }, "foes[0].armor"],
    [{ win: 85 }, "win must be a chance from 0 to 1"],
    [{ shape: "horde" }, "shape"],
    [{ seed: 0.5 }, "seed"],
  ])("refuses case %#", (wrong, message) => {
    expect(() => buildFight({ ...ASKED, ...wrong })).toThrow(RangeError);
    expect(() => buildFight({ ...ASKED, ...wrong })).toThrow(message);
  });
});
