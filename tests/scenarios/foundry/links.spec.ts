import { expect, test } from "../../support/table.ts";
import { button, change, give, uuidOf } from "../cast.ts";
import { journal, lastCard, messageCount, notice } from "../support.ts";

/** Does something that must post exactly one message, and gives its facts. */
async function posted(seat, action) {
  await seat.settled();
  const before = await messageCount(seat);
  await action();
  await expect(seat.cards).toHaveCount(before + 1);
  return lastCard(seat);
}

test("/test rolls for a player and calls for the GM, as a link and in chat @both", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  const elaran = await uuidOf(gm, "Elaran");
  await give(gm, elaran, { type: "skill", name: "Nuts & <Bolts>" });
  const [gmPage, page] = await journal(
    gm,
    `<p>[[/test Discrétion DÉSAVANTAGE]] [[/test Survival]]{&lt;b&gt;Cross&lt;/b&gt;} [[/test avantage]]
     [[/test Fixing Things disadvantage]] [[/r 1d6]]</p>`,
    player,
  );

  await test.step("a player's click rolls, whatever the link's language", async () => {
    await expect(page.locator(".fe-link")).toHaveText([
      "Discrétion at disadvantage",
      "<b>Cross</b>",
      "Test at advantage",
      "Fixing Things at disadvantage",
    ]);
    await expect(page.locator(".inline-roll")).toHaveCount(1);
    expect(await posted(player, () => button(page, /^Discrétion/).dblclick())).toMatchObject({
      actor: elaran,
      skill: { name: "Stealth" },
      situation: "disadvantage",
    });
    const card = await posted(player, () => button(page, "<b>Cross</b>").press("Enter"));
    expect(card).toMatchObject({ skill: { name: "Survival" }, situation: "normal" });
  });

  await test.step("with no skill named, or one that she lacks, she picks", async () => {
    await button(page, "Test at advantage").click();
    await player.closeWindow(player.window("Elaran: pick a skill"));
    await button(page, /^Fixing Things/).click();
    const window = player.window("Elaran lacks Fixing Things");
    expect(await posted(player, () => button(window, "Tracking 44%").click())).toMatchObject({
      skill: { name: "Tracking" },
      situation: "disadvantage",
    });
    expect(await messageCount(player)).toBe(3);
  });

  await test.step("in chat", async () => {
    const card = await posted(player, () => player.say("/TEST  nuts & <bolts> Advantage"));
    expect(card).toMatchObject({ skill: { name: "Nuts & <Bolts>" }, situation: "advantage" });
    await player.say("/test Stealth disadvantge");
    await notice(player, /no skill named “Stealth disadvantge”.*\/test Stealth disadvantage/);
    expect(await posted(player, () => player.say("a /test of patience"))).toMatchObject({ type: "base" });
  });

  await test.step("the GM calls the party", async () => {
    expect(await posted(gm, () => button(gmPage, /^Fixing Things/).click())).toMatchObject({
      type: "call",
      skill: "Fixing Things",
      situation: "disadvantage",
      called: [{ name: "Elaran" }, { name: "Thrack" }],
    });
    await gm.say("/test Stelth avantage");
    await notice(gm, /skill named “Stelth”.*\/test Stealth disadvantage/);
    const window = gm.window("Call for a test");
    await expect(window.getByLabel("Skill")).toHaveValue("Stelth");
    await expect(window.getByRole("radio", { name: "Advantage", exact: true })).toBeChecked();
    expect(await messageCount(gm)).toBe(6);
  });
});

test("/fudge and /critical, as links and in chat @both", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1", { lang: "fr", theme: "dark" });
  const [gmPage, page] = await journal(
    gm,
    "<p>[[/fudge très bon]] [[/fudge Splendid]] [[/critical vicious=1]] [[/critical vicious=lots]]</p>",
    player,
  );
  await expect(gmPage.locator(".fe-link:not(.broken)")).toHaveText(["Great", "Critical card, Vicious +1"]);
  await expect(page.locator(".fe-link:not(.broken)")).toHaveText(["Très Bon", "Carte critique, Vicieux +1"]);

  await test.step("unknown words", async () => {
    await button(gmPage, "/fudge Splendid").click();
    await notice(gm, /“Splendid” is not a level.*\/fudge Good/);
    await button(gmPage, "/critical vicious=lots").click();
    await notice(gm, /“vicious=lots” is not an adjustment.*\/critical vicious=1/);
    await gm.say("/critical vicious=-1");
    await notice(gm, "Vicious must be a whole number from 0");
    await button(page, "Très Bon").click();
    await notice(player, "pas de personnage pour ce jet");
    expect(await messageCount(gm)).toBe(0);
  });

  await test.step("the GM calls at a level, and a player rolls against it", async () => {
    const bob = await gm.run(async () => {
      return (await Actor.create({ name: "Bob", type: "fudge", ownership: { default: 3 } })).uuid;
    });
    const { id } = await posted(gm, () => button(gmPage, "Great").click());
    expect(await posted(player, () => button(player.card(id), /^Do Anything/).click())).toMatchObject({
      speaker: "Bob",
      opposing: { level: 2 },
      setBy: await gm.run(() => game.user.name),
    });
    await give(player, bob, { type: "fudgeSkill", name: "Climbing", system: { level: 1 } });
    await player.say("/fudge -1");
    expect(await posted(player, () => button(player.window("Bob"), /^Climbing/).click())).toMatchObject({
      acting: { level: 1 },
      opposing: { level: -1 },
      setBy: await player.run(() => game.user.name),
    });
  });

  await test.step("a critical: the dialog, the GM's selected token, the player's own character", async () => {
    await button(gmPage, /^Critical card/).click();
    const dialog = gm.windows.filter({ has: gm.page.locator('[name="vicious"]') });
    await expect(dialog.locator('[name="vicious"]')).toHaveValue("1");
    await gm.closeWindow(dialog);
    await gm.select("Thrack");
    await gm.loadDice(10, [1]);
    expect(await posted(gm, () => button(gmPage, /^Critical card/).click())).toMatchObject({
      speaker: "Thrack",
      counts: { vicious: 1 },
    });
    await player.loadDice(10, [1]);
    expect(await posted(player, () => player.say("/critique Disrupteur autre = -2"))).toMatchObject({
      speaker: "Elaran",
      counts: { disruptor: 1, vicious: 0, other: -2 },
    });
  });
});

test("outside an ability, a link's self is whoever clicks it, and its other words ask", async ({ table }) => {
  const player = await table.join("player1");
  await player.target("Thrack");
  await player.say("[[/condition cover soi]] [[/heal 1 pick]]");
  await button(player.cards.last(), "In cover").click();
  await notice(player, "In cover: Elaran");
  await button(player.cards.last(), "Healing: 1 health").click();
  await expect(button(player.window(/For whom/), "The whole party")).toBeVisible();
});

test("every link in the packs can be read, and a selected token rolls before the assigned character", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const links = await gm.run(async () => {
    const found = [];
    for (const pack of game.packs.filter(({ documentName }) => /JournalEntry|Adventure/.test(documentName))) {
      const text = JSON.stringify((await pack.getDocuments()).map((each) => each.toObject()));
      found.push(...text.match(/\[\[\/(test|fudge|critical)[^\]]*]]/g));
    }
    return [...new Set(found)];
  });
  const player = await table.join("player1");
  const [, page] = await journal(gm, `<p>${links.join(" ")} [[/test Swords]]</p>`, player);
  expect(links.length).toBeGreaterThan(15);
  await expect(page.locator(".fe-link:not(.broken)")).toHaveCount(links.length + 1);

  await change(gm, await uuidOf(gm, "Thrack"), { "ownership.default": 3 });
  await table.settled();
  await player.select("Thrack");
  expect(await posted(player, () => button(page, "Swords").click())).toMatchObject({ speaker: "Thrack" });
});
