import { contract, equal, isV14, listen, make, ok, quietly, replace, temporary, throws } from "../harness.ts";

const gear = (name, more = {}) => ({ name, type: "gear", ...more });

contract(
  "creation gives a new id unless told to keep it, and embedded ids stay",
  "typings: abstract/document",
  async () => {
    const [_id, itemId] = [foundry.utils.randomID(), foundry.utils.randomID()];
    const actor = await make("Actor", { _id, items: [gear("Rope", { _id: itemId })] });
    ok(actor.id !== _id && actor.items.has(itemId));
    equal((await make("Actor", { _id }, { keepId: true })).id, _id);
  },
);

contract("creating with a taken id is refused or replaces, and never makes a second document", "assumed", async () => {
  const { id } = await make("ChatMessage", { content: "first" });
  const { size } = game.messages;
  const second = await quietly(() =>
    ChatMessage.create({ _id: id, content: "second" }, { keepId: true }).catch(() => {}),
  );
  equal([game.messages.size, game.messages.get(id).content], [size, second ? "second" : "first"]);
});

contract(
  "_preUpdate sees the changes beside the old data, and what it adds is saved",
  "typings: abstract/document",
  async () => {
    const actor = await make("Actor");
    let seen, heard;
    replace(actor, "_preUpdate", (changes, options) => {
      seen = [changes.name, actor.name];
      changes.sort = 7;
      options.note = "added";
    });
    listen("updateActor", (_actor, changed, options) => void (heard = [changed.sort, options.note]));
    await actor.update({ name: "New" });
    equal([seen, heard, actor.toObject().sort], [["New", "Contract"], [7, "added"], 7]);
  },
);

contract("_preUpdate sees raw changes on V13, and cleaned ones on V14", "foundryvtt issues 10842, 14411", async () => {
  const actor = await make("Actor");
  let seen;
  replace(actor, "_preUpdate", ({ sort }) => void (seen = sort));
  await actor.update({ sort: "7" });
  equal([seen, actor.sort], [isV14() ? 7 : "7", 7]);
});

contract("syncing the clock resolves to the clock", "typings: GameTime", async () => {
  ok((await game.time.sync()) === game.time);
});

contract("a folder gives its contents and its subfolders", "typings: Folder", async () => {
  const outer = await make("Folder", { type: "Item" });
  const inner = await make("Folder", { type: "Item", folder: outer.id });
  const item = await make("Item", { folder: inner.id });
  equal([outer.contents, outer.getSubfolders(true), inner.contents], [[], [inner], [item]]);
});

contract("an update runs _preUpdate, its hook, _onUpdate and its hook, in that order", "assumed", async () => {
  const actor = await make("Actor");
  const order = [];
  for (const step of ["_preUpdate", "_onUpdate"]) replace(actor, step, () => void order.push(`${step} ${actor.name}`));
  for (const hook of ["preUpdateActor", "updateActor"]) listen(hook, () => void order.push(hook));
  await actor.update({ name: "New" });
  equal(order, ["_preUpdate Contract", "preUpdateActor", "_onUpdate New", "updateActor"]);
});

contract("the update hook gets the diff alone, the caller's options and the user's id", "typings: hooks", async () => {
  const actor = await make("Actor");
  let heard;
  listen(
    "updateActor",
    (_actor, changed, options, userId) => void (heard = [changed.name, changed.sort, options.note, userId]),
  );
  await actor.update({ name: "Contract", sort: 7 }, { note: { a: 1 } });
  equal(heard, [undefined, 7, { a: 1 }, game.user.id]);
});

contract("a cancelled write resolves to undefined", "typings: abstract/document", async () => {
  const actor = await make("Actor");
  for (const hook of ["preCreateActor", "preUpdateActor", "preDeleteActor"]) listen(hook, () => false);
  const results = [
    await Actor.create({ name: "No", type: actor.type }),
    await actor.update({ name: "No" }),
    await actor.delete(),
  ];
  equal([results, game.actors.get(actor.id).name], [[undefined, undefined, undefined], "Contract"]);
});

contract("an empty or invalid update resolves to undefined", "assumed", async () => {
  const actor = await make("Actor");
  equal(await actor.update({ name: "Contract" }), undefined);
  equal(await quietly(() => actor.update({ name: "", sort: 7 })), undefined);
  equal([actor.name, actor.sort], ["Contract", 0]);
});

contract("what preCreate writes to the source is saved", "typings: hooks", async () => {
  listen("preCreateItem", (item) => void item.updateSource({ sort: 7 }));
  equal((await make("Item")).sort, 7);
});

contract("embedded documents keep their instances, and tell their parent", "typings: EmbeddedCollection", async () => {
  const actor = await make("Actor");
  const heard = [];
  for (const verb of ["Create", "Update", "Delete"]) {
    replace(actor, `_on${verb}DescendantDocuments`, (_parent, collection) => heard.push(`${verb} ${collection}`));
  }
  const [item] = await actor.createEmbeddedDocuments("Item", [gear("Rope")]);
  await item.update({ name: "Cord" });
  await actor.update({ name: "New" });
  equal([actor.items.get(item.id), actor.toObject().items[0].name, await fromUuid(item.uuid)], [item, "Cord", item]);
  await item.delete();
  equal([heard, actor.toObject().items], [["Create items", "Update items", "Delete items"], []]);
});

contract("a parent's update merges embedded documents by id", "dnd5e: activity/summon", async () => {
  const actor = await make("Actor", { items: [gear("Rope"), gear("Lamp")] });
  await actor.update({ items: [{ _id: actor.items.getName("Rope").id, name: "Cord" }] });
  equal(actor.items.map(({ name }) => name).sort(), ["Cord", "Lamp"]);
});

contract("flags merge, can be unset, and need a known scope", "typings: abstract/document", async () => {
  const item = await make("Item");
  await item.setFlag("world", "key", { a: 1 });
  await item.setFlag("world", "key", { b: 2 });
  await item.unsetFlag("world", "key.a");
  equal(item.getFlag("world", "key"), { b: 2 });
  await throws(() => item.getFlag("no-such-package", "key"));
});

contract("a clone is unsaved and has no id, unless asked", "typings: abstract/document", async () => {
  const actor = await make("Actor");
  equal([actor.clone({ name: "Copy" }).id, actor.clone({}, { keepId: true }).id], [null, actor.id]);
  const copy = temporary(await actor.clone({}, { save: true, addSource: true }));
  equal(copy._stats.duplicateSource, actor.uuid);
});

contract(
  "a user's own level outranks the default, and items follow their actor",
  "typings: abstract/document",
  async () => {
    const player = new User({ _id: foundry.utils.randomID(), name: "Contract", role: CONST.USER_ROLES.PLAYER });
    const actor = await make("Actor", { items: [gear("Rope")], ownership: { default: 2 } });
    const rights = () =>
      ["OBSERVER", "OWNER"].map((level) => actor.items.contents[0].testUserPermission(player, level));
    equal(rights(), [true, false]);
    actor.updateSource({ ownership: { [player.id]: 0 } });
    equal(rights(), [false, false]);
    equal(
      [player.can("ACTOR_CREATE"), player.can("SETTINGS_MODIFY"), player.can("MACRO_SCRIPT")],
      [false, false, true],
    );
  },
);

contract("the server sanitises listed HTML fields and message content", "typings: constants", async () => {
  const html = '<p onclick="go()" data-a="1">Hi</p><script>go()</script>';
  equal((await make("ChatMessage", { content: html })).content, '<p data-a="1">Hi</p>');
  const actor = await make("Actor");
  await actor.update({ "system.description": html });
  equal(actor.system.description, '<p data-a="1">Hi</p>');
});

contract("a deleted document's UUID gives null", "typings: utils/helpers", async () => {
  const item = await make("Item");
  await item.delete();
  equal([await fromUuid(item.uuid), fromUuidSync(item.uuid) ?? null], [null, null]);
  await throws(() => item.update({ name: "Gone" }));
});

contract("a script macro gets its scope, and gives its result", "typings: Macro", async () => {
  const macro = await make("Macro", { type: "script", command: "return await Promise.resolve(scope.n + n);" });
  equal(await macro.execute({ n: 2 }), 4);
});
