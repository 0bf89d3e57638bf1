import { contract, equal, make } from "../harness.ts";
import { loadDice, PLAY, shows } from "./support.ts";

contract("Roll for Fudge: a roll is opposed and fails, and its points buy a skill", PLAY, async () => {
  const { rollFudge, opposeFudge, buySkill } = game.system.api;
  const actor = await make("Actor", { type: "fudge" });
  const [skill] = actor.items;

  await loadDice("df", "lowest");
  const failed = await rollFudge(actor, { skill, mode: "public" });
  equal([failed.rolls[0].total, actor.system.points], [-4, 0]);
  await opposeFudge(failed, { level: 1 });
  equal(actor.system.points, 2);
  await shows(failed, skill.name);

  await loadDice("df", "highest");
  const passed = await rollFudge(actor, { skill, opposition: -1, mode: "public" });
  const bought = await buySkill(passed, { name: "Climb" });
  equal([bought.parent, bought.name, bought.system.level, actor.system.points], [actor, "Climb", 1, 1]);
});
