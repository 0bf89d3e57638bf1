import { expect, test } from "../../../support/table.ts";
import { ARMOR, button, change, give, spawn, uuidOf, vitals } from "../../cast.ts";
import { countRedraws } from "../../redraws.ts";
import { BLANKS, cardOf, MINUSES, PLUSES, roll, stateOf } from "../../roll-for-fudge/cast.ts";
import { journal, lastCard, messageCount, notice } from "../../support.ts";
import { ANSWER_WRITES, call, rowOf } from "./cast.ts";

const storedLine = (seat, id) => seat.run((wanted) => game.messages.get(wanted).content, id);

test("a trap costs the GM one click and each player at most two", async ({ table }) => {
  const gm = await table.join("gm");
  const [one, two] = [await table.join("player1"), await table.join("player2")];
  const [elaran, thrack] = [await uuidOf(gm, "Elaran"), await uuidOf(gm, "Thrack")];
  await give(gm, thrack, ARMOR);
  const [page] = await journal(gm, "<p>[[/test Stealth needs=2 damage=1]] [[/test Stealth needs=4]]</p>");
  const label = "Stealth, 2 successes needed, 1 damage";
  expect(await table.cost(() => button(page, label).click())).toEqual({ clicks: 1, writes: 1 });
  const { id } = await lastCard(gm);
  const card = one.card(id);

  await test.step("the card names the stakes, and its odds count the need", async () => {
    await expect(card).toContainText(/2 successes needed[^]*Whoever fails takes 1 damage/);
    const odds = [/Archery\s+26%/, /Survival\s+19%/, /Stealth\s+suggested\s+26%/, /Tracking\s+19%/, /No skill\s+11%/];
    await expect(rowOf(card, "Elaran").getByRole("button")).toHaveText(odds);
  });

  await test.step("one passes in another situation, in one click, and both cards say so", async () => {
    await one.loadDice(6, [5, 1, 6, 1, 1]);
    await button(card, /^Stealth/).hover();
    const cost = await table.cost(() => button(card, "At advantage: Stealth, 40%").click());
    expect(cost).toEqual({ clicks: 1, writes: ANSWER_WRITES });
    await expect(rowOf(gm.card(id), "Elaran")).toHaveText(/At advantage\s+Stealth · 2 successes\s+Passed/);
    await expect(gm.cards.last()).toContainText("called as a normal test");
    await expect(gm.cards.last().locator(".fe-hit")).toHaveCount(0);
  });

  await test.step("one success is a failure, whose harm is there at once", async () => {
    await two.loadDice(6, [5, 1]);
    const { clicks } = await table.cost(async () => {
      await button(two.card(id), /^No skill/).click();
      await expect(rowOf(card, "Thrack")).toHaveText(/1 success\s+Harm: waiting\s+Failed/);
      await button(two.cards.last(), /^Take it/).click();
    });
    expect(clicks).toBe(2);
    await expect(rowOf(card, "Thrack")).toContainText("Harm: took 1 damage");
    expect([(await vitals(gm, elaran)).health, (await vitals(gm, thrack)).health]).toEqual([5, 4]);
  });

  await test.step("the stored line has the results, and the finished call is left undrawn", async () => {
    expect(await storedLine(one, id)).toMatch(/1 damage · Elaran: Passed, 2 successes.* · Thrack: Failed, 1 success/);
    expect(await countRedraws(one, () => change(gm, elaran, { "system.role": "Scout" }))).toBe(0);
  });

  await test.step("a player may type the link's label, and direct harm passes armor", async () => {
    await two.loadDice(6, [1, 1, 1, 1, 1]);
    await two.say("/test Swords, 2 successes needed, 3 direct damage");
    await expect(gm.cards).toHaveCount(4);
    expect(await lastCard(gm)).toMatchObject({ attack: false, needs: 2, stake: { damage: 3, direct: true } });
  });

  await test.step("bad stakes are refused with a reason, and post nothing", async () => {
    await button(page, "/test Stealth needs=4").click();
    await notice(gm, "cannot need “4” successes");
    await gm.closeWindow(page);
    await one.say("/test Stealth dammage=1");
    await notice(one, /“dammage=1” cannot be read/);
    for (const damage of [0, 1000, 1.5, "1", true]) expect(await call(gm, [elaran], { damage })).toMatch(/1 to 999/);
    for (const needs of [0, 4, "2"]) expect(await call(gm, [elaran], { needs })).toMatch(/1 to 3/);
    expect(await call(gm, [elaran], { direct: true })).toMatch(/Only damage can be direct/);
    expect(await call(gm, [elaran], { level: 1 })).toMatch(/Roll for Fudge characters, and this call has none/);

    await gm.tool("flexEdgeCall").click();
    const window = gm.window("Call for a test");
    await window.getByRole("radio", { name: "3" }).check();
    await window.getByLabel("Damage on a failure").fill("1d6");
    await button(window, "Call for the test").click();
    await notice(gm, "“1d6” is not an amount of damage");
    expect(await messageCount(gm)).toBe(4);
    await window.getByLabel("Damage on a failure").fill("2");
    await button(window, "Call for the test").click();
    await expect(window).toHaveCount(0);
    expect(await lastCard(gm)).toMatchObject({ type: "call", needs: 3, damage: 2, direct: false });
  });
});

test("a contest marks who has the most, and gives away no hidden answer or unseen token", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  const elaran = await uuidOf(gm, "Elaran");
  const [guard] = await spawn(gm, { name: "Guard", items: [{ type: "skill", name: "Stealth", system: { rank: 2 } }] });
  const [ghost] = await spawn(gm, { name: "Ghost" });
  await gm.select("Elaran", "Guard", "Ghost");
  await gm.run(async (uuid) => (await fromUuidSync(uuid).token.update({ hidden: true })).id, ghost);
  await gm.tool("flexEdgeCall").click();
  await gm.window("Call for a test").getByLabel("Skill").fill("Stealth");
  await button(gm.windows, "Call for the test").click();
  await expect(gm.cards).toHaveCount(1);
  const { id } = await lastCard(gm);
  const [card, gmCard] = [player.card(id), gm.card(id)];

  await test.step("the GM answers for all of theirs in one click, each with the suggested skill if it has it", async () => {
    await expect(button(card, /of mine/)).toHaveCount(0);
    await gm.loadDice(6, [5, 1, 6, 1, 5, 5, 6]);
    expect(await table.cost(() => button(gmCard, "Roll for all 2 of mine").dblclick())).toMatchObject({
      writes: 2 * ANSWER_WRITES,
    });
    await expect(rowOf(card, "Guard")).toContainText("Stealth · 2 successes");
    await expect(rowOf(gmCard, "Ghost")).toContainText("Beginner · 3 successes");
    await expect(gmCard.locator(".most")).toHaveCount(0);
  });

  await test.step("a player sees a tie where the GM sees an unseen winner", async () => {
    await player.loadDice(6, [5, 5]);
    await button(card, /^No skill/).click();
    await expect(card.locator(".most")).toHaveText([/Elaran\s+Tied for most/, /Guard\s+Tied for most/]);
    await expect(gmCard.locator(".most")).toHaveText([/Ghost\s+Most successes/]);
    await expect(card).toContainText("2 of 2 passed");
    await table.settled();
    expect((await player.cards.allInnerTexts()).join() + (await storedLine(player, id))).not.toMatch(
      /Ghost|3 successes/,
    );
  });

  await test.step("nobody is marked for a player until a hidden answer is revealed", async () => {
    const second = await call(gm, [elaran, guard]);
    await player.loadDice(6, [5, 5]);
    await button(player.card(second), /^No skill/).click();
    await gm.setMode("gm");
    await gm.loadDice(6, [5, 1, 1]);
    await button(rowOf(gm.card(second), "Guard"), /^Beginner/).click();
    await expect(gm.card(second).locator(".most")).toHaveText([/Elaran\s+Most successes/]);
    await table.settled();
    await expect(player.card(second).locator(".most")).toHaveCount(0);
    expect(await storedLine(player, second)).not.toMatch(/Guard:|Most/);
    await button(gm.cards.last(), "Reveal").click();
    await expect(player.card(second).locator(".most")).toHaveText([/Elaran\s+Most successes/]);
    await expect.poll(() => storedLine(player, second)).toMatch(/Most successes · Guard: Passed, 1 success/);
  });
});

test("Fudge characters are called against a level, and a roll says what is attempted", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  const [ada, spy] = await gm.run(async () => {
    const ownership = { [game.users.getName("Player 1").id]: 3 };
    const hero = await Actor.create({ name: "Ada", type: "fudge", ownership });
    const other = await Actor.create({ name: "Spy", type: "fudge", items: [{ type: "fudgeSkill", name: "Poison" }] });
    await canvas.scene.createEmbeddedDocuments("Token", [(await other.getTokenDocument({ hidden: true })).toObject()]);
    return [hero.uuid, other.uuid];
  });

  await test.step("the level is set before the dice, and one click settles the roll", async () => {
    await gm.say("/fudge Good: Climb the <b>wall</b>");
    await expect(player.cards).toContainText([/Climb the <b>wall<\/b>\s+Against Good/]);
    const { id } = await lastCard(gm);
    await player.loadDice("f", [...BLANKS, ...BLANKS]);
    await button(player.card(id), "Do Anything 26%").click();
    await expect(rowOf(gm.card(id), "Ada")).toHaveText(/Do Anything · Fair against Good\s+Failed/);
    await expect(gm.cards.last()).toContainText(/Climb the <b>wall<\/b>[^]*set by Game/);
    await expect.poll(() => stateOf(gm, ada)).toBe("1: Do Anything 0");
    await expect.poll(() => storedLine(gm, id)).toContain("Ada: Failed, Fair against Good");
  });

  await test.step("with no level the window asks for one, and offers no stakes", async () => {
    await gm.say("/fudge");
    const window = gm.window("Call for a test");
    await window.getByLabel("Opposition").selectOption("-2");
    await expect(window.getByRole("radio")).toHaveCount(0);
    await button(window, "Call for the test").click();
    await expect(window).toHaveCount(0);
    expect(await lastCard(gm)).toMatchObject({ level: -2, called: [{ actor: ada, fudge: true }] });
    expect(await call(gm, [ada], { level: 5 })).toMatch(/“5” is not a level/);
    expect(await call(gm, [ada], { prompt: "a".repeat(501) })).toMatch(/500 characters at most/);
    expect(await call(gm, [ada], { damage: 1 })).toMatch(/only Roll for Fudge characters/);
  });

  await test.step("the roller says what is attempted on the card", async () => {
    const message = await roll(player, ada, MINUSES);
    await button(cardOf(player, message), "Say what is attempted").click();
    await cardOf(player, message).getByRole("textbox").fill("Pick the lock");
    await player.page.keyboard.press("Enter");
    await expect(cardOf(gm, message).locator("p.fe-attempt")).toHaveText("Pick the lock");
    await expect(cardOf(player, message).getByRole("textbox")).toHaveCount(0);
  });

  await test.step("an unseen roller's skill and attempt do not show", async () => {
    const message = await roll(gm, spy, [...PLUSES, ...BLANKS], { opposition: 0, prompt: "Spike the wine" });
    await expect(cardOf(gm, message)).toContainText(/Spike the wine[^]*Poison/);
    await expect(cardOf(player, message)).toContainText("Someone wins");
    const stored = await storedLine(player, message.replace("ChatMessage.", ""));
    expect((await cardOf(player, message).innerHTML()) + stored).not.toMatch(/Poison|Spike|Spy/);
  });
});
