import { expect, test } from "../../../support/table.ts";
import { button } from "../../cast.ts";

test.use({ world: "empty", brandNew: true });

const welcomes = (table) => table.dump().messages.filter(({ type }) => type === "welcome").length;

test("an empty world reaches a settled hit in 15 clicks, with no typing", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");

  await button(gm.cards.first(), "Import the starter adventure").click();
  await button(player.cards.first(), "Make a character").click();
  const form = player.window("Make a character");
  await button(form, "Surprise me").click();
  await button(form, "Send to the GM").click();
  await button(gm.cards.last(), "Accept").click();
  await expect(player.tokens).toHaveCount(4);
  await table.settled();

  const skill = await player.run(() => game.user.character.items.find(({ system }) => system.combat).id);
  await player.target(player.token("Goblin Hauler (1)"));
  await player.loadDice(6, [5, 1, 1, 1, 1, 1]);
  await player.windows.locator(`[data-item-id="${skill}"] .fe-roll`).click();
  await expect(gm.cards.last()).toContainText("took 1 damage");

  expect(await gm.run(() => canvas.scene.tokens.map(({ actor }) => actor.system.health.value))).toEqual([1, 2, 3, 5]);
  expect(await table.clicks()).toBe(7);
});

test("the welcome card is posted once, obeys the games, and comes back from the settings", async ({ table }) => {
  const player = await table.join("player1");
  expect(welcomes(table)).toBe(0);
  const gm2 = await table.join("gm2");
  await table.settled();
  // As if another GM took over between the card and the setting.
  await gm2.run(() => game.settings.set("flex-edge", "welcomed", false));
  const gm = await table.join("gm");
  await table.settled();
  expect(await gm.run(() => game.settings.get("flex-edge", "welcomed"))).toBe(true);
  expect(welcomes(table)).toBe(1);

  const offers = player.cards.first().locator(".fe-card button");
  const sidebar = (await gm2.openTab("actors")).locator(".fe-actor-tools button");
  await expect(offers).toHaveText(["Make a character", "Make a Roll for Fudge character", "Read the rules"]);
  await button(gm.cards.first(), "Flex Edge").click();
  await expect(offers).toHaveText(["Make a character", "Read the rules"]);
  await expect(sidebar).toHaveText(["Make a character", "Paste a statblock or setting", "Build a fight", "The party"]);
  await button(gm.cards.first(), "Roll for Fudge").click();
  await expect(offers).toHaveText(["Make a Roll for Fudge character", "Read the rules"]);
  await expect(sidebar).toHaveText(["Make a Roll for Fudge character", "The party"]);
  await offers.last().click();
  await expect(player.windows).toContainText("Do Anything");

  await gm.run(() => game.messages.contents[0].delete().then(() => {}));
  await gm2.leave();
  await gm.reload();
  await table.settled();
  expect(welcomes(table)).toBe(0);
  for (let times = 0; times < 2; times++) {
    await (await gm.settingsMenu("flex-edge.welcome")).click();
    await expect(gm.cards).toBeVisible();
    await table.settled();
    expect(welcomes(table)).toBe(1);
  }
});

test("the adventure places the party, warns before it overwrites, and doubles nothing", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  const tokens = () => table.dump().scenes[0].tokens.map(({ name, x, y }) => `${name} ${x},${y}`);
  const health = () =>
    gm.run(() => canvas.scene.tokens.find(({ name }) => name.startsWith("Skarn")).actor.system.health.value);
  const goblins = ["Goblin Hauler (1) 600,200", "Goblin Hauler (2) 600,400", "Skarn the Foreman 700,300"];

  await test.step("a Roll for Fudge character, accepted with no scene", async () => {
    await button(player.cards.first(), "Make a Roll for Fudge character").click();
    await player.windows.getByLabel("Name", { exact: true }).fill("Pip");
    await player.page.keyboard.press("Enter");
    await button(gm.cards.last(), "Accept").click();
    await expect(player.window("Pip")).toContainText("Do Anything");
  });

  await test.step("from Foundry's own sheet", async () => {
    await (await gm.packEntry("adventure-en", "The Bell of Mallow Ford")).click();
    await button(gm.windows, "Import Adventure").click();
    await expect(player.tokens).toHaveCount(4);
    await expect(gm.window("The Bell of Mallow Ford")).toContainText("Before You Start");
    expect(tokens()).toEqual([...goblins, "Pip 200,200"]);
  });

  const again = async (answer) => {
    await gm.openTab("chat");
    await button(gm.cards.first(), "Import the starter adventure").click();
    await gm.dialog.locator(`[data-action="${answer}"]`).click();
    await table.settled();
  };
  await gm.run(async () => {
    await canvas.scene.tokens.getName("Pip").update({ x: 600, y: 200 });
    await canvas.scene.tokens.getName("Skarn the Foreman").actor.update({ "system.health.value": 1 });
  });
  expect((await table.cost(() => again("no"))).writes).toBe(0);
  expect(await health()).toBe(1);

  await again("yes");
  await expect.poll(tokens).toEqual(["Pip 600,200", "Goblin Hauler (1) 600,100", ...goblins.slice(1)]);
  expect(await health()).toBe(3);
  const { actors, journal, scenes, folders } = table.dump();
  expect([actors, journal, scenes, folders].map(({ length }) => length)).toEqual([5, 1, 1, 1]);
  expect(scenes[0].active).toBe(true);

  await test.step("the same if Foundry leaves a scene's tokens in place", async () => {
    const before = tokens();
    await gm.run(() => {
      const replace = Scene.updateDocuments.bind(Scene);
      Scene.updateDocuments = (updates) => replace(updates.map(({ _id, name, flags }) => ({ _id, name, flags })));
      return canvas.scene.tokens
        .getName("Skarn the Foreman")
        .actor.update({ "system.health.value": 1 })
        .then(() => {});
    });
    await again("yes");
    expect([tokens(), await health()]).toEqual([before, 3]);
  });
});
