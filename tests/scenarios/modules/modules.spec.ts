import { fileURLToPath } from "node:url";
import { expect, test } from "../../support/table.ts";
import { give, spawn, uuidOf, volley } from "../cast.ts";
import { lastCard } from "../support.ts";

const STAND_INS = [
  "token-action-hud-core",
  "dice-calculator",
  "healthEstimate",
  "item-piles",
  "babele",
  "combat-tracker-dock",
];
test.use({ modules: STAND_INS.map((id) => fileURLToPath(new URL(id, import.meta.url))) });

const OGRE = {
  name: "Ogre",
  system: { attacks: 2, health: { max: 5 } },
  items: [
    { type: "gear", name: "Javelin", system: { weapon: true, edge: 1, quantity: 3 } },
    { type: "gear", name: "Hide", system: { armor: 1, natural: true } },
    { type: "ability", name: "Roar", system: { uses: 2 } },
  ],
};

/** The HUD's buttons as text, group by group. */
const hud = (seat, ...uuids) =>
  seat.run((given) => {
    const words = ({ name, info1, cssClass = "" }) => [name, info1?.text, cssClass.includes("active") && "(on)"];
    const texts = (actions) => actions.map((action) => words(action).filter(Boolean).join(" "));
    return Object.fromEntries(hudOf(given).map(([id, actions]) => [id, texts(actions)]));
  }, uuids);

const press = (seat, uuids, name, keys = {}) =>
  seat.run(
    (given) =>
      hudOf(given.uuids, given.keys)
        .flatMap(([, actions]) => actions)
        .find((action) => action.name === given.name)
        .onClick(),
    { uuids, name, keys },
  );

test("the modules that groups use find what they need", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  const elaran = await uuidOf(gm, "Elaran");
  const ogres = await spawn(gm, OGRE, 2);
  const [ogre] = ogres;
  const fudge = await gm.run(async () => (await Actor.create({ name: "Pip", type: "fudge" })).uuid);
  await give(gm, fudge, { type: "fudgeSkill", name: "Juggling", system: { level: 1 } });
  await table.settled();

  await test.step("Token Action HUD rolls a character's skill, at advantage with Alt, and never on a right click", async () => {
    expect(await hud(player, elaran)).toMatchObject({
      rolls: ["No skill"],
      skills: expect.arrayContaining(["Archery"]),
    });
    await press(player, [elaran], "Archery", { isAlt: true });
    const card = await lastCard(player);
    expect(card).toMatchObject({ type: "test", situation: "advantage", skill: { name: "Archery" } });
    await press(player, [elaran], "Archery", { isRightClick: true });
    await press(player, [elaran], "Archery", { isShift: true });
    await expect(player.page.getByRole("button", { name: /^Roll\b/ }).last()).toBeVisible();
    expect((await lastCard(player)).id).toBe(card.id);
  });

  await test.step("it gives an opponent's rolls, gear, abilities and conditions, and follows their use", async () => {
    await press(gm, [ogre], "Roar");
    await press(gm, [ogre], "Shaken");
    expect(await hud(gm, ogre)).toEqual({
      rolls: ["Attack", "Test"],
      gear: ["Javelin ×3"],
      abilities: ["Roar 1/2"],
      conditions: ["Shaken (on)", "Inspired", "In cover", "Exposed"],
    });
    await press(gm, [ogre], "Roar");
    await press(gm, [ogre], "Roar");
    await expect(gm.notifications.filter({ hasText: "Roar" })).toBeVisible();
  });

  await test.step("its Attack is the volley of all who are selected", async () => {
    await gm.run(
      (uuids) => uuids.forEach((uuid) => fromUuidSync(uuid).token.object.control({ releaseOthers: false })),
      ogres,
    );
    expect(await hud(gm, ...ogres)).toEqual({ rolls: ["Attack"] });
    await press(gm, ogres, "Attack");
    const plain = await lastCard(gm);
    await press(gm, ogres, "Attack", { isShift: true });
    const shifted = await lastCard(gm);
    expect(shifted.id).not.toBe(plain.id);
    for (const { attacks } of [plain, shifted])
      expect(attacks.map(({ actor }) => actor)).toEqual([ogre, ogre, ogres[1], ogres[1]]);
  });

  await test.step("it rolls a Fudge skill", async () => {
    expect(await hud(gm, fudge)).toEqual({ skills: expect.arrayContaining(["Juggling Good"]) });
    await press(gm, [fudge], "Juggling");
    expect(await lastCard(gm)).toMatchObject({ type: "fudge", speaker: "Pip" });
  });

  await test.step("Dice Tray's dice count up and roll, under house rules made since it loaded", async () => {
    await gm.run(() => game.settings.set("flex-edge", "houseRules", { checkOn: 4 }));
    await table.settled();
    const rolled = await player.run(async () => {
      const [check, edge, fudgeDice] = Object.keys(tray.dice[0]);
      for (const formula of [check, edge, check]) tray.updateChatDice({ formula });
      preview.loadDice([4, 3, 6].map((result) => ({ faces: 6, result })));
      const messages = [];
      for (const line of [tray.textarea.value, `/r ${edge}`, `/r ${fudgeDice}`]) messages.push(await tray.roll(line));
      const faces = messages.slice(1).map(({ rolls }) => rolls[0].dice[0].results.length);
      return [tray.textarea.value, messages[0].rolls[0].total, faces];
    });
    expect(rolled).toEqual(["/r 2d6cs>=4[check]+1d6cs>=6[edge]", 2, [1, 4]]);
  });

  await test.step("Automated Animations is given the weapon of one attacker's volley, unless it is hidden", async () => {
    const weaponOf = async (options) =>
      gm.run(
        (id) => fromUuidSync(game.messages.get(id).flags["flex-edge"]?.itemUuid)?.name ?? null,
        await volley(gm, [ogres[1]], [], [], options),
      );
    expect([await weaponOf({}), await weaponOf({ mode: "gm" })]).toEqual(["Javelin", null]);
  });

  await test.step("Health Estimate skips Fudge actors alone, in either of its ways", async () => {
    const skipped = await gm.run(() => {
      const { provider, breakConditions } = game.healthEstimate;
      // oxlint-disable-next-line typescript/no-implied-eval -- The module compiles this text so.
      const skips = new Function("token", `return false ${breakConditions.system}`);
      return [
        provider.filteredTypes,
        Object.keys(CONFIG.Actor.dataModels).filter((type) => skips({ actor: { type } })),
      ];
    });
    expect(skipped).toEqual([["fudge"], ["fudge"]]);
  });

  await test.step("it reads a fallen opponent as dead, and a vehicle in its own words for a wreck", async () => {
    const { provider, estimations } = await gm.run(() => game.healthEstimate);
    expect(provider.organicTypes).toEqual(["opponent"]);
    expect(estimations).toMatchObject([{ rule: 'type === "vehicle"' }]);
    expect(estimations[0].estimates[0]).toEqual({ value: 0, label: "healthEstimate.core.estimates.vehicles.0" });
  });

  await test.step("a card keeps its colours under a module that forces its own on every message", async () => {
    const colours = () =>
      player.cards
        .filter({ has: player.page.locator(".fe-card") })
        .first()
        .evaluate((message) => [
          getComputedStyle(message).backgroundColor,
          getComputedStyle(message.querySelector(".message-sender")).color,
        ]);
    const own = await colours();
    const content = ".chat-message { background: #111 !important } .message-sender { color: #eee !important }";
    await player.page.addStyleTag({ content });
    expect(await colours()).toEqual(own);
  });

  await test.step("Item Piles loots gear that is not natural, and a drop on a token gives one piece", async () => {
    await gm.run(async (uuid) => {
      const { x, y } = fromUuidSync(uuid).token;
      const rope = await Item.create({ type: "gear", name: "Rope" });
      Hooks.call("dropCanvasData", canvas, { type: "Item", uuid: rope.uuid, x, y });
    }, ogre);
    await table.settled();
    expect(await gm.run((uuid) => game.itempiles.lootOf(fromUuidSync(uuid)), ogre)).toEqual([
      ["Javelin", 3],
      ["Rope", 1],
    ]);
  });

  await test.step("Item Piles keeps apart kits for different patients, natural gear, and gear with an effect", async () => {
    const stacks = await gm.run(() => {
      const kit = ({ system = {}, effects = [] }) =>
        new Item.implementation({ type: "gear", name: "Kit", system: { heals: true, ...system }, effects });
      const others = [
        { system: { quantity: 4, stowed: true } },
        { system: { patients: "vehicles" } },
        { system: { natural: true } },
        { effects: [{ name: "Blessed" }] },
      ];
      return others.map((other) => game.itempiles.stacksWith(kit({}), kit(other)));
    });
    expect(stacks).toEqual([true, false, false, false]);
  });

  await test.step("Babele is shown each text field that differs between the English and French packs", async () => {
    const missed = await gm.run(async () => {
      const packs = game.packs.filter(
        ({ collection, documentName }) => collection.endsWith("-en") && game.babele.mapping[documentName],
      );
      const unmapped = { Actor: new Set(), Item: new Set() };
      for (const pack of packs) {
        const french = await game.packs.get(pack.collection.replace(/en$/, "fr")).getDocuments();
        const mapped = Object.values(game.babele.mapping[pack.documentName]);
        for (const { system } of await pack.getDocuments()) {
          const twin = french.find((each) => each.system.slug === system.slug).system;
          for (const [field, text] of Object.entries(system.toObject())) {
            if (typeof text === "string" && text !== twin[field] && !mapped.includes(`system.${field}`))
              unmapped[pack.documentName].add(field);
          }
        }
      }
      return { read: packs.length > 0, Actor: [...unmapped.Actor], Item: [...unmapped.Item] };
    });
    expect(missed).toEqual({ read: true, Actor: [], Item: [] });
  });

  await test.step("Carousel Combat Tracker shows health and armor", async () => {
    expect(await gm.run((uuid) => carouselOf(fromUuidSync(uuid)), ogre)).toEqual(["5 Health", "1 Armor"]);
  });
});
