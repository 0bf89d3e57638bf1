import { contract, equal, isV14, listen, make, ok, replace } from "../harness.ts";

async function placed(count, actorLink = false) {
  const actor = await make("Actor", { items: [{ name: "Rope", type: "gear" }], prototypeToken: { actorLink } });
  const scene = await make("Scene");
  const data = (await actor.getTokenDocument()).toObject();
  const tokens = await scene.createEmbeddedDocuments(
    "Token",
    Array.from({ length: count }, () => ({ ...data })),
  );
  return { actor, scene, tokens };
}

async function fight(count) {
  const { actor, scene, tokens } = await placed(count);
  const combat = await make("Combat", { scene: scene.id });
  const data = tokens.map(({ id }, initiative) => ({ tokenId: id, sceneId: scene.id, actorId: actor.id, initiative }));
  return { combat, tokens, combatants: await combat.createEmbeddedDocuments("Combatant", data) };
}

contract("a linked token's actor is the world actor", "typings: TokenDocument", async () => {
  const { actor, tokens } = await placed(1, true);
  equal([tokens[0].actor, actor.isToken], [actor, false]);
});

contract("a synthetic actor shares the world actor's id, under its token's UUID", "assumed", async () => {
  const {
    actor,
    tokens: [token],
  } = await placed(1);
  equal([token.actor.id, token.actor.uuid, token.actor.token], [actor.id, `${token.uuid}.Actor.${actor.id}`, token]);
  equal(await fromUuid(token.actor.uuid), token.actor);
});

contract("a synthetic actor changes alone, and otherwise follows the world actor", "typings: ActorDelta", async () => {
  const { actor, tokens } = await placed(2);
  const heard = [];
  listen("updateActor", ({ uuid }) => void heard.push(uuid));
  await tokens[0].actor.update({ name: "Own" });
  equal([heard, actor.name], [[tokens[0].actor.uuid], "Contract"]);
  await actor.update({ name: "Base", "flags.world.shared": 1 });
  equal(
    tokens.map((token) => [token.actor.name, token.actor.getFlag("world", "shared")]),
    [
      ["Own", 1],
      ["Base", 1],
    ],
  );
});

contract("a synthetic actor's items are changed, added and deleted on it alone", "typings: ActorDelta", async () => {
  const {
    actor,
    tokens: [first, second],
  } = await placed(2);
  const names = ({ items }) => items.map(({ name }) => name).sort();
  await first.actor.items.getName("Rope").update({ name: "Cord" });
  await first.actor.createEmbeddedDocuments("Item", [{ name: "Lamp", type: "gear" }]);
  await second.actor.items.getName("Rope").delete();
  await actor.createEmbeddedDocuments("Item", [{ name: "Map", type: "gear" }]);
  equal([first.actor, second.actor, actor].map(names), [["Cord", "Lamp", "Map"], ["Map"], ["Map", "Rope"]]);
});

contract("an unsaved token's delta is set in the generation's own way", "dnd5e: documents/token", async () => {
  const delta = () => ({ name: "Own" });
  listen("preCreateToken", (token) => {
    if (isV14()) token.updateSource({ delta: delta() });
    else token.delta.updateSource(delta());
  });
  equal((await placed(1)).tokens[0].actor.name, "Own");
});

contract("a token whose actor is deleted has none", "typings: TokenDocument", async () => {
  const { actor, tokens } = await placed(1, true);
  await actor.delete();
  equal(tokens[0].actor, null);
});

contract(
  "the defeated status is toggled once, and defeats that combatant alone",
  "typings: Actor, Combatant",
  async () => {
    const {
      tokens: [{ actor }],
      combatants,
    } = await fight(2);
    const toggle = (active) =>
      actor.toggleStatusEffect(CONFIG.specialStatusEffects.DEFEATED, { active, overlay: true });
    await toggle(true);
    equal(
      [await toggle(true), actor.effects.size, combatants.map(({ isDefeated }) => isDefeated)],
      [true, 1, [true, false]],
    );
    equal([await toggle(false), actor.statuses.size], [false, 0]);
  },
);

contract("turns run from the highest initiative down, and wrap into the next round", "typings: Combat", async () => {
  const { combat, tokens, combatants } = await fight(2);
  equal([combat.turns, combat.started], [combatants.toReversed(), false]);
  equal(combat.getCombatantsByActor(tokens[0].actor), [combatants[0]]);
  await combat.startCombat();
  await combat.nextTurn();
  equal([combat.round, combat.combatant], [1, combatants[0]]);
  await combat.nextTurn();
  equal([combat.round, combat.turn], [2, 0]);
});

contract(
  "endCombat resolves when declined, and deleteCombat still sees the combatants",
  "typings: Combat",
  async () => {
    const { combat, tokens } = await fight(1);
    replace(foundry.applications.api.DialogV2, "confirm", async () => false);
    await combat.endCombat();
    ok(game.combats.has(combat.id));
    let actors;
    listen("deleteCombat", ({ combatants }) => void (actors = combatants.map(({ actor }) => actor)));
    await combat.delete();
    equal(actors, [tokens[0].actor]);
  },
);

contract("core's rollInitiative posts a message", "typings: Combat", async () => {
  const { combat, combatants } = await fight(1);
  const posted = [];
  listen("preCreateChatMessage", (message) => posted.push(message.rolls[0].total) < 0);
  await Combat.prototype.rollInitiative.call(combat, combatants[0].id, { formula: "7" });
  equal([combatants[0].initiative, posted], [7, [7]]);
});

contract("appendNumber numbers an unlinked token", "typings: PrototypeToken", async () => {
  const actor = await make("Actor", { prototypeToken: { actorLink: false, appendNumber: true } });
  equal((await actor.getTokenDocument()).name, "Contract (1)");
});

contract("a new portrait replaces a default token image, and no other", "foundryvtt issue 8241", async () => {
  const actor = await make("Actor");
  // Core's own step, without what a system adds to it.
  replace(actor, "_preUpdate", Actor.prototype._preUpdate);
  await actor.update({ img: "icons/svg/sword.svg" });
  equal(actor.prototypeToken.texture.src, "icons/svg/sword.svg");
  await actor.update({ "prototypeToken.texture.src": "icons/svg/book.svg" });
  await actor.update({ img: "icons/svg/shield.svg" });
  equal(actor.prototypeToken.texture.src, "icons/svg/book.svg");
});

contract("a hook is told of a bar's edit, and can cancel it", "typings: hooks", async () => {
  const actor = await make("Actor");
  const { value } = actor.system.health;
  let heard;
  listen("modifyTokenAttribute", (...args) => {
    heard = args;
    return false;
  });
  await Actor.prototype.modifyTokenAttribute.call(actor, "health", -1, true, true);
  const edit = { attribute: "health", value: -1, isDelta: true, isBar: true };
  equal([heard, actor.system.health.value], [[edit, { "system.health.value": value - 1 }, actor], value]);
});

contract("a scene's image is its own on V13, and its level's on V14", "typings: Scene, Level", async () => {
  const src = "icons/svg/book.svg";
  const old = await make("Scene", { background: { src }, tokens: [{ name: "Contract" }] });
  if (!isV14()) return equal(old.background.src, src);
  equal([old.initialLevel.id, old.tokens.contents[0].level], ["defaultLevel0000", "defaultLevel0000"]);
  equal(old.initialLevel.background.src, null);
  const scene = await make("Scene", { levels: [{ name: "Ground", background: { src } }] });
  return equal(scene.initialLevel.background.src, src);
});
