import { lstatSync, readdirSync, realpathSync, symlinkSync } from "node:fs";
import fs from "node:fs/promises";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { installSystem, linkSystem } from "../../scripts/cli/install.ts";
import { filesIn, folderWith } from "./support.ts";

const NEW = { "system.json": '{"id": "flex-edge", "version": "2"}', "lang/en.json": "{}" };
const OTHERS = { "Data/systems/other/system.json": "{}", "Data/worlds/ours/world.json": "{}" };
const HERE = "Data/systems/flex-edge";
const OLD = { ...OTHERS, [`${HERE}/system.json`]: '{"id": "flex-edge"}', [`${HERE}/stale.mjs`]: "old" };
const INSTALLED = { ...OTHERS, [`${HERE}/system.json`]: NEW["system.json"], [`${HERE}/lang/en.json`]: "{}" };

/** Makes the renames with these numbers fail, as Windows does with a folder that is in use. */
function failRenames(...numbers) {
  const { rename } = fs;
  let count = 0;
  const busy = Object.assign(new Error("busy"), { code: "EBUSY" });
  const spy = vi
    .spyOn(fs, "rename")
    .mockImplementation((from, to) => (numbers.includes(++count) ? Promise.reject(busy) : rename(from, to)));
  onTestFinished(() => spy.mockRestore());
}

test.each([
  ["nothing", OTHERS],
  ["an older version", OLD],
  ["a broken install", { ...OTHERS, [`${HERE}/system.json`]: "{" }],
])("it replaces %s, and touches nothing else", async (_, files) => {
  const data = folderWith(files);
  expect(await installSystem(folderWith(NEW), data)).toBe(join(data, HERE));
  expect(filesIn(data)).toEqual(INSTALLED);
  expect(readdirSync(join(data, "Data/systems")).sort()).toEqual(["flex-edge", "other"]);
});

test("it keeps what someone else put in the folder", async () => {
  const own = { [`${HERE}/art/map.webp`]: "map", [`${HERE}/lang/de.json`]: "{}", [`${HERE}/packs/mine/CURRENT`]: "1" };
  const data = folderWith({ ...OLD, ...own });
  await installSystem(folderWith(NEW), data);
  expect(filesIn(data)).toEqual({ ...INSTALLED, ...own });
});

test("it refuses to replace a newer version, or the folder that it runs from", async () => {
  const files = { [`${HERE}/system.json`]: '{"id": "flex-edge", "version": "10"}' };
  const data = folderWith(files);
  await expect(installSystem(folderWith(NEW), data)).rejects.toThrow("holds a newer version");
  await expect(installSystem(join(data, HERE), data)).rejects.toThrow("is the folder that this command runs from");
  expect(filesIn(data)).toEqual(files);
});

test("it makes the systems folder", async () => {
  expect(filesIn(await installSystem(folderWith(NEW), folderWith({ "Data/a": "" })))).toEqual(NEW);
});

test("a copy that fails half way leaves the old system whole", async () => {
  const [dist, data] = [folderWith(NEW), folderWith(OLD)];
  symlinkSync(join(dist, "missing"), join(dist, "z-unreadable"), "junction");
  await expect(installSystem(dist, data)).rejects.toThrow(/cannot be written \(ENOENT\)\. Nothing was changed/);
  expect(filesIn(data)).toEqual(OLD);
});

test.each([1, 2])("a failure of rename %i leaves the old system whole", async (number) => {
  const data = folderWith(OLD);
  failRenames(number);
  await expect(installSystem(folderWith(NEW), data)).rejects.toThrow(/\(EBUSY\)\. Nothing was changed/);
  expect(filesIn(data)).toEqual(OLD);
});

test("an old system that cannot be put back is kept, and the message says where", async () => {
  failRenames(2, 3);
  const { message } = await installSystem(folderWith(NEW), folderWith(OLD)).catch((error) => error);
  expect(filesIn(/whole in (.+): move it back/.exec(message)[1])["stale.mjs"]).toBe("old");
});

test.each([
  ["is a git checkout", { [`${HERE}/.git/HEAD`]: "main" }],
  ["holds another system", { [`${HERE}/system.json`]: '{"id": "other"}' }],
  ["is a file", { [HERE]: "notes" }],
])("it leaves alone what %s", async (what, files) => {
  const data = folderWith(files);
  await expect(installSystem(folderWith(NEW), data)).rejects.toThrow(what);
  expect(filesIn(data)).toEqual(files);
});

test("it installs nothing that is not built", async () => {
  const data = folderWith(OLD);
  await expect(installSystem(folderWith(), data)).rejects.toThrow("There is no built system");
  expect(filesIn(data)).toEqual(OLD);
});

test("an install replaces a link, and not what it points to", async () => {
  const [work, data] = [folderWith({ "unsaved.mjs": "mine" }), folderWith(OTHERS)];
  const link = await linkSystem(work, data);
  await installSystem(folderWith(NEW), data);
  expect(lstatSync(link).isSymbolicLink()).toBe(false);
  expect([filesIn(work), filesIn(data)]).toEqual([{ "unsaved.mjs": "mine" }, INSTALLED]);
});

test("a link replaces a link, even a broken one, and never a real folder", async () => {
  const [dist, data, installed] = [folderWith(NEW), folderWith(OTHERS), folderWith(OLD)];
  await linkSystem(join(dist, "gone"), data);
  expect(realpathSync(await linkSystem(dist, data))).toBe(dist);
  await expect(linkSystem(dist, installed)).rejects.toThrow("is a real folder, and was left alone");
  expect(filesIn(installed)).toEqual(OLD);
});
