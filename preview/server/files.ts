import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import sirv from "sirv";
import { coreIcon } from "./icons.ts";
import type { Package } from "./packages.ts";

/** Whether a request was addressed to this server, by a page of this server or by no page at all. */
export function isLocal({ headers, socket }: IncomingMessage): boolean {
  const hosts = ["127.0.0.1", "localhost"].map((name) => new URL(`http://${name}:${socket.localPort}`).host);
  return (
    hosts.includes(headers.host ?? "") && (headers.origin === undefined || headers.origin === `http://${headers.host}`)
  );
}

function staysInside(path: string): boolean {
  try {
    const decoded = decodeURIComponent(path);
    return !decoded.includes("\0") && !decoded.split(/[/\\]/).includes("..");
  } catch {
    return false;
  }
}

function refuse(response: ServerResponse, status: number, text: string): void {
  response.writeHead(status, { "Content-Type": "text/plain" }).end(text);
}

/** Serves the client at `/`, and each package where Foundry does. Files are read afresh, so a reload shows a rebuild. */
export function serveFiles(client: string, packages: Package[]): RequestListener {
  const mounts = [
    ...packages.map(({ kind, manifest, folder }) => ({ prefix: `/${kind}s/${manifest.id}/`, folder, extensions: [] })),
    { prefix: "/", folder: client, extensions: ["html"] },
  ].map(({ prefix, folder, extensions }) => ({ prefix, serve: sirv(folder, { dev: true, etag: true, extensions }) }));

  return (request, response) => {
    const [path = ""] = (request.url ?? "").split("?");
    const mount = mounts.find(({ prefix }) => path.startsWith(prefix));
    if (!mount || !isLocal(request) || !staysInside(path)) return refuse(response, 403, "Forbidden");
    const icon = coreIcon(path);
    if (icon) return void response.writeHead(200, { "Content-Type": "image/svg+xml" }).end(icon);
    request.url = path.slice(mount.prefix.length - 1);
    mount.serve(request, response, () => refuse(response, 404, "Not found"));
  };
}
