import { fileURLToPath } from "node:url";
import { expect, test } from "../support/table.ts";

test.use({ world: "empty", modules: [fileURLToPath(new URL("modules/probe", import.meta.url))] });

const ACTOR = `(await Actor.create({ name: "A", type: "character" }))`;
const UNSAVED_TOKEN = `(await ${ACTOR}.getTokenDocument())`;

/** A misuse, as a macro, and what the refusal must name. */
const MISUSES = {
  both: [
    ["foundry.utils.benchmark", /foundry\.utils\.benchmark/],
    ["Roll.simulate", /Roll\.simulate/],
    [`${ACTOR}.rollInitiative`, /Actor#rollInitiative/],
    ["game.video", /game\.video/],
    ["CONFIG.TinyMCE", /CONFIG\.TinyMCE/],
    ["CONST.CHAT_MESSAGE_TYPES", /CHAT_MESSAGE_TYPES/],
    ["Math.clamped(1, 2, 3)", /Math\.clamped/],
    [`Hooks.on("renderChatMessage", () => {})`, /never fires the hook renderChatMessage/],
    [`game.i18n.localize("FLEXEDGE.Nothing")`, /FLEXEDGE\.Nothing/],
    [`game.i18n.localize("FLEXEDGE.Probe.englishOnly")`, /no fr translation/],
    [`game.i18n.format("Hello {name}", {})`, /no value for \{name\}/],
    [`await ${ACTOR}.update({ "prototypeToken.actorLnk": true })`, /prototypeToken\.actorLnk is not a declared field/],
    [`await Actor.create({ name: "A", type: "character", items: [{ name: "B", type: "gear", wieght: 1 }] })`, /wieght/],
    [`await ChatMessage.create({ roll: await new Roll("1").evaluate() })`, /roll is not a declared field/],
    [`await new Roll("0d6").evaluate()`, /term of none/],
    [`game.socket.emit("system.other", {})`, /system\.other/],
  ],
  13: [
    [`game.settings.get("core", "messageMode")`, /is core\.rollMode/],
    [`ChatMessage.applyRollMode({}, "gm")`, /not a mode of V13/],
    [`await new Roll("1").toMessage({}, { messageMode: "gm" })`, /not messageMode/],
    [`game.i18n.localize("A {b}", { b: 1 })`, /takes no data/],
    [`${UNSAVED_TOKEN}.updateSource({ delta: { name: "B" } })`, /On V13/],
  ],
  14: [
    [`game.settings.get("core", "rollMode")`, /is core\.messageMode/],
    [`ChatMessage.applyRollMode({}, "gmroll")`, /Use applyMode/],
    [`ChatMessage.applyMode({}, "gmroll")`, /not a mode of V14/],
    [`await new Roll("1").toMessage({}, { rollMode: "gmroll" })`, /not rollMode/],
    ["CONFIG.Dice.rollModes", /rollModes/],
    [`await ${ACTOR}.update({ "flags.world.-=a": null })`, /deprecates the key -=a/],
    [`${UNSAVED_TOKEN}.delta.updateSource({ name: "B" })`, /On V14/],
    [`new (class extends Actor { prepareBaseData() {} })({ name: "A", type: "character" })`, /must call super/],
    [`new (class extends Item { static migrateData() {} })({ name: "A", type: "gear" })`, /must return the data/],
  ],
};

test("each misuse reaches the console, even when its exception is swallowed @both", async ({ table }) => {
  const gm = await table.join("gm", { lang: "fr" });
  for (const [macro, pattern] of [...MISUSES.both, ...MISUSES[table.generation]]) {
    table.expectError(pattern);
    await gm.page.evaluate(`(async () => { ${macro}; })().catch(() => {})`);
  }
});

test("what is legitimately absent reads as undefined, and what is used is recorded", async ({ table }) => {
  const gm = await table.join("gm");
  const seen = await gm.run(async () => {
    foundry.utils.isNewerVersion("2", "1");
    return [
      game.dice3d,
      (await Promise.resolve(game)) === game,
      preview.used.members.has("foundry.utils.isNewerVersion"),
    ];
  });
  expect(seen).toEqual([undefined, true, true]);
});

test("a module loads with its script, styles and language, and meets the hooks in order", async ({ table }) => {
  const gm = await table.join("gm");
  expect(await gm.run(() => game.modules.get("probe").api.boot)).toEqual([
    ["init", false, false, false],
    ["i18nInit", true, false, false],
    ["setup", true, true, false],
    ["ready", true, true, true],
  ]);
  await expect(gm.page.locator("body")).toHaveCSS("--probe", "loaded");
});

test("loaded dice come first, and a seed repeats the rest", async ({ table }) => {
  const gm = await table.join("gm");
  const [loaded, first, second] = await gm.run(async () => {
    const faces = async (formula) => (await new Roll(formula).evaluate()).dice.flatMap(({ values }) => values);
    const seeded = () => {
      preview.seed(7);
      return faces("200d6");
    };
    preview.loadDice([
      { faces: 6, result: 6 },
      { faces: 6, result: 1 },
      { faces: "f", result: -1 },
      { faces: 10, result: 7 },
    ]);
    return [await faces("2d6 + 1df + 1d10"), await seeded(), await seeded()];
  });
  expect(loaded).toEqual([6, 1, -1, 7]);
  expect(second).toEqual(first);
  expect(new Set(first)).toEqual(new Set([1, 2, 3, 4, 5, 6]));
});

test("an address with an unknown user, generation or language says so", async ({ table, page }) => {
  for (const [query, text] of [
    ["user=bob", 'no user "bob"'],
    ["foundry=12", "foundry=13"],
    ["lang=tlh", 'no language "tlh"'],
  ]) {
    await page.goto(`${table.url}?${query}`);
    await expect(page.getByRole("alert")).toContainText(text);
  }
});
