// Carries requests to the writer over the system's socket, which alone tells who really sent them.
import type { Words } from "../base/i18n.ts";
import { Refusal, refuse } from "../base/refusal.ts";
import { CHANNEL, enqueue, ifWriter, registerQueue, surroundings } from "./queue.ts";
import type { Signal } from "./rules/election.ts";
import { type Note, Requests } from "./rules/requests.ts";
import { hasShape, type RequestOf, type Shape } from "./shape.ts";

const UNANSWERED = new Set(["FLEXEDGE.Refusal.noGM", "FLEXEDGE.Refusal.noAnswer", "FLEXEDGE.Refusal.cutShort"]);

interface Question {
  action: string;
  request: unknown;
}

interface Answer {
  result?: unknown;
  refusal?: { key: string; words?: Words };
}

type Handler<Request, Result> = (request: Request, sender: User.Implementation) => Promise<Result>;

const handlers = new Map<string, Handler<unknown, unknown>>();

const requests = new Requests<Question, Answer>({
  ...surroundings,
  post(note) {
    game.socket.emit(CHANNEL, note);
    // A socket never echoes to its sender.
    receive(note, game.user.id);
  },
  run: ifWriter,
  serve,
});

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
  handlers.set(action, (request, sender) =>
    hasShape(request, shape) ? handler(request, sender) : refuse("FLEXEDGE.Refusal.malformed"),
  );
  return async (request) => {
    if (game.users.activeGM || !hasShape(request, shape) || !canDoAlone?.(request))
      return (await ask({ action, request })) as Result;
    return enqueue(() => handler(request, game.user));
  };
}

/** Whether a request failed for want of a GM, and not because one refused it. */
export function isUnanswered(error: unknown): boolean {
  return error instanceof Refusal && UNANSWERED.has(error.key);
}

async function ask(question: Question): Promise<unknown> {
  if (!game.users.activeGM) refuse("FLEXEDGE.Refusal.noGM");
  const outcome = await requests.ask(foundry.utils.randomID(), question);
  if ("wasBegun" in outcome) refuse(outcome.wasBegun ? "FLEXEDGE.Refusal.cutShort" : "FLEXEDGE.Refusal.noAnswer");
  const { result, refusal } = outcome.reply;
  return refusal ? refuse(refusal.key, refusal.words) : result;
}

async function serve(question: Question | undefined, userId: string): Promise<Answer> {
  try {
    const handler = handlers.get(question?.action ?? "") ?? refuse("FLEXEDGE.Refusal.malformed");
    return { result: await handler(question?.request, game.users.get(userId, { strict: true })) };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: { key: error.key, words: error.words } };
    console.error(error);
    return { refusal: { key: "FLEXEDGE.Refusal.failed" } };
  }
}

function receive(data: Note<Question, Answer> | Signal | null, senderId: string): void {
  const sender = game.users.get(senderId);
  if (!sender || typeof data !== "object" || !data || "probe" in data) return;
  if (!("status" in data)) requests.hear(data, senderId, sender.isGM);
  else if (sender.isGM) requests.noteClaim(data.status);
}

export function registerRelay(): void {
  registerQueue((status) => requests.noteClaim(status));
  Hooks.once("setup", () => game.socket.on(CHANNEL, receive));
  Hooks.on("userConnected", (user, connected) => {
    if (user.isGM && !connected) requests.abandon(user.id ?? "", !game.users.activeGM);
  });
}
