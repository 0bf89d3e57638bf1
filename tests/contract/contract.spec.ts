import { test as base, expect } from "../support/table.ts";
import { bundleContracts } from "./bundle.ts";
import type { Outcome } from "./harness.ts";

const test = base.extend({
  modules: async ({ generation }, use, info) => {
    const folder = info.outputPath(`module-${generation}`);
    await bundleContracts(folder);
    await use([folder]);
  },
});

test("the preview keeps every contract, and the contracts leave nothing behind", async ({ table }) => {
  const gm = await table.join("gm");
  const ids = () =>
    Object.entries(table.dump()).flatMap(([name, list]) => (name === "settings" ? [] : list.map(({ _id }) => _id)));
  await table.settled();
  const before = ids();

  const outcomes: Outcome[] = await gm.run(() => game.modules.get("flex-edge-contracts").api.runContracts());

  expect(outcomes.length).toBeGreaterThan(0);
  for (const { title, source, failure } of outcomes) {
    await test.step(`${title} [${source}]`, () => expect.soft(failure, title).toBeUndefined());
  }
  await table.settled();
  expect(ids()).toEqual(before);
});
