import { resolve } from "node:path";
import open from "open";
import { readArguments, runMain } from "./command-line.ts";
import type { Preview, PreviewOptions } from "./serve.ts";

const USAGE = "Options: [--port N] [--no-open] [--data DIR] [--empty] [--module FOLDER]...";
// Foundry itself takes 30000, and may well be running.
const DEFAULT_PORT = "30014";

const OPTIONS = {
  port: { type: "string", default: DEFAULT_PORT },
  "no-open": { type: "boolean" },
  data: { type: "string" },
  empty: { type: "boolean" },
  module: { type: "string", multiple: true },
  help: { type: "boolean", short: "h" },
} as const;

/** Runs the preview's command line. A failure is one line on stderr, and exit code 1. */
export function runCommand(
  args: string[],
  folders: { dist: string; data: string },
  start: (options: PreviewOptions) => Promise<Preview>,
): Promise<void> {
  return runMain(async () => {
    const { values } = readArguments({ args, options: OPTIONS }, USAGE);
    if (values.help) return console.log(USAGE);
    if (!/^\d+$/.test(values.port) || Number(values.port) > 65535) {
      throw new Error(`--port takes a whole number from 0 to 65535, not ${JSON.stringify(values.port)}. ${USAGE}`);
    }
    if (values.data === "") throw new Error(`--data takes a folder. ${USAGE}`);
    // An empty world gets a folder of its own, so that asking for one neither shows nor destroys the demo table.
    const fallback = values.empty ? resolve(folders.data, "empty") : folders.data;
    // npm runs scripts from the package's folder, and keeps the caller's in INIT_CWD.
    const fromCaller = (path: string): string => resolve(process.env.INIT_CWD ?? ".", path);
    const data = values.data === undefined ? fallback : fromCaller(values.data);
    const modules = values.module?.map(fromCaller);
    const { url, resumed } = await start({
      dist: folders.dist,
      port: Number(values.port),
      data,
      empty: values.empty,
      modules,
    });
    console.log(`The preview is ready at ${url}`);
    console.log(`${resumed ? "Resumed the" : "Made a new"} world in ${data}. Press Ctrl+C to stop.`);
    if (!values["no-open"]) await open(url).catch(() => console.log("Open that address in a browser."));
  });
}
