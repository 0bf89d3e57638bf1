import fc from "fast-check";
import { expect, it } from "vitest";
import { keyOf, Log, REVEALED } from "./replay.ts";
import { storyUpdate } from "./story.ts";

const START = { [keyOf("me", 0, "start", 0)]: { kind: "start", state: 0, waiting: [], repeated: [] } };
const keyAt = (order) => keyOf("me", order, "w", 0);
const deed = (id, more = {}) => ({ kind: "deed", id, ...more });
const undo = (target) => ({ kind: "undo", id: `undo ${target}`, target });
const eventOf = ({ entry }) => (entry.kind === "deed" ? { kind: entry.id } : null);

/** Writes entries one at a time, as the system does: with the story's update, and a fold when one is due. */
function play(entries, clock = (order) => order) {
  const [stored, story] = [{ ...START }, {}];
  for (const [at, entry] of entries.entries()) {
    stored[keyAt(at + 1)] = entry;
    const log = new Log(stored, (count) => count + 1);
    const { set, removed } = storyUpdate(story, log, eventOf, () => ({ evening: `e${at}`, time: clock(at) }));
    for (const [key, line] of Object.entries(set)) story[key] = { ...story[key], ...line };
    for (const key of removed) delete story[key];
    const fold = log.fold(() => []);
    if (fold) stored[keyOf("me", fold.order, "x", 0)] = fold.start;
  }
  return Object.values(story);
}

it("keeps a line for each deed that was not undone, with its own evening, however often the log is folded", () => {
  fc.assert(
    fc.property(fc.array(fc.boolean(), { maxLength: 150, size: "max" }), (undone) => {
      const entries = undone.flatMap((isUndone, at) => [deed(`d${at}`), ...(isUndone ? [undo(`d${at}`)] : [])]);
      const kept = entries.flatMap(({ kind, id }, at) =>
        kind === "deed" && entries[at + 1]?.kind !== "undo" ? `${id} e${at}` : [],
      );
      expect(play(entries).map(({ kind, evening }) => `${kind} ${evening}`)).toEqual(kept);
    }),
    { numRuns: 10 },
  );
});

it("tells a change that was written twice once, and takes back what followed an undone one", () => {
  const entries = [deed("a"), deed("a"), deed("b"), deed("c", { follows: "b" }), undo("b")];
  expect(play(entries).map(({ kind }) => kind)).toEqual(["a"]);
});

it("keeps a line as secret as the roll that it follows, until that is revealed", () => {
  const entries = [deed("a", { message: "m", readers: ["gm"] }), deed("b", { follows: "a" })];
  const revealed = { kind: "done", run: [`${REVEALED} ${keyAt(1)}`], reversed: [] };
  expect(play(entries).map(({ readers }) => readers)).toEqual([["gm"], ["gm"]]);
  expect(play([...entries, revealed]).map(({ readers }) => readers)).toEqual([null, null]);
});

it("keeps lines in order when a user's clock is behind", () => {
  expect(play([deed("a"), deed("b")], (at) => 100 - 50 * at).map(({ time }) => time)).toEqual([100, 101]);
});
