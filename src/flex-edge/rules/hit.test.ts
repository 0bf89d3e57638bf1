import { describe, expect, it } from "vitest";
import { changeHealth, heal, healthAt, wound, woundsOf } from "./health.ts";
import { answersTo, armorOf, armorPoints, cheapestDefence, rowState } from "./hit.ts";
import { difficultyOf } from "./opponent.ts";

const piece = (id, more) => ({ id, armor: 0, shield: false, stowed: false, broken: false, ...more });
const wearing = (gear, use = {}, lost = 0) =>
  armorOf(gear, { spent: 0, shieldUsed: false, ...use }, armorPoints(gear, lost));
const withMax = (health, max) => healthAt(woundsOf(health), max);

describe("health", () => {
  const health = (value, excess = 0, max = 5) => ({ value, max, excess });

  it("keeps damage past 0 as excess wounds", () => {
    expect(wound(health(1), 2)).toEqual(health(0, 1));
    expect(changeHealth(health(0, 1), -2)).toEqual(health(0, 3));
  });

  it("heals up from 0, and clears the excess", () => {
    expect(heal(health(0, 4), 1)).toEqual(health(1));
    expect(heal(health(4), 9)).toEqual(health(5));
    expect(changeHealth(health(0, 4), 0)).toEqual(health(0, 4));
  });

  it("keeps the damage taken when the maximum changes", () => {
    expect(withMax(health(3), 9)).toEqual(health(7, 0, 9));
    expect(withMax(health(1), 2)).toEqual(health(1, 0, 2));
    expect(withMax(health(0, 1), 9)).toEqual(health(0, 1, 9));
  });

  it("reads an opponent's difficulty", () => {
    const read = [1, 3, 4, 7, 8, 10, 11, 99].map(difficultyOf);
    expect(read).toEqual(["easy", "easy", "moderate", "moderate", "hard", "hard", "veryHard", "veryHard"]);
  });
});

describe("armor", () => {
  const mail = piece("mail", { armor: 1 });
  const plate = piece("plate", { armor: 2 });
  const shield = piece("shield", { shield: true });
  const spare = piece("spare", { shield: true });

  it("counts the best armor worn and one shield", () => {
    expect(wearing([mail, plate, shield, spare])).toMatchObject({ value: 3, max: 3 });
    expect(wearing([mail, { ...plate, stowed: true }])).toMatchObject({ value: 1, max: 1 });
    expect(wearing([{ ...plate, broken: true }])).toMatchObject({ value: 0, max: 0 });
    expect(wearing([plate], {}, 3)).toMatchObject({ value: 0, max: 0 });
  });

  it("brings no point back by swapping armor or shields", () => {
    expect(answersTo("hit", wearing([mail, spare], { spent: 1, shieldUsed: true }))).toEqual(["take"]);
  });

  it("leaves a broken shield out in the next fight, and takes a spare", () => {
    expect(wearing([{ ...shield, broken: true }])).toMatchObject({ value: 0, max: 1 });
    expect(wearing([{ ...shield, broken: true }, spare]).shield).toBe("spare");
  });

  it("spends armor before a shield", () => {
    expect([[mail, shield], [shield], []].map((gear) => cheapestDefence("hit", wearing(gear)))).toEqual([
      "armor",
      "shield",
      "take",
    ]);
  });

  it("stops hits and harm, and nothing else", () => {
    const answers = ["harm", "direct", "healing", "condition"].map((kind) => answersTo(kind, wearing([mail, shield])));
    expect(answers).toEqual([["take", "armor", "shield"], ["take"], ["take"], ["take", "decline"]]);
  });
});

describe("a row", () => {
  const target = { isDead: false, hasForgotten: false, restedAt: 0, gmRestedAt: 0 };
  const row = { kind: "hit", amount: 1, hitAnother: false, since: 3, target };

  it.each([
    ["waits for its target", {}, "waiting"],
    ["shows its answer even once its target is deleted", { answer: "armor", target: null }, "applied"],
    ["can be declined", { kind: "condition", answer: "decline" }, "declined"],
    ["says that its target is gone", { target: null }, "gone"],
    ["misses if another target has answered", { hitAnother: true }, "missed"],
    ["misses if its attack does", { amount: 0 }, "missed"],
    ["closes on the dead", { target: { ...target, isDead: true } }, "closed"],
    ["closes once the log is folded past it", { target: { ...target, hasForgotten: true } }, "closed"],
    ["of a hit outlasts a player's Rest", { target: { ...target, restedAt: 4 } }, "waiting"],
    ["of a hit closes with the GM's Rest", { target: { ...target, restedAt: 4, gmRestedAt: 4 } }, "closed"],
    ["of a healing closes with any Rest", { kind: "healing", target: { ...target, restedAt: 4 } }, "closed"],
    ["that was dealt just after a Rest waits", { target: { ...target, restedAt: 3, gmRestedAt: 3 } }, "waiting"],
  ])("%s", (_title, changes, state) => {
    expect(rowState({ ...row, ...changes })).toBe(state);
  });
});
