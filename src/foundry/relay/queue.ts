// The one writer: the active GM's tab, doing one thing at a time.
import { attempt } from "../base/refusal.ts";
import { SYSTEM_ID } from "../base/system.ts";

let last: Promise<unknown> = Promise.resolve();
let isFirstTab = true;

/** Whether this tab is the one that writes for the table. */
export function isWriter(): boolean {
  return game.user.isActiveGM && isFirstTab;
}

/** Runs a task after all those before it. A task must never wait for another that it enqueues. */
export function enqueue<Result>(task: () => Promise<Result>): Promise<Result> {
  const result = last.then(task);
  last = result.catch(() => {});
  return result;
}

/** For what a hook sets off on every client: the writer alone does it. */
export function asWriter(task: () => Promise<unknown>): void {
  if (isWriter()) void attempt(() => enqueue(task));
}

/** Registers work that waits for a GM, to be done when a tab becomes the writer. */
export function onTakeover(task: () => Promise<unknown>): void {
  Hooks.once("ready", () => asWriter(task));
  Hooks.on("userConnected", (user) => user.isGM && asWriter(task));
}

export function registerQueue(): void {
  // Others count a GM as connected while the world is still loading, so their requests wait here.
  last = new Promise<void>((resolve) => Hooks.once("ready", () => resolve()));
  Hooks.once("setup", electTab);
}

/**
 * Foundry counts two tabs of one GM as the same user. A browser lock lets the first serve, and passes to the next when
 * it closes. Plain HTTP has no locks: both tabs then serve, and write the same values under the same keys.
 */
function electTab(): void {
  const locks = navigator.locks as LockManager | undefined;
  if (!locks || !game.user.isGM) return;
  const name = `${SYSTEM_ID}.${game.world.id}.${game.user.id}`;
  const hold = (): Promise<never> => {
    isFirstTab = true;
    return new Promise(() => {});
  };
  void locks.request(name, { ifAvailable: true }, (lock) => {
    if (lock) return hold();
    isFirstTab = false;
    return locks.request(name, hold);
  });
}
