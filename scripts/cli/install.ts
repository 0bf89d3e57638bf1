// Puts the system into Foundry's user data folder, as a copy or as a link.
import { existsSync, lstatSync, readFileSync, realpathSync } from "node:fs";
import fs from "node:fs/promises";
import { dirname, join, relative, resolve, sep } from "node:path";

const ID = "flex-edge";

const systemFolder = (data: string): string => join(data, "Data", "systems", ID);

function kindOf(path: string): "nothing" | "link" | "folder" | "file" {
  const stats = existsSync(dirname(path)) ? lstatSync(path, { throwIfNoEntry: false }) : undefined;
  if (!stats) return "nothing";
  if (stats.isSymbolicLink()) return "link";
  return stats.isDirectory() ? "folder" : "file";
}

function manifestIn(folder: string): { id?: unknown; version?: string } {
  try {
    return { ...(JSON.parse(readFileSync(join(folder, "system.json"), "utf8")) as object) };
  } catch {
    return {};
  }
}

const idIn = (folder: string): unknown => manifestIn(folder).id;

function isNewer(folder: string, than: string): boolean {
  const [theirs = "", ours = ""] = [folder, than].map((each) => `${manifestIn(each).version ?? ""}`);
  return theirs.localeCompare(ours, "en", { numeric: true }) > 0;
}

/** Brings along what someone else put in the old folder. The system's old scripts, templates and packs stay behind. */
function keepAdditions(old: string, fresh: string): Promise<void> {
  const filter = (path: string): boolean => {
    const name = relative(old, path).replaceAll(sep, "/");
    // Two versions of a pack's files in one folder would corrupt it.
    if (/^packs\/[^/]+$/.test(name)) return !existsSync(join(fresh, name));
    return !/^([^/]+\.mjs(\.map)?|templates\/.+\.hbs)$/.test(name);
  };
  return fs.cp(old, fresh, { recursive: true, force: false, verbatimSymlinks: true, filter });
}

const reasonOf = (error: unknown): string => (error as NodeJS.ErrnoException).code ?? (error as Error).message;

/** Makes the new one beside the old, then swaps them by renaming, which moves a link and never what it points to. */
async function replace(target: string, make: (path: string) => Promise<void>): Promise<void> {
  let scratch: string | undefined;
  let setAside: string | undefined;
  try {
    await fs.mkdir(dirname(target), { recursive: true });
    scratch = await fs.mkdtemp(join(dirname(target), `.${ID}-`));
    await make(join(scratch, "new"));
    if (kindOf(target) !== "nothing") {
      await fs.rename(target, join(scratch, "old"));
      setAside = join(scratch, "old");
    }
    await fs.rename(join(scratch, "new"), target);
  } catch (cause) {
    const failure = `${target} cannot be written (${reasonOf(cause)}).`;
    if (setAside) {
      await fs.rename(setAside, target).catch(() => {
        scratch = undefined;
        throw new Error(`${failure} The old system is whole in ${setAside}: move it back.`, { cause });
      });
    }
    const advice = "Nothing was changed. Close Foundry, check that you may write there, and try again.";
    throw new Error(`${failure} ${advice}`, { cause });
  } finally {
    if (scratch) await fs.rm(scratch, { recursive: true }).catch(() => console.warn(`You may delete ${scratch}.`));
  }
}

/** Copies the built system into a data folder, in place of any earlier version. Gives its new address. */
export async function installSystem(dist: string, data: string): Promise<string> {
  if (idIn(dist) !== ID) throw new Error(`There is no built system in ${dist}. Run: npm run build`);
  const target = systemFolder(data);
  const kind = kindOf(target);
  const refuse = (what: string): never => {
    throw new Error(`${target} ${what}, and was left alone. Move it away, and try again.`);
  };
  if (kind === "file") refuse("is a file");
  if (kind === "folder" && existsSync(join(target, ".git"))) refuse("is a git checkout");
  if (kind === "folder" && (idIn(target) ?? ID) !== ID) refuse("holds another system");
  if (kind === "folder" && isNewer(target, dist)) refuse("holds a newer version");
  const isInside = (path: string): boolean => (realpathSync(path) + sep).startsWith(realpathSync(target) + sep);
  if (kind === "folder" && [dist, process.cwd()].some(isInside)) refuse("is the folder that this command runs from");
  await replace(target, async (path) => {
    await fs.cp(dist, path, { recursive: true, dereference: true });
    if (kind === "folder") await keepAdditions(target, path);
  });
  return target;
}

/** Links the built system into a data folder. It takes the place of another link, and of nothing else. */
export async function linkSystem(dist: string, data: string): Promise<string> {
  const target = systemFolder(data);
  const kind = kindOf(target);
  if (kind === "folder" || kind === "file")
    throw new Error(`${target} is a real ${kind}, and was left alone. Move it away, and try again.`);
  // On Windows a junction needs no administrator. Elsewhere the kind is ignored.
  await replace(target, (path) => fs.symlink(resolve(dist), path, "junction"));
  return target;
}
