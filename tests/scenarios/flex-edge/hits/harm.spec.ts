import { expect, type Seat, test } from "../../../support/table.ts";
import { answer, ARMOR, attack, button, change, give, spawn, uuidOf, vitals } from "../../cast.ts";
import { held, loadDraw, setCriticals } from "../../critical-cards/cast.ts";
import { journal, lastCard, messageCount, notice, unfold } from "../../support.ts";

/** Calls `harm` or `heal`. Gives the message's id, or the refusal. */
function call(seat: Seat, name: "harm" | "heal", targets: string[], options: object): Promise<string> {
  return seat.run(
    (given) =>
      game.system.api[given.name](
        given.targets.map((uuid) => fromUuidSync(uuid)),
        given.options,
      ).then(
        ({ id }) => id,
        ({ message }) => message,
      ),
    { name, targets, options },
  );
}

test("harm and healing come from commands, links and the GM's tool", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const [elaran, thrack] = [await uuidOf(gm, "Elaran"), await uuidOf(gm, "Thrack")];
  await give(gm, elaran, ARMOR);
  const [knight] = await spawn(gm, { name: "Knight", items: [ARMOR] });
  const [wolf] = await spawn(gm, { name: "Wolf" });
  const health = async (...uuids: string[]) => {
    await table.settled();
    return Promise.all(uuids.map(async (uuid) => (await vitals(gm, uuid)).health));
  };
  const newest = async (seat: Seat) => seat.card((await lastCard(gm)).id);

  await test.step("with nobody targeted or selected, a link asks whom, and armor is no help against direct harm", async () => {
    const [page] = await journal(gm, "<p>[[/dégâts 1 direct]]{Bad air}</p>");
    await button(page, "Bad air").click();
    await button(gm.window(/For whom/), "The whole party").click();
    const card = await newest(player);
    await expect(card).toContainText("Direct harm: 1 damage");
    await expect(card).toContainText("Bad air");
    await expect(card.locator(".fe-defences button")).toHaveText([/Take it/]);
    expect(await answer(player, (await lastCard(gm)).id, elaran, "armor")).toMatch(/^No armor or shield applies/);
    await button(card, /^Take it/).click();
    expect(await health(elaran, thrack)).toEqual([4, 5]);
    await gm.closeWindow(page);
  });

  await test.step("one click settles the GM's own rows, each cheapest, and each is undone alone", async () => {
    await gm.target("Knight", "Wolf", "Thrack");
    await gm.say("/damage 2");
    const card = await newest(gm);
    await button(card, "Settle all").click();
    expect(await health(knight, wolf, thrack)).toEqual([5, 3, 5]);
    expect((await vitals(gm, knight)).armor).toBe(0);
    await button(card.locator(".fe-hit", { hasText: "Knight" }), "Undo").click();
    expect(await health(wolf)).toEqual([3]);
    expect((await vitals(gm, knight)).armor).toBe(1);
  });

  await test.step("the GM's tool heals by itself, and hooks and steps never hear of it", async () => {
    await gm.run(() => {
      globalThis.heard = [];
      Hooks.on("flex-edge.hitSettled", (_message, _target, { damage }) => void heard.push(["hook", damage]));
      CONFIG.FLEX_EDGE.steps.afterHit.push(async (_card, { attack }) => void heard.push(["step", attack.amount]));
    });
    await gm.tool("flexEdgeHarm").click();
    const tool = gm.window("Harm or heal");
    await tool.getByText("Healing", { exact: true }).click();
    await button(tool, "Heal").click();
    await expect(await newest(player)).toContainText("Wolf healed for 1 health");
    expect(await health(wolf)).toEqual([4]);
    await call(gm, "harm", [wolf], { amount: 2 });
    expect(await health(wolf)).toEqual([2]);
    expect(await gm.run(() => heard)).toEqual([
      ["hook", 2],
      ["step", 2],
    ]);
  });

  await test.step("what a player types waits for another's owner, and so does a link of their own", async () => {
    await change(gm, thrack, { "system.health.value": 1 });
    await player.target("Thrack");
    await player.say("/heal 3");
    await expect(await newest(player)).toContainText("Each patient’s owner, or the GM, must accept it");
    await player.say("Drink [[/heal 3]]");
    await button(player.cards.last(), "Healing: 3 health").click();
    await call(player, "harm", [wolf], { amount: 9 });
    await call(player, "heal", [elaran], { amount: 1 });
    expect(await health(thrack, wolf, elaran)).toEqual([1, 2, 5]);
  });

  await test.step("a link in a GM's message or ability acts at once, until a player rewrites it", async () => {
    await gm.say("The spring [[/heal 1]]");
    await table.settled();
    await button(player.cards.last(), "Healing: 1 health").click();
    await expect(await newest(player)).toContainText("Thrack healed for 1 health");
    await give(gm, elaran, { type: "ability", name: "Balm", system: { description: "<p>[[/heal 1]]</p>" } });
    const useBalm = async (description?: string) => {
      await table.settled();
      const id = await player.run(async (text) => {
        const balm = game.actors.getName("Elaran").items.getName("Balm");
        if (text) await balm.update({ "system.description": text });
        return (await game.system.api.rollItem(balm)).id;
      }, description);
      await button(player.card(id), /^Healing/).click();
      await expect(player.cards.last()).toContainText("Thrack");
    };
    await useBalm();
    expect(await health(thrack)).toEqual([3]);
    await useBalm("<p>[[/heal 2]]</p>");
    expect(await health(thrack)).toEqual([3]);
  });

  await test.step("a hidden card does nothing until it is revealed", async () => {
    const id = await call(gm, "heal", [wolf], { amount: 1, mode: "gm" });
    expect(await health(wolf)).toEqual([2]);
    await button(gm.card(id), "Reveal").click();
    await expect(player.card(id)).toContainText("healed for 1 health");
    expect(await health(wolf)).toEqual([3]);
  });

  await test.step("harm to 0 earns a critical, which its undo takes back", async () => {
    await setCriticals(gm, "automatic");
    await loadDraw(gm, 1);
    const id = await call(gm, "harm", [thrack], { amount: 3 });
    await answer(gm, id, thrack, "take");
    expect(await held(gm, thrack, "severity")).toEqual(["minor"]);
    await answer(gm, id, thrack, "undo");
    expect(await held(gm, thrack)).toEqual([]);
  });

  await test.step("bad input is refused with its reason, and posts nothing", async () => {
    await give(gm, wolf, { type: "critical", name: "End", system: { severity: "final", escape: { fate: "dead" } } });
    const before = await messageCount(gm);
    for (const amount of [0, 1000, 1.5, "2", undefined]) {
      expect(await call(gm, "harm", [thrack], { amount })).toMatch(/^The amount must be a whole number from 1 to 999/);
    }
    expect(await call(gm, "heal", [], { amount: 1 })).toMatch(/^There is nobody/);
    expect(await call(gm, "heal", [wolf], { amount: 1 })).toMatch(/^Wolf is dead/);
    await gm.say("/damage 2 drect");
    await notice(gm, "“drect” means nothing here");
    expect(await messageCount(gm)).toBe(before);
  });
});

test("a medic rescues a fallen friend, within the limits of healing", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const [elaran, thrack] = [await uuidOf(gm, "Elaran"), await uuidOf(gm, "Thrack")];
  // As a world stored them before anything could heal.
  await give(
    gm,
    elaran,
    { type: "skill", name: "Healing", system: { slug: "healing" } },
    { type: "skill", name: "Fixing Things", system: { slug: "fixing-things" } },
  );
  await change(gm, thrack, { "system.health.value": 0 });
  const sheet = await player.openSheet("Elaran");
  const health = async (uuid = thrack) => {
    await table.settled();
    return (await vitals(gm, uuid)).health;
  };
  const roll = async (skill: RegExp, faces: number[]) => {
    await player.loadDice(6, faces);
    await button(sheet, skill).click();
    await table.settled();
    return (await lastCard(player)).id;
  };
  const hurt = async (amount: number) => answer(gm, await call(gm, "harm", [thrack], { amount }), thrack, "take");
  await player.target("Thrack");

  await test.step("one click on Healing raises the target", async () => {
    const { clicks } = await table.cost(() => roll(/^Healing, /, [5, 6, 6]));
    expect(clicks).toBe(1);
    expect(await vitals(gm, thrack)).toMatchObject({ health: 2, defeated: false });
  });

  await test.step("a second test waits for the GM, even with the first card deleted", async () => {
    await gm.run(async () => {
      await game.messages.contents.at(-1).delete();
    });
    const id = await roll(/^Healing, /, [5, 1, 1]);
    await expect(player.card(id)).toContainText("has had a healing test");
    expect(await health()).toBe(2);
    await button(gm.card(id), /^Heal to 3/).click();
    expect(await health()).toBe(3);
  });

  await test.step("a new hurt allows another, and a failure uses it up", async () => {
    await hurt(1);
    await expect(player.card(await roll(/^Healing, /, [1, 1, 1]))).toContainText("Thrack is no better");
    await expect(player.card(await roll(/^Healing, /, [5, 1, 1]))).toContainText("waiting for the GM");
    expect(await health()).toBe(2);
  });

  await test.step("a wrong patient is changed in one click, and keeps their test", async () => {
    await hurt(1);
    await change(gm, elaran, { "system.health.value": 3 });
    const id = await roll(/^Healing, /, [5, 1, 1]);
    expect(await health()).toBe(2);
    await button(player.card(id), "Change patient").click();
    await button(player.window("Choose a patient"), /Elaran/).click();
    await expect(player.card(id)).toContainText("Elaran healed for 1 health");
    expect([await health(), await health(elaran)]).toEqual([1, 4]);
    await roll(/^Healing, /, [5, 1, 1]);
    expect(await health()).toBe(2);
  });

  await test.step("repairs suit vehicles alone, and with none about they are a plain test", async () => {
    await expect(player.card(await roll(/^Fixing Things, /, [5, 1, 1]))).toContainText("Success");
    const cart = await gm.run(async () => {
      const made = await Actor.create({ name: "Cart", type: "vehicle", ownership: { default: 3 } });
      return (await made.update({ "system.health.value": 1 })).uuid;
    });
    await table.settled();
    await button(player.card(await roll(/^Fixing Things, /, [5, 1, 1])), "Choose a patient").click();
    await expect(player.cards.last()).not.toContainText("Thrack");
    const list = player.window("Choose a patient");
    await expect(button(list, /Elaran|Thrack/)).toHaveCount(0);
    await button(list, /Cart/).click();
    await expect(player.cards.last()).toContainText("Cart repaired for 1 hull");
    expect(await health(cart)).toBe(2);
  });

  await test.step("a test switched to healing waits for the GM, whoever owns the patient", async () => {
    await hurt(1);
    const id = await attack(player, elaran, [thrack], [5, 1], { attack: false, skill: null });
    await button(await unfold(player.card(id)), "Make it a healing").click();
    await expect(player.card(id)).toContainText("became a healing after the roll");
    expect(await health()).toBe(1);
    const own = await attack(player, elaran, [elaran], [5, 1], { attack: false, heals: true, skill: null });
    expect(await answer(player, own, elaran, "take")).toBe("Only a GM can do that.");
  });

  await test.step("the GM puts harm on a failed test, and it goes when the test passes after all", async () => {
    const id = await attack(player, elaran, [], [1, 1], { attack: false, skill: null });
    const card = await unfold(gm.card(id));
    await button(card, "Add harm").click();
    await button(card, "More harm").click();
    await button(player.card(id), /^Take it/).click();
    expect(await health(elaran)).toBe(2);
    await button(player.card(id), "Undo").click();
    await gm.loadDice(6, [6]);
    await button(card, "Advantage").click();
    await expect(player.card(id)).toContainText("Success");
    await expect(player.card(id).locator(".fe-hit")).toHaveCount(0);
    expect(await health(elaran)).toBe(4);
  });
});
