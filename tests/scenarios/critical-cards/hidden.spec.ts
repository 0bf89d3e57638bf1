import { expect, test } from "../../support/table.ts";
import { answer, attack, button, TWO_DAMAGE } from "../cast.ts";
import { remove } from "../support.ts";
import { criticalCards, draw, drawCount, held, loadDraw, seat, setCriticals, tryCard } from "./cast.ts";

test("what follows a hidden roll is as hidden, and waits for Reveal @both", async ({ table }) => {
  const { gm, player, elaran, bandit } = await seat(table);
  const sheet = await player.showSheet(elaran);
  const expectNoTrace = async () => {
    await table.settled();
    expect(await player.page.locator("body").innerHTML()).not.toMatch(/Cracked Ribs|fe-critical|fe-tier|earns a/);
    expect(await held(gm, elaran)).toEqual([]);
  };
  const reveal = async (card) => {
    await button(card, "Reveal").click();
    await table.settled();
  };
  await setCriticals(gm, "automatic");

  await test.step("a hidden hit draws nothing until it is revealed, and then once", async () => {
    const id = await attack(gm, bandit, [elaran], TWO_DAMAGE, { mode: "blind" });
    await answer(gm, id, elaran, "take");
    await expectNoTrace();
    expect(await drawCount(gm)).toBe(0);
    await loadDraw(gm, 5);
    await reveal(gm.card(id));
    expect(await held(player, elaran)).toEqual(["Cracked Ribs"]);

    await remove(sheet, "Cracked Ribs");
    await gm.run(async (message) => {
      await game.messages.get(message).update({ whisper: [game.user.id] });
    }, id);
    await reveal(gm.card(id));
    expect([await held(player, elaran), await drawCount(gm)], "a removed card stays gone").toEqual([[], 1]);
    await gm.run(async () => {
      await ChatMessage.deleteDocuments([...game.messages.keys()]);
    });
  });

  await test.step("a card that the GM draws for it has its audience, and comes with it", async () => {
    const id = await attack(gm, bandit, [elaran], TWO_DAMAGE, { mode: "gm" });
    await answer(gm, id, elaran, "take");
    await loadDraw(gm, 5);
    await button(gm.card(id), /^Draw a critical/).click();
    await expectNoTrace();
    await expect(button(criticalCards(gm), "Give it to Elaran")).toBeVisible();
    await reveal(gm.card(id));
    await expect(criticalCards(player)).toContainText("Cracked Ribs");
    expect([await held(player, elaran), await drawCount(gm)]).toEqual([["Cracked Ribs"], 1]);
  });

  await test.step("a blind treatment changes nothing by itself, and cannot be rolled again", async () => {
    await player.setMode("blind");
    await tryCard(player, sheet, /^Treat/, "Elaran: No skill", [6, 6]);
    await expect(sheet.locator(".fe-held")).toContainText("waits to be revealed");
    await table.settled();
    expect(await held(player, elaran)).toEqual(["Cracked Ribs"]);
    await reveal(gm.cards.last());
    expect(await held(player, elaran)).toEqual([]);
    await gm.run(async () => {
      await ChatMessage.deleteDocuments([...game.messages.keys()]);
    });
  });

  await test.step("a player's blind draw waits, and the GM may give it by hand", async () => {
    await player.loadDice(10, [7]);
    await gm.run(() => preview.loadDice([0]));
    const id = await draw(player, elaran);
    await expectNoTrace();
    await button(gm.card(id), "Give it to Elaran").click();
    await reveal(gm.card(id));
    expect(await held(player, elaran)).toEqual(["Cracked Ribs"]);
  });
});
