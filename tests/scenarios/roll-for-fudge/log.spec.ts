import { expect, type Seat, test } from "../../support/table.ts";
import { button, change } from "../cast.ts";
import { BLANKS, call, cardOf, EXAMPLE, MINUSES, PLUSES, roll, seatAll, stateOf } from "./cast.ts";

test.use({ world: "empty" });

const FAILURE = [...BLANKS, ...PLUSES];

/** Makes enough hand edits for the log to fold all that came before them. The points end as they began. */
function foldLog(seat: Seat, actor: string): Promise<void> {
  return seat.run(async (uuid) => {
    const character = fromUuidSync(uuid);
    const { points, replay } = character.system;
    while (character.system.replay.start.order < replay.position) {
      for (const by of [1, 0]) await character.update({ "system.points": points + by });
    }
  }, actor);
}

test("with no GM an owner earns, says, reveals, buys and undoes", async ({ table }) => {
  const { gm, one, two, ada, bob } = await seatAll(table);
  await change(gm, ada, { "system.points": 3 });
  const blind = await roll(one, ada, MINUSES, { opposition: bob, mode: "gm" });
  await gm.loadDice("f", MINUSES);
  await table.settled();
  await call(two, "opposeFudge", blind);
  await gm.leave();
  for (const seat of [one, two]) await expect.poll(() => seat.run(() => game.users.activeGM?.id)).toBeUndefined();
  const sheet = await one.showSheet(ada);
  const lines = sheet.locator(".fe-changes li");

  await test.step("revealing a roll gives both sides their points", async () => {
    expect(await stateOf(one, ada)).toBe("3: Do Anything 0");
    await button(cardOf(one, blind), "Reveal").click();
    await expect.poll(() => stateOf(two, ada)).toBe("5: Do Anything 0");
    await expect.poll(() => stateOf(one, bob)).toBe("2: Do Anything 0");
  });

  await test.step("opposing another player's card needs a GM", async () => {
    const waiting = await roll(one, ada, BLANKS, { opposition: bob });
    await table.settled();
    expect(await call(two, "opposeFudge", waiting)).toContain("someone else’s character or card needs a GM");
  });

  const message = await roll(one, ada, [...EXAMPLE, ...PLUSES], { opposition: 0 });
  const card = cardOf(one, message);

  await test.step("a failure's point comes at once, and buys a skill", async () => {
    expect(await stateOf(one, ada)).toBe("6: Do Anything 0");
    await button(card, "Say what is attempted").click();
    await card.getByRole("textbox", { name: "Say what is attempted" }).fill("Outrun the dog");
    await button(card, "Save").click();
    await card.getByLabel("Name of the new skill").fill("Rnu");
    await button(card, "Buy").click();
    await expect(cardOf(two, message)).toContainText(/Outrun the dog.*Learned Rnu/s);
    await expect.poll(() => stateOf(two, ada)).toBe("2: Do Anything 0 (Rnu 1)");
  });

  await test.step("Undo on the sheet removes the skill, and the offer is open again", async () => {
    await button(sheet, "Recent changes").click();
    await expect(lines).toContainText(["Bought Rnu for 4 FP", "+1 Fudge Point", "+2 Fudge Points", "+3, by hand"]);
    await expect(lines.nth(1).getByRole("button"), "the point that the purchase followed").toHaveCount(0);
    await lines.first().getByRole("button").click();
    await expect.poll(() => stateOf(one, ada)).toBe("6: Do Anything 0");
    await lines.first().getByRole("button").click();
    await expect(card).toContainText("taken back");
    await card.getByLabel("Name of the new skill").fill("Run");
    await button(card, "Buy").click();
    await expect.poll(() => stateOf(one, ada)).toBe("1: Do Anything 0 (Run 1)");
  });

  await test.step("a GM who joins changes nothing, and the card's stored line names the skill", async () => {
    const back = await table.join("gm");
    await table.settled();
    expect(await stateOf(back, ada)).toBe("1: Do Anything 0 (Run 1)");
    expect(table.dump().messages.at(-1).content).toContain("Run");

    await change(back, ada, { "system.points": 999 });
    await button(cardOf(back, await roll(back, ada, FAILURE, { opposition: 0 })), "Reopen").click();
    await expect(one.cards.last()).toContainText("Waiting for the opposition");
    expect(await stateOf(one, ada), "at 999 points, a failure and Reopen").toBe("999: Do Anything 0 (Run 1)");
  });
});

test("secrets and offers outlast the chat log, a fold, Duplicate and Import Data", async ({ table }) => {
  const { gm, one, two, ada } = await seatAll(table);
  await change(gm, ada, { "system.points": 10 });
  await table.settled();
  const remove = (uuid) => gm.run(async (message) => (await fromUuidSync(message).delete()).id, uuid);
  const buy = (message, name) => call(one, "buySkill", message, { name });
  const exported = () => gm.run((uuid) => JSON.stringify(fromUuidSync(uuid).toCompendium()), ada);
  async function importData(json) {
    await gm.run(async (given) => (await fromUuidSync(given.ada).importFromJSON(given.json)).id, { ada, json });
    await table.settled();
  }
  await two.tool("flexEdgeParty").click();
  const row = two.window("The party").locator(".fe-member").filter({ hasText: "Ada" });
  async function expectSeen(points) {
    await table.settled();
    await expect(row).toContainText(new RegExp(`(?<!\\d)${points} Fudge Points`));
  }

  const deleted = await roll(one, ada, FAILURE, { opposition: 0, mode: "gm" });
  const kept = await roll(one, ada, [...MINUSES, ...BLANKS], { opposition: 0, mode: "gm" });
  const blind = await roll(one, ada, FAILURE, { opposition: 0, mode: "blind" });
  const offer = await roll(one, ada, [...PLUSES, ...BLANKS], { opposition: 0 });

  await test.step("private points stay hidden after 200 messages, a deletion and a fold", async () => {
    await gm.run(async () => {
      await ChatMessage.createDocuments(Array.from({ length: 200 }, () => ({ content: "Chatter" })));
    });
    await expectSeen(10);
    await remove(deleted);
    await expectSeen(10);
    await foldLog(one, ada);
    await expectSeen(10);
    expect(await stateOf(one, ada)).toBe("13: Do Anything 0");
  });

  await test.step("Reveal shows them for good, and gives a point that waited through the fold", async () => {
    for (const uuid of [kept, blind]) {
      await gm.run(async (message) => (await fromUuidSync(message).update({ whisper: [], blind: false })).id, uuid);
      await table.settled();
      await remove(uuid);
    }
    await expectSeen(13);
    expect(await stateOf(one, ada)).toBe("14: Do Anything 0");
  });

  await test.step("the offer survives the fold, and a duplicate has no part in it", async () => {
    const copy = await gm.run(
      async (uuid) => (await fromUuidSync(uuid).clone({ name: "Copy" }, { save: true })).uuid,
      ada,
    );
    expect(await call(gm, "buySkill", offer, { name: "Run", actor: copy })).toContain("has not rolled on this card");
    const before = await exported();
    await buy(offer, "Run");
    await table.settled();
    expect([await stateOf(gm, ada), await stateOf(gm, copy)]).toEqual([
      "13: Do Anything 0 (Run 1)",
      "14: Do Anything 0",
    ]);

    await importData(before);
    expect(await stateOf(one, ada), "as it was at the export").toBe("14: Do Anything 0");
    await buy(offer, "Jump");
    expect(await stateOf(one, ada)).toBe("13: Do Anything 0 (Jump 1)");
  });

  await test.step("an import sells no second skill, and closes a roll that came after its export", async () => {
    const after = await exported();
    const later = await roll(one, ada, FAILURE, { opposition: 0 });
    await table.settled();
    await importData(after);
    expect(await buy(offer, "Swim")).toBe("Ada has already bought a skill with this roll.");
    expect(await buy(later, "Swim")).toContain("this offer is over");
    await button(cardOf(gm, later), "Reopen").click();
    await expect(gm.notifications.first()).toContainText("can no longer be undone");
    expect(await stateOf(one, ada)).toBe("13: Do Anything 0 (Jump 1)");
  });
});
