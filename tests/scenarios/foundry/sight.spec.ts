import { expect, test } from "../../support/table.ts";
import { attack, button, change, give, ONE_DAMAGE, spawn, uuidOf } from "../cast.ts";

const card = (seat, id: string) => seat.page.locator(`#chat [data-message-id="${id}"]`);
const stored = (seat, id: string) => seat.run((wanted) => game.messages.get(wanted).export(), id);
const changeToken = (gm, uuid: string, changes: object) =>
  gm.run((given) => fromUuidSync(given.uuid).getDependentTokens()[0].update(given.changes).then(Boolean), {
    uuid,
    changes,
  });

test("players see what the table sees, and can tell tokens apart", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  const elaran = await uuidOf(gm, "Elaran");

  await test.step("a disguise holds on the card and in the log, also once its token is deleted", async () => {
    const [vlad] = await spawn(gm, { name: "Count Vlad", prototypeToken: { actorLink: true } });
    await changeToken(gm, vlad, { name: "Old beggar" });
    await table.settled();
    const id = await attack(player, elaran, [vlad], [5, 1]);
    await expect(card(player, id)).toContainText("Old beggar took 1 damage");
    expect(await stored(player, id)).toContain("Old beggar: took 1 damage");
    await gm.run(() => game.scenes.active.tokens.getName("Old beggar").delete().then(Boolean));
    await table.settled();
    await expect(card(player, id)).toContainText("Old beggar");
    await expect(card(player, id)).not.toContainText("Vlad");
  });

  for (const [how, changes] of Object.entries({ hidden: { hidden: true }, Secret: { disposition: -2 } })) {
    await test.step(`a ${how} token that attacks, is hit or is called is named to the GM alone`, async () => {
      const items = [{ type: "gear", name: "Lurker's fangs", system: { weapon: true, edge: 0 } }];
      const [lurker] = await spawn(gm, { name: "Lurker", items });
      await changeToken(gm, lurker, changes);
      await table.settled();
      const ids = [
        await attack(gm, lurker, [elaran], ONE_DAMAGE),
        await attack(player, elaran, [lurker], [5, 1]),
        await gm.run(async (uuid) => (await game.system.api.callForTest([fromUuidSync(uuid)])).id, lurker),
      ];
      await table.settled();
      for (const id of ids) {
        await expect(card(gm, id)).toContainText("Lurker");
        await expect(card(player, id)).not.toContainText("Lurker");
        expect(await stored(player, id)).not.toContain("Lurker");
      }
      await expect(card(player, ids[0])).toContainText("Someone");
    });
  }

  await test.step("tokens are numbered, the fallen come last, and a row marks its token", async () => {
    const [first] = await spawn(gm, { name: "Ghoul", prototypeToken: {} }, 2);
    await change(gm, first, { "system.health.value": 0 });
    await table.settled();
    const id = await attack(player, elaran, [], [5, 1]);
    await button(card(player, id), "Choose a target").click();
    const rows = player.page.locator(".fe-choices button");
    await expect(rows.last()).toHaveText(/Ghoul \(1\)\s+Out of the fight/i);
    await expect(rows.filter({ hasText: "Lurker" })).toHaveCount(0);
    await rows.filter({ hasText: "Ghoul (2)" }).hover();
    await expect(player.token("Ghoul (2)")).toHaveClass(/hover/);
    await rows.filter({ hasText: "Ghoul (2)" }).click();
    await expect(card(player, id)).toContainText("Ghoul (2)");

    await change(gm, await uuidOf(gm, "Ghoul"), { name: "Wight" });
    await expect(card(player, id)).toContainText("Wight (2)");
    expect(await gm.run(() => game.actors.getName("Wight").prototypeToken.name)).toBe("Wight");
  });

  await test.step("damage floats over a token that the table sees, and over no other", async () => {
    const [plain, secret] = await spawn(gm, { name: "Mimic" }, 2);
    await gm.run((uuid) => fromUuidSync(uuid).token.update({ disposition: -2 }).then(Boolean), secret);
    await player.run(() => {
      globalThis.floated = [];
      const note = ({ addedNodes }) =>
        floated.push(...[...addedNodes].filter((node) => node.matches?.(".scrolling-text")));
      new MutationObserver((records) => records.forEach(note)).observe(document.body, {
        childList: true,
        subtree: true,
      });
    });
    await change(gm, secret, { "system.health.value": 2 });
    await change(gm, plain, { "system.health.value": 4 });
    await table.settled();
    expect(await player.run(() => floated.map(({ textContent }) => textContent))).toEqual(["−1"]);
  });

  await test.step("a new portrait carries to tokens, but for one that has its own", async () => {
    const [plain, own] = await spawn(gm, { name: "Imp" }, 2);
    const [first, second] = ["icons/svg/skull.svg", "icons/svg/item-bag.svg"];
    await gm.run(({ uuid, src }) => fromUuidSync(uuid).token.update({ "texture.src": src }).then(Boolean), {
      uuid: own,
      src: first,
    });
    await change(gm, await uuidOf(gm, "Imp"), { img: second });
    await table.settled();
    const pictures = await player.run(
      (uuids) => uuids.map((uuid) => fromUuidSync(uuid).token.texture.src),
      [plain, own],
    );
    expect(pictures).toEqual([second, first]);
  });

  await test.step("a critical card and a Fudge roll keep a disguise", async () => {
    const [wolf] = await spawn(gm, { name: "Werewolf", prototypeToken: { actorLink: true } });
    const [fox] = await spawn(gm, { name: "Werefox", type: "fudge" });
    for (const uuid of [wolf, fox]) await changeToken(gm, uuid, { name: "Grandmother" });
    const ids = await gm.run(
      async (uuids) => {
        const { drawCritical, rollFudge } = game.system.api;
        return [(await drawCritical(fromUuidSync(uuids[0]))).id, (await rollFudge(fromUuidSync(uuids[1]))).id];
      },
      [wolf, fox],
    );
    for (const id of ids) {
      await expect(card(player, id)).toContainText("Grandmother");
      expect((await card(player, id).innerHTML()) + (await stored(player, id))).not.toMatch(/Were(wolf|fox)/);
    }
  });

  await test.step("a player who only owns their character is in the party, and a default for all is not", async () => {
    const called = await gm.run(async () => {
      await game.users.find(({ character }) => character?.name === "Thrack").update({ character: null });
      await Actor.create({ name: "Spare", type: "character", ownership: { default: 3 } });
      const posted = new Promise((resolve) => Hooks.once("createChatMessage", resolve));
      Hooks.call("chatMessage", ui.chat, "/test Stealth", {});
      return (await posted).system.called.map(({ actor }) => fromUuidSync(actor).name);
    });
    expect(called).toEqual(["Elaran", "Thrack"]);
  });

  await test.step("an Arabic skill name is isolated, on the card and in the log", async () => {
    await give(gm, elaran, { type: "skill", name: "سيف" });
    await table.settled();
    const id = await attack(player, elaran, [], [1, 1, 1], { skill: "سيف", attack: false });
    expect(await card(player, id).textContent()).toContain("\u2068سيف\u2069");
    expect(await stored(player, id)).toContain("\u2068سيف\u2069: Failure");
  });
});

test("whoever is aboard is included", async ({ table }) => {
  const gm = await table.join("gm");
  const [pirate] = await spawn(gm, { name: "Pirate", items: [{ type: "skill", name: "Piloting" }] });
  const ship = await gm.run(async () => {
    const items = [
      { type: "gear", name: "Cannon", system: { weapon: true, edge: 1 } },
      { type: "gear", name: "Helm", system: { edge: 1, links: [{ name: "Piloting" }] } },
    ];
    const system = { crew: [game.actors.getName("Pirate").uuid] };
    return (await Actor.create({ name: "Sloop", type: "vehicle", system, items })).uuid;
  });
  const last = () => gm.run(() => game.messages.contents.at(-1).system.toObject());
  const row = (await gm.openTokenSheet("Pirate")).locator("[data-vehicle]");

  await test.step("an opponent's unlinked token is crew, sees the hull and fires the weapon", async () => {
    await expect(row).toContainText("Hull 5 of 5 · Armor 0");
    await row.locator("[data-weapon] .fe-roll").click();
    await expect.poll(last).toMatchObject({ attack: true, vehicle: { uuid: ship }, gear: [{ name: "Cannon" }] });
  });

  await test.step("the roll dialog follows gear that is stowed while it is open", async () => {
    await row.locator("[data-weapon] [data-action=prepareRoll]").click();
    const dialog = gm.page.locator("form.fe-window:not(.sheet)");
    await expect(dialog).toContainText("Cannon");
    await gm.run(
      (uuid) => fromUuidSync(uuid).items.getName("Cannon").update({ "system.stowed": true }).then(Boolean),
      ship,
    );
    await expect(dialog).not.toContainText("Cannon");
    await dialog.locator("[type=submit]").click();
    await expect.poll(last).toMatchObject({ attack: true, gear: [] });
  });

  await test.step("a call is answered aboard, with the vehicle's gear", async () => {
    const id = await gm.run(async (uuid) => (await game.system.api.callForTest([fromUuidSync(uuid)])).id, pirate);
    await button(card(gm, id), /Piloting.*Sloop/).click();
    await expect.poll(last).toMatchObject({ purpose: { kind: "call" }, gear: [{ name: "Helm" }] });
  });
});
