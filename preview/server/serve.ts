import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { WebSocketServer } from "ws";
import { isSeat, type Seat, type StoredWorld } from "../common/documents.ts";
import { readLag } from "../common/lag.ts";
import { demoWorld } from "./demo.ts";
import { isLocal, serveFiles } from "./files.ts";
import { type Cut, Hub } from "./hub.ts";
import { openLine } from "./line.ts";
import { loadPackage, type Package } from "./packages.ts";
import { completeWorld, readWorld, saveWorld } from "./store.ts";

export interface PreviewOptions {
  /** The folder of the built system. */
  dist: string;
  /** That system, if it has been read already. */
  system?: Package | undefined;
  /** 0 takes any free port. */
  port: number;
  /** The folder that keeps the world. Without one the world lives in memory. */
  data?: string | undefined;
  /** A new world gets the four users and nothing else. */
  empty?: boolean | undefined;
  /** Raw stored data to start from, valid or not. */
  world?: Partial<StoredWorld> | undefined;
  /** Stored world settings to add. */
  settings?: StoredWorld["settings"] | undefined;
  /** Folders that each hold a `module.json`. */
  modules?: string[] | undefined;
  /** Promises that no file changes while a browser is open, so that it need not ask for one twice. */
  immutable?: boolean | undefined;
}

export interface Preview {
  url: string;
  /** Whether the world was found in the data folder, and not made anew. */
  resumed: boolean;
  /** A copy of the stored world. */
  dump(): StoredWorld;
  cut(seat: Seat, cut: Cut): Promise<void>;
  close(): Promise<void>;
}

/** Serves the preview from an already bundled `client` folder. */
export async function servePreview(client: string, options: PreviewOptions): Promise<Preview> {
  const { data, port } = options;
  const system = options.system ?? (await loadPackage("system", options.dist));
  const modules = await Promise.all((options.modules ?? []).map((folder) => loadPackage("module", folder)));
  const saved = data === undefined ? undefined : readWorld(data);
  const world = completeWorld(options.world ?? saved ?? (options.empty ? {} : demoWorld(system)));
  world.settings = [...world.settings, ...(options.settings ?? [])];
  const save = (next: StoredWorld): void => (data === undefined ? undefined : saveWorld(data, next));
  const hub = new Hub(world, [system, ...modules], save);

  const sockets = new WebSocketServer({ noServer: true });
  const server = createServer(serveFiles(client, [system, ...modules], options.immutable));
  server.on("upgrade", (request, socket, head) => {
    const [, seat, delay = "0"] = /^\/socket\?user=(\w+)(?:&lag=(.+))?$/.exec(request.url ?? "") ?? [];
    const lag = readLag(delay);
    socket.on("error", () => socket.destroy());
    if (isLocal(request) && isSeat(seat) && lag)
      sockets.handleUpgrade(request, socket, head, (tab) => hub.join(openLine(tab, lag), seat));
    else socket.end("HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n");
  });
  const close = async (): Promise<void> => {
    for (const tab of sockets.clients) tab.terminate();
    const closed = new Promise((resolve) => server.close(resolve));
    server.closeAllConnections();
    await closed;
  };

  await once(server.listen(port, "127.0.0.1"), "listening").catch((cause: NodeJS.ErrnoException) => {
    const problem = cause.code === "EADDRINUSE" ? "is already in use" : `cannot be opened (${cause.code})`;
    throw new Error(`Port ${port} ${problem}. Choose another with --port.`, { cause });
  });
  try {
    // Only now, so that a second start on the same port cannot overwrite the running one's world.
    save(world);
  } catch (error) {
    await close();
    throw error;
  }
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    resumed: saved !== undefined,
    dump: () => structuredClone(hub.world),
    cut: (seat, cut) => hub.cut(seat, cut),
    close,
  };
}
