import { join } from "node:path";
import { expect, test } from "vitest";
import { defaultFolders, findDataFolder } from "../../scripts/cli/data-folder.ts";
import { folderWith } from "./support.ts";

const MAC = "Library/Application Support/FoundryVTT";
const find = (home, named = undefined, env = {}, platform = "darwin") =>
  findDataFolder(named, "--data", { platform, home, env });
const options = (dataPath) => JSON.stringify({ port: 30000, dataPath });

test.each([
  ["win32", "AppData/Local/FoundryVTT"],
  ["darwin", MAC],
  ["linux", ".local/share/FoundryVTT"],
  ["linux", "FoundryVTT"],
])("on %s it finds %s", (platform, folder) => {
  const home = folderWith({ [`${folder}/Data/README.txt`]: "" });
  expect(find(home, undefined, {}, platform)).toBe(join(home, folder));
});

test("the system's own variables move the defaults", () => {
  const env = { LOCALAPPDATA: "local", XDG_DATA_HOME: "xdg" };
  expect(defaultFolders({ platform: "win32", home: "home", env })).toEqual([join("local", "FoundryVTT")]);
  expect(defaultFolders({ platform: "linux", home: "home", env })).toEqual(
    ["xdg", "home/.local/share", "home", "/local"].map((parent) => join(parent, "FoundryVTT")),
  );
});

test("a named folder outranks Foundry's variable, then its options, then the default", () => {
  const [named, variable, moved] = [0, 1, 2].map(() => folderWith({ "Data/a": "" }));
  const home = folderWith({ [`${MAC}/Data/a`]: "", [`${MAC}/Config/options.json`]: `\uFEFF${options(moved)}` });
  const env = { FOUNDRY_VTT_DATA_PATH: variable };
  expect([find(home, named, env), find(home, undefined, env), find(home)]).toEqual([named, variable, moved]);
});

test("options that name no path leave the default", () => {
  const home = folderWith({ [`${MAC}/Data/a`]: "", [`${MAC}/Config/options.json`]: options(null) });
  expect(find(home)).toBe(join(home, MAC));
});

test("it never falls back to a folder that Foundry has left", () => {
  const homeWith = (text) => folderWith({ [`${MAC}/Data/a`]: "", [`${MAC}/Config/options.json`]: text });
  expect(() => find(homeWith(options(folderWith())))).toThrow(/options\.json says .* which has no Data folder/);
  expect(() => find(homeWith("{"))).toThrow(/options\.json cannot be read/);
});

test("a wrong folder is named, with what to do", () => {
  const home = folderWith({ "Data/a": "", "other/Data": "a file" });
  expect(() => find(home)).toThrow(`not at ${join(home, MAC)}. Start Foundry once, or name it with --data DIR.`);
  expect(() => find(home, join(home, "Data"))).toThrow(`Name its parent, ${home}.`);
  expect(() => find(home, join(home, "other"))).toThrow("other has no Data folder");
  expect(() => find(home, join(home, "none"))).toThrow("none does not exist");
  expect(() => find(home, "")).toThrow("--data takes a folder");
});
