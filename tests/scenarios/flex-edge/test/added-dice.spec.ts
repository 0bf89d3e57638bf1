import { expect, test } from "../../../support/table.ts";
import { attack, button, give, spawn, uuidOf, vitals } from "../../cast.ts";
import { unfold } from "../../support.ts";

const gear = (name, edge) => ({ type: "gear", name, system: { edge } });

function expectDice(card, ...labels) {
  const shown = () => card.locator(".fe-die").evaluateAll((dice) => dice.map(({ ariaLabel }) => ariaLabel));
  return expect.poll(shown).toEqual(labels);
}

test("forgotten gear and a changed situation roll only new dice, and never roll one again", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  const elaran = await uuidOf(gm, "Elaran");
  await give(gm, elaran, gear("Charm", 3));
  const [bandit] = await spawn(gm, {});
  await table.settled();
  const id = await attack(player, elaran, [], [1, 2, 3], { skill: "Stealth", gear: [], attack: false });
  const [card, gmCard] = [await unfold(player.card(id)), await unfold(gm.card(id))];
  const [one, two, three] = ["1, no success", "2, no success", "3, no success"];

  await test.step("the roller adds her cloak", async () => {
    await expect(button(card, "Advantage")).toHaveCount(0);
    await gm.loadDice(6, [6]);
    expect(await table.cost(() => button(card, /^Add Cloak/).click())).toEqual({ clicks: 1, writes: 1 });
    await expectDice(card, one, two, three, "6, a success");
    await expect(card).toContainText(/Success.*Cloak of Elvenkind\s+added after the roll/s);
    await expect(button(card, /^(Add|Strike out) Cloak/)).toHaveCount(0);
  });

  await test.step("the GM strikes it out, and it comes back with the same face", async () => {
    await button(gmCard, /^Strike out Cloak/).click();
    await expectDice(card, one, two, three, "6, struck out");
    await expect(card.locator(".fe-outcome")).toHaveText("Failure");
    await expect(button(card, /^Add Cloak/)).toHaveCount(0);
    await button(gmCard, /^Restore Cloak/).click();
    await expectDice(card, one, two, three, "6, a success");
  });

  await test.step("gear gives three dice at most", async () => {
    await gm.loadDice(6, [4, 5]);
    await button(gmCard, /^Add Charm/).click();
    await expect(card.locator(".fe-die.edge")).toHaveText(["3", "6", "4", "5"]);
    await expect(card).toContainText("Gear gives 3 at most");
  });

  await test.step("the situation takes the last Check die, and gives it back", async () => {
    await gm.loadDice(6, [5]);
    await button(gmCard, "Advantage").click();
    await expect(card).toContainText(/2 successes.*Advantage\s+changed from Normal/s);
    await button(gmCard, "Disadvantage").click();
    await expect(card.locator(".fe-die.check.struck")).toHaveText(["2", "5"]);
    await button(gmCard, "Advantage").click();
    await expect(card.locator(".fe-die.check:not(.struck)")).toHaveText(["1", "2", "5"]);
    expect(await gm.run((wanted) => game.messages.get(wanted).rolls.map(({ total }) => total), id)).toEqual([
      0, 1, 0, 1,
    ]);
  });

  await test.step("an added die can land a hit, which must be undone before another change once a person has settled it", async () => {
    const missed = await attack(player, elaran, [bandit], [1, 1]);
    await gm.loadDice(6, [6]);
    await button(player.card(missed), /^Add Cloak/).click();
    await expect(gm.card(missed)).toContainText("took 1 damage");
    await button(gm.card(missed), "Undo").click();
    await button(gm.card(missed), /^Take it/).click();
    await expect(gm.card(missed)).toContainText("took 1 damage");
    await expect(button(await unfold(gm.card(missed)), /^(Add Charm|Strike out|Advantage)/)).toHaveCount(0);
    await button(gm.card(missed), "Undo").click();
    await button(gm.card(missed), /^Strike out Cloak/).click();
    await expect(player.card(missed).locator(".fe-outcome")).toHaveText("Miss");
    expect((await vitals(gm, bandit)).health).toBe(5);
  });
});

test("dice added to a hidden roll are as hidden as the roll @both", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  const other = await table.join("player2");
  const elaran = await uuidOf(gm, "Elaran");
  const [bandit] = await spawn(gm, {});
  await table.settled();

  for (const [mode, adder, readers] of [
    ["blind", gm, [gm]],
    ["gm", player, [gm, player]],
    ["self", player, [player]],
  ]) {
    const id = await attack(player, elaran, [bandit], [1, 1], { mode });
    await gm.loadDice(6, [6]);
    await button(adder.card(id), /^Add Cloak/).click();
    await table.settled();
    for (const seat of [gm, player, other]) {
      if (readers.includes(seat)) await expect(seat.card(id)).toContainText(/Hit: 1 damage.*Cloak.*waiting/s);
      else expect(await seat.card(id).innerHTML()).not.toMatch(/Cloak|Hit|fe-|success|d6/);
    }
    expect((await vitals(other, bandit)).health).toBe(5);
  }
  await expect(other.cards).toHaveCount(3);

  await button(player.cards.last(), "Reveal").click();
  await expect(other.cards.last()).toContainText(/Cloak.*took 1 damage/s);
  expect((await vitals(other, bandit)).health).toBe(4);
});
