import { contract, equal, make, ok } from "../harness.ts";
import { loadDice, PLAY, shows } from "./support.ts";

const SWORDS = { name: "Swords", type: "skill", system: { rank: 1, combat: true } };
const MAIL = { name: "Mail", type: "gear", system: { armor: 1 } };

/** One Check die and one Edge die, so never the three successes that would earn a critical. */
async function attack(target, face: "highest" | "lowest") {
  const attacker = await make("Actor", { items: [SWORDS] });
  await loadDice("d6", face);
  const options = { skill: "Swords", situation: "disadvantage", targets: [target], mode: "public" };
  return game.system.api.rollTest(attacker, options);
}

contract("Flex Edge: a test counts its successes, and its card is drawn", PLAY, async () => {
  const target = await make("Actor");
  const [passed, failed] = [await attack(target, "highest"), await attack(target, "lowest")];
  equal(
    [passed, failed].map(({ rolls, system }) => [rolls[0].total, system.successes]),
    [
      [2, 2],
      [0, 0],
    ],
  );
  await shows(passed, "Swords");
});

contract("Flex Edge: a hit is taken, undone, and then stopped by armor", PLAY, async () => {
  const { resolveHit, undoHit } = game.system.api;
  const target = await make("Actor", { items: [MAIL] });
  const vitals = () => [target.system.health.value, target.system.armor.value];
  const message = await attack(target, "highest");
  await resolveHit(message, target, "take");
  equal(vitals(), [4, 1]);
  await undoHit(message, target);
  equal(vitals(), [5, 1]);
  await resolveHit(message, target, "armor");
  equal(vitals(), [5, 0]);
});

contract("Flex Edge: a critical gives its victim a card from the right deck", PLAY, async () => {
  const victim = await make("Actor");
  await loadDice("d10", "highest");
  const message = await game.system.api.drawCritical(victim, { mode: "public" });
  const [card, another] = victim.items.filter(({ type }) => type === "critical");
  ok(card && !another, "that the victim holds one card");
  equal([message.rolls[0].total, card.system.severity], [10, "major"]);
  await shows(message, card.name);
});
