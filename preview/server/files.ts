import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import { join } from "node:path";
import sirv from "sirv";
import { coreIcon } from "./icons.ts";
import type { Package } from "./packages.ts";
import { templateModule } from "./templates.ts";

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

/**
 * Serves the client at `/`, and each package where Foundry does. Files are read afresh, so a reload shows a rebuild,
 * unless they are `immutable`, which lets a browser keep them without asking again.
 */
export function serveFiles(client: string, packages: Package[], immutable = false): RequestListener {
  const setHeaders = (response: ServerResponse): ServerResponse =>
    response.setHeader("Cache-Control", immutable ? "max-age=86400, immutable" : "no-cache");
  const mounts = [
    ...packages.map(({ kind, manifest, folder }) => ({ prefix: `/${kind}s/${manifest.id}/`, folder, extensions: [] })),
    { prefix: "/", folder: client, extensions: ["html"] },
  ].map(({ prefix, folder, extensions }) => ({
    prefix,
    folder,
    serve: sirv(folder, { dev: true, etag: true, extensions, setHeaders }),
  }));
  const mountOf = (path: string) =>
    staysInside(path) ? mounts.find(({ prefix }) => path.startsWith(prefix)) : undefined;

  function fileAt(path: string): string | undefined {
    const mount = mountOf(path);
    return mount && join(mount.folder, decodeURIComponent(path.slice(mount.prefix.length)));
  }

  return (request, response) => {
    const [path = "", query] = (request.url ?? "").split("?");
    const mount = mountOf(path);
    if (!mount || !isLocal(request)) return refuse(response, 403, "Forbidden");
    const send = (type: string, body: string): void =>
      void setHeaders(response).writeHead(200, { "Content-Type": type }).end(body);
    if (path === "/templates.mjs")
      return send("text/javascript", templateModule(new URLSearchParams(query).getAll("path").map(fileAt)));
    const icon = coreIcon(path);
    if (icon) return send("image/svg+xml", icon);
    request.url = path.slice(mount.prefix.length - 1);
    mount.serve(request, response, () => refuse(response, 404, "Not found"));
  };
}
