import { mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { planFor, watchSources } from "../../scripts/build/watch.ts";
import { folderWith } from "./support.ts";

test.each([
  ["src/main.ts", ["system", "art"], false],
  ["src/rules.ts", ["system", "art", "rules"], false],
  ["src/flex-edge/rules/pool.ts", ["system", "art", "rules"], false],
  ["src/flex-edge/rules/pool.test.ts", [], false],
  ["styles/main.css", ["system"], false],
  ["content/decks.yaml", ["packs"], false],
  ["content/gear/space.yaml", ["packs", "system"], false],
  ["lang/words/fr.json", ["system", "rules"], true],
  ["templates/common/card.hbs", [], true],
  ["lang/fr.json", [], true],
  ["system.json", [], true],
])("a change to %s runs %j", (path, steps, copied) => {
  expect(planFor([path])).toEqual({ steps, copies: copied ? [path] : [] });
});

test("the watcher hears of saves, new folders and deletions, in the sources alone", async () => {
  const root = folderWith({ "src/main.ts": "", "lang/en.json": "", "styles/old.css": "", "docs/page.md": "" });
  const heard = new Set();
  onTestFinished(await watchSources(root, async (paths) => paths.forEach((path) => heard.add(path))));
  const write = (path) => writeFileSync(join(root, path), String(process.hrtime.bigint()));
  const patiently = { timeout: 60_000, interval: 200 };
  // The watcher gives no sign of being ready but to answer.
  await expect.poll(() => (write("src/main.ts"), heard.has("src/main.ts")), patiently).toBe(true);

  write("docs/page.md");
  write("draft");
  renameSync(join(root, "draft"), join(root, "lang/en.json"));
  rmSync(join(root, "styles/old.css"));
  mkdirSync(join(root, "templates"));
  write("templates/new.hbs");
  const expected = new Set(["src/main.ts", "lang/en.json", "styles/old.css", "templates/new.hbs"]);
  await expect.poll(() => heard, patiently).toEqual(expected);
});
