import { expect, test } from "../../../support/table.ts";
import { button, change, give, spawn, uuidOf } from "../../cast.ts";
import { messageCount, notice } from "../../support.ts";
import { gear, gift, stacks } from "./cast.ts";

test("a change of quantity overwrites no other, on a slow line, with a GM and with none", async ({ table }) => {
  const gm = await table.join("gm");
  const [player, friend] = [await table.join("player1", { lag: "10-40" }), await table.join("player2")];
  const [elaran, thrack] = [await uuidOf(gm, "Elaran"), await uuidOf(gm, "Thrack")];
  await give(gm, elaran, gear("Torch", { quantity: 9 }));
  await give(gm, thrack, gear("Torch", { quantity: 50 }));
  await table.settled();
  const sheet = await player.showSheet(elaran);
  await button(sheet, "About Torch").click();

  const useOne = (clickCount = 1) => button(sheet, /^Use one Torch/).click({ clickCount });
  const type = async (text) => {
    await sheet.getByLabel("Quantity").fill(text);
    await sheet.getByLabel("Quantity").press("Tab");
  };
  const giveTen = async () => expect(await gift(friend, thrack, "Torch", elaran, 10)).toBe("done");
  const setTo = (quantity) =>
    friend.run(
      (given) =>
        fromUuidSync(given.elaran).items.getName("Torch").update({ "system.quantity": given.quantity }).then(Boolean),
      { elaran, quantity },
    );
  /** The player acts on what their tab last heard, and the other change reaches the server first. */
  const race = async (act, other = async () => {}) => {
    await table.settled();
    await player.hold();
    await act();
    await other();
    await player.release();
    await table.settled();
    const [held] = await stacks(friend, elaran, "Torch");
    await expect(sheet.getByLabel("Quantity")).toHaveValue(String(held));
    return held;
  };
  const typeTwice = () => type("+3").then(() => type("-2"));

  await test.step("a friend gives 10 Torches as their receiver clicks Use one, or types +3 and -2", async () => {
    expect(await race(useOne, giveTen)).toBe(18);
    expect(await race(typeTwice, giveTen)).toBe(29);
  });

  await test.step("four quick clicks on Use one use four", async () => {
    expect(await race(() => useOne(4))).toBe(25);
  });

  await test.step("two owners each use one of an unlinked token's stack", async () => {
    const [mule] = await spawn(gm, { items: [gear("Oats", { quantity: 5 })], ownership: { default: 3 } });
    await table.settled();
    const sheets = [await gm.showSheet(mule), await friend.showSheet(mule)];
    await gm.hold();
    for (const each of sheets) await button(each, "Use one Oats, of 5").click();
    expect(await stacks(friend, mule, "Oats")).toEqual([4]);
    await gm.release();
    await table.settled();
    expect(await stacks(friend, mule, "Oats")).toEqual([3]);
  });

  await change(gm, elaran, { "ownership.default": 3 });
  await gm.leave();
  await expect.poll(() => friend.run(() => game.users.activeGM)).toBeNull();

  await test.step("with no GM, one who owns both gives, and nothing is overwritten either", async () => {
    expect(await race(() => useOne(4), giveTen)).toBe(31);
    expect(await race(typeTwice, giveTen)).toBe(42);
    expect(await stacks(player, thrack, "Torch")).toEqual([10]);
    await expect(player.cards.last()).toContainText("Thrack gives 10 × Torch to Elaran.");
    expect(await gift(player, elaran, "Torch", thrack, 1)).toContain("someone else’s character or card needs a GM");
  });

  await test.step("a number that a macro sets is kept, and the last one is not used twice", async () => {
    expect(await race(useOne, () => setTo(4))).toBe(3);
    expect(await race(useOne, () => setTo(0))).toBe(0);
    await notice(player, "There is no Torch left.");
  });

  const startGift = (seat, name, from, to) =>
    seat.run(
      (given) =>
        void game.system.api.giveGear(fromUuidSync(given.from).items.getName(given.name), fromUuidSync(given.to)),
      { name, from, to },
    );

  await test.step("+3 is kept if it lands just before, or just after, the deletion of an emptied stack", async () => {
    const addThree = () =>
      player.run((uuid) => void fromUuidSync(uuid).items.getName("Nail").system.changeQuantity(3), elaran);
    const nails = async () => {
      await table.settled();
      return [await stacks(player, elaran, "Nail"), await stacks(player, thrack, "Nail")];
    };
    await give(player, elaran, gear("Nail", { quantity: 5 }));
    await friend.settled();
    await friend.run(() => void Hooks.once("preDeleteItem", () => void preview.hold()));
    await startGift(friend, "Nail", elaran, thrack);
    await expect(player.cards.last()).toContainText("5 × Nail");
    await addThree();
    await player.settled();
    await friend.release();
    expect(await nails()).toEqual([[3], [5]]);

    table.allowError(/does not exist/);
    await player.hold();
    await addThree();
    expect(await gift(friend, elaran, "Nail", thrack)).toBe("done");
    await player.release();
    expect(await nails()).toEqual([[3], [8]]);
  });

  await test.step("a gift that an owner's closed tab cut off is finished on their return, or by a GM", async () => {
    let owner = friend;
    for (const [name, next, expected] of [
      ["Torch", "player2", 10],
      ["Nail", "gm", 11],
    ] as const) {
      const lines = await messageCount(player);
      const cut = table.cut("player2", { when: "after", write: 2 });
      await startGift(owner, name, thrack, elaran);
      await cut;
      owner = await table.join(next);
      await table.settled();
      expect([await stacks(player, thrack, name), await stacks(player, elaran, name)]).toEqual([[], [expected]]);
      expect(await messageCount(player)).toBe(lines + 1);
    }
  });
});
