// What Foundry does to a system by default, and what a real table's browsers do.
import { expect, test } from "../support/table.ts";

test.use({ world: "splash" });

test("a new world starts collapsed, and its frame behaves as Foundry's does", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1", { sidebar: "collapsed" });

  await test.step("a new message shows for a moment, and an update does not show it again", async () => {
    expect(await player.run(() => [ui.sidebar.expanded, canvas.scene.id])).toEqual([false, "NUEDEFAULTSCENE0"]);
    await player.setNotifyDuration(1);
    await player.say("Rolled [[2 + 3]]");
    const [{ _id: id, content }] = table.dump().messages;
    expect(content).toContain("inline-result");
    await expect(player.notificationCards).toHaveCount(0);
    await player.setNotifyDuration(60_000);
    await gm.run((id) => game.messages.get(id).update({ flavor: "Later" }).then(Boolean), id);
    expect([(await player.shown()).messages, (await gm.shown()).messages]).toEqual([[id], []]);
    await player.run((id) => ui.chat.notify(game.messages.get(id), { newMessage: true }), id);
    await expect(player.notificationCards).toContainText("Later");
  });

  await test.step("the GM exports the log, and an author deletes their message", async () => {
    expect(await gm.exportLog()).toMatch(/] Player 1\nRolled 5$/);
    await player.openTab("chat");
    await expect(player.notificationCards).toHaveCount(0);
    await player.contextMenu(player.cards.last(), "Delete");
    await expect(gm.cards).toHaveCount(0);
  });

  await test.step("a scene that was stored without levels has one that can be changed", async () => {
    if (table.generation < 14) return;
    await gm.run(() => canvas.scene.initialLevel.update({ "background.src": "icons/svg/book.svg" }).then(Boolean));
    await expect(player.page.locator("#scene")).toHaveCSS("background-image", /book\.svg/);
  });

  await test.step("dropped tokens are numbered, and a hook hears of each drop", async () => {
    await gm.run(async () => {
      await Scene.create({ name: "Yard", width: 1400, height: 1000, padding: 0, active: true });
      await Actor.create({ name: "Wolf", type: "opponent", prototypeToken: { appendNumber: true, displayName: 50 } });
      globalThis.drops = [];
      Hooks.on("dropCanvasData", (_canvas, { type, x }) => void globalThis.drops.push([type, x]));
    });
    for (const column of [2, 5]) await gm.dragToScene(await gm.entry("actors", "Wolf"), { column, row: 3 });
    await expect(player.tokens).toHaveText(["Wolf (1)", "Wolf (2)"]);
    expect(await gm.run(() => globalThis.drops)).toEqual([
      ["Actor", 200],
      ["Actor", 500],
    ]);
  });

  await test.step("the HUD gives a status, a hidden token is not drawn, and a Secret one has no name", async () => {
    await gm.toggleStatus("Wolf (1)", "stun");
    await expect(player.token("Wolf (1)").getByTitle("Stunned")).toBeVisible();
    await gm.run(async () => {
      await canvas.scene.tokens.getName("Wolf (1)").update({ disposition: CONST.TOKEN_DISPOSITIONS.SECRET });
      await canvas.scene.tokens.getName("Wolf (2)").update({ hidden: true });
    });
    await expect(player.token("Wolf (2)")).toBeHidden();
    await expect(player.token("Wolf (1)")).toHaveText("");
    await expect(gm.token("Wolf (1)")).toHaveText("Wolf (1)");
    await player.target("Wolf (1)");
    expect(await player.run(() => game.user.targets.size)).toBe(0);
  });

  await test.step("a folder can be dragged, and a locked hotbar takes nothing", async () => {
    await gm.run(async () => {
      const folder = await Folder.create({ name: "Kit", type: "Item" });
      await Item.create({ name: "Rope", type: "gear", folder: folder.id });
      Hooks.on("hotbarDrop", (_bar, { type }) => void (globalThis.drops = [type]));
    });
    await gm.toggleHotbarLock();
    const folder = await gm.folder("items", "Kit");
    expect((await table.cost(() => folder.dragTo(gm.slot(1)))).writes).toBe(0);
    expect(await gm.run(() => globalThis.drops)).toEqual(["Folder"]);
  });

  await test.step("only a child opens in a detached window, and it follows its parent back", async () => {
    if (table.generation < 14) return;
    const sheet = await gm.openSheet("Wolf");
    const beside = gm.page.locator(`[data-window-id="${await gm.detach(sheet)}"]`);
    await gm.run(async () => {
      const dialog = () => new foundry.applications.api.DialogV2({ buttons: [{ action: "ok", label: "OK" }] });
      await dialog().render({ force: true });
      await game.actors.getName("Wolf").sheet.renderChild(dialog());
    });
    await expect(beside).toHaveCount(2);
    await gm.run(() => game.actors.getName("Wolf").sheet.attachWindow().then(Boolean));
    await expect(beside).toHaveCount(0);
    await expect(gm.windows).toHaveCount(3);
    await gm.run(() => game.actors.getName("Wolf").sheet.bringToFront());
    await gm.toggleMinimized(sheet);
    await expect(sheet.locator(".window-content")).toBeHidden();
  });
});

test("a user's second tab hears their first, and a frozen tab stays connected but runs nothing", async ({ table }) => {
  const first = await table.join("gm", { plainHttp: true });
  const second = await table.join("gm", { beside: first });
  const hasLocks = (seat) => seat.run(() => "locks" in navigator);
  expect([await hasLocks(first), await hasLocks(second)]).toEqual([false, true]);
  await first.run(() =>
    game.socket.on(
      "system.flex-edge",
      ({ word }, sender) => word && ChatMessage.create({ content: `${word} ${sender}` }),
    ),
  );

  await first.freeze();
  await second.run(() => game.socket.emit("system.flex-edge", { word: "Heard" }));
  await table.settled();
  expect(table.dump().messages).toEqual([]);

  await first.thaw();
  await expect(second.cards).toContainText(["Heard previewGM1000000"]);
});
