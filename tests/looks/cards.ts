// Fills the chat with every type of card, in each of its states.
import { answer, attack, change, give, ONE_DAMAGE, TWO_DAMAGE } from "../scenarios/cast.ts";
import { draw, loadDraw } from "../scenarios/critical-cards/cast.ts";
import { BLANKS, call, EXAMPLE, MINUSES, PLUSES, roll } from "../scenarios/roll-for-fudge/cast.ts";
import { gear, gift } from "../scenarios/flex-edge/gear/cast.ts";
import type { Seat } from "../support/table.ts";
import { type Company, fixChance, LONG, UNBROKEN } from "./company.ts";

/** Presses a button by its action, whatever the language and whatever covers it. */
export async function press(seat: Seat, within: string, action: string, more = ""): Promise<void> {
  await seat.settled();
  const button = `${within} :is([data-flex-action=${action}], [data-action=${action}])${more}`;
  await seat.page.locator(button).first().dispatchEvent("click");
  await seat.page.waitForFunction(
    () => !document.querySelector("[aria-busy=true]") || document.querySelector(".fe-choices"),
  );
  await seat.settled();
}

const on = (id: string) => `#chat [data-message-id="${id.replace("ChatMessage.", "")}"]`;

/** Unfolds those of these cards that the seat has folded. */
export async function unfoldCards(seat: Seat, ids: string[]): Promise<void> {
  for (const id of ids) {
    const isFolded = await seat.page.locator(`${on(id)} [data-flex-action=fold][aria-expanded=false]`).count();
    if (isFolded) await press(seat, on(id), "fold");
  }
}

async function tests(gm: Seat, player: Seat, { elaran, wreck, brute, ghost, thrack, ship }: Company) {
  const amended = await attack(player, elaran, [], [5, 2, 6], { attack: false, skill: "Survival" });
  for (const seat of [gm, player]) await press(seat, on(amended), "fold");
  await press(player, on(amended), "addGear");
  await press(gm, on(amended), "strikeGear");
  await press(gm, on(amended), "situation", "[data-situation=advantage]");
  await attack(player, wreck, [], [1, 2, 3, 4, 1, 2, 3, 4], { skill: LONG, gear: [LONG], situation: "advantage" });
  await attack(player, elaran, [], TWO_DAMAGE, { skill: "Survival", mode: "self" });
  await player.run(
    async (given) =>
      (await game.system.api.rollTest(fromUuidSync(given.wreck), { vehicle: fromUuidSync(given.ship) })).id,
    { wreck, ship },
  );
  await player.run(async (uuid) => {
    for (const item of fromUuidSync(uuid).items.contents)
      if (item.type === "ability") await game.system.api.rollItem(item);
  }, wreck);
  const area = await attack(gm, brute, [elaran, wreck, thrack, ghost], [...TWO_DAMAGE, 1], { gear: [] });
  await press(gm, on(area), "area");
  await answer(gm, area, wreck, "take");
  await answer(gm, area, thrack, "take");
  await loadDraw(gm, 3);
  await press(gm, on(area), "drawCritical");
  const undone = await attack(gm, brute, [elaran, thrack], [...TWO_DAMAGE, 1], { gear: [] });
  await answer(gm, undone, elaran, "take");
  await loadDraw(gm, 3);
  await press(gm, on(undone), "drawCritical");
  await answer(gm, undone, elaran, "undo");
  await answer(gm, undone, elaran, "armor");
  await attack(gm, brute, [elaran], [...ONE_DAMAGE, 1], { gear: [], mode: "gm" });
}

async function criticals(gm: Seat, player: Seat, { wreck, ship, elaran, thrack, blank }: Company) {
  const drawFor = async (victim, die, options = {}) => {
    await loadDraw(gm, die);
    return draw(gm, victim, options);
  };
  const attempt = async (id, faces) => {
    await press(player, on(id), "treat");
    await player.loadDice(6, faces);
    await press(player, ".fe-choices", "pick", '[data-index="0"]');
    await player.page.locator(`${on(id)} [data-flex-action=treat]`).waitFor({ state: "detached" });
  };
  await drawFor(wreck, 1, { other: -20 });
  await attempt(await drawFor(elaran, 8), [1, 1, 1, 1]);
  await drawFor(ship, 10, { other: 2 });
  const hidden = await drawFor(wreck, 8, { other: -2 });
  await player.setMode("self");
  await press(player, on(hidden), "treat");
  await press(player, ".fe-choices", "pick", '[data-index="0"]');
  await gm.card(hidden).locator("[data-flex-action=treat]").waitFor({ state: "detached" });
  await player.setMode("public");
  await attempt(await drawFor(wreck, 10, { vicious: 9, disruptor: true }), [1, 1, 1, 1, 1, 1, 1, 1]);
  await press(gm, on(await drawFor(thrack, 10, { other: 20 })), "treat");
  await press(gm, ".fe-choices", "pick", ':has-text("Elaran")');
  await drawFor(ship, 10, { other: 20, mode: "self" });
  await press(gm, on(await drawFor(blank, 10, { other: 20 })), "treat");
  await gm.loadDice(6, [6, 6]);
  await press(gm, ".fe-choices", "pick", ':has-text("Newcomer")');
  await gm.cards.locator(".fe-critical.severe", { hasText: "Newcomer" }).waitFor();
}

async function calls(gm: Seat, player: Seat, { elaran, wreck, thrack, ghost }: Company) {
  const post = (uuids, options) =>
    gm.run(
      async (given) =>
        (
          await game.system.api.callForTest(
            given.uuids.map((uuid) => fromUuidSync(uuid)),
            given.options,
          )
        ).id,
      { uuids, options },
    );
  const open = await post([elaran, wreck, thrack, ghost], { skill: "Stealth", situation: "advantage", prompt: LONG });
  await press(player, on(open), "fold");
  await gm.setMode("gm");
  await press(gm, on(open), "answer", `[data-actor="${thrack}"]`);
  await gm.setMode("public");
  const answered = await post([wreck, thrack], { needs: 2, damage: 1 });
  for (const [seat, actor, faces] of [
    [player, wreck, [6, 6]],
    [gm, thrack, [1, 1]],
  ] as const) {
    await seat.loadDice(6, [...faces]);
    await press(seat, on(answered), "answer", `[data-actor="${actor}"][data-skill=""]`);
  }
}

async function fudge(gm: Seat, player: Seat, { ada, bob, cyd }: Company) {
  await gm.run(async (uuid) => (await game.system.api.callForTest([fromUuidSync(uuid)], { level: 1 })).id, ada);
  await roll(gm, cyd, EXAMPLE, { prompt: LONG });
  await roll(gm, cyd, EXAMPLE, { opposition: ada });
  await roll(gm, cyd, BLANKS, { opposition: bob, mode: "self" });
  await roll(player, bob, [...MINUSES, ...BLANKS], { opposition: 0, mode: "self" });
  await roll(player, ada, [...BLANKS, ...BLANKS], { opposition: 4, skill: UNBROKEN });
  const bought = await roll(player, ada, [...EXAMPLE, ...BLANKS], { opposition: 0 });
  await gm.settled();
  await call(player, "buySkill", bought, { name: `${UNBROKEN}s` });
  const opposed = await roll(player, ada, PLUSES, { opposition: bob });
  await gm.loadDice("f", MINUSES);
  await gm.settled();
  await call(gm, "opposeFudge", opposed, { actor: bob });
}

async function drafts(gm: Seat, player: Seat) {
  const skills = ["Archery", "Stealth", "Cooking", UNBROKEN];
  const belongings = ["Basic Longbow", "Cloak (+1 Edge die when hiding)", "Shield", LONG];
  const draft = { name: LONG, role: "Hunter", species: "Elf", best: 0, skills, belongings };
  await player.run(
    async (all) => {
      const whisper = game.users.filter(({ isGM }) => isGM).map(({ id }) => id);
      for (const system of all) await ChatMessage.create({ type: "draft", system, whisper });
    },
    [
      { draft },
      { draft: { name: "Ida" }, state: "declined" },
      { draft: { name: "Bo" }, actorType: "fudge", state: "accepted" },
    ],
  );
  await gm.run(async () => {
    await ChatMessage.create({ type: "advance", system: { names: ["Elaran", "Thrack"] } });
    await ChatMessage.create({ type: "advance", system: { names: ["Elaran"], skill: "Stealth", rank: 2 } });
    await ChatMessage.create({ type: "refresh" });
    await ChatMessage.create({
      type: "rest",
      system: { rested: [{ name: "Elaran" }, { name: "Kestrel", vehicle: true }] },
    });
    await ChatMessage.create({ content: "[[/test Stealth advantage]] [[/fudge Good]] [[/critical]] [[/fudge Odd]]" });
  });
}

async function loot(gm: Seat, player: Seat, { brute, elaran, wreck }: Company) {
  await give(gm, brute, gear("Credits", { quantity: 25_000 }), gear(LONG, { armor: 1, broken: true }));
  await gift(gm, brute, "Credits", wreck, 1200);
  const sheet = await gm.showSheet(brute);
  await sheet.locator("[data-action=offerLoot]").dispatchEvent("click");
  await player.page.locator("#chat .fe-loot").waitFor({ state: "attached" });
  await gm.run(async (uuid) => (await fromUuidSync(uuid).sheet.close()).id, brute);
  await gift(gm, brute, LONG, elaran);
}

/** Gives the ids of the cards that each user has unfolded. */
export async function fillChat(gm: Seat, player: Seat, company: Company): Promise<Record<string, string[]>> {
  await fixChance(gm, 1);
  await fixChance(player, 2);
  await tests(gm, player, company);
  await gm.run(async () => {
    const combat = await Combat.create({ scene: canvas.scene.id, active: true });
    const combatants = canvas.scene.tokens.map(({ id, actorId }) => ({
      tokenId: id,
      actorId,
      sceneId: canvas.scene.id,
    }));
    await combat.createEmbeddedDocuments("Combatant", combatants);
    await combat.startCombat();
    await combat.delete();
  });
  for (const scene of [calls, fudge, criticals, loot, drafts]) await scene(gm, player, company);
  // Its critical is left undrawn.
  const heavy = await attack(gm, company.brute, [company.elaran], [...TWO_DAMAGE, 1], { gear: [] });
  await answer(gm, heavy, company.elaran, "take");
  await change(gm, company.wreck, { "system.armor.spent": 1 });
  await gm.run(async (uuid) => (await fromUuidSync(uuid).token.delete()).id, company.ghost);
  const unfolded = (seat: Seat) =>
    seat.cards
      .filter({ has: seat.page.locator("[data-flex-action=fold][aria-expanded=true]") })
      .evaluateAll((cards) => cards.map(({ dataset }) => dataset.messageId));
  return { gm: await unfolded(gm), player1: await unfolded(player) };
}

/** Leaves the dice of a called test in the air for good, as Dice So Nice would for a moment. */
export async function holdDiceInTheAir(seat: Seat): Promise<void> {
  const call = await seat.run(async () => (await game.system.api.callForTest([game.actors.getName("Elaran")])).id);
  await press(seat, on(call), "answer");
  await seat.run(() => {
    const { setTimeout } = globalThis;
    game.dice3d = { waitFor3DAnimationByMessageID: () => new Promise(() => {}) };
    game.messages.contents.at(-1)._dice3danimating = true;
    globalThis.setTimeout = () => 0;
    Hooks.callAll("diceSoNiceRollStart", game.messages.contents.at(-1).id);
    globalThis.setTimeout = setTimeout;
  });
}
