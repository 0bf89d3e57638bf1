import { expect, test } from "../../../support/table.ts";
import { answer, attack, button, give, spawn, uuidOf, vitals } from "../../cast.ts";
import { criticalCards, held, lines, loadDraw, setCriticals } from "../../critical-cards/cast.ts";
import { unfold } from "../../support.ts";

test("a roller mends a hit that settled itself, and a module's test has a purpose", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  const elaran = await uuidOf(gm, "Elaran");
  const [ogre] = await spawn(gm, { name: "Ogre", system: { health: { max: 9 } } });
  const [wolf] = await spawn(gm, { name: "Wolf", system: { health: { max: 3 } } });
  await give(
    gm,
    elaran,
    { type: "gear", name: "Scope", system: { edge: 1 } },
    { type: "gear", name: "Barbs", system: { edge: 1, vicious: 1 } },
  );
  await setCriticals(gm, "automatic");
  const id = await attack(player, elaran, [ogre], [5, 5], { skill: null });
  const card = player.card(id);
  const health = async () => {
    await table.settled();
    return [(await vitals(gm, ogre)).health, (await vitals(gm, wolf)).health];
  };
  expect(await health()).toEqual([8, 3]);

  await test.step("forgotten gear makes it 2 damage, which earns a critical", async () => {
    await gm.loadDice(6, [6]);
    await loadDraw(gm, 3, 0.5);
    await button(card, /Scope/).click();
    expect(await health()).toEqual([7, 3]);
    expect(await held(gm, ogre, "severity")).toEqual(["minor"]);
  });

  await test.step("mending it again keeps the critical's die and card", async () => {
    const before = await held(gm, ogre);
    await gm.loadDice(6, [1]);
    await button(card, /Barbs/).click();
    expect(await health()).toEqual([7, 3]);
    expect(await held(gm, ogre)).toEqual(before);
    expect(await lines(criticalCards(player).last())).toEqual(["d10 3", "Vicious +1", "Total 4"]);
  });

  await test.step("another target takes the same dice, and the first gets back all that it lost", async () => {
    await button(card, "Change target").click();
    await button(player.window("Choose a target"), /Wolf/).click();
    expect(await health()).toEqual([9, 1]);
    expect(await held(gm, ogre)).toEqual([]);
    await expect(card.locator(".fe-die")).toHaveText(["5", "5", "6", "1"]);
  });

  await test.step("a hit that the GM undoes waits for them, and once they settle it, it is theirs", async () => {
    await answer(gm, id, wolf, "undo");
    await button(await unfold(gm.card(id)), "Strike out Scope").click();
    expect(await health()).toEqual([9, 3]);
    await answer(gm, id, wolf, "take");
    expect(await health()).toEqual([9, 1]);
    await expect(card.locator("button:not(.fe-fold)")).toHaveCount(0);
  });

  await test.step("once its target has rested, a hit cannot be moved onto the fresh health", async () => {
    const later = player.card(await attack(player, elaran, [ogre], [5, 1], { skill: null }));
    await expect(later).toContainText("took 1 damage");
    await expect(button(later, "Change target")).toBeVisible();
    await gm.run((uuid) => fromUuidSync(uuid).system.rest(), ogre);
    await expect(later.locator("button:not(.fe-fold)")).toHaveCount(0);
  });

  await test.step("a purpose is applied by the GM's client, and again when its test changes", async () => {
    for (const seat of [gm, player]) {
      await seat.run(() => {
        CONFIG.FLEX_EDGE.purposes.lock = {
          label: ({ purpose }) => `To open: ${purpose.name}`,
          apply: async (test) => void (globalThis.opened ??= []).push(test.success),
          isApplied: () => false,
        };
      });
    }
    const options = { skill: "Archery", attack: null, purpose: { kind: "lock", name: "<b>Gate</b>" } };
    const lock = player.card(await attack(player, elaran, [ogre], [1, 1, 1, 1], options));
    await expect(lock).toContainText("To open: <b>Gate</b>");
    await gm.loadDice(6, [6]);
    await button(lock, /Scope/).click();
    expect(await health()).toEqual([9, 1]);
    expect(await gm.run(() => globalThis.opened)).toEqual([false, true]);

    const refusals = await player.run(() =>
      Promise.all(
        [{ purpose: "toString" }, { purpose: "escape" }, { purpose: 3 }, { purpose: "lock", attack: true }].map(
          (each) => game.system.api.rollTest(game.user.character, each).catch(({ message }) => message),
        ),
      ),
    );
    expect(refusals).toEqual([
      expect.stringContaining("“toString” is not a purpose"),
      expect.stringContaining("only be rolled from its card"),
      expect.stringContaining("purpose"),
      expect.stringContaining("cannot be an attack"),
    ]);
  });
});
