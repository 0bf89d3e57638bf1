import { expect, test } from "../../../support/table.ts";
import { answer, attack, button, change, give, ONE_DAMAGE, spawn, TWO_DAMAGE, uuidOf } from "../../cast.ts";
import { draw, loadDraw, setCriticals, tryCard } from "../../critical-cards/cast.ts";
import { call, PLUSES, roll } from "../../roll-for-fudge/cast.ts";
import { inEdit } from "../../support.ts";

const openParty = async (seat) => {
  await seat.tool("flexEdgeParty").click();
  return seat.window("The party");
};

/** Unfolds a sheet's story, and gives it. */
async function openStory(sheet) {
  await button(sheet, "Story").click();
  return sheet.locator(".fe-evenings");
}

const textsOf = (story) => story.locator("li > span");

function startCombat(gm, uuids) {
  return gm.run(async (fighters) => {
    const tokenOf = (actor) => actor.token ?? actor.getActiveTokens(false, true)[0];
    const tokens = fighters.map((uuid) => tokenOf(fromUuidSync(uuid)));
    const combat = await Combat.create({ scene: game.scenes.active.id, active: true });
    const combatants = tokens.map(({ id, actorId, parent }) => ({ tokenId: id, actorId, sceneId: parent.id }));
    await combat.createEmbeddedDocuments("Combatant", combatants);
    await combat.startCombat();
    await combat.update({ round: 3 });
  }, uuids);
}

const endEvening = (seat, options?) =>
  seat.run(
    (given) =>
      game.system.api.endEvening(given).then(
        ({ name, text }) => `${name}: ${text.content}`,
        ({ message }) => message,
      ),
    options,
  );
const pageNames = (seat) => seat.run(() => game.journal.getName("Chronicle")?.pages.map(({ name }) => name));

test("two evenings each get their own page, with no secret and nothing that was undone", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  const [elaran, thrack] = [await uuidOf(gm, "Elaran"), await uuidOf(gm, "Thrack")];
  const disguise = { name: "Hooded Stranger", appendNumber: false };
  const [stranger] = await spawn(gm, { name: "Count Orlok", prototypeToken: disguise });
  const [rat, otherRat] = await spawn(gm, { name: "Rat" }, 2);
  const [lurker] = await spawn(gm, { name: "Lurker", prototypeToken: { disposition: -2 } });
  const sheet = await player.showSheet(elaran);
  const story = sheet.locator(".fe-evenings");
  let waiting;

  await test.step("the story is written as a fight goes, and Undo takes a line back", async () => {
    await expect(button(sheet, "Story"), "an empty story takes no room").toHaveCount(0);
    await setCriticals(gm, "automatic");
    await startCombat(gm, [elaran, thrack, stranger, rat, otherRat, lurker]);
    await change(gm, elaran, { "system.health.value": 2 });
    const bite = await attack(gm, rat, [elaran], TWO_DAMAGE);
    await loadDraw(gm, 1);
    await answer(player, bite, elaran, "take");
    await openStory(sheet);
    await expect(textsOf(story)).toHaveText(["Elaran fell to Rat.", /^Rat left Elaran with .* Minor$/]);
    await table.settled();
    await answer(player, bite, elaran, "undo");
    await expect(button(sheet, "Story")).toHaveCount(0);
    await gm.run(async (id) => {
      await game.messages.get(id).delete();
    }, bite);

    const stab = await attack(gm, stranger, [elaran], TWO_DAMAGE);
    await loadDraw(gm, 5);
    await answer(player, stab, elaran, "take");
    await expect(textsOf(story)).toHaveText([
      "Elaran fell to Hooded Stranger.",
      "Hooded Stranger left Elaran with “Cracked Ribs”. Major",
    ]);
    await expect(story.getByRole("heading")).toContainText("This evening");
  });

  await test.step("the fight ends, loot is taken, undone and taken, a blind hit lands, and chat is cleared", async () => {
    await change(gm, rat, { "system.health.value": 0 });
    await gm.run(async (uuid) => {
      await fromUuidSync(uuid).token.delete();
    }, rat);
    await give(gm, stranger, { type: "gear", name: "<b>Key</b> [[/damage 3]]" });
    await change(gm, stranger, { "system.health.value": 0 });
    await table.settled();
    await gm.run(async () => {
      await game.combat.delete();
    });
    await table.settled();
    await button(gm.cards.last(), "Offer loot").click();
    await button(player.cards.last(), /^Take/).click();
    await button(gm.cards.last(), /^Undo/).click();
    await button(player.cards.last(), /^Take/).click();
    await table.settled();

    await setCriticals(gm, "offered");
    await change(gm, stranger, { "system.health.value": 1 });
    await change(gm, thrack, { "system.health.value": 1 });
    const blind = await attack(gm, stranger, [thrack], ONE_DAMAGE, { mode: "blind" });
    expect(await answer(gm, blind, thrack, "take")).toBe("done");
    await gm.run(async (id) => {
      await game.messages.get(id).delete();
    }, blind);
    await gm.run(async () => {
      await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id));
    });
    await change(gm, thrack, { [`ownership.${await player.run(() => game.user.id)}`]: 2 });
    await table.settled();
    await expect(button(await player.showSheet(thrack), "Story"), "the fall was a blind roll's").toHaveCount(0);
    await player.closeWindow(player.window(/Thrack/));
    await expect(textsOf(await openStory(await gm.showSheet(thrack)))).toHaveText(["Thrack fell to Hooded Stranger."]);
    await gm.closeWindow(gm.window(/Thrack/));
  });

  await test.step("the GM settles one waiting card, dismisses another, awards the advance and writes", async () => {
    await change(gm, elaran, { "system.health.value": 5 });
    waiting = await attack(gm, otherRat, [elaran], ONE_DAMAGE);
    await attack(gm, otherRat, [elaran], ONE_DAMAGE);
    await button(await openParty(gm), "End the evening").click();
    const window = gm.window("End the evening");
    await expect(button(window, "Dismiss")).toHaveCount(2);
    await button(window, /^Take it/)
      .first()
      .click();
    await expect(button(window, "Dismiss")).toHaveCount(1);
    await button(window, "Dismiss").click();
    await expect(window).toContainText("Nothing is waiting");
    expect(await gm.run(() => game.messages.map(({ id }) => id))).toEqual([waiting]);
    await window.getByRole("checkbox", { name: /^Award/ }).check();
    await window.getByLabel("Title").fill("The old mill");
    await button(window, "Write the page").click();
    await expect(gm.window("Chronicle")).toContainText("The old mill");
  });

  await test.step("a player reads it from the party page", async () => {
    await button(await openParty(player), "Last time: The old mill").click();
    const page = player.window("Chronicle").locator(".fe-chronicle");
    await expect(page.getByRole("heading")).toHaveText([/^Against .*Rat/, "Loot", "Lessons learned"]);
    await expect(page.getByRole("heading").first()).toContainText(/2 × Rat.*Hooded Stranger/);
    await expect(page).toContainText(
      "Elaran and Thrack fought side by side for 3 rounds. Elaran fell to Hooded Stranger. " +
        "Hooded Stranger left Elaran with “Cracked Ribs”. In the end, Rat and Hooded Stranger lay beaten.",
    );
    await expect(page).toContainText("Elaran came away with <b>Key</b>");
    await expect(page.locator("b, a, button"), "a name stays text").toHaveCount(0);
    await expect(page).toContainText("Elaran and Thrack each earned an advance.");
    expect(await page.innerHTML()).not.toMatch(/Orlok|Lurker|Thrack fell|fell to Rat|Rat left/);
    expect(await player.run(() => game.journal.getName("Chronicle").isOwner)).toBe(false);
    await player.closeWindow(player.window("Chronicle"));
    await player.closeWindow(player.window("The party"));
  });

  await test.step("ending it again adds nothing, and bad calls are refused", async () => {
    await Promise.all([endEvening(gm), endEvening(gm, { title: "The old mill" })]);
    expect(await endEvening(player)).toContain("Only a GM");
    expect(await endEvening(gm, { title: 7 })).toContain("title");
    expect(await endEvening(gm, { title: "x".repeat(101) })).toContain("100");
    expect(await pageNames(gm)).toEqual(["The old mill"]);
  });

  await test.step("the second page tells only the second evening", async () => {
    await tryCard(player, sheet, /^Treat/, "Elaran: No skill", [6, 6]);
    await player.run(async () => {
      await game.system.api.spendAdvance(game.user.character, "Juggling");
    });
    await attack(gm, elaran, [], [6], { attack: false, situation: "disadvantage", mode: "blind" });
    await table.settled();
    const page = await endEvening(gm, {});
    expect(page).toMatch(/^Evening 2: [^]*bears the scar[^]*learned Juggling[^]*went to Elaran: .*56%/);
    expect(page).not.toMatch(/Stranger|Rat|Key|an advance/);
    await expect(story.locator("h3 > :first-child")).toHaveText(["Evening 2", "The old mill"]);
  });

  await test.step("the owner strikes a line out, and puts it back in Edit", async () => {
    await button(story, "Strike out: Elaran learned Juggling.").click();
    await expect(story).not.toContainText("Juggling");
    await change(player, elaran, { "system.health.value": 3 });
    await button(await inEdit(sheet), "Put back: Elaran learned Juggling.").click();
    await expect(button(story, "Strike out: Elaran learned Juggling.")).toBeVisible();
  });
});

test("a story outlasts a fold, Duplicate and Import Data, and needs no GM @both", async ({ table }) => {
  const player = await table.join("player1");
  const elaran = await uuidOf(player, "Elaran");
  const sheet = await player.showSheet(elaran);
  const told = [/^Elaran suffered “Cracked Ribs”/, "Elaran fell."];
  await loadDraw(player, 8);
  await draw(player, elaran);
  await change(player, elaran, { "system.health.value": 0 });
  const story = await openStory(sheet);
  await expect(textsOf(story)).toHaveText(told);

  await test.step("a fall that a hand edit's Undo takes back", async () => {
    await change(player, elaran, { "system.health.value": 2 });
    await change(player, elaran, { "system.health.value": 0 });
    await expect(textsOf(story)).toHaveCount(3);
    await player.run(async () => {
      const { api } = game.system;
      await api.undoChange(game.user.character, (await api.recentChanges(game.user.character))[0].id);
    });
    await expect(textsOf(story)).toHaveText(told);
    await player.closeWindow(sheet);
  });

  const gm = await table.join("gm", { lag: 80 });
  await test.step("two changes at one moment, which only together bring them down", async () => {
    const hurt = (seat) =>
      seat.run(async (uuid) => {
        await fromUuidSync(uuid).system.editBar("health", -1, true);
      }, elaran);
    await Promise.all([hurt(gm), hurt(player)]);
    await table.settled();
    told.push("Elaran fell.");
  });

  await player.run(async () => {
    for (let count = 0; count < 90; count++) await game.user.character.system.refreshArmor();
  });
  expect(await player.run(() => game.user.character.system.replay.start.order)).toBeGreaterThan(5);
  await table.settled();
  const copy = await gm.run(async (uuid) => {
    const actor = fromUuidSync(uuid);
    const made = await actor.clone({}, { save: true, addSource: true });
    await made.system.refreshArmor();
    await actor.importFromJSON(JSON.stringify(actor.toObject()));
    return made.uuid;
  }, elaran);
  await table.settled();
  await expect(textsOf(await openStory(await player.showSheet(elaran)))).toHaveText(told);
  await expect(textsOf(await openStory(await gm.showSheet(copy)))).toHaveText(told);

  await test.step("a Roll for Fudge skill is told with the attempt that taught it", async () => {
    const ada = await gm.run(
      async (id) => {
        const data = { name: "Ada", type: "fudge", ownership: { [id]: 3 }, system: { points: 3 } };
        return (await Actor.create(data)).uuid;
      },
      await player.run(() => game.user.id),
    );
    await table.settled();
    const card = await roll(gm, ada, [...PLUSES, 0, 0, 0, 0], { opposition: 3, prompt: "Scale the wall" });
    await table.settled();
    await call(player, "buySkill", card, { name: "Climbing" });
    const line = "Ada learned Climbing from the attempt “Scale the wall”.";
    await expect(textsOf(await openStory(await player.showSheet(ada)))).toHaveText([`${line} Good`]);
    await table.settled();
    const page = await endEvening(gm);
    expect(page).toContain(line);
    expect(page.match(/Elaran suffered/g), "the copy's lines are not told again").toHaveLength(1);
  });
});
