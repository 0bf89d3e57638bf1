import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { keyOf, Log } from "../../foundry/log/rules/replay.ts";
import { fightOf, stateAfter, UNHURT } from "./fighter.ts";
import { handEdit, healthAt, woundsOf } from "./health.ts";

const RECOVERED = { points: 2, hasShield: true, abilities: [], newestCard: 0 };

/** A fighter with a log, 2 armor points and a shield. Each change gets its place in the log as its id. */
class Fighter {
  entries = {};

  constructor(value = 5, max = 5) {
    this.max = max;
    this.add({
      kind: "start",
      state: { ...UNHURT, wounds: woundsOf({ value, max, excess: 0 }) },
      waiting: [],
      repeated: [],
    });
  }

  get log() {
    return new Log(this.entries, stateAfter);
  }

  get state() {
    return this.log.state;
  }

  get health() {
    return healthAt(this.state.wounds, this.max);
  }

  get position() {
    return Object.keys(this.entries).length - 1;
  }

  add(entry) {
    this.entries[keyOf("me", this.position + 1, "w", 0)] = { id: String(this.position + 1), ...entry };
    return this;
  }

  hit(defence, damage = 1, dealtAt = this.position) {
    return this.add({ kind: "hit", defence, damage, max: this.max, points: 2, dealtAt });
  }

  heal(amount) {
    return this.add({ kind: "healing", amount, max: this.max });
  }

  write(health) {
    return this.add({ kind: "health", ...handEdit(this.health, health), max: this.max });
  }

  rest() {
    return this.add({ kind: "rest", ...RECOVERED, byGM: false });
  }

  endFight(more = {}) {
    return this.add({ kind: "fightEnd", ...RECOVERED, ...more });
  }

  undo(place) {
    return this.add({ kind: "undo", target: String(place) });
  }

  get lastStatus() {
    return this.log.changes.at(-1).status;
  }
}

describe("undo", () => {
  it("at 5, take 2, heal 2, take 2, undo the first: 3", () => {
    expect(new Fighter().hit("take", 2).write({ value: 5 }).hit("take", 2).undo(1).health.value).toBe(3);
  });

  it("at 1, take 2, heal 1, undo the hit: 2", () => {
    expect(new Fighter(1).hit("take", 2).heal(1).undo(1).health).toEqual({ value: 2, max: 5, excess: 0 });
  });

  it.each([
    ["take", (fighter) => fighter.rest()],
    ["armor", (fighter) => fighter.endFight()],
    ["shield", (fighter) => fighter.add({ kind: "repair" })],
  ])("gives back nothing of a hit met by %s that has been restored since", (defence, restore) => {
    const fighter = restore(new Fighter().hit(defence, 2)).hit(defence);
    const { wounds, armor } = fighter.state;
    expect(fighter.undo(1).state).toMatchObject({ wounds, armor });
  });
});

it("takes excess wounds as a macro writes them, and clears them on any healing", () => {
  const fallen = new Fighter(3).write({ value: 0, excess: 2 });
  expect(fallen.health).toEqual({ value: 0, max: 5, excess: 2 });
  expect(fallen.write({ excess: 1 }).health.excess).toBe(1);
  expect(fallen.write({ value: 9, excess: 1 }).health).toEqual({ value: 5, max: 5, excess: 0 });
});

describe("armor", () => {
  it("stops no more hits than it has points, and the shield one", () => {
    expect(new Fighter().hit("armor").hit("armor").hit("armor").lastStatus).toBe("refused");
    expect(new Fighter().hit("shield").hit("shield").lastStatus).toBe("refused");
  });

  it("answers a hit that waited past the end of the fight with what was left then, and at no cost to the next", () => {
    const fighter = new Fighter().hit("armor", 1, 0).endFight().hit("armor", 1, 0);
    expect([fighter.lastStatus, fighter.state.armor.spent]).toEqual(["applied", 0]);
    expect(fighter.hit("armor", 1, 0).lastStatus).toBe("refused");
    expect([fightOf(fighter.state, 0)?.spent, fightOf(fighter.state, 2)]).toEqual([2, undefined]);
  });

  it("gives such a hit no shield that was not ready when the fight ended", () => {
    expect(new Fighter().endFight({ hasShield: false }).hit("shield", 1, 0).lastStatus).toBe("refused");
  });
});

describe("a patient's one healing test", () => {
  const patient = () => new Fighter().hit("take", 3).add({ kind: "tended" });

  it("outlasts healing, its undo, and a hit that armor stops", () => {
    const after = [patient().heal(2), patient().heal(2).undo(3), patient().hit("armor")];
    expect(after.map((each) => each.add({ kind: "tended" }).lastStatus)).toEqual(["refused", "refused", "refused"]);
  });

  it("ends with a hurt or a Rest, and comes back if that hurt is undone", () => {
    const after = [patient().hit("take"), patient().rest(), patient().hit("take").undo(3)];
    expect(after.map(({ state }) => state.isTended)).toEqual([false, false, true]);
  });
});

it("spends no more uses than an ability has, and gives back those that recover", () => {
  const use = (ability) => ({ kind: "use", ability, uses: 1 });
  const fighter = new Fighter().add(use("shout")).add(use("prayer")).add(use("shout"));
  expect(fighter.lastStatus).toBe("refused");
  expect(fighter.endFight({ abilities: ["shout"] }).state.uses).toEqual({ prayer: 1 });
});

it.each([
  { kind: "inspired", effects: ["spark"] },
  { kind: "help", round: "combat 1" },
])("counts one $kind entry, until it is undone", (entry) => {
  expect(new Fighter().add(entry).add(entry).lastStatus).toBe("refused");
  expect(new Fighter().add(entry).undo(1).add(entry).lastStatus).toBe("applied");
});

/** The ruling, played from the start with no log. */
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

it("equals a replay without the undone changes, after any hits, healing, edits, maximums and Rests", () => {
  const kind = fc.constantFrom("hit", "hit", "harm", "heal", "edit", "max", "rest", "undo", "undo");
  const run = fc.array(fc.tuple(kind, fc.nat(11)), { maxLength: 40, size: "max" });
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 12 }), run, (first, steps) => {
      const fighter = new Fighter(first, first);
      const moves = [];
      for (const [kind, n] of steps) {
        const by = { hit: -1 - (n % 2), harm: -1 - n, heal: 1 + (n % 3) }[kind];
        const before = fighter.health.value;
        if (by) moves.push({ by, place: (by < 0 ? fighter.hit("take", -by) : fighter.heal(by)).position });
        if (kind === "edit")
          moves.push({ by: fighter.write({ value: n }).health.value - before, place: fighter.position });
        if (kind === "rest" && fighter.rest()) moves.push({ by: 999 });
        if (kind === "max") moves.push({ max: (fighter.max = n + 1) });
        const open = moves.filter(({ place, undone }) => place && !undone);
        const chosen = kind === "undo" && open[n % open.length];
        if (chosen) chosen.undone = fighter.undo(chosen.place);
        expect(fighter.health).toEqual(plainReplay(first, moves));
      }
    }),
  );
});

it("keeps armor in range, and any answer followed by its undo changes nothing", () => {
  const move = fc.tuple(fc.constantFrom("take", "armor", "shield", "heal", "endFight", "rest"), fc.nat(40));
  fc.assert(
    fc.property(fc.array(move, { maxLength: 30, size: "max" }), (moves) => {
      const fighter = new Fighter();
      const make = ([kind, n]) =>
        kind in fighter ? fighter[kind](1) : fighter.hit(kind, 1, n % (fighter.position + 1));
      for (const each of moves) {
        const before = fighter.state;
        expect(make(each).undo(fighter.position).state).toEqual(before);
        const { armor, pastFights } = make(each).state;
        expect([armor, ...pastFights].every(({ spent }) => spent >= 0 && spent <= 2)).toBe(true);
      }
    }),
  );
});
