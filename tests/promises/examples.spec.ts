import { execFileSync } from "node:child_process";
import { expect, test } from "../support/table.ts";
import { EXAMPLES } from "./page.ts";

test.use({ world: "empty" });

test("the API page's examples give what they show, in an empty world", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.run(() => void (CONFIG.Dice.randomUniform = () => 0.001));
  const examples = EXAMPLES.filter(({ inNode }) => !inNode);
  expect(examples).not.toEqual([]);
  for (const example of examples) {
    example.check(await gm.page.evaluate(`(async () => { ${example.code}; return results; })()`));
  }
});

test("the API page's imports work in plain Node", () => {
  const examples = EXAMPLES.filter(({ inNode }) => inNode);
  expect(examples).not.toEqual([]);
  for (const example of examples) {
    const input = `${example.code}\nconsole.log(JSON.stringify(results));`;
    const cwd = new URL("../..", import.meta.url);
    example.check(JSON.parse(execFileSync(process.execPath, ["--input-type=module"], { input, cwd }).toString()));
  }
});
