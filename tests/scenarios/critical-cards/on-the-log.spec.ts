import { expect, test } from "../../support/table.ts";
import { answer, attack, button, change, clickTogether, give, TWO_DAMAGE, vitals } from "../cast.ts";
import {
  criticalCards,
  draw,
  held,
  importVehicle,
  lines,
  loadDraw,
  recent,
  seat,
  setCriticals,
  tryCard,
} from "./cast.ts";

const LIMP = { type: "critical", name: "Limp", system: { severity: "major" } };
const KIT = { type: "gear", name: "Kit", system: { edge: 1 } };

const lastId = (at) => at.run(() => game.messages.contents.at(-1).id);
const remove = (at, ids: string[]) =>
  at.run(async (list) => {
    await ChatMessage.deleteDocuments(list);
  }, ids);
const undoChange = (at, id: string) =>
  at.run((change) => game.system.api.undoChange(game.user.character, change).catch(({ message }) => message), id);

test("a critical belongs to its hit, and its owner needs no GM to undo or treat it", async ({ table }) => {
  const { gm, player, elaran, bandit } = await seat(table);
  await setCriticals(gm, "automatic");
  const hit = await attack(gm, bandit, [elaran], TWO_DAMAGE);
  const act = async (choice) => {
    await answer(player, hit, elaran, choice);
    await table.settled();
  };

  await test.step("Undo, then Take it, gives the same die and card, even once its message is deleted", async () => {
    await loadDraw(gm, 5, 0.5);
    await act("take");
    const drawn = async () => [await held(player, elaran), await lines(criticalCards(player).last())];
    const [first, id] = [await drawn(), await lastId(gm)];
    const state = () => player.run((message) => game.messages.get(message).system.state, id);
    expect(await state()).toBe("given");
    await act("undo");
    expect([await state(), await held(player, elaran)]).toEqual(["undone", []]);
    await remove(gm, [id]);
    await act("take");
    expect(await drawn()).toEqual(first);
  });

  await test.step("with no GM and no messages, undoing the hit takes the card", async () => {
    await remove(gm, await gm.run(() => [...game.messages.keys()]));
    await gm.leave();
    await expect.poll(() => player.run(() => game.users.activeGM)).toBeNull();
    const changes = await recent(player, elaran);
    expect(changes).toMatchObject([{ kind: "critical", canUndo: true }, { kind: "hit" }]);
    await undoChange(player, changes[1].id);
    expect([await held(player, elaran), await recent(player, elaran)]).toEqual([[], []]);
  });

  await test.step("with no GM, a failed treatment is the one try, and forgotten gear still passes it", async () => {
    await give(player, elaran, LIMP, KIT);
    const sheet = await player.showSheet(elaran);
    await tryCard(player, sheet, /^Treat/, "Elaran: No skill", [1, 1]);
    await expect(sheet.locator(".fe-held")).toContainText("needs a Rest before");
    const [failed] = await recent(player, elaran);
    expect(failed).toMatchObject({ label: "To treat: Limp · Failure", canUndo: false });
    expect(await undoChange(player, failed.id)).toContain("Only a GM");
    await player.loadDice(6, [6]);
    await button(player.cards.last(), /Kit/).click();
    await expect.poll(() => held(player, elaran)).toEqual([]);
  });

  await test.step("with no GM, an escape gives its Severe card", async () => {
    const final = player.card(await draw(player, elaran, { other: 20 }));
    expect((await vitals(player, elaran)).defeated).toBe(true);
    await tryCard(player, final, /^Escape test/, "Elaran: No skill", [6, 6]);
    await expect.poll(() => held(player, elaran, "severity")).toEqual(["severe"]);
    expect((await vitals(player, elaran)).defeated).toBe(false);
  });
});

test("who may test for a card, what the table learns of it, and what the dead are spared", async ({ table }) => {
  const { gm, player, elaran, thrack, bandit } = await seat(table);
  const friend = await table.join("player2");
  const sheet = await player.showSheet(elaran);

  await test.step("neither a car nor a character at 0 health is offered to treat a wound", async () => {
    await importVehicle(gm, "mule-cart", { ownership: { default: 3 } });
    await change(gm, thrack, { "system.health.value": 0 });
    await give(gm, elaran, LIMP);
    await button(await gm.showSheet(elaran), /^Treat/).click();
    const list = gm.window(/^To treat/);
    await expect(button(list, /^Elaran: No skill/)).toBeVisible();
    await expect(button(list, /^(Thrack|Mule Cart)/)).toHaveCount(0);
    await gm.closeWindow(list);
    await gm.closeWindow(gm.window("Elaran"));
    await change(gm, thrack, { "system.health.value": 5 });
  });

  await test.step("two players who treat at the same moment roll one test", async () => {
    await button(sheet, "Post Limp in chat").click();
    await button(sheet, /^Treat/).click();
    await button(criticalCards(friend), /^Treat/).click();
    await clickTogether(
      button(player.window(/^To treat/), /^Elaran: No skill/),
      button(friend.window(/^To treat/), /^Thrack: No skill/),
    );
    await table.settled();
    expect(await gm.run(() => game.messages.filter(({ type }) => type === "test").length)).toBe(1);
  });

  await test.step("a hidden token whose card the GM treats in public is Someone", async () => {
    await give(gm, bandit, LIMP);
    await gm.run(async (uuid) => {
      await fromUuidSync(uuid).token.update({ hidden: true });
    }, bandit);
    const hidden = await gm.showSheet(bandit);
    await tryCard(gm, hidden, /^Treat/, "Thrack: No skill", [6, 6]);
    await expect(player.cards.last()).toContainText("To treat: Limp (Someone)");
    await expect(player.cards.last()).not.toContainText("Bandit");
    await gm.closeWindow(hidden);
  });

  await test.step("a failed escape takes no gear typed after it, and closes with the fight", async () => {
    await give(gm, elaran, KIT);
    await gm.toggleCombat("Elaran");
    await gm.tracker("startCombat");
    await draw(player, elaran, { other: 20 });
    await tryCard(player, sheet, /^Escape test/, "Elaran: No skill", [5, 1]);
    await expect(sheet.locator(".fe-held")).toContainText("Dead");
    const id = await lastId(player);
    await give(player, elaran, { ...KIT, name: "Miracle" });
    await expect(button(player.card(id), /Kit/)).toBeVisible();
    await expect(button(player.card(id), /Miracle/)).toHaveCount(0);
    await gm.endCombat();
    await friend.run(() => game.user.character.system.rest());
    await table.settled();
    await expect(button(player.card(id), /Kit/)).toHaveCount(0);
    await expect(button(friend.card(id), /^Help/)).toHaveCount(0);
  });

  await test.step("the dead are not hit, healed or rested", async () => {
    await change(gm, elaran, { "system.health.value": 2 });
    const hit = await attack(gm, bandit, [elaran], TWO_DAMAGE);
    expect(await answer(gm, hit, elaran, "take")).not.toBe("done");
    const refusals = await gm.run((uuid) => {
      const dead = fromUuidSync(uuid);
      const tries = [game.system.api.heal([dead], { amount: 1 }), dead.system.rest()];
      return Promise.all(tries.map((each) => each.catch(({ message }) => message)));
    }, elaran);
    expect(refusals).toEqual([expect.stringContaining("dead"), expect.stringContaining("dead")]);
    expect((await vitals(gm, elaran)).health).toBe(2);
  });
});
