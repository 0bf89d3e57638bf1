import fc from "fast-check";
import { expect, it } from "vitest";
import { handEdit, healthOf, HISTORY_LENGTH, withChanges, withoutChange } from "./history.ts";

/** An actor as the system stores it. `effect` is what an Active Effect adds to its maximum. */
class Patient {
  effect = 0;

  constructor(value, max) {
    this.record = { health: { value, max, excess: 0 }, history: { max: 0 } };
  }

  get health() {
    return healthOf(this.record, this.record.health.max + this.effect);
  }

  #store({ health, history }, max = this.record.health.max) {
    this.record = JSON.parse(JSON.stringify({ health: { ...health, max }, history }));
    return this;
  }

  change(by, id = "") {
    return this.#store(withChanges(this.record, [{ id, by, excess: 0, max: this.health.max }]));
  }

  write(health) {
    return this.#store(withChanges(this.record, [handEdit(this.health, health)]));
  }

  setMax(max) {
    return this.#store(withChanges(this.record, [], max), max);
  }

  undo(id) {
    return this.#store(withoutChange(this.record, id));
  }
}

it("at 5, take 2, heal 2, take 2, undo the first: 3", () => {
  expect(new Patient(5, 5).change(-2, "a").write({ value: 5 }).change(-2, "b").undo("a").health.value).toBe(3);
});

it("at 1, take 2, heal 1, undo the hit: 2", () => {
  expect(new Patient(1, 5).change(-2, "a").change(1).undo("a").health).toEqual({ value: 2, max: 5, excess: 0 });
});

it("leaves health as it was when the maximum is changed and changed back", () => {
  const ogre = new Patient(3, 9).setMax(2);
  expect(ogre.health.value).toBe(1);
  expect(ogre.setMax(9).health.value).toBe(3);
});

it("stores what health would be without an effect", () => {
  const blessed = Object.assign(new Patient(5, 5), { effect: 2 }).change(-3);
  expect([blessed.health.value, blessed.record.health]).toEqual([4, { value: 2, max: 5, excess: 0 }]);
});

it("takes excess wounds as a macro writes them, and clears them on any healing", () => {
  const fallen = new Patient(3, 5).write({ value: 0, excess: 2 });
  expect(fallen.health).toEqual({ value: 0, max: 5, excess: 2 });
  expect(fallen.write({ excess: 1 }).health.excess).toBe(1);
  expect(fallen.write({ value: 9, excess: 1 }).health).toEqual({ value: 5, max: 5, excess: 0 });
});

it("counts a write that went past the history as a hand edit", () => {
  const wolf = new Patient(5, 5).change(-1, "a");
  wolf.record.health.value = 2;
  expect(wolf.health.value).toBe(2);
  expect(wolf.undo("a").health.value).toBe(3);
});

it("remembers the last fifty changes and no more", () => {
  const giant = new Patient(99, 99);
  for (let hit = 0; hit <= HISTORY_LENGTH; hit++) giant.change(-1, `hit${hit}`);
  expect(giant.record.history.changes).toHaveLength(50);
  expect(withoutChange(giant.record, "hit0")).toBeNull();
  expect(giant.undo("hit1").health.value).toBe(49);
});

/** The ruling, played from the start with no history. */
function plainReplay(first, moves) {
  let [max, value, excess, lost] = [first, first, 0, 0];
  for (const { by, max: newMax, undone } of moves) {
    if (newMax) [max, value] = [newMax, value && Math.max(newMax - lost, 1)];
    if (!by || undone) continue;
    excess = by > 0 ? 0 : excess + Math.max(-by - value, 0);
    value = Math.min(Math.max(value + by, 0), max);
    lost = max - value;
  }
  return { value, max, excess };
}

it("equals a replay without the undone changes, after any hits, harm, healing, edits, maximums and Rests", () => {
  const kind = fc.constantFrom("hit", "hit", "harm", "heal", "edit", "max", "effect", "rest", "undo", "undo");
  const run = fc.array(fc.tuple(kind, fc.nat(11)), { maxLength: 120, size: "max" });
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 12 }), run, (first, steps) => {
      const patient = new Patient(first, first);
      const moves = [];
      for (const [kind, n] of steps) {
        const by = { hit: -1 - (n % 2), harm: -1 - n, heal: 1 + (n % 3), rest: 999 }[kind];
        const id = kind === "rest" ? "" : `move${moves.length}`;
        const before = patient.health.value;
        if (by) {
          patient.change(by, id);
          moves.push({ id, by });
        }
        if (kind === "edit") moves.push({ by: patient.write({ value: n }).health.value - before });
        if (kind === "max") patient.setMax(n + 1);
        if (kind === "effect") patient.effect = n % 3;
        moves.push({ max: patient.health.max });
        const open = moves
          .filter((move) => move.by)
          .slice(-HISTORY_LENGTH)
          .filter((move) => move.id && !move.undone);
        const chosen = kind === "undo" && open[n % open.length];
        if (chosen) chosen.undone = patient.undo(chosen.id);

        expect(patient.health).toEqual(plainReplay(first, moves));
        expect(patient.record.history.changes?.length ?? 0).toBeLessThanOrEqual(HISTORY_LENGTH);
      }
    }),
  );
});
