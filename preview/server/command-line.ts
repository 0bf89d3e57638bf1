import { parseArgs, type ParseArgsConfig } from "node:util";

/** Like `parseArgs`, but a mistake is one sentence, followed by the usage. */
export function readArguments<Config extends ParseArgsConfig>(
  config: Config,
  usage: string,
): ReturnType<typeof parseArgs<Config>> {
  try {
    return parseArgs(config);
  } catch (cause) {
    throw new Error(`${(cause as Error).message.split(/\.\s|\.$|\n/)[0]}. ${usage}`, { cause });
  }
}

/** A failure is its message on stderr, and exit code 1. */
export async function runMain(main: () => Promise<void>): Promise<void> {
  try {
    await main();
  } catch (error) {
    console.error((error as Error).message);
    process.exitCode = 1;
  }
}
