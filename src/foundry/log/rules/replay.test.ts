import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { keyOf, Log, orderOf } from "./replay.ts";

/** A purse that cannot go below 0, so that order matters and some entries are refused. */
const rule = (coins, { by = 0 }) => (coins.total + by < 0 ? null : { total: coins.total + by });
const START = { [keyOf("me", 0, "start", 0)]: { kind: "start", state: { total: 1 }, waiting: [], repeated: [] } };
const logOf = (...entries) =>
  new Log({ ...START, ...Object.fromEntries(entries.map((entry, at) => [keyOf("me", at + 1, "w", 0), entry])) }, rule);
const add = (id, by, more = {}) => ({ kind: "add", id, by, ...more });
const undo = (target) => ({ kind: "undo", id: `undo ${target}`, target });
const statuses = (log) => log.changes.map(({ status }) => status);

describe("the replay", () => {
  it("counts a change once, however often it is written", () => {
    expect(logOf(add("a", 2), add("a", 2), add("a", 5)).state.total).toBe(3);
  });

  it("leaves out an undone change, and its repeats", () => {
    expect(logOf(add("a", 2), undo("a"), add("a", 2), add("b", 1)).state.total).toBe(2);
  });

  it("refuses a second claim on one point, and honours it once the first is undone", () => {
    expect(statuses(logOf(add("a", -1), add("b", -1)))).toEqual(["applied", "refused"]);
    expect(statuses(logOf(add("a", -1), add("b", -1), undo("a")))).toEqual(["undone", "applied", "applied"]);
  });

  it("never revives a refused answer to a cause that has been answered again", () => {
    const log = logOf(add("a", -1), add("b", -1, { cause: "row" }), add("c", 5, { cause: "row" }), undo("a"));
    expect([log.state.total, log.answer("row").entry.id]).toEqual([6, "c"]);
  });

  it("drops what follows from a change that is undone or refused", () => {
    const chain = [add("b", 10, { follows: "a" }), add("c", 100, { follows: "b" })];
    expect(logOf(add("a", 1), ...chain).state.total).toBe(112);
    expect(logOf(add("a", 1), ...chain, undo("a")).state.total).toBe(1);
    expect(logOf(add("a", -9), ...chain).state.total).toBe(1);
  });

  it("lets the second of two repeats count when the first is withdrawn", () => {
    const withdrawal = { kind: "withdrawal", key: keyOf("me", 1, "w", 0) };
    expect(logOf(add("a", 2), add("a", 5), withdrawal).state.total).toBe(6);
  });

  it("remembers a follow-up until it is reversed", () => {
    const task = `mark ${keyOf("me", 1, "w", 0)}`;
    const [run, reversed] = [
      { kind: "done", run: [task], reversed: [] },
      { kind: "done", run: [], reversed: [task] },
    ];
    const isDone = (log) => log.isDone("mark", log.changes[0]);
    expect([logOf(add("a", 1)), logOf(add("a", 1), run), logOf(add("a", 1), run, reversed)].map(isDone)).toEqual([
      false,
      true,
      false,
    ]);
  });
});

/** Writes by three users, each of whom may not have seen the last few. */
const history = fc
  .array(fc.record({ behind: fc.nat(2), by: fc.integer({ min: -3, max: 3 }), pick: fc.nat(5), kind: fc.nat(5) }), {
    maxLength: 260,
    size: "max",
  })
  .map((moves) => {
    const writes = [];
    for (const [at, { behind, by, pick, kind }] of moves.entries()) {
      const seen = writes.slice(0, Math.max(at - behind, 0));
      const order = Math.max(0, ...seen.map(([key]) => orderOf(key))) + 1;
      const recent = seen.at(-1 - pick)?.[1];
      const fresh = add(`id${at}`, by, kind === 2 ? { cause: `row${at >> 2}` } : {});
      const entry = recent?.kind === "add" && kind < 2 ? [undo(recent.id), recent][kind] : fresh;
      writes.push([keyOf("me", order, `${pick}${at}`.padEnd(5, "x"), 0), entry]);
    }
    return writes;
  });

it("gives the same state in whatever order entries arrive, and however often", () => {
  const arrivals = history.chain((writes) =>
    fc.tuple(fc.constant(writes), fc.shuffledSubarray([...writes, ...writes], { minLength: 2 * writes.length })),
  );
  fc.assert(
    fc.property(arrivals, ([writes, shuffled]) => {
      const inOrder = new Log({ ...START, ...Object.fromEntries(writes) }, rule);
      // A retry has a key of its own.
      const last = inOrder.position + 1;
      const retries = writes.map(([, entry], at) => [keyOf("me", last, "retry", at), entry]);
      const mixed = new Log({ ...Object.fromEntries([...retries, ...shuffled]), ...START }, rule);
      expect(mixed.state).toEqual(inOrder.state);
      expect(statuses(mixed).slice(0, writes.length)).toEqual(statuses(inOrder));
    }),
    { numRuns: 40 },
  );
});

describe("a fold", () => {
  /** Adds a write as the system does: with a new start when one is due, and without the keys that it replaces. */
  function folded(stored, [key, entry], waiting = []) {
    const all = { ...stored, [key]: entry };
    const fold = new Log(all, rule).fold(() => waiting);
    if (!fold) return all;
    const kept = Object.entries(all).filter(([each]) => orderOf(each) > fold.order);
    return { ...Object.fromEntries(kept), [keyOf("me", fold.order, "fold", 0)]: fold.start };
  }
  const after = (count, first = [], waiting = []) =>
    [...first, ...Array.from({ length: count }, (_, at) => add(`id${at}`, 1))]
      .map((entry, at) => [keyOf("me", at + 1, "w", 0), entry])
      .reduce((stored, write) => folded(stored, write, waiting), START);

  it("never changes the state, even if the folded entries are not deleted", () => {
    fc.assert(
      fc.property(history, (writes) => {
        const whole = { ...START, ...Object.fromEntries(writes) };
        const stored = writes.reduce((all, write) => folded(all, write), START);
        expect(new Log(stored, rule).state).toEqual(new Log(whole, rule).state);
        expect(new Log({ ...whole, ...stored }, rule).state).toEqual(new Log(whole, rule).state);
      }),
      { numRuns: 25 },
    );
  });

  it("keeps the last 50 changes at least, and no more after 1,000 than after 100", () => {
    const sizes = [85, 100, 109, 1000].map((count) => new Log(after(count), rule).changes.length);
    expect(sizes).toEqual([60, 75, 84, 75]);
  });

  it("closes the causes from before it, but for those that still waited", () => {
    const log = new Log(after(100, [add("a", 1, { cause: "taken" })], ["waits"]), rule);
    expect(["taken", "waits"].map((cause) => log.isClosed(cause, 0))).toEqual([true, false]);
    expect([log.isClosed("new", log.position), log.isClosed("from a later export", log.position + 1)]).toEqual([
      false,
      true,
    ]);
  });
});
