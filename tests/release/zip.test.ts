import { readFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import npmPackage from "../../package.json";
import { loadPackage } from "../../preview/server/packages.ts";
import { releaseOf, writeRelease } from "../../scripts/build/release.ts";
import source from "../../system.json";
import { bundleContracts } from "../contract/bundle.ts";
import { folderWith, writeInto } from "./support.ts";

async function released(folder, manifestName, options) {
  const [zip, beside] = await writeRelease(folder, manifestName, releaseOf(options), folderWith());
  const files = unzipSync(readFileSync(zip));
  expect(strFromU8(files[manifestName])).toBe(readFileSync(beside, "utf8"));
  return { zip, files, manifest: JSON.parse(strFromU8(files[manifestName])) };
}

const filesNamedBy = ({ esmodules, styles, languages, license }) => [
  ...esmodules,
  ...styles.map(({ src }) => src),
  ...languages.map(({ path }) => path),
  license,
];

test("the system and the npm package have one version", () => {
  expect(source.version).toBe(npmPackage.version);
});

test("the zip holds the whole system at its root, and no address that it was not given", async () => {
  const { files, manifest } = await released("dist", "system.json", {});
  const paths = Object.keys(files);
  expect(manifest).toEqual(source);
  expect(["url", "manifest", "download"].filter((key) => key in manifest)).toEqual([]);
  const texts = ["README.md", "LICENSE-CONTENT.md", "CREDITS.md"];
  expect(paths).toEqual(expect.arrayContaining([...filesNamedBy(manifest), ...texts]));
  // An import of JSON would keep the system from loading in some browsers and on some hosts.
  expect(strFromU8(files["flex-edge.mjs"])).not.toMatch(/\bfrom\s*"\.\//);
  expect(paths.filter((path) => /preview|node_modules|\\|\/(LOCK|LOG)$/.test(path))).toEqual([]);
  const { sources } = JSON.parse(strFromU8(files["flex-edge.mjs.map"]));
  expect(sources.filter((path) => /preview|node_modules(?!\/papaparse\/)/.test(path))).toEqual([]);

  const unzipped = folderWith();
  writeInto(unzipped, files);
  const packsIn = async (folder) => (await loadPackage("system", folder)).packs;
  const packs = await packsIn(unzipped);
  expect(packs.filter(({ documents }) => documents.length === 0)).toEqual([]);
  expect(packs).toEqual(await packsIn("dist"));
});

test.each([
  ["some-one/flex.edge", "https://github.com/some-one/flex.edge"],
  ["https://github.com/some-one/edge.git", "https://github.com/some-one/edge"],
  ["https://git.example.org/some-one/edge/", "https://git.example.org/some-one/edge"],
])("the addresses come from the repository %s and the tag", async (repository, url) => {
  const system = folderWith({ "system.json": '{"id": "flex-edge", "version": "1.0.0"}' });
  const { zip, manifest } = await released(system, "system.json", { repository, tag: "v2.10.0" });
  expect(zip).toMatch(/flex-edge\.zip$/);
  expect(manifest).toEqual({
    id: "flex-edge",
    version: "2.10.0",
    url,
    manifest: `${url}/releases/latest/download/system.json`,
    download: `${url}/releases/download/v2.10.0/flex-edge.zip`,
  });
});

test("a tag alone sets the version, and what is not a tag or a repository is refused", () => {
  expect(releaseOf({ tag: "1.2" })).toEqual({ version: "1.2" });
  expect(() => releaseOf({ repository: "a/b" })).toThrow("--repository needs --tag");
  for (const tag of ["", "main", "v1.2.0-beta"]) expect(() => releaseOf({ tag })).toThrow("--tag takes");
  for (const repository of ["", "edge", "/a/b", "a/b/c", "a b/c", "https://github.com/a"])
    expect(() => releaseOf({ repository, tag: "v1.0.0" }), repository).toThrow("--repository takes");
});

test("the check module's zip is whole, and has each of its strings in both languages", async () => {
  const folder = join(folderWith(), "check");
  await bundleContracts(folder);
  const { files, manifest } = await released(folder, "module.json", { repository: "a/b", tag: "v3.0.0" });
  expect(Object.keys(files).sort()).toEqual([...filesNamedBy(manifest), "module.json", "screen.hbs"].sort());
  expect(manifest.download).toBe("https://github.com/a/b/releases/download/v3.0.0/flex-edge-check.zip");

  const code = strFromU8(files["check.mjs"]) + strFromU8(files["screen.hbs"]);
  const used = new Set(code.match(/(?<=FLEXEDGE\.CheckModule\.)\w+/g));
  for (const { path } of manifest.languages)
    expect(new Set(Object.keys(JSON.parse(strFromU8(files[path])).FLEXEDGE.CheckModule)), path).toEqual(used);
});
