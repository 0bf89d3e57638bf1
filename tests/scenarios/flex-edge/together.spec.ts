// Features in pairs. Each is tested alone in its own folder.
import { expect, test } from "../../support/table.ts";
import { answer, attack, button, change, give, spawn, uuidOf, vitals } from "../cast.ts";
import { lastCard, messageCount, notice, unfold } from "../support.ts";
import { gear, gift } from "./gear/cast.ts";

const [PASS, FAIL] = [
  [5, 1, 1],
  [1, 1, 1],
];

test("healing, help, abilities and the API keep their rules when they meet", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const [elaran, thrack] = [await uuidOf(gm, "Elaran"), await uuidOf(gm, "Thrack")];
  const healing = { type: "skill", name: "Healing", system: { heals: true, patients: "creatures" } };
  await give(gm, elaran, healing, { type: "ability", name: "Rally", system: { uses: 3 } });
  await give(gm, thrack, healing);
  const [bandit] = await spawn(gm, { system: { health: { max: 9 } } });
  const health = async (uuid = thrack) => {
    await table.settled();
    return (await vitals(gm, uuid)).health;
  };
  /** Leaves Thrack newly hurt, so that he may have a healing test. */
  const hurtTo = async (value: number) => {
    for (const each of [5, value]) await change(gm, thrack, { "system.health.value": each });
    await table.settled();
  };
  const tend = (faces: number[], options = {}, targets = [thrack]) =>
    attack(player, elaran, targets, faces, { attack: false, skill: "Healing", ...options });

  await test.step("a fallen patient's own try does not use up the medic's", async () => {
    await hurtTo(0);
    const own = await attack(gm, thrack, [thrack], PASS, { attack: false, skill: "Healing" });
    await expect(player.card(own)).toContainText("waiting for the GM");
    await tend(PASS);
    expect(await health()).toBe(1);
  });

  await test.step("a hidden healing counts once the GM applies it", async () => {
    await hurtTo(1);
    expect(await answer(gm, await tend(PASS, { mode: "gm" }), thrack, "take")).toBe("done");
    await expect(player.card(await tend(PASS))).toContainText("has had a healing test");
    expect(await health()).toBe(2);
  });

  await test.step("a pass that is made a plain test gives the patient their test back, and a failure does not", async () => {
    await hurtTo(1);
    await button(await unfold(player.card(await tend(PASS))), "Make it a test").click();
    await expect(player.cards.last()).toContainText("Success");
    expect(await health()).toBe(1);
    const failed = player.card(await tend(FAIL));
    await button(await unfold(failed), "Make it a test").click();
    await expect(failed).not.toContainText("is no better");
    await expect(player.card(await tend(PASS))).toContainText("has had a healing test");
  });

  await test.step("a second helper, chosen while the first was helping, is refused", async () => {
    const id = await attack(gm, thrack, [], [1, 1], { attack: false, skill: null });
    await button(await unfold(gm.card(id)), "Help").click();
    await button(player.card(id), "Help").click();
    await expect(gm.card(id)).toContainText("Helped by Elaran");
    await button(gm.window("Who helps?"), /Elaran/).click();
    await notice(gm, "A test takes one helper");
    await expect(gm.card(id).locator(".fe-die")).toHaveCount(3);
  });

  await test.step("a failed healing with no target can still name its patient, and help then heals them", async () => {
    await hurtTo(1);
    const id = await tend(FAIL, {}, []);
    await button(player.card(id), "Choose a patient").click();
    await button(player.window("Choose a patient"), /Thrack/).click();
    await expect(player.card(id)).toContainText("Thrack is no better");
    await gm.select("Thrack");
    await gm.loadDice(6, [5]);
    await button(await unfold(gm.card(id)), "Help").click();
    await expect(player.card(id)).toContainText("Thrack healed for 1 health");
  });

  await test.step("the crew of a wreck can repair it from aboard", async () => {
    const cart = await gm.run(
      async (crew) => {
        const made = await Actor.create({ name: "Cart", type: "vehicle", system: { crew } });
        return (await made.update({ "system.health.value": 0 })).uuid;
      },
      [elaran],
    );
    await table.settled();
    await player.run(
      async (given) => {
        preview.loadDice([5, 1].map((result) => ({ faces: 6, result })));
        const vehicle = fromUuidSync(given.cart);
        await game.system.api.rollTest(fromUuidSync(given.elaran), {
          vehicle,
          heals: true,
          targets: [vehicle, vehicle],
        });
      },
      { elaran, cart },
    );
    expect(await health(cart)).toBe(1);
  });

  const sheet = await player.showSheet(elaran);

  await test.step("the dialog's healing tick follows the skill, excludes an attack, and marks any test", async () => {
    await hurtTo(1);
    await player.target("Thrack");
    await button(sheet, /^Healing, /).click({ modifiers: ["Shift"] });
    const dialog = player.window("Test: Elaran");
    const [heals, attacks] = ["Healing", "Attack"].map((name) => dialog.getByRole("checkbox", { name, exact: true }));
    await expect(heals).toBeChecked();
    await dialog.locator("[name=skill]").selectOption({ label: "Archery (+2)" });
    await expect(heals).not.toBeChecked();
    await heals.check();
    await expect(attacks).not.toBeChecked();
    await player.loadDice(6, [5, 1, 1, 1]);
    await button(dialog, "Roll").click();
    await expect(player.cards.last()).toContainText("Thrack healed for 1 health");
  });

  await test.step("a double click on the hotbar spends one use, and a card made private forgets its item", async () => {
    await sheet.getByText("Rally", { exact: true }).last().dragTo(player.slot(1));
    await expect(player.slot(1)).toHaveAccessibleName("Rally (Elaran)");
    const before = await messageCount(player);
    await player.slot(1).click();
    await expect(player.cards).toHaveCount(before + 1);
    await table.settled();
    // The second half, as late as a slow hand makes it.
    await player.slot(1).dispatchEvent("click", { detail: 2 });
    await table.settled();
    expect(await player.run((uuid) => fromUuidSync(uuid).items.getName("Rally").system.usesLeft, elaran)).toBe(2);

    const flags = await gm.run(async () => {
      const message = game.messages.contents.at(-1);
      const was = message.flags["flex-edge"].itemUuid;
      await message.update({ whisper: [game.user.id] });
      return [was, message.flags["flex-edge"].itemUuid];
    });
    expect(flags).toEqual([expect.stringContaining(elaran), null]);
  });

  await test.step("a step is handed the row's attack, of harm and of a volley", async () => {
    const read = await gm.run(
      async (given) => {
        const seen = [];
        CONFIG.FLEX_EDGE.steps.afterHit.push(async (_card, { attack }) => void seen.push(attack));
        const [roller, victim] = [fromUuidSync(given.elaran), fromUuidSync(given.bandit)];
        await game.system.api.harm([victim], { amount: 2 });
        preview.loadDice([5, 1, 1, 1].map((result) => ({ faces: 6, result })));
        await game.system.api.rollVolley([roller], { targets: [victim] });
        return seen;
      },
      { elaran, bandit },
    );
    expect(read).toMatchObject([
      { actor: "", kind: "harm", amount: 2 },
      { actor: elaran, kind: "hit", amount: 1, successes: 1 },
    ]);
  });

  await test.step("a gift from a hidden token names its giver once that token is shown", async () => {
    const token = bandit.replace(/\.Actor\.\w+$/, "");
    await give(gm, bandit, gear("Key"));
    await change(gm, token, { hidden: true });
    expect(await gift(gm, bandit, "Key", elaran)).toBe("done");
    const line = player.cards.last().locator(".fe-card");
    await expect(line).toContainText(/Someone.*Key/);
    await change(gm, token, { hidden: false });
    await expect(line).toContainText(/Bandit.*Key/);
  });

  await test.step("a condition for nobody who can have one is refused", async () => {
    await gm.run(async () => {
      const actor = await Actor.create({ name: "Bob", type: "fudge" });
      const token = await actor.getTokenDocument({ x: 500, y: 100 });
      await game.scenes.active.createEmbeddedDocuments("Token", [token.toObject()]);
    });
    await gm.select("Bob");
    await gm.say("/condition shaken");
    await notice(gm, "There is nobody");
  });

  await test.step("a hit rolled with no GM settles later, though the roller's tab closed at once", async () => {
    await gm.leave();
    await expect.poll(() => player.run(() => game.users.activeGM === null)).toBe(true);
    const closed = table.cut("player1", { when: "after", write: 1 });
    attack(player, elaran, [bandit], [5, 1], { skill: null }).catch(() => {});
    await closed;
    const back = await table.join("gm");
    await table.settled();
    expect(await lastCard(back)).toMatchObject({ outcomes: [{ defence: "take", damage: 1 }] });
    expect((await vitals(back, bandit)).health).toBe(5);
  });
});
