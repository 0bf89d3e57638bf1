import { resolve } from "node:path";
import { parseArgs } from "node:util";
import open from "open";
import type { Preview, PreviewOptions } from "./serve.ts";

const USAGE = "Options: [--port N] [--no-open] [--data DIR] [--empty]";
// Foundry itself takes 30000, and may well be running.
const DEFAULT_PORT = "30014";

const OPTIONS = {
  port: { type: "string", default: DEFAULT_PORT },
  "no-open": { type: "boolean" },
  data: { type: "string" },
  empty: { type: "boolean" },
  help: { type: "boolean", short: "h" },
} as const;

type Values = ReturnType<typeof parseArgs<{ options: typeof OPTIONS }>>["values"];

function readArguments(args: string[]): Values {
  try {
    const { values } = parseArgs({ args, options: OPTIONS });
    if (!/^\d+$/.test(values.port) || Number(values.port) > 65535) {
      throw new Error(`--port takes a whole number from 0 to 65535, not ${JSON.stringify(values.port)}`);
    }
    if (values.data === "") throw new Error("--data takes a folder");
    return values;
  } catch (cause) {
    throw new Error(`${(cause as Error).message.split(/\.\s|\.$|\n/)[0]}. ${USAGE}`, { cause });
  }
}

/** Runs the preview's command line. A failure is one line on stderr, and exit code 1. */
export async function runCommand(
  args: string[],
  folders: { dist: string; data: string },
  start: (options: PreviewOptions) => Promise<Preview>,
): Promise<void> {
  try {
    const values = readArguments(args);
    if (values.help) return console.log(USAGE);
    // An empty world gets a folder of its own, so that asking for one neither shows nor destroys the demo table.
    const fallback = values.empty ? resolve(folders.data, "empty") : folders.data;
    // npm runs scripts from the package's folder, and keeps the caller's in INIT_CWD.
    const data = values.data === undefined ? fallback : resolve(process.env.INIT_CWD ?? ".", values.data);
    const { url, resumed } = await start({ dist: folders.dist, port: Number(values.port), data, empty: values.empty });
    console.log(`The preview is ready at ${url}`);
    console.log(`${resumed ? "Resumed the" : "Made a new"} world in ${data}. Press Ctrl+C to stop.`);
    if (!values["no-open"]) await open(url).catch(() => console.log("Open that address in a browser."));
  } catch (error) {
    console.error((error as Error).message);
    process.exitCode = 1;
  }
}
