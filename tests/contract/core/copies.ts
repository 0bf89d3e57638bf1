// Keys that merge, and the ways in which documents are copied, replaced and cleared.
import { contract, equal, isV14, listen, make, ok, replace, temporary } from "../harness.ts";

/** An opponent whose model also has `system.contract`, an ObjectField. */
function makeKeyed(contract) {
  const { dataModels } = CONFIG.Actor;
  class Keyed extends dataModels.opponent {
    static migrateData = (source) => source;

    static defineSchema() {
      return { ...super.defineSchema(), contract: new foundry.data.fields.ObjectField() };
    }
  }
  replace(dataModels, "opponent", Keyed);
  return make("Actor", { type: "opponent", system: { contract } });
}

async function tokenOf(actor) {
  return (await make("Scene", { tokens: [{ actorId: actor.id, actorLink: false }] })).tokens.contents[0];
}

const put = (actor, key) => actor.update({ [`system.contract.${key}`]: { n: 1 } });
const keys = (actor) => Object.keys(actor.system.contract).sort();
const remove = (actor, key) =>
  actor.update({
    "system.contract": isV14() ? { [key]: new foundry.data.operators.ForcedDeletion() } : { [`-=${key}`]: null },
  });

contract(
  "two updates that cross each keep their key of an ObjectField",
  "typings: DatabaseUpdateOperation",
  async () => {
    const actor = await makeKeyed({ a: { m: 1 } });
    await Promise.all([put(actor, "a"), put(actor, "b"), put(actor, "c")]);
    equal(actor.system.contract, { a: { m: 1, n: 1 }, b: { n: 1 }, c: { n: 1 } });
  },
);

contract("a key of an ObjectField is deleted in the generation's own way", "dnd5e: documents/item", async () => {
  const actor = await makeKeyed({ a: { n: 1 }, b: { n: 1 } });
  await Promise.all([put(actor, "c"), remove(actor, "a"), remove(actor, "a"), remove(actor, "absent")]);
  equal(keys(actor), ["b", "c"]);
});

contract("a token's keys merge with its actor's, and its own can be deleted", "assumed", async () => {
  const base = await makeKeyed({ a: { n: 1 } });
  const token = await tokenOf(base);
  await Promise.all([put(token.actor, "b"), put(token.actor, "c"), put(base, "d")]);
  await remove(token.actor, "b");
  equal(
    [keys(token.actor), keys(base)],
    [
      ["a", "c", "d"],
      ["a", "d"],
    ],
  );
});

contract("a key that a token inherits cannot be deleted from it", "assumed", async () => {
  const base = await makeKeyed({ a: { n: 1 } });
  const token = await tokenOf(base);
  await remove(token.actor, "a");
  await put(base, "b");
  equal(keys(token.actor), ["a", "b"]);
});

contract(
  "a pasted token has a new id, a restored one its old id, and both the delta",
  "typings: ActorDelta",
  async () => {
    const token = await tokenOf(await makeKeyed({}));
    await put(token.actor, "a");
    const [scene, data] = [token.parent, token.toObject()];
    const [pasted] = await scene.createEmbeddedDocuments("Token", [{ ...data }]);
    await token.delete();
    const [restored] = await scene.createEmbeddedDocuments("Token", [data], { keepId: true, isUndo: true });
    ok(pasted.id !== token.id && restored.id === token.id);
    equal([keys(pasted.actor), keys(restored.actor)], [["a"], ["a"]]);
  },
);

contract("a duplicate has a new id, and names its original", "draw-steel: data/actor/hero", async () => {
  const actor = await makeKeyed({ a: { n: 1 } });
  const copy = temporary(await actor.clone({ name: "Copy" }, { save: true, addSource: true }));
  ok(copy.id !== actor.id);
  equal([copy._stats.duplicateSource, keys(copy)], [actor.uuid, ["a"]]);
});

contract("Import Data keeps the id and ownership, and replaces the rest", "typings: preserveOnImport", async () => {
  const actor = await makeKeyed({ a: { n: 1 } });
  const json = JSON.stringify(actor.toCompendium());
  await actor.update({ name: "Later", "ownership.default": 2, "system.contract.b": { n: 1 } });
  await actor.createEmbeddedDocuments("Item", [{ name: "Rope", type: "gear" }]);
  equal(await actor.importFromJSON(json), game.actors.get(actor.id));
  equal([actor.name, actor.ownership.default, keys(actor), actor.items.size], ["Contract", 2, ["a"], 0]);
});

contract("Import Data is one whole update, which asks the document and no hook", "assumed", async () => {
  const item = await make("Item");
  const heard = [];
  listen("preUpdateItem", () => void heard.push("hook"));
  replace(item, "_preUpdate", async (_changes, { diff, recursive }) => void heard.push({ diff, recursive }));
  await item.importFromJSON(JSON.stringify(item.toCompendium()));
  equal(heard, [{ diff: false, recursive: false }]);
});

contract(
  "clearing the chat log asks, and then deletes with deleteAll",
  "typings: ChatMessages; dfreds-chat-pins",
  async () => {
    const calls = [];
    // Nothing is deleted, since the log may be a real one.
    replace(ChatMessage.implementation, "deleteDocuments", async (...args) => calls.push(args));
    replace(foundry.applications.api.DialogV2, "confirm", async ({ yes }) => yes.callback());
    await game.messages.flush();
    equal(calls, [[[], { deleteAll: true }]]);
  },
);

contract("a deletion can be cancelled whole, even under deleteAll", "typings: abstract/document", async () => {
  const actor = await make("Actor", { items: [{ name: "Rope", type: "gear" }] });
  replace(Item.implementation, "_preDeleteOperation", async (_documents, { deleteAll }) => !deleteAll);
  await actor.deleteEmbeddedDocuments("Item", [], { deleteAll: true });
  ok(actor.items.getName("Rope"));
});
