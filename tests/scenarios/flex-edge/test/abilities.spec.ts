import { expect, test } from "../../../support/table.ts";
import { button, change, clickTogether, give, spawn, TWO_DAMAGE, uuidOf, vitals } from "../../cast.ts";
import { inEdit, lastCard, messageCount, notice } from "../../support.ts";

const ability = (name, system) => ({ type: "ability", name, system });
const itemOf = (seat, uuid, name) =>
  seat.run((given) => fromUuidSync(given.uuid).items.getName(given.name).uuid, { uuid, name });
const usesLeft = (seat, item) => seat.run((uuid) => fromUuidSync(uuid).system.usesLeft, item);
const flagged = (seat) => seat.run(() => game.messages.contents.at(-1).flags["flex-edge"]?.itemUuid ?? null);

/** Calls `rollItem`. Gives "posted", "cancelled" or the refusal. */
function use(seat, item, options = {}) {
  return seat.run(
    (given) =>
      game.system.api.rollItem(given.item, given.options).then(
        (message) => (message ? "posted" : "cancelled"),
        (error) => error.message,
      ),
    { item, options },
  );
}

test("a player's ability posts its text with its roll, and spends one use", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  const elaran = await uuidOf(gm, "Elaran");
  const sheet = await player.showSheet(elaran);
  const row = sheet.locator(".fe-abilities li", { hasText: "Called Shot" });
  let shot: string;

  await test.step("a sheet shows nothing of abilities until one is made, in Edit", async () => {
    await expect(sheet.locator(".fe-abilities")).toHaveCount(0);
    await (await inEdit(sheet)).getByLabel("New ability").fill("Called Shot");
    await button(sheet, "Add ability").click();
    const own = player.window(/Called Shot/);
    await own.getByRole("textbox", { name: "Uses" }).fill("2");
    await own.getByRole("textbox", { name: "Uses" }).blur();
    await own.getByRole("combobox", { name: "Roll" }).selectOption("attack");
    await own.getByRole("combobox", { name: "Edge" }).selectOption("2");
    await expect(row.locator(".fe-rank")).toHaveCount(2);
    await player.closeWindow(own);
    await sheet.locator("[data-action=toggleEditing]").click();
    shot = await itemOf(player, elaran, "Called Shot");
  });

  await test.step("a double click rolls the best combat skill once, and posts harmless text with no secret", async () => {
    const description = `<p><b>Aim</b> [[/test Stealth]] <button data-flex-action="fold">x</button></p>
      <section class="secret" id="secret-1"><p>Cursed.</p></section>`;
    await change(player, shot, { "system.description": description });
    const before = await messageCount(player);
    await button(row, /^Called Shot/)
      .first()
      .dblclick();
    await expect(row.locator(".fe-pip.full")).toHaveCount(1);
    const card = await lastCard(player);
    expect(await messageCount(player)).toBe(before + 1);
    expect(card).toMatchObject({ attack: true, skill: { name: "Archery" } });
    expect(card.gear[0]).toMatchObject({ name: "Called Shot", edge: 2 });
    expect(await player.run((id) => game.messages.get(id).system.pool, card.id)).toEqual({ check: 2, edge: 4 });
    expect(JSON.stringify(card)).not.toContain("Cursed");
    const text = gm.card(card.id).locator(".fe-ability-text");
    await expect(text.locator("b")).toHaveText("Aim");
    await expect(text.locator(".fe-link-text")).toHaveText("Stealth");
    await expect(text.locator("[data-flex-action]")).toHaveCount(0);
    expect(await flagged(gm)).toBe(shot);
  });

  await test.step("a cancelled or refused roll spends nothing", async () => {
    await player.run(() => Hooks.once("flex-edge.preTest", () => false));
    expect(await use(player, shot)).toBe("cancelled");
    expect(await use(player, shot, { mode: "loud" })).toContain("loud");
    expect(await usesLeft(player, shot)).toBe(1);
  });

  await test.step("a hidden roll from the dialog spends the last use, and names no item", async () => {
    await row.locator("[data-action=prepareRoll]").click();
    const dialog = player.windows.last();
    await expect(dialog.locator(".fe-sources")).toContainText("Called Shot");
    await dialog.locator("[name=mode]").selectOption("blind");
    await dialog.locator("[type=submit]").click();
    await expect(row.locator(".fe-pip.full")).toHaveCount(0);
    expect(await lastCard(gm)).toMatchObject({ ability: { name: "Called Shot" } });
    expect(await flagged(gm)).toBeNull();
  });

  await test.step("with no use left it says why, and changes nothing", async () => {
    const { writes } = await table.cost(async () => {
      await button(row, /^Called Shot/)
        .first()
        .click();
      await notice(player, "Called Shot has no use left. Its uses come back when the fight ends.");
    });
    expect(writes).toBe(0);
  });

  await test.step("a pip gives a use back, and two tabs that click together use it once", async () => {
    await button(row, "Set Uses of Called Shot to 1").click();
    const other = await table.join("player1");
    const before = await messageCount(gm);
    const results = await Promise.all([use(player, shot), use(other, shot)]);
    await table.settled();
    expect(results.filter((result) => result === "posted")).toHaveLength(1);
    expect([await messageCount(gm), await usesLeft(gm, shot)]).toEqual([before + 1, 0]);
    await other.leave();
  });

  await test.step("a use whose write was lost still counts, and Rest gives all back", async () => {
    await button(sheet, "Rest").click();
    await expect(row.locator(".fe-pip.full")).toHaveCount(2);
    await player.run(() => Hooks.once("preUpdateItem", () => false));
    await use(player, shot);
    expect(await usesLeft(player, shot)).toBe(1);
    expect([await use(player, shot), await usesLeft(player, shot)]).toEqual(["posted", 0]);
  });

  await test.step("gear names itself on a public roll alone", async () => {
    const bow = await itemOf(player, elaran, "Longbow");
    await use(player, bow);
    expect(await flagged(player)).toBe(bow);
    await use(player, bow, { mode: "gm" });
    expect(await flagged(player)).toBeNull();
  });

  await test.step("a healing heals its target", async () => {
    await give(gm, elaran, ability("Mend", { roll: "healing", edge: 1, skill: "survie" }));
    await change(player, elaran, { "system.health.value": 2 });
    await player.target("Elaran");
    await player.loadDice(6, [...TWO_DAMAGE, 1]);
    await use(player, await itemOf(player, elaran, "Mend"));
    await table.settled();
    expect(await lastCard(player)).toMatchObject({ heals: true, skill: { name: "Survival" } });
    expect((await vitals(player, elaran)).health).toBe(4);
  });

  await test.step("from the hotbar, and a link that the GM wrote acts in the GM's name", async () => {
    await give(gm, elaran, ability("Hex", { description: "<p>[[/damage 1]]</p>" }));
    const [bandit] = await spawn(gm, {});
    const hex = sheet.locator(".fe-abilities li", { hasText: "Hex" });
    await hex.dragTo(player.slot(1), { sourcePosition: { x: 30, y: 12 } });
    await expect(player.slot(1)).toHaveAccessibleName("Hex (Elaran)");
    await player.closeWindow(sheet);
    await player.target("Bandit");
    await player.slot(1).click();
    await player.cards.getByRole("button", { name: /^Harm: 1 damage.*Bandit/ }).click();
    await expect.poll(async () => (await vitals(gm, bandit)).health).toBe(4);
  });
});

test("each token of a boss has its own uses, and an unseen one gives nothing away", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  const items = [
    ability("Inferno", { uses: 1, roll: "area", edge: 3, description: "<p>Flames.</p>" }),
    ability("Roar", { uses: 7, recovers: "rest", description: "<p>It roars: [[/damage 1]] [[1d6]]</p>" }),
    { type: "gear", name: "Claws", system: { weapon: true, edge: 1 } },
  ];
  const [first, second] = await spawn(gm, { name: "Wyrm", items }, 2);
  const [inferno, roar] = [await itemOf(gm, first, "Inferno"), await itemOf(gm, first, "Roar")];

  await test.step("an area attack rolls its level and its own dice, at every target", async () => {
    await gm.target("Elaran", "Thrack");
    await gm.loadDice(6, [5, 1, 1, 1, 1, 1]);
    await use(gm, inferno);
    const card = await lastCard(gm);
    expect(card).toMatchObject({ area: true, skill: { kind: "level" }, gear: [{ name: "Inferno", edge: 3 }] });
    expect(card.hits).toHaveLength(2);
    await expect(player.card(card.id)).toContainText("Flames.");
  });

  await test.step("neither another token's use nor the sidebar's is this token's", async () => {
    expect(await use(gm, await itemOf(gm, await uuidOf(gm, "Wyrm"), "Inferno"))).toBe("posted");
    expect([await usesLeft(gm, inferno), await usesLeft(gm, await itemOf(gm, second, "Inferno"))]).toEqual([0, 1]);
  });

  await test.step("one with no roll has a card of its own, which outlasts the ability's text", async () => {
    const sheet = await gm.showSheet(first);
    await button(sheet, /^Roar/).click();
    await expect(sheet.locator(".fe-uses").last()).toHaveText("6/7");
    const { id, type } = await lastCard(gm);
    expect(type).toBe("ability");
    await change(gm, roar, { "system.description": "<p>It roars again.</p>" });
    await expect(player.card(id).locator(".fe-link-text")).toHaveText("Harm: 1 damage");
    await expect(player.card(id).locator("[data-formula]")).toHaveText("1d6");
  });

  await test.step("the end of a fight gives back what is per fight, and nothing else", async () => {
    await gm.run(async (uuid) => {
      const { id, actorId, parent } = fromUuidSync(uuid).token;
      const combat = await Combat.create({ scene: parent.id, active: true });
      await combat.createEmbeddedDocuments("Combatant", [{ tokenId: id, actorId, sceneId: parent.id }]);
      await combat.startCombat();
      await combat.delete();
    }, first);
    await table.settled();
    expect([await usesLeft(gm, inferno), await usesLeft(gm, roar)]).toEqual([1, 6]);
  });

  await test.step("every link of every shipped ability is live, in both languages", async () => {
    const texts = await gm.run(async () => {
      const packs = ["en", "fr"].map((language) => game.packs.get(`flex-edge.abilities-${language}`).getDocuments());
      const { implementation } = foundry.applications.ux.TextEditor;
      const all = (await Promise.all(packs)).flat();
      return Promise.all(all.map(({ system }) => implementation.enrichHTML(system.description)));
    });
    expect(texts.filter((text) => text.includes("data-command")).length).toBeGreaterThan(30);
    expect(texts.filter((text) => /\[\[|broken/.test(text))).toEqual([]);
  });

  await test.step("hidden, it shows players neither its abilities' names nor their text", async () => {
    await gm.run((uuid) => fromUuidSync(uuid).token.update({ hidden: true }).then(Boolean), first);
    for (const item of [inferno, roar]) {
      await use(gm, item);
      const { id } = await lastCard(gm);
      await expect(gm.card(id)).toContainText(/Flames|roars/);
      await expect(player.card(id)).toContainText("Someone");
      await expect(player.card(id)).not.toContainText(/Inferno|Flames|roar|Wyrm/i);
      expect(await player.run((wanted) => game.messages.get(wanted).content, id)).not.toMatch(/Inferno|Roar/);
      expect(await flagged(player)).toBeNull();
    }
  });
});

/** Gives an actor a shipped ability, and gives that item's UUID. */
function learn(gm, uuid, slug) {
  return gm.run(
    async (given) => {
      const all = await game.packs.get("flex-edge.abilities-en").getDocuments();
      const data = game.items.fromCompendium(all.find(({ system }) => system.slug === given.slug));
      return (await fromUuidSync(given.uuid).createEmbeddedDocuments("Item", [data]))[0].uuid;
    },
    { uuid, slug },
  );
}

/** Uses an ability, and gives its card's id. */
async function used(seat, item) {
  expect(await use(seat, item)).toBe("posted");
  await seat.settled();
  return (await lastCard(seat)).id;
}

const link = (seat, id, name) => seat.card(id).getByRole("group", { name });
const offers = (within) => within.locator(".fe-use-offer .fe-chip");
const statuses = (seat, uuid) => seat.run((wanted) => [...fromUuidSync(wanted).statuses], uuid);
const health = async (seat, uuid) => (await vitals(seat, uuid)).health;

test("a boss's links are for those whom its text names, and for the GM to click", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1", { lang: "en", theme: "dark" });
  const [elaran, thrack] = [await uuidOf(gm, "Elaran"), await uuidOf(gm, "Thrack")];
  const [lich] = await spawn(gm, { name: "Lich", system: { health: { max: 12 } } });
  await change(gm, lich, { "system.health.value": 8 });
  const [drain, presence] = [await learn(gm, lich, "drain-life"), await learn(gm, lich, "dreadful-presence")];
  await gm.target("Elaran", "Thrack");

  await test.step("Drain Life heals the Lich, and shakes only the one who took the hit", async () => {
    await gm.loadDice(6, [5, 1, 1, 1, 1]);
    const id = await used(gm, drain);
    await expect(offers(link(gm, id, "Shaken"))).toHaveCount(0);
    await button(player.card(id), /^Take it/).click();
    await expect(offers(link(gm, id, "Shaken"))).toHaveText(["Elaran"]);
    await expect(player.card(id).locator(".fe-link, .fe-use-link")).toHaveCount(0);
    await expect(button(link(gm, id, "Healing"), "Add a recipient")).toHaveCount(0);
    await offers(link(gm, id, "Shaken")).click();
    await offers(link(gm, id, "Healing")).click();
    await expect(link(player, id, "Healing")).toContainText("healed");
    await table.settled();
    expect([await health(gm, lich), await health(gm, elaran)]).toEqual([10, 4]);
    expect([await statuses(gm, elaran), await statuses(gm, thrack)]).toEqual([["shaken"], []]);
    await button(link(gm, id, "Shaken"), "Undo").click();
    await expect.poll(() => statuses(gm, elaran)).toEqual([]);
  });

  await test.step("a miss offers nothing", async () => {
    await gm.loadDice(6, [1, 1, 1, 1, 1]);
    await expect(gm.card(await used(gm, drain)).locator(".fe-use-link")).toHaveCount(0);
  });

  await test.step("a recipient rolls the test, may repeat it, and is offered what follows while they have failed", async () => {
    const id = await used(gm, presence);
    const roll = async (faces) => {
      await player.loadDice(6, faces);
      await offers(link(player, id, "Test")).click();
      await button(player.window("Elaran: pick a skill"), /^Survival/).click();
    };
    await expect(offers(link(player, id, "Test"))).toHaveText(["Elaran"]);
    await roll([1, 1, 1]);
    await expect(offers(link(gm, id, "Shaken"))).toHaveText(["Elaran"]);
    await roll([5, 1, 1]);
    await expect(link(gm, id, "Test")).toContainText("Passed");
    await expect(offers(link(gm, id, "Shaken"))).toHaveCount(0);

    await button(link(gm, id, "Shaken"), "Add a recipient").click();
    await button(gm.window(/For whom/), /^Thrack/).click();
    await expect.poll(() => statuses(gm, thrack)).toEqual(["shaken"]);
  });

  await test.step("harm waits for its victim's choice, and the GM can take it back until then", async () => {
    await give(gm, lich, ability("Rot", { description: "<p>[[/damage 1]]</p>" }));
    const id = await used(gm, await itemOf(gm, lich, "Rot"));
    await button(gm.card(id), /^Harm.*Elaran/).click();
    await expect(button(player.card(id), /^Take it/)).toBeVisible();
    await button(gm.card(id), "Take it back").click();
    await expect(player.card(id).locator(".fe-hit")).toHaveCount(0);
    await expect(offers(gm.card(id))).toHaveText(["Elaran", "Thrack"]);
  });
});

test("a player's links work once, on the card, with the authority of whoever wrote them", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  const [elaran, thrack] = [await uuidOf(gm, "Elaran"), await uuidOf(gm, "Thrack")];
  const [bandit] = await spawn(gm, {});
  const [wind, rally] = [await learn(gm, elaran, "second-wind"), await learn(gm, elaran, "rally")];
  await player.target("Bandit");

  await test.step("Rally, with a foe targeted, inspires the allies, even once the ability is deleted", async () => {
    const id = await used(player, rally);
    await player.run((uuid) => fromUuidSync(uuid).delete().then(Boolean), rally);
    await expect(offers(player.card(id))).toHaveText(["Thrack"]);
    await offers(player.card(id)).click();
    await expect.poll(() => statuses(gm, thrack)).toEqual(["inspired"]);
  });

  await test.step("a link that the player wrote waits for the GM, and picking its recipient applies it", async () => {
    await give(player, elaran, ability("Smite", { description: "<p>[[/damage 3 direct pick]]</p>" }));
    const id = await used(player, await itemOf(player, elaran, "Smite"));
    await button(player.card(id), "For whom?").click();
    await button(player.window(/For whom/), /^Bandit/).click();
    await expect(gm.card(id).locator(".fe-hit.waiting")).toContainText("Bandit");
    await table.settled();
    await expect(player.card(id).locator("[data-flex-action=linkPick]")).toHaveCount(0);
    expect(await health(gm, bandit)).toBe(5);
  });

  await test.step("a player's link in gear still waits once they have given it to their other character", async () => {
    await give(player, elaran, { type: "gear", name: "Wand", system: { description: "<p>[[/damage 3 direct]]</p>" } });
    await change(gm, thrack, { "ownership.default": 3 });
    await table.settled();
    const wand = await player.run(
      async (given) => (await game.system.api.giveGear(fromUuidSync(given.item), fromUuidSync(given.thrack))).uuid,
      { item: await itemOf(player, elaran, "Wand"), thrack },
    );
    const sheet = await player.showSheet(wand);
    await sheet.locator(".fe-link").click();
    await expect(gm.cards.last().locator(".fe-hit.waiting")).toContainText("Bandit");
    await table.settled();
    expect(await health(gm, bandit)).toBe(5);
    await player.closeWindow(sheet);
  });

  await test.step("an ability follows its skill when that is renamed", async () => {
    const vanish = await learn(gm, elaran, "vanish");
    await table.settled();
    await change(player, await itemOf(player, elaran, "Stealth"), { name: "Skulking" });
    await table.settled();
    await player.loadDice(6, [5, 1, 1, 1, 1, 1]);
    await used(player, vanish);
    expect(await lastCard(player)).toMatchObject({ skill: { name: "Skulking" } });
    await expect(offers(player.cards.last())).toHaveText(["Elaran"]);
  });

  await test.step("on a sheet a link is only text", async () => {
    const sheet = await player.showSheet(wind);
    await expect(sheet.locator(".fe-link-text")).toHaveText("2 health");
    await expect(sheet.locator(".fe-link")).toHaveCount(0);
    await player.closeWindow(sheet);
  });

  await test.step("with no GM and a foe targeted, Second Wind heals its user once, whichever tab clicks", async () => {
    await change(gm, bandit, { "system.health.value": 1 });
    await change(gm, elaran, { "system.health.value": 1 });
    await gm.leave();
    const other = await table.join("player1");
    const id = await used(player, wind);
    await clickTogether(offers(player.card(id)), offers(other.card(id)));
    await table.settled();
    await expect(player.card(id).locator(".fe-hit.applied")).toHaveCount(1);
    await expect(offers(player.card(id))).toHaveCount(0);
    expect([await health(player, elaran), await health(player, bandit)]).toEqual([3, 1]);
    await other.leave();
    await button(player.card(id), "Undo").click();
    await expect.poll(() => health(player, elaran)).toBe(1);
  });

  await test.step("a Rest closes the links that were not used", async () => {
    await expect(offers(player.cards)).toHaveCount(1);
    await player.run((uuid) => fromUuidSync(uuid).system.rest(), elaran);
    await expect(offers(player.cards)).toHaveCount(0);
  });
});

test("links follow a corrected roll, a hidden use and a fallen user, on a slow line and in French", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const player = await table.join("player1", { lang: "fr", theme: "dark", lag: 60 });
  const elaran = await uuidOf(gm, "Elaran");
  const [[bandit], [wolf]] = [await spawn(gm, {}), await spawn(gm, { name: "Wolf" })];
  const [shot, wind] = [await learn(gm, elaran, "called-shot"), await learn(gm, elaran, "second-wind")];
  await table.settled();

  await test.step("another target for the attack takes the link's condition off the first", async () => {
    await player.target("Bandit");
    await player.loadDice(6, [5, 1, 1, 1, 1, 1]);
    const id = await used(player, shot);
    await offers(link(player, id, "Secoué")).dblclick();
    await expect.poll(() => statuses(gm, bandit)).toEqual(["shaken"]);
    await table.settled();
    await player.target("Wolf");
    await player.card(id).locator(".fe-hit [data-flex-action=aim]").click();
    await expect(offers(link(player, id, "Secoué"))).toHaveText(["Wolf"]);
    await table.settled();
    expect([await statuses(gm, bandit), await health(gm, bandit), await health(gm, wolf)]).toEqual([[], 5, 4]);
  });

  await test.step("a hidden use changes nobody else until it is revealed", async () => {
    expect(
      await use(player, await learn(gm, elaran, "target-lock").finally(() => table.settled()), { mode: "gm" }),
    ).toBe("posted");
    const { id } = await lastCard(player);
    await offers(player.card(id)).click();
    await expect(player.card(id).locator(".fe-hit.waiting")).toContainText("Wolf");
    await table.settled();
    expect(await statuses(gm, wolf)).toEqual([]);
    await player.card(id).locator("[data-flex-action=reveal]").click();
    await expect.poll(() => statuses(gm, wolf)).toEqual(["exposed"]);
  });

  await test.step("someone who is out of the fight needs the GM, and the healing outlasts its card", async () => {
    await change(player, elaran, { "system.health.value": 0 });
    const id = await used(player, wind);
    await offers(player.card(id)).click();
    await expect(player.card(id).locator(".fe-hit.waiting")).toBeVisible();
    await table.settled();
    expect(await health(gm, elaran)).toBe(0);
    await gm.card(id).locator("[data-flex-action=settle]").click();
    await expect.poll(() => health(gm, elaran)).toBe(2);
    await table.settled();
    await gm.run((wanted) => game.messages.get(wanted).delete().then(Boolean), id);
    expect(await health(gm, elaran)).toBe(2);
  });

  await test.step("a copy with the old text is read with the corrected one", async () => {
    const texts = await gm.run((uuid) => {
      const data = fromUuidSync(uuid).toObject();
      data.system.description = data.system.description.replace(" self]]", "]]");
      return [data.system.description, new Item.implementation(foundry.utils.deepClone(data)).system.description];
    }, wind);
    expect(texts).toEqual([expect.stringContaining("[[/heal 2]]"), expect.stringContaining("[[/heal 2 self]]")]);
  });
});
