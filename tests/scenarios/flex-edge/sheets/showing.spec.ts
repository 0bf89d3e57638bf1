import { expect, test } from "../../../support/table.ts";
import { button, change, give, uuidOf, vitals } from "../../cast.ts";
import { inEdit, lastCard } from "../../support.ts";

const SECRET = '<section class="secret" id="secret-1"><p>It is cursed. [[/heal 3]]</p></section>';

test("an owner keeps notes, shows items to the table, and sees only what play needs", async ({ table }) => {
  const [gm, player, other] = [await table.join("gm"), await table.join("player1"), await table.join("player2")];
  const [elaran, thrack] = [await uuidOf(gm, "Elaran"), await uuidOf(gm, "Thrack")];
  const description = `<p onclick="steal()">Warm to the touch. [[/heal 1]]</p>${SECRET}`;
  await give(gm, elaran, { type: "gear", name: "Ring", system: { description, edge: 2, when: "lying" } });
  await change(gm, elaran, { "ownership.default": 2 });
  await change(gm, thrack, { "system.health.value": 1 });
  await table.settled();
  const [sheet, observed] = [await player.showSheet(elaran), await other.showSheet(elaran)];
  const show = (seat, name) =>
    seat.run(
      (given) =>
        game.system.api.showItem(game.actors.getName("Elaran").items.getName(given) ?? given).then(
          ({ id }) => id,
          ({ message }) => message,
        ),
      name,
    );
  /** The player clicks a card's healing link on Thrack, who is not theirs. Gives his health. */
  async function healThrack(id) {
    await table.settled();
    await player.card(id).locator(".fe-link").click();
    await button(player.windows.last(), "Thrack").click();
    await expect.poll(async () => (await lastCard(player)).type).toBe("healing");
    await table.settled();
    return (await vitals(gm, thrack)).health;
  }

  await test.step("notes are for owners and the GM", async () => {
    const notes = sheet.locator("[data-key=notes] prose-mirror");
    await notes.getByRole("button").first().click();
    await notes.locator("[contenteditable=true]").fill("I owe the miller.");
    await player.closeWindow(sheet);
    await table.settled();
    await expect(await gm.showSheet(elaran)).toContainText("I owe the miller.");
    expect(await observed.innerHTML()).not.toMatch(/miller|system\.notes/);
    await player.showSheet(elaran);
  });

  await test.step("one click shows gear to everyone, without its secret, whatever the chat box's mode", async () => {
    await player.setMode("self");
    expect(await table.cost(() => button(sheet, "Show Ring to the table").click())).toEqual({ clicks: 1, writes: 1 });
    await player.setMode("public");
    await expect(other.cards.last()).toContainText(/Ring.*\(\+2\) · when lying.*Warm to the touch/s);
    expect(JSON.stringify(table.dump().messages.at(-1))).not.toMatch(/cursed|heal 3|steal/);
    await expect(button(observed, /^Show /)).toHaveCount(0);
    expect(await show(other, "Ring")).toContain("Ring");
    expect(await show(player, "Nothing")).toBe("“Nothing” is not a skill, gear or an ability, so it cannot be shown.");
    await expect(other.card(await show(player, "Stealth"))).toContainText(/Stealth\s+Skill · Rank \d/);
  });

  await test.step("a link acts for its author, whoever shows the item, and after the item is gone", async () => {
    expect(await healThrack(await show(player, "Ring")), "the GM's link").toBe(2);
    await give(player, elaran, { type: "gear", name: "Tonic", system: { description: "<p>[[/heal 2]]</p>" } });
    await table.settled();
    const tonic = await show(gm, "Tonic");
    expect(await healThrack(tonic), "a player's link waits for Thrack's owner").toBe(2);
    await gm.run(async () => (await game.actors.getName("Elaran").items.getName("Tonic").delete()).id);
    expect(await healThrack(tonic)).toBe(2);
  });

  await test.step("an ability that is only shown has no live link", async () => {
    await give(gm, elaran, { type: "ability", name: "Mend", system: { description: "<p>[[/heal 2]]</p>" } });
    const card = player.card(await show(gm, "Mend"));
    await expect(card.locator(".fe-link-text")).toHaveCount(1);
    await expect(card.locator(".fe-link")).toHaveCount(0);
  });

  await test.step("tools for doing things by hand are under Edit for a player, and always there for the GM", async () => {
    const tools = (within) => button(within, /^(Add skill|Draw a critical)$/);
    await expect(tools(await gm.showSheet(elaran))).toHaveCount(2);
    await expect(tools(sheet)).toHaveCount(0);
    await expect(tools(await inEdit(sheet))).toHaveCount(2);
  });

  await test.step("gear folds the fields that are not set", async () => {
    await button(sheet, "Edit Ring").click();
    const editor = sheet.locator(".fe-editor");
    const ticks = editor.locator("label:has([type=checkbox])");
    await expect(ticks).toHaveText(["Weapon"]);
    await expect(editor.getByLabel("Helps")).toHaveValue("lying");
    await expect(button(editor, /^Link to/)).toHaveCount(0);
    await button(editor, "More").click();
    await editor.getByLabel("Shield").check();
    await button(editor, "More").click();
    await expect(ticks).toHaveText(["Weapon", "Shield"]);
  });
});
