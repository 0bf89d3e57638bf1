// Carries requests to the active GM over the system's socket, which alone tells who really sent them.
import type { Words } from "../base/i18n.ts";
import { Refusal, refuse } from "../base/refusal.ts";
import { SYSTEM_ID } from "../base/system.ts";
import { enqueue, isWriter } from "./queue.ts";
import { hasShape, type RequestOf, type Shape } from "./shape.ts";

const CHANNEL = `system.${SYSTEM_ID}`;
const PATIENCE = 10_000;

interface Question {
  id: string;
  to: string;
  action: string;
  request: unknown;
}

interface Answer {
  answers: string;
  result?: unknown;
  refusal?: { key: string; words?: Words };
}

type Handler<Request, Result> = (request: Request, sender: User.Implementation) => Promise<Result>;

const handlers = new Map<string, Handler<unknown, unknown>>();
const awaited = new Map<string, { gm: string; settle: (answer: Omit<Answer, "answers">) => void }>();

/**
 * Defines something that the active GM does for any user, and returns the function that asks for it.
 * The handler checks the sender's right, and works from stored data.
 */
export function relayed<const Fields extends Shape, Result>(
  action: string,
  shape: Fields,
  handler: Handler<RequestOf<Fields>, Result>,
): (request: RequestOf<Fields>) => Promise<Result> {
  handlers.set(action, (request, sender) =>
    hasShape(request, shape) ? handler(request, sender) : refuse("FLEXEDGE.Refusal.malformed"),
  );
  return (request) => ask(action, request) as Promise<Result>;
}

/** Whether a request failed for want of a GM, and not because one refused it. */
export function isUnanswered(error: unknown): boolean {
  return error instanceof Refusal && /\.(noGM|noAnswer|cutShort)$/.test(error.key);
}

async function ask(action: string, request: unknown): Promise<unknown> {
  const gm = game.users.activeGM ?? refuse("FLEXEDGE.Refusal.noGM");
  // A socket never echoes to its sender, so the GM's own clicks join the queue here.
  if (gm.isSelf) return handle(action, request, game.user);

  const to = gm.id ?? "";
  const id = foundry.utils.randomID();
  const { result, refusal } = await new Promise<Omit<Answer, "answers">>((resolve) => {
    const timer = setTimeout(() => settle({ refusal: { key: "FLEXEDGE.Refusal.noAnswer" } }), PATIENCE);
    function settle(answer: Omit<Answer, "answers">): void {
      clearTimeout(timer);
      awaited.delete(id);
      resolve(answer);
    }
    awaited.set(id, { gm: to, settle });
    game.socket.emit(CHANNEL, { id, to, action, request } satisfies Question);
  });
  return refusal ? refuse(refusal.key, refusal.words) : result;
}

function handle(action: string, request: unknown, sender: User.Implementation): Promise<unknown> {
  return enqueue(async () => {
    // Another GM may have taken over while this waited its turn.
    if (!game.user.isActiveGM) refuse("FLEXEDGE.Refusal.noAnswer");
    return (handlers.get(action) ?? refuse("FLEXEDGE.Refusal.malformed"))(request, sender);
  });
}

async function answer({ id, action, request }: Question, sender: User.Implementation): Promise<void> {
  const reply: Answer = { answers: id };
  try {
    reply.result = await handle(action, request, sender);
  } catch (error) {
    if (!(error instanceof Refusal)) console.error(error);
    reply.refusal =
      error instanceof Refusal ? { key: error.key, words: error.words } : { key: "FLEXEDGE.Refusal.failed" };
  }
  game.socket.emit(CHANNEL, reply);
}

function receive(data: Question | Answer | null, senderId: string): void {
  const sender = game.users.get(senderId);
  if (!sender || typeof data !== "object" || !data) return;
  if ("answers" in data) {
    const question = awaited.get(data.answers);
    if (question?.gm === senderId) question.settle(data);
  } else if (data.to === game.user.id && (isWriter() || !game.user.isActiveGM)) {
    void answer(data, sender);
  }
}

export function registerRelay(): void {
  Hooks.once("setup", () => game.socket.on(CHANNEL, receive));
  Hooks.on("userConnected", (user, connected) => {
    for (const { gm, settle } of awaited.values()) {
      if (gm === user.id && !connected) settle({ refusal: { key: "FLEXEDGE.Refusal.cutShort" } });
    }
  });
}
