import { expect, test } from "../../../support/table.ts";
import { answer, ARMOR, attack, button, change, give, ONE_DAMAGE, spawn, uuidOf, vitals } from "../../cast.ts";
import { lastCard, messageCount, notice } from "../../support.ts";
import { dragToToken, gear, gift, rowOf, stacks, startCombat } from "./cast.ts";

async function seat(table) {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  return { gm, player, elaran: await uuidOf(gm, "Elaran"), thrack: await uuidOf(gm, "Thrack") };
}

test("gear is counted, used up and stacked", async ({ table }) => {
  const { gm, player, elaran } = await seat(table);
  const sheet = await player.showSheet(elaran);
  const type = async (text) => {
    await sheet.getByLabel("New gear").fill(text);
    await button(sheet, "Add gear").click();
    await table.settled();
  };

  await test.step("typed twice it stacks, and each click uses one, down to the last", async () => {
    await expect(sheet.locator(".fe-quantity")).toHaveCount(0);
    await type("Basic Grenade");
    await type("2 x basic grenade");
    await expect(sheet.locator(".fe-quantity")).toHaveText("×3");
    for (const left of [3, 2, 1]) {
      const use = button(sheet, `Use one Basic Grenade, of ${left}`);
      expect(await table.cost(() => use.click())).toEqual({ clicks: 1, writes: 1 });
    }
    await expect(sheet.locator(".fe-quantity")).toHaveText("×0");
    await expect(button(sheet, /Basic Grenade, \d/)).toHaveCount(0);
    await expect(attack(player, elaran, [], ONE_DAMAGE, { gear: ["Basic Grenade"] })).rejects.toThrow(
      "There is no Basic Grenade left.",
    );
  });

  await test.step("money is changed by a sum, and never goes below 0", async () => {
    await type("Credits x25000");
    await button(sheet, "About Credits").click();
    for (const typed of ["-1200", "-30000"]) {
      await sheet.getByLabel("Quantity").fill(typed);
      await sheet.getByLabel("Quantity").press("Tab");
      await expect(sheet.getByLabel("Quantity")).toHaveValue("23800");
    }
    await notice(player, "Quantity must be a whole number from 0");
    expect(await stacks(player, elaran, "Credits")).toEqual([23_800]);
  });

  await test.step("armor and shields at 0 protect nobody", async () => {
    await give(gm, elaran, gear("Mail", { armor: 1, quantity: 0 }), gear("Lid", { shield: true, quantity: 0 }));
    expect((await vitals(gm, elaran)).armor).toBe(0);
  });

  await test.step("a used shield splits off, and goes back on an undo or a repair", async () => {
    const [bandit] = await spawn(gm, {});
    await give(gm, elaran, gear("Buckler", { shield: true, quantity: 3 }));
    const id = await attack(gm, bandit, [elaran], ONE_DAMAGE);
    expect(await answer(player, id, elaran, "shield")).toBe("done");
    expect(await stacks(gm, elaran, "Buckler")).toEqual([2, 1]);
    expect((await vitals(gm, elaran)).armor, "one shield a fight").toBe(0);
    expect(await answer(player, id, elaran, "undo")).toBe("done");
    expect(await stacks(gm, elaran, "Buckler")).toEqual([3]);
    expect((await vitals(gm, elaran)).armor).toBe(1);
    await player.run((uuid) => fromUuidSync(uuid).modifyTokenAttribute("armor", -1, true).then(Boolean), elaran);
    expect(await stacks(player, elaran, "Buckler")).toEqual([2, 1]);
    await button(sheet, /^Repair/).click();
    await expect.poll(() => stacks(player, elaran, "Buckler")).toEqual([3]);
  });

  await test.step("a module that stops either half of a split neither doubles nor loses a shield", async () => {
    for (const quantity of [2, 1]) {
      await player.run(
        async (given) => {
          const hook = Hooks.on("preUpdateItem", (_item, { system }) => system?.quantity !== given.quantity);
          await fromUuidSync(given.elaran).modifyTokenAttribute("armor", -1, true).catch(Boolean);
          Hooks.off("preUpdateItem", hook);
        },
        { elaran, quantity },
      );
      expect(await stacks(player, elaran, "Buckler")).toEqual([3]);
    }
  });

  await test.step("a statblock sets quantities, stacks what it repeats, and knows claws", async () => {
    const made = await gm.run(async () => {
      const text = "Name: Ghoul\nHealth: 3\nGear: Dagger, Dagger, 3 x Flare, Filthy Claws, Bite, Mane (natural)";
      await game.system.api.importStatblocks(text);
      return game.actors.getName("Ghoul").items.map(({ name, system }) => [name, system.quantity, system.natural]);
    });
    expect(made).toEqual([
      ["Dagger", 2, false],
      ["Flare", 3, false],
      ["Filthy Claws", 1, true],
      ["Bite", 1, true],
      ["Mane", 1, true],
    ]);
  });
});

test("gear changes hands by a drag, by Give and by macro", async ({ table }) => {
  const { gm, player, elaran, thrack } = await seat(table);
  await give(gm, thrack, { type: "skill", name: "Bows" });
  await give(gm, elaran, gear("Flare", { quantity: 5 }), gear("Chalk"), gear("Map"), gear("Whistle"), ARMOR);
  await table.settled();
  const sheet = await player.showSheet(elaran);

  await test.step("one drag onto a friend's token moves it, says so, and links it to their skills", async () => {
    const { clicks } = await table.cost(() => dragToToken(player, rowOf(sheet, "Longbow"), thrack));
    expect(clicks).toBeLessThanOrEqual(1);
    expect([await stacks(gm, elaran, "Longbow"), await stacks(gm, thrack, "Longbow")]).toEqual([[], [1]]);
    await expect(player.cards.last()).toContainText("Elaran gives Longbow to Thrack.");
    const links = await gm.run((uuid) => fromUuidSync(uuid).items.getName("Longbow").system.links, thrack);
    expect(links.map(({ name }) => name)).toEqual(["Bows", "Archery"]);
  });

  await test.step("Give sends part of a stack, which joins the friend's, and refuses too many", async () => {
    await give(gm, thrack, gear("Flare"));
    await button(sheet, "Give Flare").click();
    const window = player.window("Give Flare");
    await expect(button(window, "Offer as loot")).toHaveCount(0);
    await window.getByLabel("Quantity").fill("6");
    await button(window, "Thrack").click();
    await notice(player, "from 1 to 5, not “6”");
    await window.getByLabel("Quantity").fill("2");
    await button(window, "Thrack").dblclick();
    await expect(window).toHaveCount(0);
    expect([await stacks(gm, elaran, "Flare"), await stacks(gm, thrack, "Flare")]).toEqual([[3], [3]]);
    await expect(player.cards.last()).toContainText("Elaran gives 2 × Flare to Thrack.");
  });

  await test.step("Give opens on its amount, and a refused amount never becomes the whole stack", async () => {
    await give(player, elaran, gear("Gold", { quantity: 250 }));
    await button(sheet, "Give Gold").click();
    const window = player.window("Give Gold");
    await expect(window.getByLabel("Quantity")).toBeFocused();
    for (const typed of ["-50", "3x"]) {
      await player.page.keyboard.type(typed);
      await button(window, "Thrack").dblclick();
      await notice(player, `not “${typed}”`);
      await expect(window.getByLabel("Quantity")).toHaveValue(typed);
    }
    await player.page.keyboard.type("5");
    await player.page.keyboard.press("Enter");
    await expect(player.cards.last()).toContainText("Elaran gives 5 × Gold to Thrack.");
    expect([await stacks(gm, elaran, "Gold"), await stacks(gm, thrack, "Gold")]).toEqual([[245], [5]]);
  });

  await test.step("the GM undoes a gift once, and only while its receiver has it all", async () => {
    const setTo = (quantity) =>
      gm.run(
        ([uuid, to]) => fromUuidSync(uuid).items.getName("Gold").system.save({ quantity: to }),
        [thrack, quantity],
      );
    await expect(button(player.cards.last(), "Undo")).toHaveCount(0);
    await setTo(4);
    await button(gm.cards.last(), "Undo").click();
    await notice(gm, "Thrack no longer has 5 × Gold");
    await setTo(5);
    await button(gm.cards.last(), "Undo").dblclick();
    await expect(player.cards.last()).toContainText("Undone.");
    await table.settled();
    expect([await stacks(gm, elaran, "Gold"), await stacks(gm, thrack, "Gold")]).toEqual([[250], []]);
  });

  await test.step("one drag onto a friend's row of the party page moves it too", async () => {
    await player.tool("flexEdgeParty").click();
    const row = player.page.locator(`[data-drop-actor="${thrack}"]`);
    const page = player.windows.filter({ has: row });
    await player.run(
      (id) => void foundry.applications.instances.get(id).setPosition({ left: 0, width: 420 }),
      await page.getAttribute("id"),
    );
    await rowOf(sheet, "Whistle").dragTo(row);
    await expect.poll(() => stacks(gm, thrack, "Whistle")).toEqual([1]);
    expect(await stacks(gm, elaran, "Whistle")).toEqual([]);
    await player.closeWindow(page);
  });

  await test.step("a sheet that the giver can only read takes a gift too", async () => {
    await change(gm, thrack, { "ownership.default": 2 });
    await table.settled();
    await player.run(async (uuid) => {
      await fromUuidSync(uuid).sheet.render({ force: true, position: { left: 0, width: 300 } });
    }, thrack);
    const theirs = player.window("Thrack");
    await rowOf(sheet, "Chalk").dragTo(theirs.locator(".fe-head"));
    await expect.poll(() => stacks(gm, thrack, "Chalk")).toEqual([1]);
    expect(await stacks(gm, elaran, "Chalk")).toEqual([]);
  });

  await test.step("a token's gear moves, and a pattern's is copied and stacks", async () => {
    const [token, twin] = await spawn(gm, { items: [gear("Key")] }, 2);
    const drop = (item) =>
      gm.run(
        async (given) => {
          const { sheet: onto } = fromUuidSync(given.thrack);
          await onto._onDropItem(new DragEvent("drop"), await fromUuid(given.item));
        },
        { thrack, item },
      );
    const keyOf = (uuid) => gm.run((holder) => fromUuidSync(holder).items.getName("Key").uuid, uuid);
    await drop(await keyOf(token));
    expect([await stacks(gm, token, "Key"), await stacks(gm, twin, "Key")]).toEqual([[], [1]]);
    const [bandit, lines] = [await uuidOf(gm, "Bandit"), await messageCount(gm)];
    await drop(await keyOf(bandit));
    await drop(await gm.run(async (data) => (await Item.create(data)).uuid, gear("Key")));
    expect([await stacks(gm, bandit, "Key"), await stacks(gm, thrack, "Key")]).toEqual([[1], [3]]);
    const mace = await gm.run(async () => (await game.packs.get("flex-edge.gear-en").getDocuments())[0].toObject());
    for (const _twice of [1, 2]) await drop(`Compendium.flex-edge.gear-en.Item.${mace._id}`);
    expect((await stacks(gm, thrack, mace.name)).at(-1)).toBe(2);
    expect(await messageCount(gm), "a copy has no line").toBe(lines);

    await gm.run((uuid) => fromUuidSync(uuid).token.update({ hidden: true }).then(Boolean), twin);
    expect(await gift(player, elaran, "Map", twin)).toBe("Nothing can be given to someone who is out of sight.");
    expect(await gift(gm, twin, "Key", elaran)).toBe("done");
    await expect(player.cards.last()).toContainText("Someone gives Key to Elaran.");
    expect(await gm.run(() => game.messages.contents.at(-1).content)).not.toContain("Bandit");
  });

  await test.step("bad gifts are refused with their reason, and write nothing", async () => {
    const ada = await gm.run(async () => (await Actor.create({ name: "Ada", type: "fudge" })).uuid);
    const scene = await startCombat(gm, "Thrack");
    const { writes } = await table.cost(async () => {
      for (const [[from, name, to, quantity], reason] of [
        [[thrack, "Flare", elaran], "You do not own Flare"],
        [[elaran, "Flare", thrack, 4], "4 asked for, 3 held"],
        [[elaran, "Flare", thrack, 0], "whole number of 1 or more, not “0”"],
        [[elaran, "Flare", thrack, "2"], "whole number of 1 or more"],
        [[elaran, "Flare", elaran], "cannot go to the one who holds it"],
        [[elaran, "Flare", ada], "Ada cannot hold Flare"],
        [[elaran, "Archery", thrack], "“Archery” is not gear"],
        [[elaran, "Flare", "Actor.none"], "is not an actor"],
        [[elaran, "Mail", thrack], `on the scene “${scene}”. Until it ends, only the GM can move armor`],
      ])
        expect(await gift(player, from, name, to, quantity)).toContain(reason);
    });
    expect(writes).toBe(0);
    expect(await gift(gm, elaran, "Mail", thrack)).toBe("done");
  });

  await test.step("a combat that neither giver nor receiver is in does not stop armor", async () => {
    await gm.run(async () => (await game.combats.contents[0].delete()).id);
    await startCombat(gm, "Bandit");
    await give(gm, elaran, gear("Helm", { armor: 1 }));
    expect(await gift(player, elaran, "Helm", thrack)).toBe("done");
  });

  await test.step("given twice at once, it moves once", async () => {
    const answers = await Promise.all([gm, player].map((each) => gift(each, elaran, "Map", thrack)));
    expect(answers.filter((each) => each === "done")).toHaveLength(1);
    expect(await stacks(gm, thrack, "Map")).toEqual([1]);
  });

  await test.step("gear that a module keeps from its receiver goes back to the giver", async () => {
    await give(gm, elaran, gear("Cursed Ring"));
    await gm.run(() => void Hooks.once("preCreateItem", () => false));
    expect(await gift(player, elaran, "Cursed Ring", thrack)).toContain("was not saved");
    expect([await stacks(gm, elaran, "Cursed Ring"), await stacks(gm, thrack, "Cursed Ring")]).toEqual([[1], []]);
  });
});

test("a gift is neither lost nor doubled, whichever write the GM's tab closes after", async ({ table }) => {
  const { player, elaran, thrack } = await seat(table);
  const gm2 = await table.join("gm2");
  await give(player, elaran, gear("Flare", { quantity: 4 }));
  // The note, the giver, the receiver and the line. The last gift takes what is left of the stack.
  for (const write of [1, 3, 4, 2]) {
    await table.settled();
    const [lines, [held]] = [await messageCount(player), await stacks(player, elaran, "Flare")];
    const cut = table.cut("gm", { when: "after", write });
    expect(await gift(player, elaran, "Flare", thrack, 1)).toContain("did not answer");
    await cut;
    await expect
      .poll(() => gm2.run(() => game.users.some(({ flags }) => flags["flex-edge"]?.giftUnderWay)))
      .toBe(false);
    expect(await stacks(player, elaran, "Flare")).toEqual(held > 1 ? [held - 1] : []);
    expect(await stacks(player, thrack, "Flare")).toEqual([5 - held]);
    expect(await messageCount(player)).toBe(lines + 1);
    await gm2.run(async (id) => (await game.messages.get(id).delete()).id, (await lastCard(player)).id);
    await table.join("gm");
  }

  await test.step("nor is a shield that was splitting off its stack", async () => {
    await give(player, elaran, gear("Buckler", { shield: true, quantity: 3 }));
    const id = await attack(gm2, thrack, [elaran], ONE_DAMAGE);
    await table.settled();
    // The player's own tab splits it: the hit is logged, the empty Item is created, and then the tab closes.
    const cut = table.cut("player1", { when: "after", write: 2 });
    await Promise.all([cut, answer(player, id, elaran, "shield").catch(() => "cut short")]);
    await table.join("player1");
    await expect.poll(() => stacks(gm2, elaran, "Buckler")).toEqual([2, 1]);
  });
});

test("a gift that its receiver deletes, after the GM's tab closed on its arrival, does not arrive again", async ({
  table,
}) => {
  const { gm, player, elaran, thrack } = await seat(table);
  await give(gm, thrack, gear("Flare", { quantity: 4 }));
  await table.settled();
  const cut = table.cut("gm", { when: "after", write: 3 });
  await gm.run(
    ([from, to]) =>
      void game.system.api.giveGear(fromUuidSync(from).items.getName("Flare"), fromUuidSync(to), { quantity: 1 }),
    [thrack, elaran],
  );
  await cut;
  expect(await stacks(player, elaran, "Flare")).toEqual([1]);
  await player.run(async (uuid) => (await fromUuidSync(uuid).items.getName("Flare").delete()).id, elaran);
  await table.join("gm");
  await expect(player.cards.last()).toContainText("Thrack gives Flare to Elaran.");
  expect([await stacks(player, thrack, "Flare"), await stacks(player, elaran, "Flare")]).toEqual([[3], []]);
});

test("while the GM's tab is frozen, only a gift between one's own actors is made, and only once", async ({ table }) => {
  const { gm, player, elaran, thrack } = await seat(table);
  const mule = await gm.run(
    async () => (await Actor.create({ name: "Mule", type: "character", ownership: { default: 3 } })).uuid,
  );
  await give(gm, elaran, gear("Flare", { quantity: 4 }));
  await gm.freeze();
  expect(await Promise.all([mule, thrack].map((to) => gift(player, elaran, "Flare", to, 1)))).toEqual([
    "done",
    "The GM did not answer, so nothing was changed. Try again.",
  ]);
  await gm.thaw();
  await table.settled();
  expect(await Promise.all([elaran, mule, thrack].map((holder) => stacks(gm, holder, "Flare")))).toEqual([
    [3],
    [1],
    [],
  ]);
});
