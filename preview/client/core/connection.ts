import type { Change, Request, ServerMessage, Welcome, Write } from "../../common/protocol.ts";
import { lag, seat } from "./generation.ts";

interface Handlers {
  change(change: Change): Promise<unknown>;
  presence(userId: string, active: boolean): void;
  emit(channel: string, args: unknown[]): void;
  lost(): void;
}

/** The write requests that this tab has made. */
export const writes: { action: string; type: string; parent: string | null; ids: unknown[] }[] = [];

const waiting = new Map<number, { resolve: (result: unknown) => void; reject: (error: Error) => void }>();
const backlog: ServerMessage[] = [];
let handlers: Handlers | undefined;
let socket: WebSocket;
let closed: Promise<unknown>;
let lastId = 0;
/** Pings are left out, or two callers that wait at once would keep each other waiting. */
let lastAsked = 0;
/** While the line is held: the sending and the receiving that wait, in order. */
let held: (() => void)[] | undefined;

/** Grows with every request but a ping. */
export const lastRequest = (): number => lastAsked;
export const isHeld = (): boolean => held !== undefined;

export function hold(): void {
  held ??= [];
}

/** Each step gets a task of its own, as each message of a socket does. */
export async function release(): Promise<void> {
  while (held?.length) {
    held.shift()?.();
    await new Promise((resolve) => setTimeout(resolve));
  }
  held = undefined;
}

function pass(step: () => void): void {
  if (held) held.push(step);
  else step();
}

function answer(id: number | undefined, result: unknown): void {
  if (id === undefined) return;
  if (result instanceof Error) waiting.get(id)?.reject(result);
  else waiting.get(id)?.resolve(result);
  waiting.delete(id);
}

function receive(message: ServerMessage): void {
  if (message.kind === "reply") answer(message.id, message.result);
  else if (message.kind === "refusal") answer(message.id, new Error(message.reason));
  else if (!handlers) backlog.push(message);
  else if (message.kind === "change") answer(message.id, handlers.change(message.change));
  else if (message.kind === "presence") handlers.presence(message.userId, message.active);
  else if (message.kind === "emit") handlers.emit(message.channel, [...message.args, message.senderId]);
}

export function connect(): Promise<Welcome> {
  socket = new WebSocket(`ws://${location.host}/socket?user=${seat}${lag === "0" ? "" : `&lag=${lag}`}`);
  closed = new Promise((resolve) => socket.addEventListener("close", resolve));
  return new Promise((resolve, reject) => {
    socket.addEventListener("message", ({ data }: MessageEvent<string>) => {
      const message = JSON.parse(data) as ServerMessage;
      if (message.kind === "welcome") resolve(message.welcome);
      else pass(() => receive(message));
    });
    socket.addEventListener("close", () => {
      reject(new Error("The preview's server cannot be reached."));
      handlers?.lost();
    });
  });
}

/** Starts handling what the server announces, beginning with what came while the tab was loading. */
export function listen(given: Handlers): void {
  handlers = given;
  for (const message of backlog.splice(0)) receive(message);
}

/** Once the connection is lost this never settles, so the caller stops as it would in a closed tab. */
export function request(message: Request): Promise<unknown> {
  return new Promise((resolve, reject) => {
    if (socket.readyState !== WebSocket.OPEN) return;
    waiting.set(++lastId, { resolve, reject });
    if (message.kind !== "ping") lastAsked = lastId;
    const text = JSON.stringify({ ...message, id: lastId });
    pass(() => socket.readyState === WebSocket.OPEN && socket.send(text));
  });
}

export function sendWrite(write: Write): Promise<unknown> {
  const ids = write.data.map(({ _id }) => _id);
  writes.push({ action: write.action, type: write.type, parent: write.parentUuid, ids });
  return request({ kind: "write", write });
}

/** Resolves once all that the server has sent so far has arrived, to whether this tab asked for more meanwhile. */
export async function roundTrip(): Promise<boolean> {
  if (held) return false;
  const ping = request({ kind: "ping" });
  const id = lastId;
  await Promise.race([ping, closed]);
  return lastAsked > id && waiting.size > 0 && socket.readyState === WebSocket.OPEN;
}
