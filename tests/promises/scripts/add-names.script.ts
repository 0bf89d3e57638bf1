import { writeFileSync } from "node:fs";
import { test } from "../../support/table.ts";
import { currentNames, NAMES_FILE, namesBeyond, promisedNames } from "../names.ts";

test.use({ world: "empty" });

test("add the new public names, and remove none", async ({ table }) => {
  const now = await currentNames(await table.join("gm"));
  const promised = promisedNames();
  console.log(["Added:", ...namesBeyond(now, promised)].join("\n"));
  for (const [kind, names] of Object.entries(now))
    promised[kind] = [...new Set([...(promised[kind] ?? []), ...names])].sort();
  writeFileSync(NAMES_FILE, `${JSON.stringify(promised, null, 2)}\n`);
});
