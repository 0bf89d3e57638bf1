// Finds Foundry's user data folder, the one that holds `Data/`. See https://foundryvtt.com/article/user-data/.
import { existsSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";

export interface Machine {
  platform: NodeJS.Platform;
  home: string;
  env: NodeJS.ProcessEnv;
}

const thisMachine = (): Machine => ({ platform: process.platform, home: homedir(), env: process.env });

/** Where programs keep a user's data. */
export function appData({ platform, home, env } = thisMachine()): string {
  if (platform === "win32") return env.LOCALAPPDATA || join(home, "AppData", "Local");
  if (platform === "darwin") return join(home, "Library", "Application Support");
  return env.XDG_DATA_HOME || join(home, ".local", "share");
}

export function defaultFolders(machine: Machine): string[] {
  const { platform, home } = machine;
  const others = ["win32", "darwin"].includes(platform) ? [] : [join(home, ".local", "share"), home, "/local"];
  return [...new Set([appData(machine), ...others])].map((parent) => join(parent, "FoundryVTT"));
}

function holdsData(folder: string): boolean {
  const data = join(folder, "Data");
  return existsSync(data) && statSync(data).isDirectory();
}

/** A user who moves their data leaves its new address in the old folder's options. */
function movedTo(folder: string): string | undefined {
  const file = join(folder, "Config", "options.json");
  if (!existsSync(file)) return undefined;
  let dataPath: unknown;
  try {
    ({ dataPath } = JSON.parse(readFileSync(file, "utf8").replace(/^\uFEFF/, "")) as { dataPath?: unknown });
  } catch (cause) {
    throw new Error(`${file} cannot be read. Mend it, or name Foundry's user data folder.`, { cause });
  }
  if (typeof dataPath !== "string" || dataPath === "") return undefined;
  const moved = resolve(folder, dataPath);
  if (holdsData(moved)) return moved;
  throw new Error(`${file} says that Foundry's data is in ${moved}, which has no Data folder.`);
}

function namedFolder(folder: string): string {
  const found = holdsData(folder) ? folder : movedTo(folder);
  if (found) return found;
  if (!existsSync(folder))
    throw new Error(`${folder} does not exist. Name the folder that holds Foundry's Data folder.`);
  const advice = basename(folder) === "Data" ? `Name its parent, ${dirname(folder)}.` : "Name the one that has.";
  throw new Error(`${folder} has no Data folder, so it is not Foundry's user data folder. ${advice}`);
}

/** The folder that the user named, or else the one that Foundry would use. `option` is how a user names one. */
export function findDataFolder(named: string | undefined, option: string, machine = thisMachine()): string {
  if (named === "") throw new Error(`${option} takes a folder.`);
  const chosen = named ?? machine.env.FOUNDRY_VTT_DATA_PATH;
  if (chosen) return namedFolder(resolve(chosen));
  const defaults = defaultFolders(machine);
  for (const folder of defaults) {
    const found = movedTo(folder) ?? (holdsData(folder) ? folder : undefined);
    if (found) return found;
  }
  const places = defaults.join(" or ");
  throw new Error(`Foundry's user data folder is not at ${places}. Start Foundry once, or name it with ${option} DIR.`);
}
