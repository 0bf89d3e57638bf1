import { expect, type Seat, test } from "../../support/table.ts";
import { answer, ARMOR, attack, button, change, give, SHIELD, spawn, uuidOf, vitals } from "../cast.ts";
import { ability, health, post, recentHits, rest, undoChange, use, usesLeft } from "../changes.ts";

const remove = (gm: Seat, uuid: string) =>
  gm.run(async (wanted) => {
    await fromUuidSync(wanted).delete();
  }, uuid);
const GONE = /no longer exists|is gone/;

test("changes to health that cross on the line all count @both", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const elaran = await uuidOf(gm, "Elaran");
  const everywhere = async () => {
    await table.settled();
    return [await health(gm, elaran), await health(player, elaran)];
  };
  await change(gm, elaran, { "system.health.max": 10 });

  await test.step("-1 and then -2 are typed in the bar, before the first is answered", async () => {
    await player.hold();
    await player.typeInBar("Elaran", "-1");
    await player.typeInBar("Elaran", "-2");
    await player.release();
    expect.soft(await everywhere()).toEqual([7, 7]);
  });

  await test.step("the GM settles 2 damage as the player types -1, and the hit can still be undone", async () => {
    await change(gm, elaran, { "system.health.value": 6 });
    const card = gm.card(await post(gm, "harm", elaran, 2));
    await player.hold();
    await player.typeInBar("Elaran", "-1");
    await button(card, /^Take it/).click();
    await expect(card).toContainText("took 2 damage");
    await player.release();
    expect(await everywhere()).toEqual([3, 3]);
    await button(card, "Undo").click();
    expect(await everywhere()).toEqual([5, 5]);
  });

  await test.step("the GM and the player both take one hit, and it counts once", async () => {
    const id = await post(gm, "harm", elaran, 2);
    await player.hold();
    await button(player.card(id), /^Take it/).click();
    await button(gm.card(id), /^Take it/).click();
    await expect(gm.card(id)).toContainText("took 2 damage");
    await player.release();
    expect(await everywhere()).toEqual([3, 3]);
    await button(player.card(id), "Undo").click();
    expect(await everywhere()).toEqual([5, 5]);
  });
});

test("Inspired that was spent on a private roll stays spent when the card is deleted", async ({ table }) => {
  await table.join("gm");
  const player = await table.join("player1");
  const elaran = await uuidOf(player, "Elaran");
  const roll = async () => {
    const id = await attack(player, elaran, [], [], { attack: false, skill: null, mode: "gm" });
    await table.settled();
    return { id, edge: await player.run((card) => game.messages.get(card).system.pool.edge, id) };
  };
  await player.run(async () => {
    await game.user.character.toggleStatusEffect("inspired");
  });
  const first = await roll();
  await remove(player, `ChatMessage.${first.id}`);
  await table.settled();
  expect([first.edge, (await roll()).edge]).toEqual([1, 0]);
});

test("a duplicate keeps its wounds and spent uses, and shares nothing with its original", async ({ table }) => {
  const gm = await table.join("gm");
  const elaran = await uuidOf(gm, "Elaran");
  const state = async (uuid) => {
    await table.settled();
    return [await health(gm, uuid), await usesLeft(gm, uuid, "Volley")];
  };
  await give(gm, elaran, ability("Volley"));
  await use(gm, elaran, "Volley");
  const [taken, waiting] = [await post(gm, "harm", elaran, 2), await post(gm, "harm", elaran, 1)];
  await answer(gm, taken, elaran, "take");
  await gm.contextMenu(await gm.entry("actors", "Elaran"), "Duplicate");
  const copy = await uuidOf(gm, "Elaran (Copy)");
  expect(await state(copy)).toEqual([3, 0]);

  expect(await answer(gm, waiting, copy, "take")).not.toBe("done");
  expect(await answer(gm, taken, copy, "undo")).not.toBe("done");
  expect(await answer(gm, taken, elaran, "undo")).toBe("done");
  expect([await state(elaran), await state(copy)]).toEqual([
    [5, 0],
    [3, 0],
  ]);
  await rest(gm, copy);
  expect([await state(elaran), await state(copy)]).toEqual([
    [5, 0],
    [5, 1],
  ]);
  expect(await answer(gm, waiting, elaran, "take")).toBe("done");
});

test("a pasted token keeps its state, and shares none with the first or with their actor @both", async ({ table }) => {
  const gm = await table.join("gm");
  const [first] = await spawn(gm, { items: [ARMOR, ability("Roar")] });
  const base = await uuidOf(gm, "Bandit");
  const state = async (uuid) => {
    await table.settled();
    const { health: left, armor } = await vitals(gm, uuid);
    return [left, armor, await usesLeft(gm, uuid, "Roar")];
  };
  const hit = async (uuid, amount, defence) => {
    const id = await post(gm, "harm", uuid, amount);
    expect(await answer(gm, id, uuid, defence)).toBe("done");
    return id;
  };
  await gm.run(async () => {
    await game.settings.set("flex-edge", "autoSettle", "off");
  });
  await use(gm, first, "Roar");
  await hit(first, 1, "armor");
  const taken = await hit(first, 2, "take");
  await gm.copyToken("Bandit", { column: 1, row: 1 });
  const pasted = await gm.run(() => canvas.scene.tokens.contents.at(-1).actor.uuid);
  expect(pasted).not.toBe(first);
  expect.soft(await state(pasted)).toEqual([3, 0, 0]);

  await test.step("an undo, a hit and a Rest each reach one token", async () => {
    await answer(gm, taken, first, "undo");
    await hit(pasted, 1, "take");
    expect([await health(gm, first), await health(gm, pasted)]).toEqual([5, 2]);
    await rest(gm, pasted);
    expect([await state(first), await state(pasted), await state(base)]).toEqual([
      [5, 0, 0],
      [5, 1, 1],
      [5, 1, 1],
    ]);
  });

  await test.step("harm to the sidebar's actor, and its Rest, reach neither", async () => {
    await hit(first, 1, "take");
    await hit(base, 3, "take");
    expect([await health(gm, first), await health(gm, pasted), await health(gm, base)]).toEqual([4, 5, 2]);
    await rest(gm, base);
    expect(await state(first)).toEqual([4, 0, 0]);
  });

  await test.step("a token whose deletion is undone is as it was, and its hit can be undone", async () => {
    const last = await hit(first, 2, "take");
    await gm.run(async (uuid) => {
      const { token } = fromUuidSync(uuid);
      const data = token.toObject();
      await token.delete();
      await canvas.scene.createEmbeddedDocuments("Token", [data], { keepId: true, isUndo: true });
    }, first);
    expect(await state(first)).toEqual([2, 0, 0]);
    await button(gm.card(last), "Undo").click();
    expect(await state(first)).toEqual([4, 0, 0]);
  });
});

test("an earlier export that is imported over its actor is as it was at the export @both", async ({ table }) => {
  const gm = await table.join("gm");
  const elaran = await uuidOf(gm, "Elaran");
  await give(gm, elaran, ability("Spent"), ability("Fresh"));
  await use(gm, elaran, "Spent");
  await answer(gm, await post(gm, "harm", elaran, 1), elaran, "take");
  const json = await gm.exportData("Elaran");
  await use(gm, elaran, "Fresh");
  await rest(gm, elaran);
  await use(gm, elaran, "Fresh");
  const later = await post(gm, "harm", elaran, 2);
  await answer(gm, later, elaran, "take");

  await gm.importData("Elaran", json);

  expect(await health(gm, elaran)).toBe(4);
  expect([await usesLeft(gm, elaran, "Spent"), await usesLeft(gm, elaran, "Fresh")]).toEqual([0, 1]);
  expect(await use(gm, elaran, "Fresh")).toBe("done");
  expect(await use(gm, elaran, "Fresh")).toMatch(/no use left/);
  await expect(button(gm.card(later), /^Take it/)).toHaveCount(0);
  expect(await answer(gm, later, elaran, "take")).not.toBe("done");
  expect(await answer(gm, await post(gm, "harm", elaran, 1), elaran, "take")).toBe("done");
  expect(await health(gm, elaran)).toBe(3);
});

test("after 200 later changes, a hit that was taken cannot be taken again, and one that waited still can", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const elaran = await uuidOf(gm, "Elaran");
  const [taken, waiting, undone] = [
    await post(gm, "harm", elaran, 1),
    await post(gm, "harm", elaran, 2),
    await post(gm, "harm", elaran, 1),
  ];
  await answer(gm, taken, elaran, "take");
  await answer(gm, undone, elaran, "take");
  await answer(gm, undone, elaran, "undo");
  await gm.run(async (uuid) => {
    for (let count = 0; count < 200; count++)
      await fromUuidSync(uuid).update({ "system.health.value": 3 + (count % 2) });
  }, elaran);
  await gm.reload();

  await expect(button(gm.card(waiting), /^Take it/)).toBeVisible();
  await expect(button(gm.card(taken), /^Take it/)).toHaveCount(0);
  expect(await answer(gm, taken, elaran, "take")).not.toBe("done");
  expect(await health(gm, elaran)).toBe(4);
  for (const id of [waiting, undone]) await button(gm.card(id), /^Take it/).click();
  await table.settled();
  expect(await health(gm, elaran)).toBe(1);
});

test("a hit whose token, actor or scene is deleted while it waits says that it is gone", async ({ table }) => {
  const gm = await table.join("gm");
  const [bandit, last] = await spawn(gm, { items: [ARMOR] }, 2);
  const [wolf] = await spawn(gm, { name: "Wolf", items: [ARMOR] });
  const elaran = await uuidOf(gm, "Elaran");
  for (const [what, target, deleted] of [
    ["its token", bandit, bandit.split(".Actor.")[0]],
    ["its token's actor", wolf, await uuidOf(gm, "Wolf")],
    ["its actor", elaran, elaran],
    ["its scene", last, last.split(".Token.")[0]],
  ]) {
    await test.step(what, async () => {
      const card = gm.card(await post(gm, "harm", target, 1));
      await expect(button(card, /^Take it/)).toBeVisible();
      await remove(gm, deleted);
      await table.settled();
      expect.soft(await card.innerText(), what).toMatch(GONE);
      expect.soft(await button(card, /^(Take it|Spend armor)/).count(), what).toBe(0);
    });
  }
});

test("a card or an actor that is deleted as its hit is taken leaves no dead button and no raw error", async ({
  table,
}) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const elaran = await uuidOf(gm, "Elaran");
  // Foundry itself gives one notice of a write that reaches a deleted document.
  const RAW = /does not exist|undefined|null/;
  table.allowError(/^player1: Actor "\w+" does not exist/);
  const cross = async (deleted?: string) => {
    const id = await post(gm, "harm", elaran, 1);
    await player.hold();
    await button(player.card(id), /^Take it/).click();
    await remove(gm, deleted ?? `ChatMessage.${id}`);
    await player.release();
    await table.settled();
    return id;
  };
  const rawNotices = async (seat) => (await seat.shown()).notices.filter(({ text }) => RAW.test(text));

  await test.step("the card", async () => {
    await cross();
    expect([await rawNotices(gm), await rawNotices(player)]).toEqual([[], []]);
    expect(await health(player, elaran)).toBe(await health(gm, elaran));
    expect(await rest(player, elaran)).toBe("done");
  });

  await test.step("the actor", async () => {
    const id = await cross(elaran);
    for (const seat of [gm, player]) {
      await expect(seat.card(id)).toContainText(GONE);
      await expect(button(seat.card(id), /^(Take it|Undo)/)).toHaveCount(0);
    }
    expect(await rawNotices(gm)).toEqual([]);
    expect((await rawNotices(player)).length).toBeLessThanOrEqual(1);
  });
});

test("recent changes can be undone without their cards, and keep a hidden cause from the player", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const elaran = await uuidOf(gm, "Elaran");
  const hurt = async (amount, options) => {
    const id = await post(gm, "harm", elaran, amount, options);
    expect(await answer(gm, id, elaran, "take")).toBe("done");
    return id;
  };
  const labels = async (seat) => (await recentHits(seat, elaran)).map(({ label }) => label).join();

  await test.step("a change whose card is deleted keeps its cause, and is undone once", async () => {
    for (const id of [await hurt(2, { label: "Rocks" }), await hurt(1, { label: "Thorns" })])
      await remove(gm, `ChatMessage.${id}`);
    const hits = await recentHits(player, elaran);
    expect(hits).toMatchObject(
      ["Thorns", "Rocks"].map((cause) => ({ label: expect.stringContaining(cause), canUndo: true })),
    );
    expect(await undoChange(player, elaran, hits[1].id)).toBe("done");
    expect(await undoChange(player, elaran, hits[1].id)).not.toBe("done");
    expect(await health(gm, elaran)).toBe(4);
  });

  await test.step("an unknown change, and another player's actor, are refused", async () => {
    expect(await undoChange(player, elaran, "nothing")).not.toBe("done");
    await expect(recentHits(player, await uuidOf(gm, "Thrack"))).rejects.toThrow("Thrack");
  });

  await test.step("a hidden cause shows once it is revealed, and never if its card is deleted", async () => {
    const [revealed, deleted] = [
      await hurt(1, { label: "Poison", mode: "gm" }),
      await hurt(1, { label: "Curse", mode: "gm" }),
    ];
    expect(await labels(gm)).toMatch(/Curse.*Poison/);
    expect(await labels(player)).not.toMatch(/Curse|Poison/);
    await remove(gm, `ChatMessage.${deleted}`);
    await gm.contextMenu(gm.card(revealed), "Reveal To Everyone");
    await table.settled();
    expect(await labels(player)).toContain("Poison");
    expect(await labels(player)).not.toContain("Curse");
    expect(await (await player.showSheet(elaran)).innerHTML()).not.toContain("Curse");
  });
});

test("the defeated mark and a shield end up right when two users change them at the same moment", async ({ table }) => {
  // Foundry's own notice, for the tab that is second to remove the mark.
  table.allowError(/ActiveEffect "\w+" does not exist/);
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const elaran = await uuidOf(gm, "Elaran");
  const bar = (seat: Seat, by: number) =>
    seat.page.evaluate(async (it) => {
      await game.actors.getName("Elaran").modifyTokenAttribute("health", it, true, true);
    }, by);
  /** Both changes are sent before either tab hears of the other. */
  async function together(first: () => Promise<unknown>, second: () => Promise<unknown>) {
    await Promise.all([gm.hold(), player.hold()]);
    const both = Promise.all([first(), second()]);
    await Promise.all([gm.settled(), player.settled()]);
    await Promise.all([gm.release(), player.release()]);
    await both;
    await table.settled();
  }

  await test.step("both heal the fallen, and neither is told that it failed", async () => {
    await bar(gm, -5);
    await together(
      () => bar(gm, 1),
      () => bar(player, 1),
    );
    expect(await vitals(gm, elaran)).toMatchObject({ health: 2, defeated: false });
  });

  await test.step("one fells her as the other heals her", async () => {
    await together(
      () => bar(gm, -2),
      () => bar(player, 3),
    );
    expect(await vitals(gm, elaran)).toMatchObject({ health: 3, defeated: false });
  });

  await test.step("each stops another hit with the one shield, which is used once and stays broken", async () => {
    await give(gm, elaran, SHIELD);
    const [first, second] = [await post(gm, "harm", elaran, 1), await post(gm, "harm", elaran, 1)];
    await player.hold();
    const late = answer(player, first, elaran, "shield");
    // With this write before it, the GM's answer sorts after the player's, though it arrives first.
    await bar(gm, 1);
    await answer(gm, second, elaran, "shield");
    await player.release();
    await late;
    await table.settled();
    const read = (uuid: string) => {
      const { system, items } = fromUuidSync(uuid);
      return [
        system.state.armor.shieldUsed,
        items.getName("Buckler").system.broken,
        system.replay.applied("hit").length,
      ];
    };
    expect(await gm.run(read, elaran)).toEqual([true, true, 1]);
  });
});
