import { expect, test } from "../../../support/table.ts";
import { attack, button, change, spawn, uuidOf, vitals } from "../../cast.ts";
import { messageCount, unfold } from "../../support.ts";

test("an ally adds one die, once a round, and the GM can strike it out", async ({ table }) => {
  const gm = await table.join("gm");
  const roller = await table.join("player1");
  const friend = await table.join("player2");
  const [elaran, thrack] = await friend.run(() => [game.actors.getName("Elaran").uuid, game.user.character.uuid]);
  const [bandit] = await spawn(gm, {});
  await table.settled();
  const roll = (faces = [1, 2], options = {}) => attack(roller, elaran, [], faces, { attack: false, ...options });
  const help = (id, seat = friend) => button(seat.card(id), "Help");
  const refusal = (helper) =>
    roller.run(
      (given) =>
        game.system.api.rollTest(fromUuidSync(given.elaran), { helper: fromUuidSync(given.helper) }).then(
          () => "done",
          ({ message }) => message,
        ),
      { elaran, helper },
    );

  await test.step("one click rolls the new die alone, and the card names who helped", async () => {
    const id = await roll();
    await expect(help(id, roller)).toHaveCount(0);
    await expect(help(id, gm)).toHaveCount(0);
    await gm.loadDice(6, [5]);
    expect(await table.cost(() => help(id).click())).toEqual({ clicks: 1, writes: 1 });
    await expect(roller.card(id).locator(".fe-die")).toHaveText(["1", "2", "5"]);
    await expect(roller.card(id).locator(".fe-circumstances")).toHaveText(/Helped by Thrack/);
    await expect(help(id)).toHaveCount(0);

    await button(await unfold(gm.card(id)), /^Strike out Helped by Thrack/).click();
    await expect(roller.card(id).locator(".fe-outcome")).toHaveText("Failure");
    await expect(help(id)).toHaveCount(0);
    await button(gm.card(id), /^Restore Helped by Thrack/).click();
    await expect(roller.card(id).locator(".fe-die.success")).toHaveText(["5"]);
  });

  await test.step("it is not offered at 3 Check dice, to a foe, or by the fallen", async () => {
    const [full, foes] = [await roll([1, 1, 1], { situation: "advantage" }), await attack(gm, bandit, [], [1, 1, 1])];
    const open = await roll();
    await expect(help(open)).toBeVisible();
    await expect(help(full).or(help(foes))).toHaveCount(0);
    await change(gm, thrack, { "system.health.value": 0 });
    await expect(help(open)).toHaveCount(0);
    const count = await messageCount(roller);
    await table.settled();
    expect(await refusal(thrack)).toMatch(/is out of the fight/);
    expect(await refusal(elaran)).toBe("Elaran cannot help with their own test.");
    expect(await refusal(bandit)).toMatch(/^Bandit is not on the side of Elaran/);
    expect(await messageCount(roller)).toBe(count);
    await change(gm, thrack, { "system.health.value": 5 });
    await expect(help(open)).toBeVisible();
  });

  await test.step("a hit that settled itself is mended, and one that its defender answered is closed", async () => {
    const id = await attack(roller, elaran, [bandit], [5, 1, 6, 1], { skill: "Archery" });
    await expect(gm.card(id)).toContainText("took 1 damage");
    await gm.loadDice(6, [6]);
    await help(id).click();
    await expect(gm.card(id)).toContainText("took 2 damage");
    expect((await vitals(gm, bandit)).health).toBe(3);

    const answered = await attack(roller, elaran, [bandit], [5, 1]);
    await button(gm.card(answered), "Undo").click();
    await expect(help(answered)).toBeVisible();
    await button(gm.card(answered), /^Take/).click();
    await expect(help(answered)).toHaveCount(0);
  });

  await test.step("in a combat, help named in the dialog uses the round, even once its card is deleted", async () => {
    await gm.run(async () => {
      const scene = game.scenes.active;
      const combatants = scene.tokens
        .filter(({ actor }) => actor.hasPlayerOwner)
        .map(({ id, actorId }) => ({ tokenId: id, actorId, sceneId: scene.id }));
      const combat = await Combat.create({ scene: scene.id, active: true });
      await combat.createEmbeddedDocuments("Combatant", combatants);
      await combat.startCombat();
    });
    await table.settled();
    const earlier = await roll();
    const sheet = await roller.showSheet(elaran);
    await button(sheet, /^Survival/)
      .first()
      .click({ modifiers: ["Shift"] });
    const dialog = roller.window("Test: Elaran");
    await dialog.getByLabel("Helper").selectOption(thrack);
    await expect(dialog).toContainText(/75%.*Helped by Thrack/s);
    await button(dialog, "Roll").click();
    await expect(friend.cards.last()).toContainText("Helped by Thrack");
    await expect(friend.cards.last().locator(".fe-die.check")).toHaveCount(3);
    await expect(help(earlier)).toHaveCount(0);

    await gm.run(async () => {
      await game.messages.contents.at(-1).delete();
    });
    await table.settled();
    expect(await refusal(thrack)).toMatch(/has already helped this round/);
    await gm.run(async () => {
      await game.combat.update({ round: 2 });
    });
    await expect(help(earlier), "the roller has tested since").toHaveCount(0);
    const latest = await roll();
    await help(latest).click();
    await expect(gm.card(latest)).toContainText("Helped by Thrack");
  });

  await test.step("help that is struck out can be given again in that round, and to one of two who ask", async () => {
    await button(await unfold(gm.cards.last()), /^Strike out Helped/).click();
    await table.settled();
    expect((await Promise.all([refusal(thrack), refusal(thrack)])).sort()).toEqual([
      expect.stringMatching(/has already helped this round/),
      "done",
    ]);
  });
});

test("the GM helps with an opponent, whose name a player reads only if it is in view", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  const [bandit] = await spawn(gm, {});
  const [lurker] = await spawn(gm, { name: "Lurker" });
  await gm.run(async (uuid) => {
    await fromUuidSync(uuid).token.update({ hidden: true });
  }, lurker);
  const id = await attack(gm, bandit, [await uuidOf(gm, "Elaran")], [1, 1, 1]);
  await gm.select("Lurker");
  await gm.loadDice(6, [5]);
  await button(await unfold(gm.card(id)), "Help").click();
  await expect(gm.card(id).locator(".fe-circumstances")).toHaveText("Helped by Lurker");
  await expect(player.card(id)).toContainText(/Hit: 1 damage.*Helped by Someone/s);
  expect(await player.card(id).innerHTML()).not.toContain("Lurker");
});
