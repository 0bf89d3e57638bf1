import { expect, test } from "../../../support/table.ts";
import {
  answer,
  ARMOR,
  attack,
  button,
  change,
  give,
  ONE_DAMAGE,
  SHIELD,
  spawn,
  TWO_DAMAGE,
  uuidOf,
  vitals,
} from "../../cast.ts";

async function seat(table) {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  const elaran = await uuidOf(gm, "Elaran");
  const [bandit] = await spawn(gm, {});
  return { gm, player, elaran, bandit };
}

test("a hit and a refresh happen once, whoever clicks and however often", async ({ table }) => {
  const { gm, player, elaran, bandit } = await seat(table);
  const gm2 = await table.join("gm2");
  await table.join("gm", { plainHttp: true });
  await give(gm, elaran, ARMOR);

  const id = await attack(gm2, bandit, [elaran], ONE_DAMAGE);
  await table.settled();
  const answers = await Promise.all([gm, gm2, player, player].map((each) => answer(each, id, elaran, "take")));
  expect(answers.filter((each) => each === "done")).toHaveLength(1);
  await table.settled();
  expect((await vitals(player, elaran)).health).toBe(4);
  expect(await answer(player, id, elaran, "armor")).toBe("The hit on Elaran is already settled.");

  await table.settled();
  await button(player.card(id), "Undo").dblclick();
  await table.settled();
  expect((await vitals(gm, elaran)).health).toBe(5);
  await button(player.card(id), /^Spend armor/).dblclick();
  await table.settled();
  expect(await vitals(gm, elaran)).toMatchObject({ health: 5, armor: 0 });

  await gm2.toggleCombat("Elaran");
  await gm2.tracker("startCombat");
  // The note of who fought, the combat, Elaran's armor, the card, the note's removal.
  expect((await table.cost(() => gm2.endCombat())).writes).toBe(5);
  expect((await vitals(player, elaran)).armor).toBe(1);
});

test("a card's buttons work once in the log, a popped-out log and a notification", async ({ table }) => {
  const { gm, player, elaran, bandit } = await seat(table);
  await player.openTab("actors");
  const id = await attack(gm, bandit, [elaran], ONE_DAMAGE);
  const costs = async (card, name) => (await table.cost(() => button(card, name).click())).writes;
  expect(await costs(player.notificationCards.last(), /^Take it/)).toBe(2);
  const popped = await player.popOutChat();
  expect(await costs(popped.last(), "Undo")).toBe(2);
  await change(gm, elaran, { "system.health.value": 3 });
  await expect(button(popped.last(), "Take it 2 health left")).toBeVisible();
  expect(await costs(player.card(id), "Take it 2 health left")).toBe(2);
  expect((await vitals(gm, elaran)).health).toBe(2);
});

test("the relay refuses what is forged, stale or not the sender's, and says when no GM is there", async ({ table }) => {
  const { gm, player, elaran, bandit } = await seat(table);
  const thrack = await uuidOf(gm, "Thrack");
  const id = await attack(gm, bandit, [elaran, thrack], ONE_DAMAGE);
  const hidden = await attack(gm, bandit, [elaran], ONE_DAMAGE, { mode: "gm" });
  await table.settled();
  const send = (action, request) =>
    player.run(
      (given) =>
        new Promise((resolve) => {
          const question = foundry.utils.randomID();
          game.socket.on(
            "system.flex-edge",
            (reply) =>
              reply.id === question && reply.kind === "answer" && resolve(reply.reply.refusal?.key.split(".").at(-1)),
          );
          game.socket.emit("system.flex-edge", {
            id: question,
            kind: "request",
            tab: game.users.activeGM.flags["flex-edge"].writer.split(" ")[0],
            sender: game.users.activeGM.id,
            body: given,
          });
        }),
      { action, request },
    );
  const take = { message: id, row: elaran, changes: 0, defence: "take" };

  const { writes } = await table.cost(async () => {
    expect(await send("hit.settle", { ...take, row: thrack })).toBe("notOwner");
    expect(await send("hit.settle", { ...take, damage: -5 })).toBe("malformed");
    expect(await send("hit.settle", { ...take, changes: 7 })).toBe("stale");
    expect(await send("hit.settle", { ...take, row: bandit })).toBe("stale");
    expect(await send("hit.settle", { ...take, defence: "shield" })).toBe("noShield");
    expect(await send("hit.settle", { ...take, message: hidden })).toBe("cannotRead");
    expect(await send("hit.settle", { ...take, message: "gone" })).toBe("noCard");
    expect(await send("hit.undo", { message: id, row: elaran, changes: 0 })).toBe("notSettled");
    expect(await send("hit.aim", { message: id, source: "", targets: [thrack] })).toBe("rollerOnly");
    expect(await send("hit.area", { message: id, area: true })).toBe("gmOnly");
    expect(await send("reveal", { message: hidden })).toBe("cannotRead");
    expect(await send("constructor", null)).toBe("malformed");

    await gm.leave();
    await expect.poll(() => player.run(() => game.users.activeGM)).toBeNull();
    await button(player.card(id), /^Take it/).click();
    await expect(player.notifications).toContainText("No GM is connected");
  });
  expect(writes).toBe(0);
});

test("meeting a hit, and undoing it, survive the GM's tab closing after any write @long", async ({ table }) => {
  const { gm: first, player, elaran, bandit } = await seat(table);
  let gm = first;
  await give(gm, elaran, ARMOR, SHIELD);
  await change(gm, elaran, { "system.health.value": 1 });

  for (const [defence, write] of [
    ["take", 1],
    ["take", 2],
    ["armor", 1],
    ["shield", 1],
  ] as const) {
    await test.step(`by ${defence}, after write ${write}`, async () => {
      const id = await attack(gm, bandit, [elaran], TWO_DAMAGE);
      await table.settled();
      const before = await vitals(player, elaran);
      const after = defence === "take" ? { ...before, health: 0, excess: 1, defeated: true } : { ...before, armor: 1 };

      for (const [choice, expected, status] of [
        [defence, after, "settled"],
        ["undo", before, "waiting"],
      ] as const) {
        const cut = table.cut("gm", { when: "after", write });
        expect(await answer(player, id, elaran, choice)).toContain("The GM did not answer");
        await cut;
        gm = await table.join("gm");
        await table.settled();
        expect(await answer(player, id, elaran, choice), "the GM's return has finished it").not.toBe("done");
        expect(await vitals(player, elaran)).toEqual(expected);
        await expect(player.card(id).locator(`.fe-hit.${status}`)).toBeVisible();
      }
    });
  }
});
