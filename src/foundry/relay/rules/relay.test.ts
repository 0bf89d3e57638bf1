import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Election, HANDOVER, SILENCE } from "./election.ts";
import { PATIENCE, Requests } from "./requests.ts";

beforeEach(() => vi.useFakeTimers({ now: 0 }));
afterEach(() => vi.useRealTimers());

const pass = (time: number) => vi.advanceTimersByTimeAsync(time);

/** Tabs around a server that keeps messages in order. Serving a request takes two writes. */
function makeTable(seed: number) {
  let state = seed;
  const roll = (count: number) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * count);
  };
  const tabs = [];
  const writes = [];
  const stopped = [];
  const outcomes = new Map();

  function open(id: string, isGM = true) {
    let backlog: { callback: () => void; isTimer: boolean }[] | null = null;
    let queue: Promise<unknown> = Promise.resolve();
    let lastDelivery = 0;
    const happen = (callback, isTimer = false) => (backlog ? backlog.push({ callback, isTimer }) : callback());
    const deliver = (callback) => {
      lastDelivery = Math.max(lastDelivery, Date.now() + 1 + roll(150));
      setTimeout(() => happen(callback), lastDelivery - Date.now());
    };
    const surroundings = {
      now: () => Date.now(),
      hearAll: () => new Promise<void>((resolve) => deliver(resolve)),
      after(delay, callback) {
        let isWanted = true;
        setTimeout(() => happen(() => isWanted && callback(), true), delay);
        return () => void (isWanted = false);
      },
    };
    const emit = (data) => {
      for (const other of tabs) if (other.id !== id) other.deliver(() => other.receive(data, id, isGM));
    };
    const election = new Election({
      ...surroundings,
      id,
      send(signal) {
        emit(signal);
        if ("status" in signal) void Promise.resolve().then(() => requests.noteClaim(signal.status));
      },
      enqueue: (task) => void (queue = queue.then(task)),
      takeOver: async () => {},
    });
    const requests = new Requests<string, string>({
      ...surroundings,
      post(note) {
        emit(note);
        requests.hear(note, id, isGM);
      },
      run: (task) => isGM && election.run(task),
      async serve(request) {
        for (const step of [1, 2]) {
          if (!(await election.mayWrite())) {
            stopped.push(request);
            return "replaced";
          }
          writes.push({ request, step, tab: id });
          await surroundings.hearAll();
        }
        return "done";
      },
    });
    const tab = {
      id,
      election,
      deliver,
      receive(data, user, fromGM) {
        if ("status" in data) requests.noteClaim(data.status);
        if (!("status" in data || "probe" in data)) requests.hear(data, user, fromGM);
        else if (isGM) election.hear(data, user);
      },
      ask(request: string) {
        if (backlog) return;
        outcomes.set(request, null);
        void requests.ask(request, request).then((outcome) => outcomes.set(request, outcome));
      },
      claim: () => !backlog && election.claim(),
      freeze: () => void (backlog ??= []),
      /** A browser may run the overdue timers before or after the messages, each as a task of its own. */
      async thaw() {
        const timersFirst = roll(2) === 0;
        const rank = ({ isTimer }) => Number(isTimer !== timersFirst);
        const due = (backlog ?? []).toSorted((a, b) => rank(a) - rank(b));
        backlog = null;
        for (const { callback } of due) {
          callback();
          for (let turn = 0; turn < 20; turn++) await Promise.resolve();
        }
      },
    };
    tabs.push(tab);
    return tab;
  }
  return { roll, open, writes, stopped, outcomes };
}

async function seat(seed = 1) {
  const table = makeTable(seed);
  const gms = ["a", "b", "c"].map((id) => table.open(id));
  const player = table.open("player", false);
  gms[0].claim();
  await pass(500);
  return { ...table, gms, player };
}

test("a lone GM's own click is begun with no wait", async () => {
  const { open, writes } = makeTable(1);
  const gm = open("gm");
  gm.claim();
  gm.ask("click");
  await pass(0);
  expect(writes).toEqual([{ request: "click", step: 1, tab: "gm" }]);
});

test("a frozen writer gives way while the asker still waits, and does nothing when it wakes", async () => {
  const { gms, player, writes, outcomes } = await seat();
  gms[0].freeze();
  player.ask("click");
  await pass(SILENCE + HANDOVER + 1000);
  expect(outcomes.get("click")).toEqual({ reply: "done" });
  await gms[0].thaw();
  await pass(PATIENCE);
  expect(writes.map(({ tab }) => tab === "a")).toEqual([false, false]);
});

test("a request that timed out never runs when the GM wakes", async () => {
  const { gms, player, writes, outcomes } = await seat();
  for (const gm of gms) gm.freeze();
  player.ask("take it");
  await pass(PATIENCE + 200);
  expect(outcomes.get("take it")).toEqual({ wasBegun: false });
  player.ask("spend armor");
  await pass(500);
  await gms[0].thaw();
  await pass(1000);
  expect(writes.map(({ request }) => request)).toEqual(["spend armor", "spend armor"]);
});

test("a chore that the frozen writer missed is done by the tab that replaces it, and by no other", async () => {
  const { gms } = await seat();
  const doneBy = [];
  gms[0].freeze();
  gms[0].deliver(() => gms[0].election.chore(async () => doneBy.push("a")));
  gms[1].election.chore(async () => doneBy.push("b"));
  await pass(SILENCE + HANDOVER + 500);
  await gms[0].thaw();
  await pass(1000);
  expect(doneBy).toEqual(["b"]);
});

test("however tabs freeze, wake and claim, requests never overlap or repeat, and every answer is true", async () => {
  const seen = new Set();
  for (let seed = 1; seed <= 30; seed++) {
    const { roll, gms, player, writes, stopped, outcomes } = await seat(seed * 7919);
    const tabs = [...gms, player];
    for (let move = 0; move < 60; move++) {
      const [kind, tab] = [roll(10), tabs[roll(4)]];
      if (kind < 5) tab.ask(`request ${move}`);
      else if (kind < 7) tab.freeze();
      else if (kind < 9) await tab.thaw();
      else gms[roll(3)].claim();
      await pass([20, 100, 700, 3000][roll(4)]);
    }
    for (const tab of tabs) await tab.thaw();
    await pass(PATIENCE + 200);
    player.ask("last");
    await pass(PATIENCE + 200);
    expect(outcomes.get("last"), `seed ${seed}`).toEqual({ reply: "done" });

    const strays = writes.filter(({ request, step }, place) => step === 2 && writes[place - 1].request !== request);
    expect(strays, `seed ${seed}: second writes that another came before`).toEqual([]);
    for (const [request, outcome] of outcomes) {
      const steps = writes.filter((write) => write.request === request).map(({ step }) => step);
      const told = outcome.reply ?? (outcome.wasBegun ? "begun" : "failed");
      const allowed = { done: ["12"], failed: [""], replaced: ["", "1"], begun: ["", "1", "12"] }[told];
      expect(allowed, `seed ${seed}: ${request} was ${told}`).toContain(steps.join(""));
      seen.add(told);
    }
    if (stopped.length > 0) seen.add("replaced");
    vi.clearAllTimers();
  }
  expect(seen).toEqual(new Set(["done", "failed", "replaced", "begun"]));
});
