import { expect, test } from "../../../support/table.ts";
import { ARMOR, button, change, clickTogether, give, spawn, uuidOf } from "../../cast.ts";
import { lastCard, notice } from "../../support.ts";
import { deleteToken, gear, gift, restoreToken, stacks, startCombat } from "./cast.ts";

const ITEMS = [
  gear("Cleaver", { weapon: true, edge: 1 }),
  gear("Coin", { quantity: 30 }),
  gear("Idol"),
  ARMOR,
  // As a world of format 1 holds it.
  gear("Bite", { slug: "bite", weapon: true }),
  gear("Dart", { quantity: 0 }),
];

test("the GM offers a fallen opponent's gear, and each piece is taken once", async ({ table }) => {
  const [gm, one, two] = [await table.join("gm"), await table.join("player1"), await table.join("player2")];
  const [elaran, thrack] = [await uuidOf(gm, "Elaran"), await uuidOf(gm, "Thrack")];
  const [orc, survivor] = await spawn(gm, { name: "Orc", items: ITEMS }, 2);
  const both = async (name) => [...(await stacks(gm, elaran, name)), ...(await stacks(gm, thrack, name))];
  const lootCards = () => gm.run(() => game.messages.filter(({ type }) => type === "loot").map(({ id }) => id));
  await startCombat(gm, "Orc");
  await change(gm, orc, { "system.health.value": 0 });
  let card;

  await test.step("one click on its sheet offers all but its bite, and armor waits for the end of the combat", async () => {
    const sheet = await gm.showSheet(orc);
    expect(await table.cost(() => button(sheet, "Offer loot").click())).toEqual({ clicks: 1, writes: 1 });
    await gm.closeWindow(sheet);
    await expect(one.cards.last().locator("strong")).toHaveText(["Cleaver", "30 × Coin", "Idol", "Mail"]);
    await button(one.cards.last(), "Take Mail").click();
    await notice(one, "only the GM can move armor");
  });

  await test.step("the end of the fight offers it again, from the fallen alone and on one card", async () => {
    await gm.run(async () => (await game.combats.contents[0].delete()).id);
    await table.settled();
    await expect(button(one.cards.last(), "Offer loot")).toHaveCount(0);
    await button(gm.cards.last(), "Offer loot").click();
    await table.settled();
    card = (await lastCard(gm)).id;
    expect(await lootCards()).toEqual([card]);
    await expect(button(one.card(card), /^Take (?!some)/)).toHaveCount(4);
  });

  await test.step("two takers get one piece between them", async () => {
    await clickTogether(button(one.card(card), "Take Cleaver"), button(two.card(card), "Take Cleaver"));
    await expect(two.card(card)).toContainText(/Taken by (Elaran|Thrack)/);
    await table.settled();
    expect([await both("Cleaver"), await stacks(gm, orc, "Cleaver")]).toEqual([[1], []]);
    expect(await stacks(gm, survivor, "Cleaver")).toEqual([1]);
  });

  await test.step("what the GM has handed out stays off the card when the token is deleted, and the rest stays on", async () => {
    expect(await gift(gm, orc, "Idol", thrack)).toBe("done");
    expect(await gift(gm, orc, "Coin", thrack, 10)).toBe("done");
    await deleteToken(gm, orc);
    await table.settled();
    await expect(button(one.card(card), /^Take (?!some)/)).toHaveCount(2);
    await button(one.card(card), "Take 20 × Coin").click();
    await expect.poll(() => both("Coin")).toEqual([20, 10]);
    await expect(one.card(card)).toContainText("Orc");
  });

  await test.step("a deleted card loses nothing, even if the GM's tab closed half-way through a take", async () => {
    const sheet = await gm.showSheet(survivor);
    await button(sheet, "Offer loot").click();
    await table.settled();
    const { id } = await lastCard(gm);
    const cut = table.cut("gm", { when: "after", write: 2 });
    await button(two.card(id), "Take Idol").click();
    await cut;
    const gm2 = await table.join("gm2");
    await table.settled();
    await expect(two.card(id)).toContainText("Taken by Thrack");
    await gm2.run(async (message) => (await game.messages.get(message).delete()).id, id);
    expect(await stacks(gm2, thrack, "Idol")).toEqual([2]);
    expect([await stacks(gm2, survivor, "Idol"), await stacks(gm2, survivor, "Coin")]).toEqual([[], [30]]);

    await test.step("gear of a compendium is offered from its sheet, and the GM says who takes it", async () => {
      const bow = await gm2.run(
        async () => (await game.packs.get("flex-edge.gear-en").getDocuments({ name: "Longbow" }))[0].uuid,
      );
      await button(await gm2.showSheet(bow), "Give Longbow").click();
      await button(gm2.window("Give Longbow"), "Offer as loot").click();
      await button(gm2.cards.last(), "Take Longbow").click();
      await button(gm2.window("Who takes Longbow?"), "Thrack").click();
      await expect.poll(() => stacks(gm2, thrack, "Longbow")).toEqual([1]);
    });
  });
});

test("loot is shared and undone, and is neither made nor lost, whatever is deleted", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const [elaran, thrack] = [await uuidOf(gm, "Elaran"), await uuidOf(gm, "Thrack")];
  const counts = async (name, ...holders) => {
    await table.settled();
    return Promise.all(holders.map((holder) => stacks(gm, holder, name)));
  };
  const offer = async (holder) => {
    const sheet = await gm.showSheet(holder);
    await button(sheet, "Offer loot").click();
    await gm.closeWindow(sheet);
    await table.settled();
    return (await lastCard(gm)).id;
  };
  const click = async (seat, card, label) => {
    await button(seat.card(card), label).click();
    await table.settled();
  };
  const items = [gear("Gem", { quantity: 7 }), gear("Potion", { quantity: 5 }), gear("Wand"), gear("Crown")];
  const [chest] = await spawn(gm, { name: "Chest", items }, 2);
  const card = await offer(chest);

  await test.step("a player takes some Gems, and the GM splits the rest evenly", async () => {
    await expect(button(player.card(card), /^Split/)).toHaveCount(0);
    await click(player, card, "Take some: Gem");
    await expect(player.window("Take Gem").getByLabel("Quantity")).toBeFocused();
    await player.page.keyboard.type("2");
    await player.page.keyboard.press("Enter");
    await expect(gm.card(card)).toContainText("Elaran took 2");
    await click(gm, card, "Split evenly: Gem");
    expect(await counts("Gem", chest, elaran, thrack)).toEqual([[1], [4], [2]]);
    await expect(button(player.card(card), "Take Gem")).toBeVisible();
  });

  await test.step("the GM undoes a take, even the last of a stack, and it is on offer again", async () => {
    await click(player, card, "Take Crown");
    await expect(button(player.card(card), /^Undo/)).toHaveCount(0);
    await click(gm, card, "Undo: Crown, Taken by Elaran");
    await click(gm, card, "Undo: Gem, Thrack took 2");
    expect(await counts("Crown", chest, elaran)).toEqual([[1], []]);
    expect(await counts("Gem", chest, thrack)).toEqual([[3], []]);
  });

  let deleted;
  await test.step("5 Potions and a Wand are cut to 1 and none, and the token is deleted", async () => {
    await gm.run(async (uuid) => {
      const { items: held } = fromUuidSync(uuid);
      await held.getName("Potion").update({ "system.quantity": 1 });
      await held.getName("Wand").delete();
    }, chest);
    deleted = await deleteToken(gm, chest);
    await table.settled();
    await expect(player.card(card).locator(".fe-piece:not(.taken) strong")).toHaveText(["3 × Gem", "Potion", "Crown"]);
  });

  await test.step("a restored token lacks what was taken and has what was put back, even with the card deleted", async () => {
    for (const name of ["Crown", "Potion"]) await click(player, card, `Take ${name}`);
    await click(gm, card, "Undo: Potion, Elaran took 1");
    await button(gm.card(card), "Undo: Gem, Elaran took 2").first().click();
    await expect(button(player.card(card), "Take 5 × Gem")).toBeVisible();
    await table.settled();
    await gm.run(async (id) => (await game.messages.get(id).delete()).id, card);
    await restoreToken(gm, deleted);
    expect(await counts("Crown", chest, elaran)).toEqual([[], [1]]);
    expect(await counts("Potion", chest, elaran)).toEqual([[1], []]);
    expect(await counts("Gem", chest, elaran)).toEqual([[5], [2]]);
  });

  await test.step("an opponent in the sidebar offers the gear of its only token, once", async () => {
    const [token] = await spawn(gm, { name: "Miser", items: [gear("Ruby")] });
    const miser = await uuidOf(gm, "Miser");
    await click(player, await offer(miser), "Take Ruby");
    expect(await counts("Ruby", token, elaran)).toEqual([[], [1]]);
    await expect(button(await gm.showSheet(miser), "Offer loot")).toHaveCount(0);
  });

  await test.step("two parts of a stack are on offer side by side, and too few cannot be split", async () => {
    await give(gm, chest, gear("Pearl", { quantity: 3 }));
    const pearls = await gm.run((uuid) => fromUuidSync(uuid).items.getName("Pearl").uuid, chest);
    const sheet = await gm.showSheet(pearls);
    const cards = [];
    for (const amount of ["2", "2"]) {
      await button(sheet, "Give Pearl").click();
      await gm.window("Give Pearl").getByLabel("Quantity").fill(amount);
      await button(gm.window("Give Pearl"), "Offer as loot").click();
      await expect(gm.window("Give Pearl")).toHaveCount(0);
      cards.push((await lastCard(gm)).id);
    }
    await gm.run(async () => (await Actor.create({ name: "Pip", type: "character", ownership: { default: 3 } })).id);
    await gm.run(() =>
      game.settings.set("flex-edge", "party", { allies: [game.actors.getName("Pip").uuid] }).then(Boolean),
    );
    await click(gm, cards[0], "Split evenly: Pearl");
    await notice(gm, "2 left, for a party of 3");
    await deleteToken(gm, chest);
    await click(player, cards[0], "Take 2 × Pearl");
    await expect(player.card(cards[1]).locator("strong")).toHaveText("Pearl");

    await test.step("a card outlasts the GM who posted it", async () => {
      const gm2 = await table.join("gm2");
      const id = await gm.run(() => game.user.id);
      await gm.leave();
      await gm2.run(async (user) => (await game.users.get(user).delete()).id, id);
      await click(player, cards[1], "Take Pearl");
      expect(await stacks(player, elaran, "Pearl")).toEqual([3]);
    });
  });
});
