import { describe, expect, test } from "vitest";
import * as rules from "../../src/rules.ts";

const FIGHTER = { check: 2, edge: 1, health: 3, armor: 0 };
const DICE = [1, 1, 0, -1];

/** A sound argument for each function, and the keys that may be left out. */
const SOUND: Record<string, [object, string[]]> = {
  testPool: [{ situation: "normal", skill: 1, gear: [1] }, ["situation", "skill", "gear"]],
  scoreTest: [{ check: [5], edge: [6] }, []],
  testOdds: [{ check: 2, edge: 1 }, []],
  forecastFight: [{ party: [FIGHTER], foes: [FIGHTER], targeting: "spread" }, ["targeting"]],
  sensibleOrder: [{ foes: [FIGHTER] }, []],
  buildFight: [
    { party: [FIGHTER], roster: [FIGHTER], foes: [FIGHTER], win: 0.5, shape: "any", targeting: "focus", seed: 1 },
    ["foes", "shape", "targeting", "seed"],
  ],
  scoreCritical: [
    { die: 5, held: 1, disruptor: true, vicious: 1, woundsOver: 1, durable: 1, other: -1 },
    ["held", "disruptor", "vicious", "woundsOver", "durable", "other"],
  ],
  scoreFudge: [{ dice: DICE, level: 0, opposingTotal: 1, opposing: true }, ["opposing"]],
  fudgeOdds: [{ level: 0, opposingLevel: 1 }, []],
  skillPrice: [{ dice: DICE, level: 0 }, []],
};
const NEVER = [1.5, NaN, Infinity, 2n, [null], [[]], Object.create(null), () => 1, Symbol("x")];

function expectNamed(call, name) {
  expect(call).toThrow(RangeError);
  expect(call).toThrow(new RegExp(`^\\S*${name}`));
}

describe.each(Object.entries(SOUND))("%s", (name, [sound, optional]) => {
  const call = (argument) => () => Reflect.get(rules, name)(argument);

  test("refuses anything but an object", () => {
    expect(call(sound)).not.toThrow();
    for (const wrong of [null, 2, "2", true, [], [sound], () => 1]) expect(call(wrong)).toThrow(RangeError);
  });

  test.each(Object.keys(sound))("names a wrong %s", (key) => {
    for (const wrong of [...NEVER, null, "2", {}]) expectNamed(call({ ...sound, [key]: wrong }), key);
    const without = call({ ...sound, [key]: undefined });
    if (optional.includes(key)) expect(without).not.toThrow();
    else expectNamed(without, key);
  });
});

test("the statblock functions name a wrong argument", () => {
  for (const wrong of [...NEVER, null, undefined, {}]) {
    expectNamed(() => rules.readStatblocks(wrong), "text");
    expectNamed(() => rules.writeStatblock(wrong), "actor");
  }
  for (const key of ["type", "name", "health", "level", "skills", "gear"])
    for (const wrong of NEVER) expectNamed(() => rules.writeStatblock({ name: "Ida", [key]: wrong }), key);
  expectNamed(() => rules.writeStatblock({ name: "Ida" }, "xx"), "language");
});

test("writeStatblock can be handed to map", () => {
  const { actors } = rules.readStatblocks("Goblin: Easy, Beginner, Dagger\nOgre: Hard, Beginner, Club");
  expect(actors).toHaveLength(2);
  expect(rules.readStatblocks(actors.map(rules.writeStatblock).join("\n"))).toEqual({ actors, problems: [] });
});
