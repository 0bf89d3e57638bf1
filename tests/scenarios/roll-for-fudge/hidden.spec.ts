import { expect, test } from "../../support/table.ts";
import { button } from "../cast.ts";
import { BLANKS, call, cardOf, MINUSES, PLUSES, roll, seatAll, stateOf } from "./cast.ts";

test.use({ world: "empty" });

test("a hidden roll gives nothing away, and its points wait for Reveal @both", async ({ table }) => {
  const { gm, one, two, ada, bob } = await seatAll(table);
  const sheet = await one.showSheet(ada);
  const points = () => Promise.all([ada, bob].map(async (actor) => parseInt(await stateOf(gm, actor))));
  async function expectNothing(seat, message) {
    await table.settled();
    const html = await cardOf(seat, message).evaluate((card) => card.outerHTML);
    expect(html).not.toMatch(/fe-|data-flex|Do Anything|Terrible|Fudge Point|success|failure|4df/i);
  }

  await test.step("blind, from the chat box", async () => {
    await one.setMode("blind");
    await one.loadDice("f", MINUSES);
    await gm.loadDice("f", BLANKS);
    const before = await sheet.innerHTML();
    await button(sheet, /^Do Anything/).click();
    await button(gm.cards.last(), /^Fair/).click();
    await expect(gm.cards.last()).toContainText("once revealed");
    const message = await gm.run(() => game.messages.contents.at(-1).uuid);
    for (const seat of [one, two]) await expectNothing(seat, message);
    expect(await sheet.innerHTML()).toBe(before);
    expect(await call(one, "buySkill", message, { name: "Peek" })).toBe("That roll is hidden from you.");
    expect(await call(gm, "buySkill", message, { name: "Peek" })).toMatch(/once it is revealed/);
    expect(await call(two, "opposeFudge", message, { actor: bob })).toBe("That roll is hidden from you.");

    await button(gm.cards.last(), "Reveal").click();
    await expect(cardOf(two, message)).toContainText("+2 Fudge Points");
    await expect(sheet.getByLabel("Fudge Points")).toHaveValue("2");
    await gm.run(async (uuid) => {
      await fromUuidSync(uuid).update({ whisper: [game.user.id] });
      await fromUuidSync(uuid).update({ whisper: [] });
    }, message);
    await table.settled();
    expect(await points()).toEqual([2, 0]);
  });

  await test.step("private: the roller knows already, so the point is given", async () => {
    const message = await roll(one, ada, [...BLANKS, ...PLUSES], { mode: "gm", opposition: 0 });
    await expectNothing(two, message);
    expect(await points()).toEqual([3, 0]);
  });

  await test.step("self", async () => {
    const message = await roll(one, ada, [...BLANKS, ...PLUSES], { mode: "self", opposition: 0 });
    for (const seat of [gm, two]) await expectNothing(seat, message);
    expect(await points()).toEqual([3, 0]);
    await button(cardOf(one, message), "Reveal").click();
    await expect(sheet.getByLabel("Fudge Points")).toHaveValue("4");
  });

  for (const [earned, mode] of ["blind", "gm"].entries()) {
    await test.step(`asked to oppose a ${mode} roll, a player sees only who is acting`, async () => {
      const message = await roll(one, ada, PLUSES, { mode, opposition: bob });
      const card = cardOf(two, message).locator(".message-content");
      await expect(card).toHaveText("Ada acts Bob is asked to oppose a hidden roll. Bob opposes with Do Anything Fair");
      await gm.loadDice("f", BLANKS);
      await button(card, /^Do Anything/).click();
      await expect(card).toHaveText("Ada acts Bob has answered. The result is hidden.");
      expect(await card.innerHTML()).not.toMatch(/success|failure|won|data-face/);
      expect(await points()).toEqual([4, earned]);
      await button(cardOf(gm, message), "Reveal").click();
      await expect(card).toContainText("Ada wins");
      await table.settled();
      expect(await points()).toEqual([4, earned + 1]);
    });
  }
});
