import { once } from "node:events";
import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { get } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { WebSocket } from "ws";
import { runCommand } from "./command.ts";
import { servePreview } from "./serve.ts";

let root;
const running = [];

beforeEach(async () => {
  root = await mkdtemp(join(tmpdir(), "preview-test-"));
  for (const folder of ["dist", "client"]) await mkdir(join(root, folder));
  await writeFile(join(root, "dist/system.json"), JSON.stringify({ id: "tiny", version: "1" }));
  await writeFile(join(root, "client/index.html"), "page");
  await writeFile(join(root, "outside.txt"), "outside");
});

afterEach(async () => {
  await Promise.all(running.splice(0).map((preview) => preview.close()));
  await rm(root, { recursive: true });
  vi.restoreAllMocks();
  process.exitCode = undefined;
});

async function start(options = {}) {
  const preview = await servePreview(join(root, "client"), { dist: join(root, "dist"), port: 0, ...options });
  running.push(preview);
  return preview;
}

async function status({ url }, path, headers = {}) {
  const [response] = await once(get(url, { path, headers }), "response");
  return response.resume().statusCode;
}

async function connect({ url }, options = {}, user = "gm") {
  const socket = new WebSocket(`${url.replace("http", "ws")}socket?user=${user}`, options);
  await once(socket, "message");
  return async (message) => {
    socket.send(typeof message === "string" ? message : JSON.stringify({ id: 1, ...message }));
    return JSON.parse((await once(socket, "message"))[0]);
  };
}

const creation = (...data) => ({
  kind: "write",
  write: { action: "create", type: "Item", parentUuid: null, data, options: { keepId: true } },
});

async function command(...args) {
  const [log, error] = ["log", "error"].map((name) =>
    vi
      .spyOn(console, name)
      .mockClear()
      .mockImplementation(() => {}),
  );
  await runCommand(["--no-open", ...args], { dist: join(root, "dist"), data: join(root, "default") }, start);
  return { out: log.mock.calls.join("\n"), errors: error.mock.calls.flat() };
}

test("serves the client and the system, and nothing outside them", async () => {
  const preview = await start();
  expect(preview.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  for (const path of ["/?user=gm", "/systems/tiny/system.json"]) expect(await status(preview, path)).toBe(200);
  for (const path of [
    "/../outside.txt",
    "/systems/tiny/%2e%2e/outside.txt",
    "/systems/tiny/..%5coutside.txt",
    "/%E0",
    "/%00",
  ]) {
    expect(await status(preview, path), path).toBe(403);
  }
  expect(await status(preview, "/outside.txt")).toBe(404);
  expect(await status(preview, "/", { host: "elsewhere.invalid" })).toBe(403);
});

test("takes connections from its own pages and known users alone", async () => {
  const preview = await start();
  await connect(preview, { origin: preview.url.slice(0, -1) });
  for (const origin of ["http://elsewhere.invalid", "http://127.0.0.1:1", "null"]) {
    await expect(connect(preview, { origin })).rejects.toThrow("403");
  }
  await expect(connect(preview, {}, "constructor")).rejects.toThrow("403");
});

test("refuses a malformed request, and a batch with one bad part, whole", async () => {
  const preview = await start();
  const ask = await connect(preview);
  const item = { _id: "sameItemId000000", name: "Rope" };
  for (const message of ["{", { kind: "write" }, creation(item, item)])
    expect((await ask(message)).kind).toBe("refusal");
  expect(preview.dump().items).toEqual([]);
  expect((await ask(creation(item))).kind).toBe("change");
});

test("has saved a write by the time that it answers", async () => {
  const data = join(root, "data");
  const ask = await connect(await start({ data }));
  await ask(creation({ name: "Rope" }));
  expect((await start({ data })).dump().items).toMatchObject([{ name: "Rope" }]);
});

test("prints its address, and keeps the empty world apart from the demo table", async () => {
  const { out } = await command("--port", "0");
  expect(out).toContain(running[0].url);
  await command("--port", "0", "--empty");
  expect(running.map((preview) => [preview.dump().users.length, preview.dump().scenes.length])).toEqual([
    [4, 1],
    [4, 0],
  ]);
});

test.each([
  [["--port", "abc"], '"abc"'],
  [["--port", "70000"], "65535"],
  [["--port", "-1"], "--port"],
  [["--port"], "--port"],
  [["--data", ""], "--data"],
  [["--module", "nowhere"], "no module.json"],
  [["--colour"], "--colour"],
  [["stray"], "stray"],
])("answers %j with one line", async (args, named) => {
  const { errors } = await command(...args);
  expect(errors).toEqual([expect.stringMatching(/^.+$/)]);
  expect(errors[0].split("Options:")[0]).toContain(named);
  expect(process.exitCode).toBe(1);
});

test("names a port that is in use", async () => {
  const { port } = new URL((await start()).url);
  expect((await command("--port", port)).errors).toEqual([
    `Port ${port} is already in use. Choose another with --port.`,
  ]);
});

test("leaves a damaged world as it is, and names a folder that it cannot write", async () => {
  await writeFile(join(root, "world.json"), "{");
  expect((await command("--port", "0", "--data", root)).errors).toEqual([
    expect.stringContaining("not a readable world"),
  ]);
  expect(await readFile(join(root, "world.json"), "utf8")).toBe("{");
  const { errors } = await command("--port", "0", "--data", join(root, "outside.txt"));
  expect(errors).toEqual([expect.stringContaining("cannot be saved")]);
});
