import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { deckFor, DECKS, severityOfDeck } from "./decks.ts";
import { AT_ZERO_BONUS, scoreCritical, SEVERITIES, severityOdds, severityRange } from "./score.ts";

describe("scoreCritical", () => {
  test.each([
    [1, "minor"],
    [6, "minor"],
    [7, "major"],
    [11, "major"],
    [12, "severe"],
    [15, "severe"],
    [16, "final"],
    [200, "final"],
  ])("a total of %i is %s", (total, severity) => {
    expect(scoreCritical({ die: 1, other: total - 1 })).toEqual({ total, severity });
  });

  test.each([
    [{}, 5],
    [{ held: 2 }, 7],
    [{ disruptor: true }, 6],
    [{ vicious: 3 }, 8],
    [{ woundsOver: 4 }, 9],
    [{ durable: 2 }, 3],
    [{ other: -1 }, 4],
    [{ other: AT_ZERO_BONUS }, 8],
    [{ held: 1, disruptor: true, vicious: 2, woundsOver: 1, durable: 3, other: 4 }, 11],
  ])("a 5 with %o is %i", (adjustments, total) => {
    expect(scoreCritical({ die: 5, ...adjustments }).total).toBe(total);
  });

  test("a total that Durable takes to 0 or less counts as 1, and is Minor", () => {
    expect(scoreCritical({ die: 2, durable: 2 })).toEqual({ total: 1, severity: "minor" });
    expect(scoreCritical({ die: 1, durable: 9 })).toEqual({ total: 1, severity: "minor" });
  });

  test.each([
    ["die", 0],
    ["die", 11],
    ["die", undefined],
    ["held", -1],
    ["disruptor", 2],
    ["disruptor", "yes"],
    ["vicious", 1.5],
    ["woundsOver", NaN],
    ["durable", -1],
    ["other", Infinity],
  ])("refuses a %s of %s, by name", (name, value) => {
    const score = () => scoreCritical({ die: 5, [name]: value });
    expect(score).toThrow(RangeError);
    expect(score).toThrow(new RegExp(`^${name} `));
  });
});

test("the tiers' ranges meet end to end", () => {
  expect(SEVERITIES.map(severityRange)).toEqual([
    [1, 6],
    [7, 11],
    [12, 15],
    [16, Infinity],
  ]);
});

describe("severityOdds", () => {
  test("a first injury is never worse than Major", () => {
    expect(severityOdds(0)).toEqual({ minor: 0.6, major: 0.4, severe: 0, final: 0 });
    expect(severityOdds(7)).toEqual({ minor: 0, major: 0.4, severe: 0.4, final: 0.2 });
  });

  test("agrees with scoring each face", () => {
    fc.assert(
      fc.property(fc.integer({ min: -30, max: 30 }), (other) => {
        const drawn = Array.from({ length: 10 }, (_, face) => scoreCritical({ die: face + 1, other }).severity);
        for (const severity of SEVERITIES) {
          expect(severityOdds(other)[severity]).toBe(drawn.filter((tier) => tier === severity).length / 10);
        }
      }),
    );
  });
});

test("every victim has a deck of each severity, and every deck has a victim", () => {
  const reached = (["creature", "small", "large"] as const).flatMap((victim) =>
    SEVERITIES.map((severity) => {
      expect(severityOfDeck(deckFor(victim, severity))).toBe(severity);
      return deckFor(victim, severity);
    }),
  );
  expect(new Set(reached)).toEqual(new Set(DECKS));
  expect(deckFor("small", "final")).toBe("vehicle-final-small");
  expect(deckFor("large", "major")).toBe("vehicle-major");
});
