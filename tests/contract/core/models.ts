import { contract, equal, make, ok, replace, throws } from "../harness.ts";

const { TypeDataModel } = foundry.abstract;
const OVERRIDDEN = /^(constructor|prepare(Base|Derived)Data|_(pre|on)(Create|Update|Delete))$/;

/** The names that the system's classes add to Foundry's. */
function membersOf(prototype): string[] {
  if (prototype === TypeDataModel.prototype) return [];
  return [...Object.getOwnPropertyNames(prototype), ...membersOf(Object.getPrototypeOf(prototype))];
}

contract(
  "no field or member of the system's models takes a name that is in use",
  "typings: abstract/data",
  async () => {
    const bare = new (class extends TypeDataModel {
      static defineSchema = () => ({});
    })({}, { parent: await make("Item") });
    const models = ["Actor", "Item", "ChatMessage"].flatMap((name) => Object.entries(CONFIG[name].dataModels));
    const clashes = models.flatMap(([type, { prototype, schema }]) =>
      [
        ...Object.keys(schema.fields).filter((name) => name in prototype || name in bare),
        ...membersOf(prototype).filter((name) => name in bare && !OVERRIDDEN.test(name)),
      ].map((name) => `${type}.${name}`),
    );
    ok(models.length > 0);
    equal(clashes, []);
  },
);

contract("a model's source follows an update, and preparation leaves it alone", "typings: abstract/data", async () => {
  const actor = await make("Actor");
  await actor.update({ "system.armor.spent": 1 });
  ok("max" in actor.system.armor, "that preparation adds to a group of fields");
  equal(actor.system._source.armor, { spent: 1 });
});

contract("a delta that is written through its token reaches the token's actor", "foundryvtt issue 12611", async () => {
  const actor = await make("Actor", { type: "opponent" });
  const scene = await make("Scene", { tokens: [{ actorId: actor.id, actorLink: false }] });
  const [token] = scene.tokens;
  await scene.updateEmbeddedDocuments("Token", [{ _id: token.id, delta: { system: { durable: 1 } } }]);
  equal([actor.system.durable, token.actor.system.durable], [0, 1]);
});

contract("an actor knows its tokens on scenes that are not in view", "typings: Actor", async () => {
  const actor = await make("Actor");
  const { tokens } = await make("Scene", { tokens: [{ actorId: actor.id, actorLink: true }] });
  equal(actor.getDependentTokens({ linked: true }), tokens.contents);
});

contract(
  "a message's model is asked before its deletion, and may update another message",
  "dnd5e: data/item/race",
  async () => {
    const [card, other] = [await make("ChatMessage", { type: "refresh" }), await make("ChatMessage")];
    replace(CONFIG.ChatMessage.dataModels.refresh.prototype, "_preDelete", async () => {
      await other.update({ content: "Told" });
    });
    await card.delete();
    equal([other.content, game.messages.has(card.id)], ["Told", false]);
  },
);

contract("a setting whose type is a field refuses what the field does", "assumed", async () => {
  await throws(() => game.settings.set("flex-edge", "houseRules", { checkOn: 99 }), /99/);
});

contract("the server notes who last changed a page", "typings: DocumentStatsField", async () => {
  const [page] = (await make("JournalEntry", { pages: [{ name: "Contract", type: "text" }] })).pages;
  await page.update({ name: "New" });
  equal(page._stats.lastModifiedBy, game.user.id);
});
