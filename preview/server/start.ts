import { cachedClient } from "./bundle.ts";
import { type Preview, type PreviewOptions, servePreview } from "./serve.ts";

let client: Promise<string> | undefined;

/** Starts a preview from the checkout. Only the first start in a process bundles the client and reads the packs. */
export async function startPreview(options: PreviewOptions): Promise<Preview> {
  return servePreview(await (client ??= cachedClient()), options);
}
