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
  // The note of who fought, the combat, Elaran's entry and its follow-up, the card, the evening's line, the note's removal.
  expect((await table.cost(() => gm2.endCombat())).writes).toBe(7);
  expect((await vitals(player, elaran)).armor).toBe(1);
});

test("a card's buttons work once in the log, a popped-out log and a notification", async ({ table }) => {
  const { gm, player, elaran, bandit } = await seat(table);
  await player.openTab("actors");
  const id = await attack(gm, bandit, [elaran], ONE_DAMAGE);
  // The answer, the card's copy of it, and the note that it was followed up.
  const costs = async (card, name) => (await table.cost(() => button(card, name).click())).writes;
  expect(await costs(player.notificationCards.last(), /^Take it/)).toBe(3);
  const popped = await player.popOutChat();
  expect(await costs(popped.last(), "Undo")).toBe(3);
  await change(gm, elaran, { "system.health.value": 3 });
  await expect(button(popped.last(), "Take it 2 health left")).toBeVisible();
  expect(await costs(player.card(id), "Take it 2 health left")).toBe(3);
  expect((await vitals(gm, elaran)).health).toBe(2);
});

test("the relay refuses what is forged, stale or not the sender's", async ({ table }) => {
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
  const take = { message: id, rows: [`${elaran}#`], defence: "take" };

  const { writes } = await table.cost(async () => {
    expect(await send("hit.settle", { ...take, rows: [`${thrack}#`] })).toBe("notOwner");
    expect(await send("hit.settle", { ...take, damage: -5 })).toBe("malformed");
    expect(await send("hit.settle", { ...take, rows: [`${elaran}#older`] })).toBe("stale");
    expect(await send("hit.settle", { ...take, rows: [`${bandit}#`] })).toBe("stale");
    expect(await send("hit.settle", { ...take, defence: "shield" })).toBe("noShield");
    expect(await send("hit.settle", { ...take, message: hidden })).toBe("cannotRead");
    expect(await send("hit.settle", { ...take, message: "gone" })).toBe("noCard");
    expect(await send("hit.undo", take)).toBe("notSettled");
    expect(await send("amend", { message: id, amendment: "aim", source: "", values: [thrack] })).toBe("rollerOnly");
    expect(await send("amend", { message: id, amendment: "area", source: "", values: ["true"] })).toBe("gmOnly");
    expect(await send("amend", { message: id, amendment: "toString", source: "", values: [] })).toBe("malformed");
    expect(await send("reveal", { message: hidden })).toBe("cannotRead");
    expect(await send("constructor", null)).toBe("malformed");
  });
  expect(writes).toBe(0);
});

test("meeting a hit, and undoing it, survive the player's tab closing after the first write", async ({ table }) => {
  const { gm, player: first, elaran, bandit } = await seat(table);
  let player = first;
  await give(gm, elaran, SHIELD);
  await change(gm, elaran, { "system.health.value": 1 });
  const id = await attack(gm, bandit, [elaran], TWO_DAMAGE);
  const before = await vitals(gm, elaran);
  const isBroken = () => gm.run((uuid) => fromUuidSync(uuid).items.getName("Buckler").system.broken, elaran);

  for (const [choice, expected, broken] of [
    ["take", { ...before, health: 0, excess: 1, defeated: true }, false],
    ["undo", before, false],
    ["shield", { ...before, armor: 0 }, true],
    ["undo", before, false],
  ] as const) {
    await table.settled();
    const cut = table.cut("player1", { when: "after", write: 1 });
    answer(player, id, elaran, choice).catch(() => {});
    await cut;
    player = await table.join("player1");
    await table.settled();
    expect([await vitals(player, elaran), await isBroken()], choice).toEqual([expected, broken]);
    expect(await answer(player, id, elaran, choice), "the GM's tab has finished it").not.toBe("done");
  }
});

test("a module's steps wait for a GM, and run once when one is back", async ({ table }) => {
  const { gm, player, elaran, bandit } = await seat(table);
  const [kept, undone] = [
    await attack(gm, bandit, [elaran], ONE_DAMAGE),
    await attack(gm, bandit, [elaran], TWO_DAMAGE),
  ];
  await gm.run(() => {
    globalThis.heard = [];
    CONFIG.FLEX_EDGE.steps.afterHit.push(async (_card, hit) => void heard.push(hit.attack.amount));
  });
  await table.settled();
  await gm.hold();
  for (const [id, choice] of [
    [kept, "take"],
    [undone, "take"],
    [undone, "undo"],
  ]) {
    expect(await answer(player, id, elaran, choice)).toBe("done");
  }
  await gm.release();
  await table.settled();
  expect(await gm.run(() => heard)).toEqual([1]);
});
