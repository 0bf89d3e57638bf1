import { expect, test } from "../../../support/table.ts";
import { ARMOR, button, change, clickTogether, spawn, uuidOf } from "../../cast.ts";
import { lastCard, notice } from "../../support.ts";
import { gear, gift, stacks, startCombat } from "./cast.ts";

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
  const deleteToken = (uuid) => gm.run(async (actor) => (await fromUuidSync(actor).token.delete()).id, uuid);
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
    await expect(button(one.card(card), /^Take/)).toHaveCount(4);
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
    await deleteToken(orc);
    await table.settled();
    await expect(button(one.card(card), /^Take/)).toHaveCount(2);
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
