#!/usr/bin/env node
// The `flex-edge` command. It is bundled as `lib/cli.mjs`, and runs from there.
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { version } from "../../package.json";
import { readArguments, runMain } from "../../preview/server/command-line.ts";
import { findDataFolder } from "./data-folder.ts";
import { installSystem } from "./install.ts";

const ROOT = join(fileURLToPath(import.meta.url), "..", "..");

const HELP = `Flex Edge ${version}, a game system for Foundry Virtual Tabletop.

Usage:
  flex-edge install [--data DIR]
      Installs or updates the system in Foundry. DIR is Foundry's user data folder,
      the one that holds Data. Without it, the usual places are tried.

  flex-edge preview [--port N] [--no-open] [--data DIR] [--empty] [--module FOLDER]...
      Runs the system in a browser, without Foundry. DIR keeps the preview's world.
      With --empty, a new world has no demo table. Each --module is loaded beside the system.

  flex-edge --help | --version`;

async function install(args: string[]): Promise<void> {
  const options = { data: { type: "string" }, help: { type: "boolean", short: "h" } } as const;
  const { values } = readArguments({ args, options }, "Usage: flex-edge install [--data DIR]");
  if (values.help) return console.log(HELP);
  const folder = await installSystem(join(ROOT, "dist"), findDataFolder(values.data, "--data"));
  console.log(`Installed Flex Edge ${version} in ${folder}. Restart Foundry to use it.`);
}

await runMain(async () => {
  const [command = "--help", ...args] = process.argv.slice(2);
  if (command === "install") return install(args);
  if (command === "preview") return (await import("./preview.ts")).preview(args, ROOT);
  if (["--help", "-h", "help"].includes(command)) return console.log(HELP);
  if (["--version", "-v"].includes(command)) return console.log(version);
  throw new Error(`Unknown command ${JSON.stringify(command)}. Use install, preview, --help or --version.`);
});
