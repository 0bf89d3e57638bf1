import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { armorOf, refreshArmor, REPAIRED } from "./armor.ts";
import { changeHealth, heal, healthAt, unwound, wound, woundsOf } from "./health.ts";
import { healingTestOf, healthOf, HISTORY_LENGTH, withHealingTest } from "./history.ts";
import { settledHitOn, changeBy, cheapestDefence, defences, rest, settle, tendedBy, undo } from "./hit.ts";
import { difficultyOf } from "./opponent.ts";

const piece = (id, more) => ({ id, armor: 0, shield: false, stowed: false, ...REPAIRED, ...more });
const fresh = (gear = [], max = 5) => ({
  health: { value: max, max, excess: 0 },
  record: { health: { value: max, max, excess: 0 }, history: { max: 0 } },
  rests: 0,
  armor: { spent: 0, refreshes: 0 },
  armorLost: 0,
  gear,
});
const points = (defender) => armorOf(defender.gear, defender.armor, defender.armorLost);

function apply(defender, effect) {
  if (!effect) return defender;
  if ("own" in effect) {
    const { health, history = defender.record.history, ...own } = effect.own;
    const record = { health: { ...defender.record.health, ...health }, history };
    return { ...defender, ...own, record, health: healthOf(record, defender.health.max) };
  }
  return {
    ...defender,
    gear: defender.gear.map((each) => (each.id === effect.gear ? { ...each, ...effect.state } : each)),
  };
}

let blows = 0;
function hit(defender, defence, damage, kind = "hit") {
  const blow = settledHitOn(defender, `blow${++blows}`, defence, damage);
  return [apply(defender, settle(defender, blow, kind)), blow];
}
const undone = (defender, blow) => apply(defender, undo(defender, blow));
const rested = (defender) => apply(defender, { own: rest(defender) });
const withMax = (health, max) => healthAt(woundsOf(health), max);
const shown = (defender) => ({ ...defender, record: undefined });
const repaired = (defender) => ({ ...defender, gear: defender.gear.map((each) => ({ ...each, ...REPAIRED })) });
const refreshed = (defender) => ({ ...defender, armor: refreshArmor(defender.armor) });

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

  it("takes damage back off the excess first", () => {
    expect(unwound(health(0, 3), 2)).toEqual(health(0, 1));
    expect(unwound(health(0, 1), 2)).toEqual(health(1));
    expect(unwound(health(4), 2)).toEqual(health(5));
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
    expect(points(fresh([mail, plate, shield, spare]))).toMatchObject({ value: 3, max: 3 });
    expect(points(fresh([mail, { ...plate, stowed: true }]))).toMatchObject({ value: 1, max: 1 });
    expect(points(fresh([{ ...plate, broken: true }]))).toMatchObject({ value: 0, max: 0 });
    expect(points({ ...fresh([plate]), armorLost: 3 })).toMatchObject({ value: 0, max: 0 });
  });

  it("brings no point back by swapping armor or shields", () => {
    const [spent] = hit(fresh([mail]), "armor", 2);
    expect(defences({ ...spent, gear: [piece("other", { armor: 1 })] })).toEqual(["take"]);
    const [blocked] = hit(fresh([shield, spare]), "shield", 2);
    expect(defences(blocked)).toEqual(["take"]);
    expect(points(refreshed(blocked)).shield).toBe("spare");
  });

  it("leaves a used shield broken after the fight and after a Rest", () => {
    const [blocked] = hit(fresh([shield]), "shield", 1);
    expect(points(refreshed(rested(blocked)))).toMatchObject({ value: 0, max: 1 });
    expect(points(repaired(blocked)).value).toBe(1);
  });

  it("spends armor before a shield", () => {
    expect([[mail, shield], [shield], []].map((gear) => cheapestDefence(fresh(gear)))).toEqual([
      "armor",
      "shield",
      "take",
    ]);
  });
});

describe("undo", () => {
  const knight = fresh([piece("plate", { armor: 2 }), piece("shield", { shield: true })]);

  it("reverses one hit alone, after later ones", () => {
    const [once, first] = hit(fresh([], 3), "take", 2);
    const [twice] = hit(once, "take", 2);
    expect(undone(twice, first).health).toEqual({ value: 1, max: 3, excess: 0 });
  });

  it("undoes a hit of format 1 as it was undone then, and not past a Rest", () => {
    const old = { ...fresh(), health: { value: 0, max: 5, excess: 1 } };
    old.record = { ...old.record, health: old.health };
    const blow = { id: "old", defence: "take", damage: 2, replays: false, rests: 0, refreshes: 0 };
    expect(undone(old, blow).health).toEqual({ value: 1, max: 5, excess: 0 });
    expect(undo(hit(rested(old), "take", 2)[0], blow)).toBeNull();
  });

  it.each([
    ["take", rested],
    ["armor", refreshed],
    ["shield", repaired],
  ])("gives back nothing of a hit met by %s that has been restored since", (defence, restore) => {
    const [after, first] = hit(knight, defence, 2);
    const [again] = hit(restore(after), defence, 1);
    expect(shown(undone(again, first))).toEqual(shown(again));
  });
});

describe("a patient's one healing test", () => {
  const tended = (defender, id) => apply(defender, { own: withHealingTest(defender.record, id) });
  const [hurt] = hit(fresh([piece("mail", { armor: 1 })]), "take", 3);
  const patient = tended(hurt, "first");

  it("outlasts healing, its undo, and a hit that armor stops", () => {
    const [healed, healing] = hit(patient, "take", 2, "healing");
    const after = [healed, undone(healed, healing), hit(patient, "armor", 1)[0]];
    expect(after.map(({ record }) => healingTestOf(record))).toEqual(["first", "first", "first"]);
  });

  it("ends with a hurt or a Rest, and comes back if that hurt is undone", () => {
    const [again, harm] = hit(patient, "take", 1, "harm");
    const after = [again, rested(patient), undone(again, harm)];
    expect(after.map(({ record }) => healingTestOf(record))).toEqual(["", "", "first"]);
  });

  it("takes the place of none of the fifty changes that can be undone", () => {
    const [once, first] = hit(fresh([], 99), "take", 1);
    let giant = once;
    for (let more = 1; more < HISTORY_LENGTH; more++) giant = tended(hit(giant, "take", 1)[0], `test${more}`);
    expect(undone(giant, first).health.value).toBe(50);
  });
});

it("keeps health and armor in range, and a hit, harm or healing followed by its undo changes nothing", () => {
  const gear = fc.array(fc.record({ armor: fc.nat(2), shield: fc.boolean(), stowed: fc.boolean() }), { maxLength: 4 });
  const move = fc.record({
    kind: fc.constantFrom(
      "hit",
      "hit",
      "harm",
      "direct",
      "healing",
      "undo",
      "heal",
      "repair",
      "refresh",
      "rest",
      "hinder",
    ),
    pick: fc.nat(),
    amount: fc.integer({ min: 1, max: 2 }),
  });
  fc.assert(
    fc.property(
      gear,
      fc.integer({ min: 1, max: 12 }),
      fc.array(move, { maxLength: 60, size: "max" }),
      (pieces, max, moves) => {
        let defender = fresh(
          pieces.map((each, id) => piece(`piece${id}`, each)),
          max,
        );
        const settled = [];
        for (const { kind, pick, amount } of moves) {
          if (["hit", "harm", "direct", "healing"].includes(kind)) {
            const choices = defences(defender, kind);
            const [after, blow] = hit(defender, choices[pick % choices.length], amount, kind);
            if (kind === "direct") expect(choices).toEqual(["take"]);
            if (kind === "healing") expect(after.health.value).toBe(Math.min(defender.health.value + amount, max));
            else expect(shown(after)).not.toEqual(shown(defender));
            expect(shown(undone(after, blow))).toEqual(shown(defender));
            settled.push(blow);
            defender = after;
          }
          if (kind === "undo" && settled.length)
            defender = undone(defender, settled.splice(pick % settled.length, 1)[0]);
          if (kind === "heal") defender = apply(defender, { own: changeBy(defender, amount) });
          if (kind === "repair") defender = repaired(defender);
          if (kind === "refresh") defender = refreshed(defender);
          if (kind === "rest") defender = rested(defender);
          if (kind === "hinder") defender = { ...defender, armorLost: pick % 2 };

          const { value, excess } = defender.health;
          const armor = points(defender);
          expect(value >= 0 && value <= max && excess >= 0 && !(value && excess)).toBe(true);
          expect(defender.armor.spent >= 0 && armor.value >= 0 && armor.value <= armor.max && armor.max <= 3).toBe(
            true,
          );
        }
      },
    ),
  );
});

it("a healing that the GM applies is the patient's one test, unless they have had another", () => {
  const [hurt] = hit(fresh(), "take", 3);
  const [healed, blow] = hit(tendedBy(hurt, "first"), "take", 1, "healing");
  expect([healed.health.value, healingTestOf(healed.record)]).toEqual([3, "first"]);
  expect(healingTestOf(tendedBy(healed, "second").record)).toBe("first");
  expect(undone(healed, blow).health.value).toBe(2);
});
