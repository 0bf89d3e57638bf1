import { expect, test } from "../support/table.ts";

test("an uneven line keeps the order, and the table settles only after a chain of messages", async ({ table }) => {
  const [gm, player] = [await table.join("gm", { lag: "5-40" }), await table.join("player1", { lag: "20-120" })];
  for (const seat of [gm, player]) {
    await seat.run(() => {
      globalThis.heard = [];
      game.socket.on("system.flex-edge", ({ count, bounces }) => {
        if (count !== undefined) heard.push(count);
        if (bounces > 0) game.socket.emit("system.flex-edge", { bounces: bounces - 1 });
        if (bounces === 0) void game.user.update({ pronouns: "last" });
      });
    });
  }
  await player.run(() => {
    for (let count = 0; count < 30; count++) game.socket.emit("system.flex-edge", { count });
    game.socket.emit("system.flex-edge", { bounces: 8 });
  });
  await table.settled();
  expect(table.dump().users.filter(({ pronouns }) => pronouns === "last")).toHaveLength(1);
  expect(await gm.run(() => heard)).toEqual([...Array(30).keys()]);
});

test("a held line passes nothing either way, and crossing writes merge by key", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const marks = (seat) => seat.run(() => Object.keys(game.actors.getName("Elaran").flags.world ?? {}));
  const mark = (seat, key) => seat.run((name) => void game.actors.getName("Elaran").setFlag("world", name, 1), key);
  await player.hold();
  await mark(player, "player");
  await mark(gm, "gm");
  await table.settled();
  expect([await marks(gm), await marks(player)]).toEqual([["gm"], []]);
  await player.release();
  expect([await marks(gm), await marks(player)]).toEqual([
    ["gm", "player"],
    ["gm", "player"],
  ]);
});

test("the sidebar exports, imports and clears the log, whatever a hook says", async ({ table }) => {
  const gm = await table.join("gm");
  const json = await gm.exportData("Elaran");
  await gm.run(() => void game.actors.getName("Elaran").update({ name: "Later" }));
  await gm.importData("Later", json);
  await expect(await gm.entry("actors", "Elaran")).toHaveCount(1);

  await gm.say("Hello");
  await gm.run(() => void Hooks.on("preDeleteChatMessage", () => false));
  // Core's own deletion, without what a system adds to it.
  await gm.run(() => void (ChatMessage.implementation.deleteDocuments = ChatMessage.deleteDocuments));
  await gm.clearLog();
  expect(table.dump().messages).toEqual([]);
});
