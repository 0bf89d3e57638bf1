import { expect, it } from "vitest";
import { type Entry, keyOf, Log, type NewEntry, type Stored } from "../../foundry/log/rules/replay.ts";
import { arePointsSpent, type FudgeState, stateAfter, UNPLAYED } from "./points.ts";

/** An entry's id is its place, from "1". */
function logOf(points: number, ...entries: NewEntry[]): Log<FudgeState> {
  const start: Stored<FudgeState> = { kind: "start", state: { ...UNPLAYED, points }, waiting: [], repeated: [] };
  const stored = [start, ...entries.map((entry, place) => ({ ...entry, id: `${place + 1}` }) as Entry)];
  return new Log(Object.fromEntries(stored.map((entry, order) => [keyOf("ada", order, "", 0), entry])), stateAfter);
}

const FAILURE = { kind: "earned", points: 1 } as const;
const HIDDEN = { message: "card", readers: ["gm"] };
const purchase = (price: number) => ({ kind: "purchase" as const, name: "Run", level: 1, price, lineage: [] });

it("gives 999 after a failure at 999 is undone", () => {
  expect(logOf(999, FAILURE).state.points).toBe(999);
  expect(logOf(999, FAILURE, { kind: "undo", target: "1" }).state.points).toBe(999);
});

it("refuses a purchase that the points do not cover", () => {
  const { state, changes } = logOf(5, { ...purchase(4), cause: "first" }, { ...purchase(4), cause: "second" });
  expect(state).toMatchObject({ points: 1, boughtOn: "first" });
  expect(changes.map(({ status }) => status)).toEqual(["applied", "refused"]);
});

it("counts points as spent only while a purchase needs them or follows from them", () => {
  expect(arePointsSpent(logOf(3, FAILURE, purchase(4)), ["1"])).toBe(true);
  expect(arePointsSpent(logOf(3, FAILURE, purchase(4)), ["1", "2"])).toBe(false);
  expect(arePointsSpent(logOf(4, FAILURE, purchase(4)), ["1"])).toBe(false);
  expect(arePointsSpent(logOf(4, FAILURE, { ...purchase(4), follows: "1" }), ["1"])).toBe(true);
});

it("remembers what a hidden roll changed until it is revealed", () => {
  const entries = [
    { ...FAILURE, ...HIDDEN },
    { ...purchase(4), ...HIDDEN },
  ];
  expect(logOf(3, ...entries).state.secrets).toMatchObject([
    { points: 1, skills: [] },
    { points: -4, skills: ["2"] },
  ]);
  expect(logOf(3, ...entries, { kind: "revealed", message: "card" }).state.secrets).toEqual([]);
});

it("keeps every hidden point in a state that does not grow", () => {
  const [fewer, more] = [200, 400].map(
    (length) => logOf(0, ...Array.from({ length }, () => ({ ...FAILURE, ...HIDDEN }))).state.secrets,
  );
  expect(more).toHaveLength(fewer?.length ?? 0);
  expect(more?.reduce((total, { points }) => total + points, 0)).toBe(400);
});
