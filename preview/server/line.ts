import type { WebSocket } from "ws";
import type { Lag } from "../common/lag.ts";

/** A tab's connection, as the hub sees it. */
export interface Line {
  send(text: string): void;
  close(): void;
  listen(receive: (text: string) => void, closed: () => void): void;
}

/** One direction of a line. Each step waits out its own delay, and never overtakes an earlier one. */
function lane([least, most]: Lag): (step: () => void) => void {
  if (most === 0) return (step) => step();
  let last = Promise.resolve();
  return (step) => {
    const due = new Promise((resolve) => setTimeout(resolve, least + Math.random() * (most - least)).unref());
    last = Promise.all([last, due]).then(step);
  };
}

/** Closing is delayed too, so what was sent before it still arrives. */
export function openLine(socket: WebSocket, lag: Lag): Line {
  const [toTab, toServer] = [lane(lag), lane(lag)];
  return {
    send: (text) => toTab(() => socket.send(text)),
    close: () => toTab(() => socket.close()),
    listen(receive, closed) {
      socket.on("message", (bytes: Buffer) => toServer(() => receive(bytes.toString())));
      socket.on("close", () => toServer(closed));
      socket.on("error", () => toServer(closed));
    },
  };
}
