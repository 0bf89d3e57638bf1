// What a change sets off in other documents, such as a broken shield or a module's step. Each follow-up runs once and
// logs that it did, so a later edit by hand stands, and whoever comes next finishes what a closed tab began.
import { findActor, owns, worldActors } from "../base/actors.ts";
import { attempt, Refusal } from "../base/refusal.ts";
import { asWriter, enqueue, onTakeover } from "../relay/relay.ts";
import { afterOwnWrite, lateKeys, onLogged, record } from "./log.ts";
import type { Change, Done, Kind, Log } from "./rules/replay.ts";

export interface FollowUp<Of extends Kind = Kind, State = unknown, Owner = Actor.Implementation> {
  /** Logs store it, so it must never change. */
  name: string;
  kinds: readonly Of[];
  /**
   * By default the tab that made the change runs it at once. `"byGM"` is left to a GM's tab.
   * `"later"` waits until its feature calls `followUp`.
   */
  when?: "byGM" | "later";
  /** By default it is needed for each change of these kinds. */
  isNeeded?(change: Change<State, Of>, actor: Owner, log: Log<State>): boolean;
  /** It must be safe to repeat, since a tab may close before logging that it ran. */
  run(change: Change<State, Of>, actor: Owner): Promise<unknown>;
  /** Runs if the change stops counting after `run`. */
  reverse?(change: Change<State, Of>, actor: Owner): Promise<unknown>;
}

interface Task {
  id: string;
  followUp: FollowUp;
  change: Change;
}

const followUps: FollowUp[] = [];

/** The tasks that this tab is running. */
const running = new Set<string>();

export function registerFollowUp<Of extends Kind, State, Owner = Actor.Implementation>(
  followUp: FollowUp<Of, State, Owner>,
): void {
  followUps.push(followUp as unknown as FollowUp);
}

/** Running a follow-up and reversing it are two tasks. Entries with one id are one change, and share their tasks. */
function nameOfTask({ followUp, change }: Task): string {
  return `${followUp.name} ${change.key.split("-")[0]} ${change.entry.id} ${change.status === "applied"}`;
}

function logOf(actor: Actor.Implementation): Log | undefined {
  return (actor.system as { replay?: Log }).replay;
}

/** What has yet to be run or reversed. Reversals come first, so that a row's old answer is gone before its new one. */
function tasksOf(actor: Actor.Implementation, log = logOf(actor)): Task[] {
  const isApplied = (id: string) => log?.changes.some(({ entry, status }) => entry.id === id && status === "applied");
  const tasks = (log?.changes ?? []).flatMap((change) =>
    followUps.flatMap((followUp) => {
      if (!followUp.kinds.includes(change.entry.kind)) return [];
      const isDone = log?.isDone(followUp.name, change);
      const isDue =
        change.status === "applied"
          ? !isDone && followUp.isNeeded?.(change, actor, log as Log) !== false
          : isDone && followUp.reverse && !isApplied(change.entry.id);
      return isDue ? { id: `${followUp.name} ${change.key}`, followUp, change } : [];
    }),
  );
  return tasks.sort((a, b) => Number(a.change.status === "applied") - Number(b.change.status === "applied"));
}

/** Foundry rejects a write if another tab has just deleted or created the same document. A second try finds it done. */
async function perform({ followUp, change }: Task, actor: Actor.Implementation): Promise<void> {
  const work = async (): Promise<unknown> =>
    change.status === "applied" ? followUp.run(change, actor) : followUp.reverse?.(change, actor);
  await work().catch((error) => (error instanceof Refusal ? Promise.reject(error) : work()));
}

/** A task that fails stays due, and does not hold up the others. Its error is thrown once they have run. */
async function run(actor: Actor.Implementation, due: Task[]): Promise<void> {
  // A GM's follow-ups wait their turn, and meanwhile a fallen token is often deleted.
  if (!findActor(actor.uuid)) return;
  const tasks = due.filter((task) => !running.has(nameOfTask(task)));
  const done: Done = { kind: "done", run: [], reversed: [] };
  const errors: unknown[] = [];
  for (const task of tasks) running.add(nameOfTask(task));
  for (const task of tasks) {
    try {
      await perform(task, actor);
      done[task.change.status === "applied" ? "run" : "reversed"].push(task.id);
    } catch (error) {
      errors.push(error);
    }
  }
  try {
    if (errors.length < tasks.length && findActor(actor.uuid)) await record(actor, [done]);
  } finally {
    for (const task of tasks) running.delete(nameOfTask(task));
  }
  if (errors.length > 0) throw errors[0];
}

/** Runs what is due for an actor and is an owner's to do: all of it, or only what came from one message. */
export function followUp(actor: Actor.Implementation, message?: string): Promise<void> {
  const isMeant = ({ change }: Task): boolean => !message || change.entry.message === message;
  return run(
    actor,
    tasksOf(actor).filter((task) => task.followUp.when !== "byGM" && isMeant(task)),
  );
}

/** Runs what is due for an actor and is a GM's to do. Call it inside the relay. */
export function followUpAsGM(actor: Actor.Implementation): Promise<void> {
  const isDue = ({ followUp, change }: Task): boolean => followUp.when === "byGM" && !lateKeys.has(change.key);
  return run(actor, game.user.isGM ? tasksOf(actor).filter(isDue) : []);
}

/** Finishes what is due for every actor that this user owns, or only what came from one message. Call it inside the relay. */
export async function catchUp(message?: string, actors = worldActors(...game.scenes.contents)): Promise<void> {
  for (const actor of actors.filter((each) => each.isOwner && tasksOf(each).length > 0)) {
    await attempt(() => followUp(actor, message));
    await attempt(() => followUpAsGM(actor));
  }
}

/** Only what this tab's own write made due. Whatever was due before, another tab is running. */
function followUpOwnWrite(actor: Actor.Implementation, before: Log): Promise<void> {
  const others = new Set(tasksOf(actor, before).map(nameOfTask));
  return run(
    actor,
    tasksOf(actor).filter((task) => !task.followUp.when && !others.has(nameOfTask(task))),
  );
}

export function registerFollowUps(): void {
  afterOwnWrite.push(followUpOwnWrite);
  onLogged.push((actor) => {
    if (game.user.isGM && tasksOf(actor).some(({ followUp }) => followUp.when === "byGM"))
      asWriter(() => followUpAsGM(actor));
  });
  onTakeover(() => catchUp());
  Hooks.on("userConnected", (user, connected) => {
    const ownedBy = (): Actor.Implementation[] =>
      worldActors(...game.scenes.contents).filter((actor) => owns(user, actor));
    if (connected) return;
    // They may have left before withdrawing a late entry, which then counts.
    lateKeys.clear();
    asWriter(() => catchUp(undefined, ownedBy()));
  });
  Hooks.once("ready", () => void (game.users.activeGM || enqueue(() => catchUp())));
}
