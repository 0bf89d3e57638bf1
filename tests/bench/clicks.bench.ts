import { attack, button, change, spawn, TWO_DAMAGE, uuidOf } from "../scenarios/cast.ts";
import { test } from "../support/table.ts";

test("clicks and document writes", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  const elaran = await uuidOf(gm, "Elaran");
  const [bandit] = await spawn(gm, {});
  const costs = {};
  const measure = async (name, ...clicks) => {
    costs[name] = await table.cost(async () => {
      for (const each of clicks) {
        await each.click();
        await table.settled();
      }
    });
  };

  const sheet = await player.showSheet(elaran);
  await measure("a roll", button(sheet, /^Stealth/));
  await player.closeWindow(sheet);

  const id = await attack(gm, bandit, [elaran], TWO_DAMAGE);
  await measure("a hit", button(player.card(id), /^Take it/));
  await measure("an undo", button(player.card(id), "Undo"));
  await change(gm, elaran, { "system.health.value": 2 });
  await measure("a hit that defeats", button(player.card(id), /^Take it/));
  await gm.loadDice(10, [1]);
  await measure("a critical", gm.card(id).locator("[data-flex-action=drawCritical]"));

  const create = async () => (await Actor.create({ name: "Pip", type: "fudge", ownership: { default: 3 } })).uuid;
  const pip = await gm.run(create);
  await table.settled();
  const skill = button(await player.showSheet(pip), /^Do Anything/);
  const fail = async (opposing) => {
    await player.loadDice("f", [-1, 0, 0, 0]);
    await opposing.loadDice("f", [1, 0, 0, 0]);
  };
  await fail(gm);
  await measure(
    "a failed Fudge roll, set by the GM",
    skill,
    gm.cards.last().locator('[data-flex-action=level][data-level="0"]'),
  );
  await gm.setSetting("flex-edge.defaultOpposition", "fair");
  await fail(player);
  await measure("the same, with a default level", skill);
  console.table(costs);
});
