import { expect, test } from "../../support/table.ts";
import { answer, attack, button, change, clickTogether, TWO_DAMAGE, vitals } from "../cast.ts";
import { remove } from "../support.ts";
import { criticalCards, draw, drawCount, held, loadDraw, seat, setCriticals, tryCard } from "./cast.ts";

/** Closes the GM's tab after its Nth write of an action, and gives the tab in which they come back. */
async function interrupt(table, write, action, whileAway = async () => {}) {
  const cut = table.cut("gm", { when: "after", write });
  await action();
  await cut;
  await whileAway();
  const gm = await table.join("gm");
  await table.settled();
  return gm;
}

test("an automatic critical and its undo survive a tab closing after any write", async ({ table }) => {
  const { gm: first, player, elaran, bandit } = await seat(table);
  let gm = first;
  await setCriticals(gm, "automatic");
  const id = await attack(gm, bandit, [elaran], TWO_DAMAGE);
  await table.settled();

  // The player's tab takes the hit. The GM's then writes the hit's copy, the drawn card, its entry, its Item,
  // and that the Item was made.
  for (const write of [1, 2, 3, 4, 5]) {
    gm = await interrupt(table, write, () => answer(player, id, elaran, "take"));
    const state = async () => [(await vitals(player, elaran)).health, (await held(player, elaran)).length];
    expect([...(await state()), await drawCount(gm)]).toEqual([3, 1, write]);
    expect(await answer(player, id, elaran, "undo")).toBe("done");
    expect(await state()).toEqual([5, 0]);
    await table.settled();
  }

  // An undo writes its entry, and then deletes the Item.
  await answer(player, id, elaran, "take");
  await table.settled();
  const cut = table.cut("player1", { when: "after", write: 1 });
  await Promise.all([cut, button(player.card(id), "Undo").click()]);
  await expect.poll(() => held(gm, elaran)).toEqual([]);
});

test("an offered critical is drawn once, by two GMs or across a closed tab", async ({ table }) => {
  const { gm: first, player, elaran, bandit } = await seat(table);
  let gm = first;
  const id = await attack(gm, bandit, [elaran], TWO_DAMAGE);
  const offer = (at) => button(at.card(id), /^Draw a critical/);
  const hitAgain = async () => {
    await answer(player, id, elaran, "undo");
    await answer(player, id, elaran, "take");
    await table.settled();
  };
  await table.settled();
  await hitAgain();

  await test.step("the card that was posted is the one that is given", async () => {
    await loadDraw(gm, 5);
    gm = await interrupt(table, 1, () => offer(gm).click());
    expect([await held(player, elaran), await drawCount(gm)]).toEqual([["Cracked Ribs"], 1]);
  });

  await test.step("a card that is removed before the GM is back does not come back", async () => {
    await hitAgain();
    const removeCard = async () => {
      await remove(await player.showSheet(elaran), "Cracked Ribs");
      await expect.poll(() => held(player, elaran)).toEqual([]);
    };
    gm = await interrupt(table, 3, () => offer(gm).click(), removeCard);
    await expect(criticalCards(player).last()).toContainText("No longer held");
    expect([await held(player, elaran), await drawCount(gm)]).toEqual([[], 2]);
  });

  await test.step("a player cannot draw it, and two GMs draw it once", async () => {
    await hitAgain();
    const key = await offer(gm).getAttribute("data-critical");
    await player.card(id).evaluate((card, critical) => {
      const forged = document.createElement("button");
      Object.assign(forged.dataset, { flexAction: "drawCritical", critical });
      card.querySelector(".fe-card").append(forged);
      forged.click();
    }, key);
    await expect(player.notifications.filter({ hasText: "Only a GM" })).toBeVisible();
    const gm2 = await table.join("gm2");
    await clickTogether(offer(gm), offer(gm2));
    await table.settled();
    expect([(await held(player, elaran)).length, await drawCount(gm)]).toEqual([1, 3]);
  });
});

test("an escape survives the GM's tab closing after any write", async ({ table }) => {
  const { gm: first, player, elaran } = await seat(table);
  let gm = first;
  await change(gm, elaran, { "system.health.value": 1 });

  // The result, the Final card's fate, its deletion, the defeated mark, the Severe card's message, its Item.
  for (const write of [1, 2, 3, 4, 5, 6]) {
    const final = player.card(await draw(player, elaran, { other: 20 }));
    await table.settled();
    gm = await interrupt(table, write, () => tryCard(player, final, /^Escape test/, "Elaran: No skill", [5, 5]));
    expect(await held(player, elaran, "severity")).toEqual(Array(write).fill("severe"));
    expect([(await vitals(player, elaran)).defeated, await drawCount(gm)]).toEqual([false, 2 * write]);
  }
});
