import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { diceToRoll, facesThatCount, poolOf } from "./test.ts";

const test = (more) => ({
  situation: "normal",
  skill: { kind: "skill", name: "Bows", rank: 3 },
  gear: [],
  attack: false,
  modifiers: [],
  hindrances: [],
  adjustment: { check: 0, edge: 0 },
  ...more,
});
const hindrance = (kind, covers = "all") => ({ name: kind, kind, covers });

describe("poolOf", () => {
  it("leaves out gear that is struck out", () => {
    expect(poolOf(test({ gear: [{ edge: 1 }, { edge: 2, struck: true }] }))).toEqual({ check: 2, edge: 4 });
  });

  it("hinders after the caps", () => {
    expect(poolOf(test({ gear: [{ edge: 3 }, { edge: 3 }], hindrances: [hindrance("edge")] })).edge).toBe(5);
  });

  it("never hinders below 1 Check die or 0 Edge dice", () => {
    const hindrances = ["check", "check", "edge", "edge", "edge", "edge", "armor"].map((kind) => hindrance(kind));
    expect(poolOf(test({ hindrances }))).toEqual({ check: 1, edge: 0 });
  });

  it("hinders only the tests that a card covers", () => {
    const hindrances = [hindrance("check", "attacks"), hindrance("edge", "others")];
    expect(poolOf(test({ hindrances, attack: true }))).toEqual({ check: 1, edge: 3 });
    expect(poolOf(test({ hindrances, attack: false }))).toEqual({ check: 2, edge: 2 });
  });
});

it("never rolls a die twice, however often the pool changes", () => {
  const pool = fc.record({ check: fc.integer({ min: 1, max: 3 }), edge: fc.nat(6) });
  fc.assert(
    fc.property(fc.array(pool, { minLength: 1 }), (pools) => {
      // Each die's "face" is its place in the order of rolling.
      const upTo = (count) => Array.from({ length: count }, (_, place) => place);
      let rolled = { check: [], edge: [] };
      for (const wanted of pools) {
        const more = diceToRoll(rolled, wanted);
        rolled = { check: upTo(rolled.check.length + more.check), edge: upTo(rolled.edge.length + more.edge) };
        expect(facesThatCount(rolled, wanted)).toEqual({ check: upTo(wanted.check), edge: upTo(wanted.edge) });
      }
      expect(rolled.check).toHaveLength(Math.max(...pools.map(({ check }) => check)));
      expect(rolled.edge).toHaveLength(Math.max(...pools.map(({ edge }) => edge)));
    }),
  );
});
