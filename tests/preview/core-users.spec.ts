import { fileURLToPath } from "node:url";
import { expect, test } from "../support/table.ts";

test.use({ modules: [fileURLToPath(new URL("modules/probe", import.meta.url))] });

test("a write reaches every tab with its options, while its pre-hook runs on one", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  for (const seat of [gm, player]) {
    await seat.run(() => {
      const { heard } = game.modules.get("probe").api;
      Hooks.on("preUpdateActor", () => void heard.push("pre"));
      Hooks.on("updateActor", (actor, _changed, { note }, id) =>
        heard.push([actor.name, note, game.users.get(id).name]),
      );
    });
  }
  await player.run(async () => {
    await game.user.character.update({ name: "New" }, { note: new Date(0) });
  });
  await table.settled();
  const event = ["New", "1970-01-01T00:00:00.000Z", "Player 1"];
  expect(await gm.run(() => game.modules.get("probe").api.heard)).toEqual([event]);
  expect(await player.run(() => game.modules.get("probe").api.heard)).toEqual(["pre", event]);
});

test("a player writes what is theirs, and nothing else", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const messageId = await gm.run(async () => (await ChatMessage.create({ content: "The GM's" })).id);
  await table.settled();
  const before = table.dump();
  table.expectError(/lacks permission/);
  const outcomes = await player.run(async (id) => {
    const { tokens } = game.scenes.active;
    const foe = tokens.find(({ actorLink }) => !actorLink);
    const attempts = [
      game.actors.getName("Thrack").update({ name: "Mine" }),
      game.actors.getName("Thrack").items.contents[0].delete(),
      game.user.character.update({ "ownership.default": 3 }),
      foe.actor.update({ name: "Mine" }),
      foe.actor.toggleStatusEffect("dead"),
      foe.update({ x: 1 }),
      tokens.getName("Elaran").delete(),
      game.messages.get(id).update({ content: "Mine" }),
      ChatMessage.create({ author: game.users.activeGM.id, content: "Forged" }),
      Actor.create({ name: "Mine", type: "character" }),
      Item.create({ name: "Mine", type: "gear" }),
      game.user.update({ role: 4 }),
      game.packs.get("flex-edge.opponents-en").getDocuments(),
      Setting.create({ key: "world.mine", value: "1" }),
    ];
    return (await Promise.allSettled(attempts)).map(({ reason }) => String(reason));
  }, messageId);
  for (const outcome of outcomes) expect(outcome).toContain("lacks permission");
  expect(table.dump()).toEqual(before);

  await player.run(async () => {
    await game.user.character.createEmbeddedDocuments("Item", [{ name: "Mine", type: "gear" }]);
    await game.scenes.active.tokens.getName("Elaran").update({ x: 1 });
    await (await ChatMessage.create({ content: "Mine" })).update({ content: "Still mine" });
  });
  await table.settled();
  const seen = () => [game.actors.getName("Elaran").items.contents.at(-1).name, game.messages.contents.at(-1).content];
  expect(await gm.run(seen)).toEqual(["Mine", "Still mine"]);
});

test("the socket names the sender and skips them, and the active GM passes on", async ({ table }) => {
  const [gm, second, player] = [await table.join("gm"), await table.join("gm2"), await table.join("player1")];
  await player.run(() => game.socket.emit("module.probe", { senderId: "a claim" }));
  await table.settled();
  const heard = () => game.modules.get("probe").api.heard;
  expect([await second.run(heard), await player.run(heard)]).toEqual([[[{ senderId: "a claim" }, "Player 1"]], []]);

  const activeGM = () => player.run(() => game.users.activeGM?.name ?? null);
  expect(await activeGM()).toBe("Gamemaster");
  await gm.leave();
  await expect.poll(activeGM).toBe("Second GM");
  await second.leave();
  await expect.poll(activeGM).toBeNull();
});

for (const [when, expected] of [
  ["before", "One"],
  ["after", "Two"],
] as const) {
  test(`a tab that is cut ${when} its second write stops there`, async ({ table }) => {
    const [gm, player] = [await table.join("gm"), await table.join("player1")];
    await table.settled();
    const cut = table.cut("gm", { when, write: 2 });
    await gm.run(() => {
      const actor = game.actors.getName("Elaran");
      const rename = async () => {
        for (const name of ["One", "Two", "Three"]) await actor.update({ "flags.world.name": name });
      };
      setTimeout(() => void rename());
    });
    await cut;
    await table.settled();
    expect(await player.run(() => [game.user.character.flags.world.name, game.users.activeGM])).toEqual([
      expected,
      null,
    ]);
  });
}

test("a reload keeps a token's own changes, and the scene that was activated", async ({ table }) => {
  const gm = await table.join("gm");
  const uuid = await gm.run(async () => {
    const { actor } = game.scenes.active.tokens.find(({ actorLink }) => !actorLink);
    await actor.update({ name: "Own" });
    await actor.deleteEmbeddedDocuments("Item", [], { deleteAll: true });
    await (await Scene.create({ name: "Next" })).activate();
    return actor.uuid;
  });
  await gm.reload();
  const seen = await gm.run((id) => {
    const actor = fromUuidSync(id);
    return [actor.name, actor.items.size, game.scenes.filter(({ active }) => active).map(({ name }) => name)];
  }, uuid);
  expect(seen).toEqual(["Own", 0, ["Next"]]);
});

test.describe("in a stored world with an invalid actor", () => {
  const actors = [
    { _id: "invalidActor0000", name: "Unknown", type: "no-such-type" },
    { _id: "validActor000000", name: "Sound", type: "character", unknown: true },
  ];
  test.use({ world: { actors } });

  test("that actor is left out, and its data is kept", async ({ table }) => {
    table.expectError(/Failed to initialize Actor \[invalidActor0000\]/);
    const gm = await table.join("gm");
    expect(await gm.run(() => [game.actors.map(({ name }) => name), [...game.actors.invalidDocumentIds]])).toEqual([
      ["Sound"],
      ["invalidActor0000"],
    ]);
    expect(table.dump().actors).toEqual(actors);
  });
});

test("two callers can wait at once for one tab to settle", async ({ table }) => {
  const gm = await table.join("gm");
  expect(await gm.run(async () => (await Promise.all([preview.settled(), preview.settled()])).length)).toBe(2);
});
