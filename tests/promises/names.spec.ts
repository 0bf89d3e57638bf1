import { expect, test } from "../support/table.ts";
import { currentNames, namesBeyond, promisedNames } from "./names.ts";
import { column, listedFields } from "./page.ts";

test.use({ world: "empty" });

test("no public name is lost, and each is promised and on the API page", async ({ table }) => {
  const now = await currentNames(await table.join("gm"));
  const promised = promisedNames();
  expect.soft(namesBeyond(promised, now), "Programs rely on these names. Bring them back.").toEqual([]);
  expect.soft(namesBeyond(now, promised), "To promise these new names, run: npm run promise:names").toEqual([]);

  const called = (heading) => column(heading).map((call) => call.replace(/\(.*/, ""));
  const lastWords = (names) => names.map((name) => name.split(".").at(-1));
  const onPage = {
    api: [called("`game.system.api`"), now.api],
    rules: [called("`flex-edge/rules`"), now.rules],
    "api.rules": [called("`flex-edge/rules`"), now["api.rules"]],
    hooks: [column("Hooks"), now.hooks],
    commands: [column("Chat commands"), now.commands],
    config: [column("`CONFIG.FLEX_EDGE`"), now.config],
    settings: [column("Settings"), lastWords(now.settings)],
    types: [column("Stored data"), lastWords(now.types)],
    fields: [listedFields(), now.fields],
    flags: [column("Flags"), lastWords(now.flags)],
    classes: [column("Classes", 1), lastWords([...now.rolls, ...now.sheets])],
    packs: [column("Compendiums", 1).flatMap((pack) => [`${pack}-en`, `${pack}-fr`]), now.packs],
  };
  for (const [kind, [listed, real]] of Object.entries(onPage))
    expect.soft(new Set(listed), `docs/api.md lists the ${kind}`).toEqual(new Set(real));
});
