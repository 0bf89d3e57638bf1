import { expect, test } from "../../../support/table.ts";
import { attack, button, change, give, spawn, uuidOf } from "../../cast.ts";
import { health, post, rest } from "../../changes.ts";
import { unfold } from "../../support.ts";

const charm = (name: string) => ({ type: "gear", name, system: { edge: 1 } });

test("an old card changes nothing", async ({ table }) => {
  const [gm, roller, friend] = [await table.join("gm"), await table.join("player1"), await table.join("player2")];
  const [elaran, thrack] = [await uuidOf(gm, "Elaran"), await uuidOf(gm, "Thrack")];
  await give(gm, elaran, charm("Charm"));
  const fail = (options = {}, targets = []) =>
    attack(roller, elaran, targets, [1, 1], { attack: false, skill: null, ...options });
  const offers = async (id: string) => {
    await table.settled();
    const buttons = [
      button(friend.card(id), "Help"),
      button(roller.card(id), /^Add Charm/),
      button(await unfold(roller.card(id)), /^Make it a/),
    ];
    return Promise.all(buttons.map(async (each) => (await each.count()) > 0));
  };

  await test.step("help and forgotten gear end with the roller's next test, and other corrections with their Rest", async () => {
    const id = await fail();
    expect(await offers(id)).toEqual([true, true, true]);
    await fail();
    expect(await offers(id)).toEqual([false, false, true]);
    await rest(roller, elaran);
    expect(await offers(id)).toEqual([false, false, false]);
    await gm.loadDice(6, [6]);
    await button(gm.card(id), /^Add Charm/).click();
    await expect(roller.card(id), "the GM can always correct a card").toContainText("Success");
  });

  await test.step("gear that is typed after the roll was not forgotten", async () => {
    const id = await fail();
    await give(roller, elaran, charm("Afterthought"));
    await table.settled();
    await expect(button(roller.card(id), /^Add (Charm|Afterthought)/)).toHaveText([/Charm/]);
  });

  await test.step("a friend who has rested cannot help with a healing from before", async () => {
    await change(gm, thrack, { "system.health.value": 2 });
    const id = await fail({ heals: true }, [thrack]);
    expect(await offers(id)).toEqual([true, true, true]);
    await rest(friend, thrack);
    await change(gm, thrack, { "system.health.value": 2 });
    expect(await offers(id)).toEqual([false, true, true]);
    await roller.loadDice(6, [6]);
    await gm.loadDice(6, [6]);
    await button(roller.card(id), /^Add Charm/).click();
    await expect(roller.card(id)).toContainText("Thrack not healed");
    expect(await health(gm, thrack)).toBe(2);
  });

  await test.step("the end of a fight closes a card too", async () => {
    const id = await fail();
    await gm.toggleCombat("Elaran");
    await gm.tracker("startCombat");
    await gm.endCombat();
    await gm.openTab("chat");
    expect(await offers(id)).toEqual([false, false, false]);
  });
});

test("the dice and the words are right", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const elaran = await uuidOf(gm, "Elaran");

  await test.step("gear that is stowed, broken or used up loses its effect", async () => {
    const effects = [{ name: "Keen", transfer: true, changes: [{ key: "system.bonus.edge", mode: 2, value: "1" }] }];
    await give(gm, elaran, { type: "gear", name: "Amulet", effects });
    const dice = await player.run(async (uuid) => {
      const actor = fromUuidSync(uuid);
      const seen = [];
      for (const state of [{ stowed: true }, { broken: true }, { quantity: 0 }, {}]) {
        await actor.items.getName("Amulet").update({ system: { stowed: false, broken: false, quantity: 1, ...state } });
        seen.push(actor.system.bonus.edge);
      }
      return seen;
    }, elaran);
    expect(dice).toEqual([0, 0, 0, 1]);
  });

  await test.step("a healing says what it really gave", async () => {
    await change(gm, elaran, { "system.health.value": 4 });
    await expect(player.card(await post(gm, "heal", elaran, 2))).toContainText("Elaran healed for 1 health");
    await expect(player.card(await post(gm, "heal", elaran, 2))).toContainText("Elaran already at full health");
  });

  await test.step("players see no card of a hidden boss's healing", async () => {
    const [boss] = await spawn(gm, { name: "Lich" });
    await change(gm, boss.replace(/\.Actor\.\w+$/, ""), { hidden: true });
    await change(gm, boss, { "system.health.value": 1 });
    const id = await post(gm, "heal", boss, 2);
    await table.settled();
    await expect(player.card(id)).toHaveCount(0);
    expect(await health(gm, boss)).toBe(3);
  });

  const cart = await gm.run(
    async (crew) => (await Actor.create({ name: "Cart", type: "vehicle", system: { crew } })).uuid,
    [elaran],
  );

  await test.step("a duplicated vehicle has no crew, and its new name reaches its tokens", async () => {
    const copy = await gm.run(async (uuid) => {
      const made = await fromUuidSync(uuid).clone({ name: "Cart (Copy)" }, { save: true, addSource: true });
      await made.update({ name: "Wagon" });
      return [made.prototypeToken.name, made.system.crew];
    }, cart);
    expect(copy).toEqual(["Wagon", []]);
  });

  await test.step("a crew's sheet names their hidden vehicle, and marks a wreck", async () => {
    await gm.run(async (uuid) => {
      const token = await fromUuidSync(uuid).getTokenDocument({ x: 500, y: 100, hidden: true });
      await game.scenes.active.createEmbeddedDocuments("Token", [token.toObject()]);
    }, cart);
    const aboard = (await player.showSheet(elaran)).locator(".fe-vehicles");
    await expect(aboard).toContainText("Cart");
    await expect(aboard).not.toContainText("Out of the fight");
    await change(gm, cart, { "system.health.value": 0 });
    await expect(aboard).toContainText("Out of the fight");
  });
});
