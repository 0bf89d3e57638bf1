import fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { BEAT, PATIENCE, Requests } from "./requests.ts";

beforeEach(() => vi.useFakeTimers({ now: 0 }));
afterEach(() => vi.useRealTimers());

const pass = (time: number) => vi.advanceTimersByTimeAsync(time);
const TIMEOUT = BEAT * PATIENCE;

/** Three GMs' tabs and a player's, around a server that keeps messages in order. The first tab is the writer. */
async function seat({ lags = [50, 50, 50, 50], work = 100 } = {}) {
  const runs = [];
  const outcomes = new Map();
  const tabs = ["a", "b", "c", "player"].map((id, place) => {
    const isGM = id !== "player";
    let backlog: (() => void)[] | null = null;
    let queue: Promise<unknown> = Promise.resolve();
    const happen = (callback) => (backlog ? backlog.push(callback) : callback());
    const toAll = (hear) => setTimeout(() => tabs.forEach((to) => to.deliver(() => hear(to))), lags[place]);
    const after = (delay, callback) => {
      let isWanted = true;
      setTimeout(() => happen(() => isWanted && callback()), delay);
      return () => void (isWanted = false);
    };
    const claim = () => !backlog && toAll((to) => to.requests.hearClaim(to.id === id));
    const requests = new Requests<string, string>({
      id,
      after,
      claim,
      claimsAfter: () => (isGM ? Math.min(place + 1, 2) : null),
      post(signal) {
        toAll((to) => to.id !== id && to.requests.hear(signal, id, isGM));
        requests.hear(signal, id, isGM);
      },
      serve: (request) =>
        (queue = queue.then(() => {
          runs.push({ request, tab: id });
          return new Promise((resolve) => after(work, () => resolve("done")));
        })),
    });
    return {
      id,
      requests,
      claim,
      deliver: (callback) => setTimeout(() => happen(callback), lags[place]),
      ask(request: string) {
        if (backlog) return;
        outcomes.set(request, null);
        void requests.ask(request, request).then((outcome) => outcomes.set(request, outcome));
      },
      freeze: () => void (backlog ??= []),
      thaw() {
        const due = backlog ?? [];
        backlog = null;
        for (const callback of due) callback();
      },
    };
  });
  tabs[0].claim();
  await pass(2 * Math.max(...lags));
  return { tabs, gms: tabs.slice(0, 3), player: tabs[3], runs, outcomes };
}

test("the writer's own click is begun with no wait", async () => {
  const { gms, runs } = await seat();
  gms[0].ask("click");
  await pass(0);
  expect(runs).toEqual([{ request: "click", tab: "a" }]);
});

test("a frozen writer gives way while the asker still waits, and does nothing when it wakes", async () => {
  const { gms, player, runs, outcomes } = await seat();
  gms[0].freeze();
  player.ask("click");
  await pass(3 * BEAT);
  expect(outcomes.get("click")).toEqual({ reply: "done" });
  gms[0].thaw();
  await pass(TIMEOUT);
  expect(runs.map(({ tab }) => tab === "a")).toEqual([false]);
});

test("a request that timed out never runs when the GM wakes", async () => {
  const { gms, player, runs, outcomes } = await seat();
  for (const gm of gms) gm.freeze();
  player.ask("take it");
  await pass(TIMEOUT);
  expect(outcomes.get("take it")).toEqual({ wasSent: false });
  player.ask("spend armor");
  gms[0].thaw();
  await pass(BEAT);
  expect(runs.map(({ request }) => request)).toEqual(["spend armor"]);
});

test("a long queue on a slow line is waited for, in order", async () => {
  const { player, runs, outcomes } = await seat({ lags: [800, 50, 50, 1500], work: TIMEOUT });
  const clicks = ["1", "2", "3", "4", "5"];
  for (const click of clicks) player.ask(click);
  await pass(7 * TIMEOUT);
  expect(runs).toEqual(clicks.map((request) => ({ request, tab: "a" })));
  expect([...outcomes.values()]).toEqual(clicks.map(() => ({ reply: "done" })));
});

test("a player can neither offer to serve nor answer", async () => {
  const { gms, player, runs, outcomes } = await seat();
  gms[1].ask("click");
  gms[1].requests.hear({ kind: "offer", id: "click", tab: player.id }, player.id, false);
  gms[1].requests.hear({ kind: "answer", id: "click", reply: "forged" }, player.id, false);
  await pass(BEAT);
  expect([runs, outcomes.get("click")]).toEqual([[{ request: "click", tab: "a" }], { reply: "done" }]);
});

test("however tabs lag, freeze, wake and claim, no request runs twice and every answer is true", async () => {
  const seen = new Set();
  const anyMove = fc.tuple(
    fc.constantFrom("ask", "ask", "freeze", "thaw", "claim"),
    fc.nat(3),
    fc.constantFrom(0, 100, 700, 3000, TIMEOUT),
  );
  const anyLags = fc.array(fc.integer({ min: 1, max: 1000 }), { minLength: 4, maxLength: 4 });
  const property = fc.asyncProperty(anyLags, fc.array(anyMove, { minLength: 30 }), async (lags, moves) => {
    const { tabs, player, runs, outcomes } = await seat({ lags });
    for (const [place, [move, tab, wait]] of moves.entries()) {
      if (move !== "claim" || tabs[tab] !== player) tabs[tab][move](`request ${place}`);
      await pass(wait);
    }
    for (const tab of tabs) tab.thaw();
    player.ask("last");
    await pass(3 * TIMEOUT);
    vi.clearAllTimers();
    expect(outcomes.get("last")).toEqual({ reply: "done" });
    expect(tabs.filter(({ requests }) => requests.isWriter)).toHaveLength(1);
    for (const [request, outcome] of outcomes) {
      const told = outcome.reply ?? (outcome.wasSent ? "unsure" : "failed");
      const allowed = { done: [1], failed: [0], unsure: [0, 1] }[told];
      expect(allowed, `${request} was ${told}`).toContain(runs.filter((run) => run.request === request).length);
      seen.add(told);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
  expect(seen).toEqual(new Set(["done", "failed", "unsure"]));
});
