import { contract, equal, make, ok } from "../harness.ts";
import { loadDice, PLAY, shows, until } from "./support.ts";

const mode = "public";
const health = (actor): number => actor.system.health.value;

async function unlinked(data: object = {}) {
  const actor = await make("Actor", data);
  const [token] = (await make("Scene", { tokens: [{ actorId: actor.id, actorLink: false }] })).tokens;
  return { actor, token };
}

contract("Flex Edge: harm is taken by one token, and healing gives some back", PLAY, async () => {
  const { harm, heal, resolveHit } = game.system.api;
  const { actor, token } = await unlinked();
  const message = await harm([token.actor], { amount: 3, label: "A fall", mode });
  await resolveHit(message, token.actor, "take");
  equal([token.actor, actor].map(health), [2, 5]);
  await shows(message, "A fall");
  await heal([token.actor], { amount: 1, mode });
  equal(health(token.actor), 3);
});

contract("Flex Edge: a macro that hurts an actor in the sidebar leaves its tokens unhurt", PLAY, async () => {
  const { actor, token } = await unlinked();
  await actor.update({ "system.health.value": 1 });
  equal([actor, token.actor].map(health), [1, 5]);
});

contract("Flex Edge: a volley rolls each attack, and its hits are taken one by one", PLAY, async () => {
  const { rollVolley, resolveHit } = game.system.api;
  const hydra = await make("Actor", { type: "opponent", system: { attacks: 2, level: 1 } });
  const target = await make("Actor", { name: "Target" });
  await loadDice("d6", "highest");
  // At a disadvantage, so never the three successes that would earn a critical.
  const message = await rollVolley([hydra], { targets: [target], situation: "disadvantage", mode });
  equal([message.rolls.length, message.system.hits.length], [2, 2]);
  for (const left of [4, 3]) {
    await resolveHit(message, target, "take");
    equal(health(target), left);
  }
  await shows(message, "Target");
});

contract("Flex Edge: an ability spends a use, which comes back with armor when the combat ends", PLAY, async () => {
  const { token } = await unlinked({
    items: [
      { name: "Roar", type: "ability", system: { uses: 1, description: "<p>All hear it.</p>" } },
      { name: "Mail", type: "gear", system: { armor: 1 } },
    ],
  });
  const roar = () => token.actor.items.getName("Roar");
  const left = () => [roar().system.usesLeft, token.actor.system.armor.value];
  const combatants = [{ tokenId: token.id, sceneId: token.parent.id, actorId: token.actorId }];
  const combat = await make("Combat", { scene: token.parent.id, combatants });
  await shows(await game.system.api.rollItem(roar(), { mode }), "All hear it.");
  await token.actor.modifyTokenAttribute("armor", -1, true);
  equal(left(), [0, 0]);
  const refreshed = until("createChatMessage", ({ type }) => type === "refresh");
  const forgotten = until("updateSetting", () => game.settings.get("flex-edge", "endedFights").length === 0);
  await combat.delete();
  await Promise.all([refreshed, forgotten]);
  equal(left(), [1, 1]);
});

contract("Flex Edge: a gift leaves one stack and joins another", PLAY, async () => {
  const torches = (quantity: number) => ({ items: [{ name: "Torch", type: "gear", system: { quantity } }] });
  const [giver, { token }] = [await make("Actor", torches(3)), await unlinked(torches(1))];
  await game.system.api.giveGear(giver.items.getName("Torch"), token.actor, { quantity: 2 });
  equal(
    [giver, token.actor].map(({ items }) => items.map(({ system }) => system.quantity)),
    [[1], [3]],
  );
});

contract("Flex Edge: a condition and an effect each change a test's dice", PLAY, async () => {
  const actor = await make("Actor");
  const dice = async () => {
    const { check, edge } = (await game.system.api.rollTest(actor, { targets: [], mode })).system.pool;
    return { check, edge };
  };
  const plain = await dice();
  const change = { key: "system.bonus.edge", value: "2" };
  const shape =
    game.release.generation >= 14
      ? { system: { changes: [{ ...change, type: "add" }] } }
      : { changes: [{ ...change, mode: 2 }] };
  await actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Blessing", ...shape }]);
  equal(await dice(), { ...plain, edge: plain.edge + 2 });
  await actor.toggleStatusEffect("shaken");
  ok((await dice()).check < plain.check, "that Shaken takes a Check die");
});
