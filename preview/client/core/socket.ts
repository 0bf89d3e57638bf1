import { request } from "./connection.ts";
import { game } from "./state.ts";
import { violation } from "./strict.ts";

type Listener = (...args: unknown[]) => unknown;

const listeners = new Map<string, Listener[]>();

function assertOpen(channel: string): void {
  const [kind, id] = channel.split(".");
  const owner = kind === "module" ? game.modules.get(id) : id === game.system.id ? game.system : undefined;
  if ((kind === "system" || kind === "module") && !owner?.socket)
    violation(`No manifest opens the channel ${channel}.`);
}

/** What is emitted reaches every other tab, as JSON, with the sender's id added by the server. */
export const socket = {
  on(channel: string, listener: Listener): void {
    assertOpen(channel);
    listeners.set(channel, [...(listeners.get(channel) ?? []), listener]);
  },

  off(channel: string, listener?: Listener): void {
    listeners.set(channel, listeners.get(channel)?.filter((known) => listener && known !== listener) ?? []);
  },

  emit(channel: string, data: unknown): void {
    assertOpen(channel);
    void request({ kind: "emit", channel, args: [data] });
  },
};

export function deliver(channel: string, args: unknown[]): void {
  for (const listener of listeners.get(channel) ?? []) listener(...args);
}
