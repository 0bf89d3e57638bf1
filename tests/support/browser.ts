import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

/** The tests need no network but the preview's own port. */
export const BROWSER_FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  // Every test loads the game anew. With a roomy heap V8 collects garbage less often, and keeps what it has compiled.
  "--js-flags=--initial-old-space-size=400 --min-semi-space-size=16 --no-memory-reducer --no-flush-bytecode",
  // With no memory for pixels, pages are laid out and clicked as ever, but not painted. Screenshots are then blank.
  ...(process.env.NO_PAINT ? ["--force-gpu-mem-available-mb=1"] : []),
];

// The headless shell draws no browser window, and runs the scenarios in about two thirds of the time.
const COMMANDS = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
];

function installed(): string | undefined {
  const { PATH = "", PROGRAMFILES, LOCALAPPDATA } = process.env;
  const windowsFolders = [PROGRAMFILES, process.env["PROGRAMFILES(X86)"], LOCALAPPDATA];
  return [
    ...COMMANDS.flatMap((command) => PATH.split(delimiter).map((folder) => join(folder, command))),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    ...windowsFolders.flatMap((folder) => (folder ? join(folder, "Google/Chrome/Application/chrome.exe") : [])),
    chromium.executablePath(),
  ].find((path) => existsSync(path));
}

function install(command: string): string | undefined {
  console.log(`No Chromium or Chrome was found. Running: ${command}`);
  spawnSync(command, { shell: true, stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } });
  return installed();
}

function installFromDebian(): string | undefined {
  return (
    install("apt-get update -qq && apt-get install -y -qq chromium-headless-shell") ??
    install("apt-get install -y -qq chromium")
  );
}

/** The path of a Chromium or Chrome: the one that `CHROME` names, one on the machine, or else a newly installed one. */
export function findBrowser(): string {
  const named = process.env.CHROME;
  if (named && !existsSync(named)) throw new Error(`CHROME names ${named}, which does not exist.`);
  const canUseApt = process.getuid?.() === 0 && existsSync("/etc/debian_version");
  const path =
    (named || installed()) ??
    (canUseApt ? installFromDebian() : undefined) ??
    install("npx playwright install chromium --no-shell");
  if (!path) throw new Error("No browser could be installed. Install Chromium or Chrome, or set CHROME to its path.");
  return path;
}
