import { expect, test } from "../../../support/table.ts";
import { button, give, uuidOf, vitals } from "../../cast.ts";
import { lastCard, unfold } from "../../support.ts";
import { call, rowOf } from "./cast.ts";

const DEATH = { type: "critical", name: "Last breath", system: { severity: "final", escape: { fate: "dead" } } };

const remove = (seat, id) => seat.run((wanted) => game.messages.get(wanted).delete().then(Boolean), id);
const answerOf = (seat, id, actor) =>
  seat.run((given) => game.messages.get(given.id).system.answerOf(given.actor)?.id ?? null, { id, actor });

test("an answer stands until the GM grants another roll", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1", { lag: 40 });
  const elaran = await uuidOf(gm, "Elaran");
  const id = await call(gm, [elaran], { damage: 2, prompt: "The floor gives way" });
  const row = rowOf(player.card(id), "Elaran");
  const again = button(gm.card(id), "Let Elaran roll again");
  const health = async () => (await table.settled(), (await vitals(gm, elaran)).health);
  const roll = async (faces) => {
    await player.loadDice(6, faces);
    await button(row, /^No skill/).click();
    await expect(row).toContainText(/Passed|Failed/);
    await table.settled();
    return answerOf(gm, id, elaran);
  };

  await test.step("a player deletes their failed answer, and cannot roll again", async () => {
    const first = await roll([1, 1]);
    await button(player.card(first), /^Take it/).click();
    await button(player.card(first), /^Undo/).click();
    await table.settled();
    await remove(player, first);
    await expect(rowOf(gm.card(id), "Elaran")).toHaveText(/No skill · 0 successes\s+Harm: not taken\s+Failed/);
    await expect(row.getByRole("button")).toHaveCount(0);
    expect(await answerOf(gm, id, elaran)).toBeNull();
  });

  let second;
  await test.step("the harm of a second roll is taken and undone, back to full health", async () => {
    await again.click();
    second = await roll([1, 1]);
    await button(player.card(second), /^Take it/).click();
    expect(await health()).toBe(3);
    await button(player.card(second), /^Undo/).click();
    expect(await health()).toBe(5);
  });

  await test.step("another roll takes back the harm of the last, which cannot be taken again", async () => {
    await button(player.card(second), /^Take it/).click();
    expect(await health()).toBe(3);
    await again.click();
    await roll([5, 1]);
    expect(await health()).toBe(5);
    await expect(player.card(second)).toContainText("no longer counts");
    await expect(button(player.card(second), /^Take it/)).toHaveCount(0);
  });

  await test.step("it does so even if the card is deleted", async () => {
    await again.click();
    const failed = await roll([1, 1]);
    await button(player.card(failed), /^Take it/).click();
    await table.settled();
    await remove(player, failed);
    await expect(row).toContainText("Harm: took 2 damage");
    await again.click();
    await expect(row).toContainText("waiting");
    expect(await health()).toBe(5);
  });
});

test("a call keeps a corrected or hidden result through a fold, and never waits for the dead", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  const [elaran, thrack] = [await uuidOf(gm, "Elaran"), await uuidOf(gm, "Thrack")];
  const [corrected, blind, open] = [await call(gm, [elaran]), await call(gm, [elaran]), await call(gm, [elaran])];
  const both = await call(gm, [elaran, thrack]);

  await test.step("the cards are deleted, and the log is folded", async () => {
    await player.loadDice(6, [1, 1]);
    await button(player.card(corrected), /^No skill/).click();
    await expect(gm.card(corrected)).toContainText("Failed");
    await gm.loadDice(6, [5]);
    await button(await unfold(gm.cards.last()), "Advantage").click();
    await expect(player.card(corrected)).toContainText("Passed");
    await player.setMode("blind");
    await player.loadDice(6, [6, 6]);
    await button(player.card(blind), /^No skill/).click();
    await expect(gm.card(blind)).toContainText("2 successes");
    await table.settled();
    for (const id of [corrected, blind]) await remove(gm, await answerOf(gm, id, elaran));

    const isFolded = await gm.run(async (uuid) => {
      const actor = fromUuidSync(uuid);
      for (let edit = 0; edit < 90; edit++) await actor.update({ "system.health.value": 4 + (edit % 2) });
      return actor.system.replay.changes.every(({ entry }) => entry.kind !== "answer");
    }, elaran);
    expect(isFolded).toBe(true);
    await expect(rowOf(player.card(corrected), "Elaran")).toHaveText(/At advantage\s+No skill · 1 success\s+Passed/);
    await expect(rowOf(player.card(blind), "Elaran")).toHaveText(/^\s*Elaran\s+rolled in secret\s*$/);
    await expect(gm.card(blind)).toContainText("2 successes");
    await expect(button(player.card(open), /^No skill/)).toBeVisible();
  });

  await test.step("the GM can still grant another roll", async () => {
    await button(gm.card(corrected), "Let Elaran roll again").click();
    await player.setMode("public");
    await player.loadDice(6, [1, 1]);
    await button(player.card(corrected), /^No skill/).click();
    await expect(gm.card(corrected)).toContainText("Failed");
  });

  await test.step("someone dies while a call waits", async () => {
    await give(gm, thrack, DEATH);
    await expect(rowOf(gm.card(both), "Thrack")).toHaveText(/^\s*Thrack\s+dead\s*$/);
    expect(await call(gm, [thrack])).toMatch(/Thrack is dead/);
    await call(gm, [elaran, thrack]);
    expect((await lastCard(gm)).called).toMatchObject([{ actor: elaran }]);
  });
});
