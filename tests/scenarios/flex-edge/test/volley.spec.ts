import { expect, test } from "../../../support/table.ts";
import {
  answer,
  ARMOR,
  button,
  change,
  give,
  ONE_DAMAGE,
  spawn,
  TWO_DAMAGE,
  uuidOf,
  vitals,
  volley,
} from "../../cast.ts";
import { held, loadDraw, setCriticals } from "../../critical-cards/cast.ts";
import { lastCard, messageCount, unfold } from "../../support.ts";

const MISS = [1, 1, 1];

test("a mob and a boss attack on one card, and each hit is a hit like any other", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const [elaran, thrack] = [await uuidOf(gm, "Elaran"), await uuidOf(gm, "Thrack")];
  await give(gm, elaran, ARMOR);
  const troopers = await spawn(gm, { name: "Trooper" }, 4);
  const [boss] = await spawn(gm, { name: "Hydra", system: { attacks: 3 } });
  const health = async (...uuids: string[]) => {
    await table.settled();
    return Promise.all(uuids.map(async (uuid) => (await vitals(gm, uuid)).health));
  };
  const linesOn = (seat, id: string, name: string) => seat.card(id).getByRole("group", { name }).locator(".fe-hit");
  let id = "";

  await test.step("the HUD posts one card in one write, and deals the targets in turn", async () => {
    const tokens = [0, 1, 2, 3].map((place) => gm.token("Trooper").nth(place));
    await gm.target("Elaran", "Thrack");
    await gm.select(...tokens);
    await gm.loadDice(6, [...ONE_DAMAGE, ...MISS, ...TWO_DAMAGE, ...ONE_DAMAGE]);
    const hud = await gm.openHud(tokens[0]);
    expect(await table.cost(() => button(hud, /^Attack, /).click())).toEqual({ clicks: 1, writes: 1 });
    ({ id } = await lastCard(gm));
    await expect(player.card(id)).toContainText(/3 hits\s+Volley · 4 attacks/);
    await expect(linesOn(player, id, "Elaran")).toHaveText([/1 damage/, /2 damage/]);
    await expect(linesOn(player, id, "Thrack")).toHaveText([/Miss\s*$/, /1 damage\s*$/]);
  });

  await test.step("a defender settles all of theirs in one click, with armor against the worst", async () => {
    await button(player.card(id), "Settle all").click();
    await expect(linesOn(player, id, "Elaran")).toHaveText([
      /Elaran: took 1 damage/,
      /Elaran: stopped 2 damage with armor/,
    ]);
    expect(await health(elaran, thrack)).toEqual([4, 5]);
  });

  await test.step("a macro undoes the last settled row and settles the first open one, which earns its own critical", async () => {
    await setCriticals(gm, "automatic");
    await gm.run(() => {
      globalThis.heard = [];
      CONFIG.FLEX_EDGE.steps.afterHit.push(async (_card, { attack }) => void heard.push(attack));
    });
    await answer(player, id, elaran, "undo");
    expect(await vitals(player, elaran)).toMatchObject({ health: 4, armor: 1 });
    await loadDraw(gm, 1);
    await answer(player, id, elaran, "take");
    await table.settled();
    expect(await held(gm, elaran, "severity")).toEqual(["minor"]);
    const third = { actor: troopers[2], kind: "hit", successes: 3, amount: 2, gear: [] };
    expect(await gm.run(() => heard)).toEqual([third]);
    await button(linesOn(player, id, "Elaran").first(), "Undo").click();
    expect(await health(elaran)).toEqual([3]);
    expect(await held(gm, elaran)).toHaveLength(1);
  });

  await test.step("one hit is given another target while the others stand", async () => {
    await button(linesOn(gm, id, "Thrack").last(), "Change target").click();
    await button(gm.window("Choose a target"), /Hydra/).click();
    await expect(linesOn(player, id, "Hydra")).toHaveText([/took 1 damage/]);
    expect(await health(boss, elaran, thrack)).toEqual([4, 3, 5]);
  });

  await test.step("a boss's Attack is a volley: Inspired helps its first attack, and cover counts for its own target", async () => {
    await gm.run(
      async (given) => {
        await fromUuidSync(given.boss).toggleStatusEffect("inspired");
        await fromUuidSync(given.thrack).toggleStatusEffect("cover");
      },
      { boss, thrack },
    );
    await button(await gm.showSheet(boss), /^Attack, /).click();
    await expect(gm.cards.last()).toContainText("3 attacks");
    await table.settled();
    expect(
      await gm.run(() =>
        game.messages.contents.at(-1).rolls.map(({ faces }) => [faces.check.length, faces.edge.length]),
      ),
    ).toEqual([
      [2, 2],
      [1, 1],
      [2, 1],
    ]);
    expect(await gm.run((uuid) => fromUuidSync(uuid).statuses.has("inspired"), boss)).toBe(false);
  });

  await test.step("a hidden attacker is Someone if it hits, and is not there at all if it misses", async () => {
    const lurkers = await spawn(
      gm,
      { name: "Lurker", items: [{ type: "gear", name: "Garrote", system: { weapon: true } }] },
      2,
    );
    await gm.run(async (uuids) => {
      for (const uuid of uuids) await fromUuidSync(uuid).token.update({ hidden: true });
    }, lurkers);
    const hidden = await volley(gm, [...lurkers, troopers[0]], [elaran], [...ONE_DAMAGE, ...MISS, ...MISS]);
    await expect(linesOn(player, hidden, "Elaran")).toHaveText([/Someone/, /Trooper/]);
    await expect(player.card(hidden)).toContainText("2 attacks");
    expect(await player.card(hidden).innerHTML()).not.toMatch(/Lurker|Garrote/);
    expect(
      await player.run((id) => JSON.stringify([game.messages.get(id).export(), game.messages.get(id).speaker]), hidden),
    ).not.toMatch(/Lurker|Garrote/);
    await expect(linesOn(gm, hidden, "Elaran")).toHaveText([/Lurker/, /Lurker/, /Trooper/]);
  });

  await test.step("a hidden volley settles nothing until it is revealed, and a fallen attacker's hit still waits", async () => {
    await change(gm, troopers[1], { "system.health.value": 0 });
    const secret = await volley(gm, troopers.slice(0, 2), [boss], [...ONE_DAMAGE, ...ONE_DAMAGE], { mode: "gm" });
    expect(await health(boss)).toEqual([4]);
    await button(gm.card(secret), "Reveal").click();
    await expect(linesOn(player, secret, "Hydra")).toHaveText([/took 1 damage/, /Out of the fight/i]);
    expect(await health(boss)).toEqual([3]);
  });

  await test.step("a volley in the wrong situation says so, and is corrected like any test", async () => {
    await give(gm, troopers[2], { type: "gear", name: "Scope", system: { edge: 1 } });
    const wrong = await volley(gm, troopers.slice(2), [elaran], [1, 1, 1, 1], { situation: "disadvantage" });
    await expect(player.card(wrong).locator(".fe-verdict")).toContainText(/No hit.*2 attacks · Disadvantage/s);
    await gm.loadDice(6, [1, 5, 6]);
    await button(await unfold(gm.card(wrong)), "Normal").click();
    await expect(linesOn(player, wrong, "Elaran")).toHaveText([/Miss/, /1 damage/]);
    await button(gm.card(wrong), /^Add Scope/).click();
    await expect(linesOn(player, wrong, "Elaran")).toHaveText([/1 damage/, /1 damage/]);
    expect(await gm.run((id) => game.messages.get(id).system.situation, wrong)).toBe("normal");
  });

  await test.step("a target who is out of the fight is passed over, unless all are", async () => {
    const targetsOf = async (...targets: string[]) => {
      await volley(gm, [boss], targets, []);
      return (await lastCard(gm)).hits.map(({ target }) => target);
    };
    expect(await targetsOf(troopers[1], elaran)).toEqual([elaran, elaran, elaran]);
    expect(await targetsOf(troopers[1])).toEqual(Array(3).fill(troopers[1]));
  });

  await test.step("no attacker, and another's attacker, are refused", async () => {
    const before = await messageCount(gm);
    expect(await volley(gm, [], [elaran], [])).toBe("A volley needs at least one attacker.");
    expect(await volley(player, [elaran, boss], [], [])).toBe("You do not own Hydra.");
    expect(await messageCount(gm)).toBe(before);
  });
});
