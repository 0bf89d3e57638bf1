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
import { inEdit, unfold } from "../../support.ts";

const health = (seat, ...uuids) => Promise.all(uuids.map(async (uuid) => (await vitals(seat, uuid)).health));
const rowOf = (card, index) => card.locator(".fe-hit").nth(index);

test("an attack hits one target unless it is an area attack, and can be aimed or switched afterwards", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  const elaran = await uuidOf(gm, "Elaran");
  const [first, second] = await spawn(gm, {}, 2);
  await table.settled();

  await test.step("several targets", async () => {
    const id = await attack(player, elaran, [first, second, elaran], [5, 1]);
    const card = gm.card(id);
    await expect(player.card(id).locator(".fe-hit")).toHaveText([/Bandit\s+waiting\s*$/, /Bandit\s+waiting\s*$/]);
    await button(rowOf(card, 1), /^Take it/).click();
    await expect(rowOf(card, 0)).toHaveText(/not hit\s*$/);
    expect(await answer(gm, id, first, "take")).toBe("This card has no hit waiting for Bandit.");
    await expect(button(await unfold(player.card(id)), "Make it a test")).toHaveCount(0);
    await button(card, "Area attack").click();
    await button(rowOf(card, 0), /^Take it/).click();
    await table.settled();
    expect(await health(player, first, second)).toEqual([4, 4]);
  });

  await test.step("no target, then the wrong one", async () => {
    const card = player.card(await attack(player, elaran, [], [5, 1], { attack: false }));
    await button(await unfold(card), "Make it an attack").click();
    await button(card, "Choose a target").click();
    const list = player.window("Choose a target");
    await expect(button(list, "Elaran")).toHaveCount(0);
    await button(list, "Thrack").click();
    await expect(card.locator(".fe-hit")).toHaveText(/Thrack\s+waiting/);
    await player.target(player.token("Bandit").first(), "Elaran");
    await button(card, "Change target").click();
    await expect(card.locator(".fe-hit")).toHaveText([/Bandit\s+took 1 damage/]);
    expect(await health(player, first, second, elaran)).toEqual([3, 4, 5]);
  });

  await test.step("a deleted target", async () => {
    const id = await attack(gm, first, [second, elaran], ONE_DAMAGE);
    await gm.run(async (uuid) => {
      await fromUuidSync(uuid).token.delete();
    }, second);
    await expect(rowOf(gm.card(id), 0)).toHaveText(/no longer exists\s*$/);
  });
});

test("undo reverses its own hit alone, and hooks tell every client", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  const elaran = await uuidOf(gm, "Elaran");
  const [bandit] = await spawn(gm, {});
  await give(gm, elaran, SHIELD);
  await player.run(() => {
    globalThis.heard = [];
    for (const hook of ["hitSettled", "hitUndone"]) {
      Hooks.on(`flex-edge.${hook}`, (_message, target, { defence, damage }) =>
        heard.push([hook, target.name, defence, damage]),
      );
    }
  });
  const hit = async (faces, defence) => {
    const id = await attack(gm, bandit, [elaran], faces);
    await table.settled();
    expect(await answer(player, id, elaran, defence)).toBe("done");
    return id;
  };

  const [big, small] = [await hit(TWO_DAMAGE, "take"), await hit(ONE_DAMAGE, "take")];
  await answer(player, big, elaran, "undo");
  expect(await health(player, elaran)).toEqual([4]);
  expect(await player.run(() => heard)).toEqual([
    ["hitSettled", "Elaran", "take", 2],
    ["hitSettled", "Elaran", "take", 1],
    ["hitUndone", "Elaran", "take", 2],
  ]);

  expect(await answer(player, big, elaran, "shield")).toBe("done");
  const sheet = await player.showSheet(elaran);
  await button(sheet, "Rest").click();
  await button(sheet, "Repair shield").click();
  await hit(ONE_DAMAGE, "take");
  await hit(ONE_DAMAGE, "shield");
  for (const id of [small, big]) expect(await answer(gm, id, elaran, "undo")).toBe("done");
  expect(await vitals(player, elaran)).toMatchObject({ health: 4, armor: 0 });
});

test("nothing follows a hidden attack by itself until it is revealed @both", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  const elaran = await uuidOf(gm, "Elaran");
  const [bandit] = await spawn(gm, {});
  await table.settled();

  const ids = {};
  for (const mode of ["blind", "gm", "self"]) ids[mode] = await attack(player, elaran, [bandit], [5, 1], { mode });
  await table.settled();
  expect(await health(player, bandit)).toEqual([5]);
  await expect(player.card(ids.blind).locator("[data-flex-action]")).toHaveCount(0);
  expect(await answer(gm, ids.self, bandit, "take")).toBe("That roll is hidden from you.");

  await button(gm.card(ids.gm), /^Take it/).click();
  await button(player.card(ids.gm), "Reveal").click();
  await table.settled();
  expect(await health(player, bandit)).toEqual([4]);
  await button(player.card(ids.self), "Reveal").click();
  await button(gm.card(ids.blind), "Reveal").click();
  await table.settled();
  expect(await health(player, bandit)).toEqual([2]);
  await expect(player.card(ids.blind)).toContainText("took 1 damage");
});

test("the setting says which hits on opponents settle themselves", async ({ table }) => {
  const gm = await table.join("gm");
  const elaran = await uuidOf(gm, "Elaran");
  const [knight] = await spawn(gm, { items: [ARMOR, SHIELD] });
  const hit = async () => {
    await attack(gm, elaran, [knight], [5, 1]);
    const { armor, health: left } = await vitals(gm, knight);
    return [armor, left];
  };
  expect(await hit()).toEqual([2, 5]);
  await gm.setSetting("flex-edge.autoSettle", "always");
  expect([await hit(), await hit(), await hit()]).toEqual([
    [1, 5],
    [0, 5],
    [0, 4],
  ]);
  await expect(gm.page.locator("#scene").getByText("−1")).toHaveCount(1);
  await gm.setSetting("flex-edge.autoSettle", "off");
  expect(await hit()).toEqual([0, 4]);
  await button(await gm.showSheet(knight), "Refresh armor").click();
  await table.settled();
  expect((await vitals(gm, knight)).armor).toBe(1);
});

test("a token's bar keeps excess wounds, and healing clears the defeated mark", async ({ table }) => {
  const player = await table.join("player1");
  const elaran = await uuidOf(player, "Elaran");
  const after = async (typed) => {
    await player.typeInBar("Elaran", typed);
    await table.settled();
    return vitals(player, elaran);
  };
  // With no GM connected, the player's own client sets the mark.
  expect(await after("-7")).toMatchObject({ health: 0, excess: 2, defeated: true });
  await table.join("gm");
  expect(await after("-1")).toMatchObject({ health: 0, excess: 3, defeated: true });
  expect(await after("+2")).toMatchObject({ health: 2, excess: 0, defeated: false });
  expect(await after("99")).toMatchObject({ health: 5 });
  await change(player, elaran, { "system.health.value": 0 });
  await table.settled();
  expect((await vitals(player, elaran)).defeated).toBe(true);
});

test("scaling is given when a token is placed, and not again when it is copied @both", async ({ table }) => {
  const gm = await table.join("gm");
  const uuid = await gm.run(async () => (await Actor.create({ name: "Troll", type: "opponent" })).uuid);
  const sheet = await gm.showSheet(uuid);
  await button(await inEdit(sheet), "+2 health per player character").click();
  await expect(sheet).toContainText("Base 5 + bonus 4 when placed");
  await gm.closeWindow(sheet);
  const trolls = () =>
    gm.run(() =>
      canvas.scene.tokens
        .filter(({ name }) => name.startsWith("Troll"))
        .map(({ actor }) => `${actor.system.health.value}/${actor.system.health.max}`),
    );

  const token = await gm.dragToScene(await gm.entry("actors", "Troll"), { column: 1, row: 8 });
  await gm.run(async () => {
    await game.settings.set("flex-edge", "partySize", 5);
  });
  await gm.copyToken(token, { column: 3, row: 8 });
  await gm.typeInBar(token, "-2");
  expect(await trolls()).toEqual(["7/9", "9/9"]);

  const tokenSheet = await gm.openTokenSheet(token);
  await expect(tokenSheet).toContainText("Base 5 + bonus 4");
  await expect(button(await inEdit(tokenSheet), "Moderate")).toHaveAttribute("aria-pressed", "true");
  await button(tokenSheet, "Rescale").click();
  await expect(tokenSheet).toContainText("Base 5 + bonus 10");
  expect(await trolls()).toEqual(["13/15", "9/9"]);
  expect((await vitals(gm, uuid)).max).toBe(5);
});
