import { test as base, expect } from "../support/table.ts";
import { bundleContracts } from "./bundle.ts";
import type { Results } from "./harness.ts";

const test = base.extend({
  modules: async ({ generation }, use, info) => {
    const folder = info.outputPath(`module-${generation}`);
    await bundleContracts(folder);
    await use([folder]);
  },
});

test("the preview keeps every contract, and the contracts leave nothing behind", async ({ table }) => {
  const gm = await table.join("gm");
  const ids = () => Object.entries(table.dump()).flatMap(([, list]) => list.map(({ _id }) => _id));
  await table.settled();
  const before = ids();

  const { outcomes, leftBehind }: Results = await gm.run(() =>
    game.modules.get("flex-edge-contracts").api.runContracts(),
  );

  expect(outcomes.length).toBeGreaterThan(0);
  for (const { title, source, failure } of outcomes) {
    await test.step(`${title} [${source}]`, () => expect.soft(failure, title).toBeUndefined());
  }
  await table.settled();
  expect(leftBehind).toEqual([]);
  expect(ids()).toEqual(before);
});
