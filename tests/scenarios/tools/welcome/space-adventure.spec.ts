import { expect, test } from "../../../support/table.ts";
import { button, uuidOf, vitals } from "../../cast.ts";
import { stacks } from "../../flex-edge/gear/cast.ts";

test.use({ world: "empty", brandNew: true });

/** Faces for two Check dice and one Edge die. */
const [HIT, MISS] = [
  [5, 1, 1],
  [1, 1, 1],
];

test("the space adventure plays from its pages: the lasers, the mob, the boss and the loot", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  await player.run(() => {
    ui.sidebar.expand();
    ui.chat.activate();
  });
  await gm.run(
    async (userId) => {
      const ready = await game.packs.get("flex-edge.characters-en").getDocuments();
      const data = ready.find(({ system }) => system.slug === "bex").toObject();
      const actor = await Actor.create({ ...data, ownership: { default: 0, [userId]: 3 } });
      await game.users.get(userId).update({ character: actor.id });
    },
    await player.run(() => game.user.id),
  );
  const bex = await uuidOf(gm, "Bex Amadou");
  const journal = gm.window("The Night Shift at Halfpenny");
  const state = async () => {
    await table.settled();
    const { health, armor } = await vitals(gm, bex);
    return { health, armor };
  };

  await test.step("a world in space is offered it first, and the import puts the crew aboard", async () => {
    const offers = gm.cards.first().locator("[data-flex-action=importAdventure]");
    await expect(offers).toHaveText([/starter/, /space/, /Roll for Fudge/]);
    await button(gm.cards.first(), "Space").click();
    await expect(offers).toHaveText([/space/, /starter/, /Roll for Fudge/]);
    await offers.first().click();
    await expect(journal).toContainText("Before You Start");
    await expect(player.tokens).toHaveCount(12);
    expect(await gm.run(() => game.actors.getName("Second Notice").system.crew)).toEqual([bex]);
  });

  await test.step("the lasers cost the GM one click, and burn whoever fails", async () => {
    await journal.locator(".content-link", { hasText: "4. Office Hours" }).click();
    await journal.locator('[data-command="/test Acrobatics damage=2"]').click();
    await expect(player.cards.last()).toContainText("Whoever fails takes 2 damage");
    await player.loadDice(6, [1, 1]);
    await button(player.cards.last(), /^No skill/).click();
    await button(player.cards.last(), /^Take/).click();
    expect(await state()).toEqual({ health: 3, armor: 1 });
    await gm.closeWindow(journal);
  });

  await test.step("the riveters fire one volley", async () => {
    const riveters = [1, 2, 3].map((number) => `Riveter (${number})`);
    await gm.target("Bex Amadou");
    await gm.select(...riveters);
    await gm.loadDice(6, [...HIT, ...MISS, ...HIT]);
    await button(await gm.openHud(riveters[0]), /^Attack, /).click();
    await expect(player.cards.last()).toContainText(/2 hits\s+Volley · 3 attacks/);
    await button(player.cards.last(), "Settle all").click();
    expect(await state()).toEqual({ health: 2, armor: 0 });
  });

  await test.step("the boss's Lock Out hits, and its link leaves the victim exposed", async () => {
    const sheet = await gm.openTokenSheet("The Night Shift");
    await gm.loadDice(6, [...HIT, 1, 1]);
    await button(sheet, /^Lock Out/)
      .first()
      .click();
    await expect(player.cards.last()).toContainText("It tags you as faulty equipment");
    await button(player.cards.last(), /^Take/).click();
    await button(gm.cards.last(), "Exposed: Bex Amadou").click();
    expect(await state()).toEqual({ health: 1, armor: 0 });
    expect(await gm.run((uuid) => [...fromUuidSync(uuid).statuses], bex)).toEqual(["exposed"]);
    await gm.closeWindow(sheet);
  });

  await test.step("the vault is offered from the sheet that the journal opens, and what is taken moves", async () => {
    const cashier = await gm.run(() => game.actors.getName("The Cashier").uuid);
    const token = await gm.run(() => canvas.scene.tokens.getName("The Cashier").actor.uuid);
    await button(await gm.showSheet(cashier), "Offer loot").click();
    const loot = player.cards.last();
    await expect(loot.locator(".fe-gift strong")).toHaveText([
      "Payroll Crystal",
      "6 × Gold Bar",
      "3 × Stim Patch",
      "Deflector",
    ]);
    await button(loot, "Take 6 × Gold Bar").click();
    await expect(loot).toContainText("Taken by Bex Amadou");
    await table.settled();
    expect(await stacks(player, bex, "Gold Bar")).toEqual([6]);
    expect([await stacks(gm, cashier, "Gold Bar"), await stacks(gm, token, "Gold Bar")]).toEqual([[], []]);
  });
});
