import { AxeBuilder } from "@axe-core/playwright";
import { expect, test, type Table } from "../support/table.ts";

test.use({ world: "empty" });

/** A GM, an active scene and one actor, with two tokens of it. */
async function setUp(table: Table) {
  const gm = await table.join("gm");
  await gm.run(async () => {
    await Scene.create({ name: "Yard", width: 1400, height: 1000, padding: 0, active: true });
    await Actor.create({ name: "Wolf", type: "opponent", system: { health: { value: 3, max: 3 } } });
  });
  const entry = await gm.entry("actors", "Wolf");
  const first = await gm.dragToScene(entry, { column: 2, row: 3 });
  const second = await gm.dragToScene(entry, { column: 6, row: 3 });
  return { gm, first, second };
}

test("tokens are dropped, moved, selected, targeted, copied and deleted", async ({ table }) => {
  const { gm, first, second } = await setUp(table);
  const player = await table.join("player1");
  const spots = () => player.run(() => canvas.tokens.placeables.map(({ document }) => [document.x, document.y]));
  await gm.dragToCell(first, { column: 4, row: 5 });
  await gm.copyToken(second, { column: 8, row: 1 });
  await expect.poll(spots).toEqual([
    [400, 500],
    [600, 300],
    [800, 100],
  ]);

  await player.select(player.tokens.first());
  await player.target(player.tokens.nth(0), player.tokens.nth(1));
  expect(await player.run(() => [canvas.tokens.controlled.length, game.user.targets.size])).toEqual([0, 2]);

  await gm.select(first, second);
  await gm.page.keyboard.press("Delete");
  await expect(player.tokens).toHaveCount(1);
  expect(await player.run(() => game.user.targets.size)).toBe(0);
});

test("an actor dragged from a pack is imported, and its token opens a sheet", async ({ table }) => {
  const { gm } = await setUp(table);
  const token = await gm.dragToScene(await gm.packEntry("characters-en", "Elaran"), { column: 1, row: 1 });
  expect(table.dump().actors.map(({ name }) => name)).toEqual(["Wolf", "Elaran"]);
  await expect((await gm.openTokenSheet(token)).locator(".window-title")).toContainText("Elaran");
  await gm.page.keyboard.press("Escape");
  await expect(gm.windows).toHaveCount(0);
});

test("the HUD reads a signed number as a change, to that token alone", async ({ table }) => {
  const { gm, first, second } = await setUp(table);
  await gm.typeInBar(first, "-2");
  await expect(first.locator(".bar1")).toHaveAttribute("data-value", "1");
  await gm.typeInBar(first, "=2");
  await expect(first.locator(".bar1")).toHaveAttribute("data-value", "2");
  await expect(second.locator(".bar1")).toHaveAttribute("data-value", "3");
});

test("a combat is joined, begun, and ended only once confirmed", async ({ table }) => {
  const { gm, first, second } = await setUp(table);
  await gm.toggleCombat(first, second);
  await expect(gm.combatants).toHaveCount(2);
  await gm.tracker("startCombat");
  await gm.endCombat("no");
  expect(table.dump().combats).toMatchObject([{ round: 1 }]);
  await gm.endCombat();
  await expect(gm.combatants).toHaveCount(0);
});

test("chat takes text and commands, in the chosen mode, and keeps them over a reload @both", async ({ table }) => {
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
  await player.run(() => Hooks.once("chatMessage", (_log, text) => void (globalThis.heard = text)));
  await player.say("Hello");
  expect(await player.run(() => globalThis.heard)).toBe(table.generation === 14 ? "<p>Hello</p>" : "Hello");

  await player.setMode("blind");
  await player.loadDice(6, [5]);
  await player.say("/r 1d6 + 70");
  await expect(gm.cards.last().locator(".dice-total")).toHaveText("75");
  await expect(player.cards.last().locator(".dice-total")).not.toHaveText("75");
  await gm.contextMenu(gm.cards.last(), "Reveal To Everyone");
  await expect(player.cards.last().locator(".dice-total")).toHaveText("75");
  await player.reload();
  await expect(player.cards.last().locator(".dice-total")).toHaveText("75");

  table.expectError(/not a valid chat message command/);
  await player.say("/nonsense");
  await expect(player.notifications).toContainText("/nonsense");
});

test("a message is drawn apart in the log, a notification and each popout", async ({ table }) => {
  const gm = await table.join("gm", { theme: "dark" });
  await gm.openTab("actors");
  const id = await gm.run(async () => (await ChatMessage.create({ content: "First" })).id);
  await expect(gm.notificationCards.last()).toContainText("First");
  await gm.popOutChat();
  await gm.contextMenu(gm.card(id), "Pop Out Message");
  const copies = gm.page.locator(`.theme-light [data-message-id="${id}"] .message-content`);
  await gm.run((id) => game.messages.get(id).update({ content: "Second" }).then(Boolean), id);
  await expect(copies).toHaveText(["Second", "Second", "Second"]);
  await gm.run((id) => game.messages.get(id).delete().then(Boolean), id);
  await expect(copies).toHaveCount(0);
});

test("the log shows the last hundred messages, and more on scrolling", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.run(() =>
    ChatMessage.createDocuments(Array.from({ length: 130 }, (_, n) => ({ content: `Line ${n}` }))).then(Boolean),
  );
  await gm.reload();
  await expect(gm.cards).toHaveCount(100);
  await gm.cards.first().scrollIntoViewIfNeeded();
  const lines = gm.cards.locator(".message-content").filter({ hasText: /^\s*Line/ });
  await expect(lines).toHaveText(Array.from({ length: 130 }, (_, n) => `Line ${n}`));
});

test("the directory creates, duplicates and deletes, and keeps names as text", async ({ table }) => {
  const gm = await table.join("gm");
  const name = "<b>Ann</b>";
  await (await gm.openTab("actors")).getByRole("button", { name: "Create Actor" }).click();
  await gm.dialog.getByLabel("Name").fill(name);
  await gm.dialog.getByLabel("Type").selectOption("character");
  await gm.dialog.getByRole("button", { name: "Create Actor" }).click();
  await gm.closeWindow(gm.window(name));
  await gm.contextMenu(await gm.entry("actors", name), "Duplicate");
  await gm.contextMenu(await gm.entry("actors", name), "Delete");
  await gm.dialog.getByRole("button", { name: "Yes" }).click();
  await expect.poll(() => table.dump().actors.map((actor) => actor.name)).toEqual([`${name} (Copy)`]);
});

test("a window is dragged and resized, and stays on screen", async ({ table }) => {
  const gm = await table.join("gm");
  const pack = await gm.openPack("rules-en");
  const drag = async (handle: string, x: number, y: number) => {
    await pack.locator(handle).hover();
    await gm.page.mouse.down();
    await gm.page.mouse.move(x, y);
    await gm.page.mouse.up();
  };
  await drag(".window-title", 1, 1);
  expect(await pack.boundingBox()).toMatchObject({ x: 0, y: 0 });
  await drag(".window-resize-handle", 493, 393);
  expect(await pack.boundingBox()).toMatchObject({ width: 500, height: 400 });
});

test("packs open journals and tables, and import the adventure", async ({ table }) => {
  const gm = await table.join("gm");
  const openFirst = async (name: string, sheet: string) => {
    await gm.page.keyboard.press("Escape");
    await (await gm.openPack(name)).locator("[data-entry-id]").first().click();
    return gm.page.locator(sheet);
  };
  const journal = await openFirst("rules-en", ".journal-sheet");
  const link = journal.locator(".toc button").last();
  await link.click();
  await expect(journal.locator("article > h1")).toHaveText(await link.innerText());

  await (await openFirst("decks-en", ".roll-table-sheet")).getByRole("button", { name: /^Draw Result/ }).click();
  await expect(gm.cards.last().locator(".table-draw")).toHaveCount(1);

  await (
    await openFirst("adventure-en", ".adventure-importer")
  )
    .getByRole("button", { name: "Import Adventure" })
    .click();
  await expect.poll(() => table.dump().scenes.length).toBe(1);
});

test("a document dropped on the hotbar opens from it, and a hook can refuse the drop", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.run(() => JournalEntry.create({ name: "Notes" }).then(Boolean));
  const entry = await gm.entry("journal", "Notes");
  await entry.dragTo(gm.slot(1));
  await expect(gm.slot(1)).toHaveAccessibleName("Display Notes");
  await gm.slot(1).click();
  await gm.closeWindow(gm.window("Notes"));
  await gm.run(() => Hooks.once("hotbarDrop", () => false));
  expect(await table.cost(() => entry.dragTo(gm.slot(2)))).toEqual({ clicks: 1, writes: 0 });
});

test("a setting is changed in the sidebar, by the GM alone", async ({ table }) => {
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
  for (const seat of [gm, player]) {
    await seat.run(() => {
      const choices = { sun: "Sun", rain: "Rain" };
      game.settings.register("flex-edge", "weather", {
        scope: "world",
        config: true,
        type: String,
        choices,
        default: "sun",
      });
    });
  }
  await gm.setSetting("flex-edge.weather", "rain");
  await expect.poll(() => player.run(() => game.settings.get("flex-edge", "weather"))).toBe("rain");
  await expect((await player.openTab("settings")).getByLabel("Theme")).toBeVisible();
  await expect(player.page.locator('[name="flex-edge.weather"]')).toHaveCount(0);
});

test("a helper that Foundry lacks is refused", async ({ table }) => {
  const gm = await table.join("gm");
  table.expectError(/helper/);
  await expect(gm.run(() => Handlebars.compile("{{shout 1}}")({}))).rejects.toThrow("{{shout}}");
  await expect(gm.run(() => Handlebars.compile("{{#select 1}}{{/select}}")({}))).rejects.toThrow("{{select}}");
});

for (const theme of ["light", "dark"] as const) {
  test(`axe finds nothing in the ${theme} frame`, async ({ table }) => {
    const gm = await table.join("gm", { theme });
    await gm.openTab("settings");
    const { violations } = await new AxeBuilder({ page: gm.page }).withTags(["wcag2a", "wcag2aa"]).analyze();
    expect(violations).toEqual([]);
  });
}
