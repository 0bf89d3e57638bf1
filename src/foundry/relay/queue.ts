// The one writer: one tab of one GM, doing one thing at a time.
import { attempt, refuse } from "../base/refusal.ts";
import { SYSTEM_ID } from "../base/system.ts";
import { Clock } from "./rules/clock.ts";
import { Election, type Signal, type Status, type Surroundings } from "./rules/election.ts";

type Task = () => Promise<unknown>;

export const CHANNEL = `system.${SYSTEM_ID}`;
/** How long to wait for the server, since a lost connection never answers. */
const LONGEST_ROUND_TRIP = 5000;

const clock = new Clock({
  local: () => Date.now(),
  server: () => game.time.serverTime - game.time.averageLatency,
  sync: () => game.time.sync(),
});

function inTime(roundTrip: Promise<unknown>): Promise<unknown> {
  return Promise.race([roundTrip, new Promise((resolve) => setTimeout(resolve, LONGEST_ROUND_TRIP))]);
}

export const surroundings: Surroundings = {
  now: () => clock.now(),
  after(delay, callback) {
    const timer = setTimeout(callback, delay);
    return () => clearTimeout(timer);
  },
  // The server's reply queues behind all that it sent before.
  hearAll: () => inTime(clock.sync()),
};

const takeovers: Task[] = [];
let last: Promise<unknown> = Promise.resolve();
/** This tab's part in choosing the writer. A player's tab has none. */
let election: Election | undefined;
let elected = Promise.resolve();
let isServing = false;

/** Runs a task in this tab, after all those before it. A task must never wait for another that it enqueues. */
export function enqueue<Result>(task: () => Promise<Result>): Promise<Result> {
  const result = last.then(task);
  last = result.catch(() => {});
  return result;
}

/** For what a hook sets off on every client: the writer alone does it. It must be safe to repeat. */
export function asWriter(task: Task): void {
  void elected.then(() => election?.chore(serving(task)));
}

/** For a request, which its asker repeats if the writer changes. */
export function ifWriter(task: Task): void {
  election?.run(serving(task));
}

/** Registers work that waits for a GM, to be done whenever a tab becomes the writer. */
export function onTakeover(task: Task): void {
  takeovers.push(task);
}

/** Stops the writer's task before a write, if its tab froze on the way and another has taken over. */
export async function stopIfReplaced(): Promise<void> {
  if (isServing && !(await election?.mayWrite())) refuse("FLEXEDGE.Refusal.replaced");
}

function serving(task: Task): Task {
  return async () => {
    isServing = true;
    await attempt(task);
    isServing = false;
  };
}

/** Enters this GM's tab in the election. */
function joinElection(onStatus: (status: Status) => void): Election {
  const standing = new Election({
    ...surroundings,
    id: foundry.utils.randomID(),
    send(signal) {
      game.socket.emit(CHANNEL, signal);
      if ("status" in signal) queueMicrotask(() => onStatus(signal.status));
    },
    enqueue: (task) => void enqueue(task),
    async takeOver() {
      for (const task of takeovers) await serving(task)();
    },
  });
  game.socket.on(CHANNEL, (data: Signal | null, senderId: string) => {
    const isSignal = typeof data === "object" && data && ("status" in data || "probe" in data);
    if (isSignal && game.users.get(senderId)?.isGM) standing.hear(data, senderId);
  });
  // The writer is the active GM's newest tab, for as long as that answers.
  if (game.user.isActiveGM) standing.claim();
  else standing.run(async () => {});
  Hooks.on("userConnected", (user, connected) => {
    if (!connected) standing.forget(user.id ?? "");
    if (user.isGM && !connected && game.user.isActiveGM) standing.claim();
  });
  return standing;
}

/** `onStatus` is told what this tab says of itself, since a socket never echoes. */
export function registerQueue(onStatus: (status: Status) => void): void {
  const ready = new Promise<void>((resolve) => Hooks.once("ready", () => resolve()));
  elected = new Promise<void>((resolve) => Hooks.once("setup", () => resolve())).then(async () => {
    await inTime(clock.set());
    if (!game.user.isGM) return;
    election = joinElection(onStatus);
    // This gives a tab that is writing the time to say so.
    await surroundings.hearAll();
  });
  // Others count a GM as connected while the world is still loading, so their requests wait here.
  last = Promise.all([ready, elected]);
}
