// Packs what is built, installs the tarball elsewhere with no network, and uses it from there.
import { exec, spawn, spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import npmPackage from "../../package.json";
import { filesIn, folderWith, writeInto } from "./support.ts";

const scratch = mkdtempSync(join(tmpdir(), "flex-edge-tarball-"));
const user = join(scratch, "user");
const installed = join(user, "node_modules/flex-edge");
const command = join(installed, npmPackage.bin["flex-edge"]);

const node = (args, env = {}) => spawnSync(process.execPath, args, { cwd: user, env, encoding: "utf8" });
const homeAt = (home) => ({ HOME: home, USERPROFILE: home, XDG_DATA_HOME: home, LOCALAPPDATA: home });

beforeAll(async () => {
  const copy = join(scratch, "copy");
  for (const path of [...npmPackage.files, ".gitignore"]) cpSync(path, join(copy, path), { recursive: true });
  // Without its scripts, or packing would build again.
  writeInto(copy, { "package.json": JSON.stringify({ ...npmPackage, scripts: {} }) });
  writeInto(user, { "package.json": '{"type": "module"}' });
  const npm = (args, cwd) =>
    promisify(exec)(`npm ${args} --offline --no-update-notifier --cache "${join(scratch, "cache")}"`, { cwd });
  await npm("pack", copy);
  await npm(`install --no-audit ../copy/flex-edge-${npmPackage.version}.tgz`, user);
});

afterAll(() => rmSync(scratch, { recursive: true }));

test("the package brings its command, and no other package", () => {
  expect(readdirSync(join(user, "node_modules")).filter((name) => !name.startsWith("."))).toEqual(["flex-edge"]);
  expect(existsSync(join(user, "node_modules/.bin/flex-edge"))).toBe(true);
  expect(readFileSync(command, "utf8")).toMatch(/^#!\/usr\/bin\/env node\n/);
  expect(node([command, "--version"]).stdout).toBe(`${npmPackage.version}\n`);
  expect(node([command, "--help"]).stdout).toMatch(/flex-edge install[^]*flex-edge preview/);
});

test.each([
  [["instal"], 'Unknown command "instal"'],
  [["install", "--dta", "x"], "Unknown option '--dta'"],
  [["install", "--data"], "argument missing"],
  [["install", "--data", "nowhere"], "nowhere does not exist"],
  [["preview", "--port", "x"], "--port takes"],
])("%j fails in one line", (args, words) => {
  const { status, stderr } = node([command, ...args], homeAt(folderWith()));
  expect([status, stderr.trim().split("\n")]).toEqual([1, [expect.stringContaining(words)]]);
});

test("install copies the built system into the data folder", () => {
  const data = folderWith({ "Data/systems/flex-edge/stale.mjs": "" });
  expect(node([command, "install", "--data", data]).stdout).toContain("Installed Flex Edge");
  expect(filesIn(join(data, "Data/systems/flex-edge"))).toEqual(filesIn("dist"));
});

test("preview serves the demo table, and keeps its world outside the package", async () => {
  const home = folderWith();
  const args = [command, "preview", "--port", "0", "--no-open"];
  const child = spawn(process.execPath, args, { cwd: user, env: homeAt(home), stdio: ["ignore", "pipe", "inherit"] });
  onTestFinished(() => void child.kill());
  const { value: line } = await createInterface(child.stdout)[Symbol.asyncIterator]().next();
  const [url] = /http:\S+/.exec(line);

  const [, script] = /src="(.+?)"/.exec(await (await fetch(url)).text());
  for (const path of [script, "systems/flex-edge/flex-edge.mjs"])
    expect((await fetch(new URL(path, url))).headers.get("content-type"), path).toContain("javascript");
  const [[path, world]] = Object.entries(filesIn(home));
  expect(path).toMatch(/flex-edge\/preview\/world\.json$/);
  expect(JSON.parse(world).actors.map(({ name }) => name)).toContain("Elaran");
});

test("flex-edge/rules runs in plain Node", () => {
  const script =
    'import { scoreTest } from "flex-edge/rules"; console.log(scoreTest({ check: [5, 1], edge: [6] }).successes)';
  expect(node(["--input-type=module", "-e", script]).stdout).toBe("2\n");
});

test.each([
  ["nodenext", "nodenext"],
  ["bundler", "esnext"],
])("its types resolve under %s", (moduleResolution, module) => {
  writeInto(user, {
    "tsconfig.json": JSON.stringify({ compilerOptions: { moduleResolution, module, strict: true, noEmit: true } }),
    "bot.ts": `import { type Pool, testPool } from "flex-edge/rules";
      export const pool: Pool = testPool({ situation: "normal", skill: 2, gear: [1] });
      export const wrong: string = pool.check;`,
  });
  const { stdout } = node([resolve("node_modules/typescript/bin/tsc"), "--pretty", "false"]);
  expect(stdout.trim()).toMatch(/^bot\.ts\(3,\d+\): error TS2322: Type 'number' is not assignable to type 'string'\.$/);
});
