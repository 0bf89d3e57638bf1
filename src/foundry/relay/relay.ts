// Players cannot change documents that they do not own, so they ask a GM over the system's socket. One tab of one GM,
// the writer, serves them one at a time. A tab claims that role by writing its id in a flag of its User.
import type { Words } from "../base/i18n.ts";
import { attempt, Refusal, refuse } from "../base/refusal.ts";
import { SYSTEM_ID } from "../base/system.ts";
import { Requests, type Signal } from "./rules/requests.ts";

const CHANNEL = `system.${SYSTEM_ID}`;
const CLAIM = `flags.${SYSTEM_ID}.writer`;
const UNANSWERED = new Set(["FLEXEDGE.Refusal.noGM", "FLEXEDGE.Refusal.noAnswer", "FLEXEDGE.Refusal.cutShort"]);

type Kinds = { string: string; number: number; boolean: boolean; strings: string[] };
/** The fields of a request. It holds only ids, a choice, and at most a typed name. */
export type Shape = Record<string, keyof Kinds>;
export type RequestOf<Fields extends Shape> = { [Name in keyof Fields]: Kinds[Fields[Name]] };

type Task = () => Promise<unknown>;
type Handler<Request, Result> = (request: Request, sender: User.Implementation) => Promise<Result>;
type Call = { action: string; request: unknown };
type Reply = { result?: unknown; refusal?: { key: string; words?: Words } };

const handlers = new Map<string, Handler<unknown, unknown>>();
const takeoverTasks: Task[] = [];
let lastTask: Promise<unknown> = Promise.resolve();
let requests: Requests<Call, Reply>;

/** Runs a task in this tab, after all those before it. A task must never wait for another that it enqueues. */
export function enqueue<Result>(task: () => Promise<Result>): Promise<Result> {
  const result = lastTask.then(task);
  lastTask = result.catch(() => {});
  return result;
}

function enqueueIfWriter(task: Task): void {
  void enqueue(async () => requests.isWriter && attempt(task));
}

/** Call it from a hook that fires on every client, and only the writer runs the task. It must be safe to repeat. */
export function asWriter(task: Task): void {
  if (!game.user.isGM) return;
  // If this GM's tab is not the writer, it sends an empty request, which makes it take over if the writer is gone.
  const hasWriter = requests.isWriter || requests.ask(foundry.utils.randomID(), { action: "", request: {} });
  // A tab that was asleep may no longer be the writer. A round trip to the server brings it up to date first.
  void Promise.all([hasWriter, game.time.sync()]).then(() => enqueueIfWriter(task));
}

/** Registers work that waits for a GM, to be done whenever a tab becomes the writer. */
export function onTakeover(task: Task): void {
  takeoverTasks.push(task);
}

/**
 * Defines something that the writer does for any user, and returns the function that asks for it.
 * The handler checks the sender's right, and works from stored data. For a card, use `cardRequest`.
 * `canDoAlone` says that this user may write all that the request changes. Their own tab then does it if no GM does.
 */
export function relayed<const Fields extends Shape, Result>(
  action: string,
  shape: Fields,
  handler: Handler<RequestOf<Fields>, Result>,
  canDoAlone?: (request: RequestOf<Fields>) => boolean,
): (request: RequestOf<Fields>) => Promise<Result> {
  handlers.set(action, (request, sender) => handler(checked(request, shape), sender));
  return async (request) => {
    const outcome = game.users.activeGM && (await requests.ask(foundry.utils.randomID(), { action, request }));
    if (outcome && "reply" in outcome) {
      const { result, refusal } = outcome.reply;
      return refusal ? refuse(refusal.key, refusal.words) : (result as Result);
    }
    if (outcome?.wasSent) refuse("FLEXEDGE.Refusal.cutShort");
    if (canDoAlone?.(checked(request, shape))) return enqueue(() => handler(request, game.user));
    return refuse(outcome ? "FLEXEDGE.Refusal.noAnswer" : "FLEXEDGE.Refusal.noGM");
  };
}

/** Whether a request failed for want of a GM, and not because one refused it. */
export function isUnanswered(error: unknown): boolean {
  return error instanceof Refusal && UNANSWERED.has(error.key);
}

/** A request must have these fields and no other: one that brings its own damage is forged. */
function checked<Fields extends Shape>(request: unknown, shape: Fields): RequestOf<Fields> {
  const kindOf = (value: unknown): string =>
    Array.isArray(value) && value.every((entry) => typeof entry === "string") ? "strings" : typeof value;
  const fields = Object.entries(request ?? {});
  const fits = fields.length === Object.keys(shape).length && fields.every(([name, it]) => kindOf(it) === shape[name]);
  return fits ? (request as RequestOf<Fields>) : refuse("FLEXEDGE.Refusal.malformed");
}

async function serve(call: Call | undefined, userId: string): Promise<Reply> {
  try {
    const handler = handlers.get(call?.action ?? "") ?? refuse("FLEXEDGE.Refusal.malformed");
    return { result: await enqueue(() => handler(call?.request, game.users.get(userId, { strict: true }))) };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: { key: error.key, words: error.words } };
    console.error(error);
    return { refusal: { key: "FLEXEDGE.Refusal.failed" } };
  }
}

function receive(signal: Signal<Call, Reply> | null, senderId: string): void {
  const sender = game.users.get(senderId);
  if (sender && signal) requests.hear(signal, senderId, sender.isGM);
}

export function registerRelay(): void {
  const id = foundry.utils.randomID();
  let writer: User.Implementation | undefined;
  // The server puts these writes in one order for all tabs. Each differs from the last, or Foundry would not send it.
  const claim = (): void =>
    void attempt(() => game.user.update({ [CLAIM]: `${id} ${foundry.utils.randomID()}` } as object));
  requests = new Requests<Call, Reply>({
    id,
    claim,
    serve,
    // The active GM goes first, so that two GMs do not claim at once.
    claimsAfter: () => (game.ready && game.user.isGM ? (game.user.isActiveGM ? 1 : 2) : null),
    post(signal) {
      game.socket.emit(CHANNEL, signal);
      // A socket never echoes to its sender.
      receive(signal, game.user.id);
    },
    after(delay, callback) {
      const timer = setTimeout(callback, delay);
      return () => clearTimeout(timer);
    },
  });
  // Nothing in the queue runs before the world has loaded.
  lastTask = new Promise<void>((resolve) => Hooks.once("ready", () => resolve()));
  Hooks.once("setup", () => game.socket.on(CHANNEL, receive));
  Hooks.once("ready", () => game.user.isActiveGM && claim());
  Hooks.on("updateUser", (user, changed) => {
    const claimed = foundry.utils.getProperty(changed, CLAIM);
    if (!user.isGM || typeof claimed !== "string") return;
    writer = user;
    if (claimed.startsWith(id) && !requests.isWriter) {
      // A round trip lets the last writer's writes arrive first, and any claim that came at the same moment.
      enqueueIfWriter(() => game.time.sync());
      takeoverTasks.forEach(enqueueIfWriter);
    }
    requests.hearClaim(claimed.startsWith(id));
  });
  Hooks.on("userConnected", (user, connected) => {
    if (!user.isGM || connected) return;
    requests.abandon(user.id ?? "", !game.users.activeGM);
    if (game.user.isActiveGM && (writer ?? user) === user) claim();
  });
}
