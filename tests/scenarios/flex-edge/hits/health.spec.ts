import { expect, test } from "../../../support/table.ts";
import {
  answer,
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
import { inEdit } from "../../support.ts";

function addEffect(seat, uuid, name, changes) {
  return seat.run(
    async (given) => {
      const changes = Object.entries(given.changes).map(([key, value]) => ({ key, mode: 2, value: String(value) }));
      await fromUuidSync(given.uuid).createEmbeddedDocuments("ActiveEffect", [{ name: given.name, changes }]);
    },
    { uuid, name, changes },
  );
}

test("health is right after effects and hand edits @both", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  const elaran = await uuidOf(gm, "Elaran");
  const [bandit] = await spawn(gm, {});
  const sheet = await player.showSheet(elaran);
  const box = sheet.getByRole("textbox", { name: "Health", exact: true });
  const take = async () => {
    const id = await attack(gm, bandit, [elaran], TWO_DAMAGE);
    expect(await answer(player, id, elaran, "take")).toBe("done");
    return id;
  };
  const type = async (text) => {
    await box.fill(text);
    await box.press("Enter");
    await table.settled();
  };

  await test.step("at 5, take 2, heal by hand, take 2, undo the first: 3", async () => {
    const first = await take();
    await change(player, elaran, { "system.health.value": 5 });
    await take();
    await answer(player, first, elaran, "undo");
    expect(await vitals(gm, elaran)).toMatchObject({ health: 3 });
  });

  await test.step("a sign in the sheet's box means a change, as in the token's bar", async () => {
    await type("+1");
    await expect(box).toHaveValue("4");
    await type("-6");
    expect(await vitals(gm, elaran)).toMatchObject({ health: 0, excess: 2, defeated: true });
  });

  await test.step("whoever attacks while out of the fight says so, and nothing settles by itself", async () => {
    const id = await attack(player, elaran, [bandit], [5, 1]);
    await table.settled();
    await expect(gm.card(id)).toContainText("out of the fight");
    expect(await vitals(gm, bandit)).toMatchObject({ health: 5 });
    await type("5");
  });

  await test.step("an effect's maximum and armor count, and are never stored", async () => {
    const { armor } = await vitals(gm, elaran);
    await addEffect(gm, elaran, "Vigor", { "system.health.max": 2, "system.bonus.armor": 1 });
    expect(await vitals(gm, elaran)).toMatchObject({ health: 7, max: 7, armor: armor + 1 });
    await expect((await inEdit(sheet)).locator('[name="system.health.max"]')).toHaveValue("5");
    await take();
    await take();
    await gm.typeInBar("Elaran", "-1");
    expect(await vitals(gm, elaran)).toMatchObject({ health: 2, max: 7 });
    await gm.run((uuid) => fromUuidSync(uuid).system.rest(), elaran);
    await sheet.getByRole("switch", { name: "Vigor" }).click();
    await table.settled();
    expect(await vitals(gm, elaran)).toMatchObject({ health: 5, max: 5, armor });
    const { system } = table.dump().actors.find(({ name }) => name === "Elaran");
    expect([system.health.max, system.health.value, system.bonus?.armor ?? 0]).toEqual([5, 5, 0]);
  });

  await test.step("a card names the dice that an effect gave or took, and its owner can remove it", async () => {
    await addEffect(gm, elaran, "Blessed", { "system.bonus.edge": 2 });
    await addEffect(gm, elaran, "Dazzled", { "system.bonus.check": -1 });
    const id = await attack(player, elaran, [], [1, 1, 1]);
    expect(await player.run((id) => game.messages.get(id).system.pool, id)).toEqual({ check: 1, edge: 2 });
    await expect(player.card(id)).toContainText(/Dazzled\s+−1 Check.*Blessed\s+\+2 Edge/s);
    await button(sheet, /^Remove.*Blessed/).click();
    await player.dialog.locator('[data-action="yes"]').click();
    await expect(sheet.getByRole("switch", { name: "Blessed" })).toHaveCount(0);
  });
});

test("tokens keep their own wounds and marks @both", async ({ table }) => {
  const gm = await table.join("gm");
  const elaran = await uuidOf(gm, "Elaran");
  const [hurt, fresh, fallen] = await spawn(gm, { name: "Dingo", system: { health: { max: 3 } } }, 3);
  const pattern = await uuidOf(gm, "Dingo");
  const call = (uuid, method, ...args) =>
    gm.run((given) => fromUuidSync(given.uuid).system[given.method](...given.args), { uuid, method, args });
  const isOut = (uuid) => gm.run((uuid) => fromUuidSync(uuid).system.isOut, uuid);
  const healths = async () => {
    await table.settled();
    return Promise.all([hurt, fresh, fallen].map(async (uuid) => (await vitals(gm, uuid)).health));
  };

  await test.step("editing the sidebar's actor hurts no token, raises none, and leaves undo alone", async () => {
    const id = await attack(gm, elaran, [hurt], ONE_DAMAGE.slice(0, 2));
    await change(gm, fallen, { "system.health.value": 0 });
    await call(pattern, "setDifficulty", "hard");
    expect(await healths()).toEqual([8, 9, 0]);
    await change(gm, pattern, { "system.health.value": 0 });
    expect([await healths(), await isOut(fresh)]).toEqual([[8, 9, 0], false]);
    await call(pattern, "rest");
    await answer(gm, id, hurt, "undo");
    expect(await healths()).toEqual([9, 9, 0]);
  });

  await test.step("Easy and back to Hard leaves health as it was, and so does scaling", async () => {
    await change(gm, hurt, { "system.health.value": 3 });
    await call(hurt, "setDifficulty", "easy");
    await call(hurt, "setDifficulty", "hard");
    expect(await vitals(gm, hurt)).toMatchObject({ health: 3, max: 9 });
    await call(hurt, "rescale", 2);
    await change(gm, hurt, { "system.health.value": 3 });
    await call(hurt, "rescale", 0);
    await call(hurt, "rescale", 2);
    expect(await vitals(gm, hurt)).toMatchObject({ health: 3, max: 13 });
  });

  await test.step("a mark made by hand puts it out of the fight until a Rest, whatever its health does", async () => {
    await gm.run(
      (uuid) =>
        fromUuidSync(uuid)
          .toggleStatusEffect("dead")
          .then(() => {}),
      fresh,
    );
    for (const value of [8, 0, 4]) await change(gm, fresh, { "system.health.value": value });
    await table.settled();
    expect([await isOut(fresh), (await vitals(gm, fresh)).defeated]).toEqual([true, true]);
    await call(fresh, "rest");
    await table.settled();
    expect([await isOut(fresh), (await vitals(gm, fresh)).defeated]).toEqual([false, false]);
  });

  await test.step("-1 in the armor bar uses the shield when nothing else is left", async () => {
    await give(gm, fresh, SHIELD);
    const edit = (by) =>
      gm.run(
        ({ uuid, by }) =>
          fromUuidSync(uuid)
            .modifyTokenAttribute("armor", by, true)
            .then(() => {}),
        { uuid: fresh, by },
      );
    await edit(-1);
    expect(await vitals(gm, fresh)).toMatchObject({ armor: 0 });
    await edit(1);
    expect(await vitals(gm, fresh)).toMatchObject({ armor: 1 });
  });
});
