import { expect, test } from "../../../support/table.ts";
import { button, spawn, uuidOf } from "../../cast.ts";
import { lastCard, messageCount, notice, unfold } from "../../support.ts";
import { ANSWER_WRITES, call, rowOf } from "./cast.ts";

test("the GM calls for a test, a player answers in one click, and the GM rolls for the absent", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  await expect(player.tool("flexEdgeCall")).toHaveCount(0);
  await expect(player.page.locator(".fe-gm-buttons")).toHaveCount(0);

  await gm.tool("flexEdgeCall").click();
  const window = gm.window("Call for a test");
  await expect(window.getByRole("checkbox", { checked: true })).toHaveCount(2);
  await window.getByRole("radio", { name: "Disadvantage" }).check();
  await window.getByLabel("Skill").fill("stealth");
  await window.getByLabel("Prompt").fill("Past the <i>dogs</i>");
  await window.getByLabel("Prompt").press("Enter");
  await expect(window).toHaveCount(0);
  const { id } = await lastCard(gm);
  const [card, gmCard] = [player.card(id), gm.card(id)];
  expect(await messageCount(gm)).toBe(1);

  await test.step("each player has their own skills, with odds", async () => {
    await expect(card.locator(".fe-outcome")).toHaveText("Past the <i>dogs</i>");
    await expect(rowOf(card, "Elaran").getByRole("button")).toHaveText([
      /Archery\s+54%/,
      /Survival\s+44%/,
      /Stealth\s+suggested\s+54%/,
      /Tracking\s+44%/,
      /No skill\s+33%/,
    ]);
    await expect(rowOf(card, "Thrack").getByRole("button")).toHaveCount(0);
    await expect(rowOf(gmCard, "Elaran").getByRole("button")).toHaveCount(0);
  });

  await test.step("one click, and the card fills in", async () => {
    await player.loadDice(6, [4, 1, 1]);
    expect(await table.cost(() => button(card, /^Archery/).click())).toEqual({ clicks: 1, writes: ANSWER_WRITES });
    for (const each of [card, gmCard]) await expect(rowOf(each, "Elaran")).toHaveText(/Archery · 0 successes\s+Failed/);
    await expect(card.getByRole("button", { name: /%$/ })).toHaveCount(0);
    expect(await lastCard(gm)).toMatchObject({ speaker: "Elaran", situation: "disadvantage", attack: false });
  });

  await test.step("it follows a correction", async () => {
    await gm.loadDice(6, [5]);
    await button(await unfold(gm.cards.last()), "Normal").click();
    await expect(rowOf(card, "Elaran")).toHaveText(/1 success\s+Passed/);
  });

  await test.step("a hidden answer shows to its readers alone, until it is revealed", async () => {
    await gm.setMode("gm");
    await gm.loadDice(6, [1, 2]);
    await button(rowOf(gmCard, "Thrack"), /^Gambling/).click();
    await expect(gmCard).toContainText("1 of 2 passed");
    await expect(rowOf(card, "Thrack")).toHaveText(/^\s*Thrack\s+rolled in secret\s*$/);
    expect(await rowOf(card, "Thrack").evaluate(({ outerHTML }) => outerHTML)).not.toMatch(/passed|failed|xmark/i);
    await expect(card).not.toContainText("of 2");
    await button(gm.cards.last(), "Reveal").click();
    await expect(rowOf(card, "Thrack")).toHaveText(/Gambling · 0 successes\s+Failed/);
  });
});

test("a call is answered once, and bad calls are refused", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1", { lang: "fr", theme: "dark" });
  const elaran = await uuidOf(gm, "Elaran");
  const [first, second] = await spawn(gm, {}, 2);

  await test.step("bad calls", async () => {
    expect(await call(player, [elaran])).toMatch(/MJ/);
    expect(await call(gm, [elaran], { situation: "lucky" })).toMatch(/“lucky” is not a situation/);
    expect(await call(gm, ["Actor.missing"])).toMatch(/is not a Flex Edge character/);
    await button(await gm.openTab("actors"), "The party").click();
    await button(gm.window("The party"), "Options for the call").click();
    const window = gm.window("Call for a test");
    for (const name of ["Elaran", "Thrack"]) await window.getByRole("checkbox", { name }).uncheck();
    await button(window, "Call for the test").click();
    await notice(gm, "Pick at least one character");
    await gm.closeWindow(window);
    await gm.closeWindow(gm.window("The party"));
    expect(await messageCount(gm)).toBe(0);
    await gm.openTab("chat");
  });

  await test.step("the player, twice, and the GM at the same moment", async () => {
    const id = await call(gm, [elaran, elaran, first, second], { skill: "Discrétion" });
    await expect(player.card(id).locator(".suggested")).toHaveText(/Stealth\s+suggérée/);
    const clickAll = (seat) =>
      rowOf(seat.card(id), "Elaran")
        .locator("button")
        .evaluateAll((all) => all.forEach((each) => each.click()));
    await Promise.all([clickAll(player), clickAll(gm)]);
    await table.settled();
    expect(await messageCount(gm)).toBe(2);

    await button(rowOf(gm.card(id), "Bandit").first(), /^Beginner/).click();
    await gm.run((uuid) => fromUuidSync(uuid).token.delete().then(Boolean), second);
    await expect(rowOf(gm.card(id), "Bandit")).toHaveText([/Beginner · /, /no longer exists/]);
  });

  await test.step("a blind answer, with no GM connected", async () => {
    const card = player.card(await call(gm, [elaran]));
    await gm.leave();
    await player.settled();
    await player.setMode("blind");
    await button(card, /^Sans compétence/).click();
    await expect(rowOf(card, "Elaran")).toHaveText(/^\s*Elaran\s+jet secret\s*$/);
  });
});
