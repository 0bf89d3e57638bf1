import { expect, test } from "../../../support/table.ts";
import { ARMOR, button, give, ONE_DAMAGE, SHIELD, spawn, TWO_DAMAGE, uuidOf, vitals } from "../../cast.ts";

test("two players fight three tokens of one opponent, from the tracker to the end of combat @both", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const archer = await table.join("player1");
  const dwarf = await table.join("player2");
  const [elaran, thrack] = [await uuidOf(gm, "Elaran"), await uuidOf(gm, "Thrack")];
  await give(gm, elaran, ARMOR);
  await give(gm, thrack, SHIELD);
  const bandits = await spawn(gm, { system: { health: { max: 2 } } }, 3);
  await table.settled();
  const bandit = (seat, index) => seat.token("Bandit").nth(index);

  await test.step("the party joins with initiative 2, and the roll buttons post nothing", async () => {
    await gm.toggleCombat("Elaran", "Thrack", bandit(gm, 0), bandit(gm, 1), bandit(gm, 2));
    const order = () => gm.run(() => game.combat.turns.map(({ initiative }) => initiative));
    expect(await order()).toEqual([2, 2, 1, 1, 1]);
    const cards = await gm.cards.count();
    await gm.tracker("resetAll");
    await gm.tracker("rollAll");
    expect(await order()).toEqual([2, 2, 1, 1, 1]);
    await gm.tracker("startCombat");
    await gm.openTab("chat");
    await expect(gm.cards).toHaveCount(cards);
  });

  await test.step("a hit on one token settles itself, on that token alone", async () => {
    await archer.target(bandit(archer, 0));
    const sheet = await archer.openTokenSheet("Elaran");
    await archer.loadDice(6, [5, 1, 1, 1]);
    // The roll's own write, then the hit, the card's copy of it, and the note that it was followed up.
    expect(await table.cost(() => button(sheet, /^Archery/).click())).toEqual({ clicks: 1, writes: 4 });
    const health = await Promise.all(
      [...bandits, await uuidOf(gm, "Bandit")].map(async (uuid) => (await vitals(dwarf, uuid)).health),
    );
    expect(health).toEqual([1, 2, 2, 2]);
    await expect(archer.cards.last().locator(".fe-hit")).toHaveText(/^\s*Bandit\s+took 1 damage\s*$/);
  });

  await test.step("a defeat is marked, and undo clears the mark", async () => {
    await dwarf.target(bandit(dwarf, 0));
    const sheet = await dwarf.openTokenSheet("Thrack");
    await dwarf.loadDice(6, [5, 5, 6, 1]);
    expect(await table.cost(() => button(sheet, /^Swords/).click())).toEqual({ clicks: 1, writes: 6 });
    expect(await vitals(archer, bandits[0])).toMatchObject({ health: 0, excess: 1, defeated: true });
    expect((await table.cost(() => button(gm.cards.last(), "Undo").click())).clicks).toBe(1);
    expect(await vitals(archer, bandits[0])).toMatchObject({ health: 1, excess: 0, defeated: false });
    expect(await table.cost(() => button(gm.cards.last(), "Take it 0 health left").click())).toEqual({
      clicks: 1,
      writes: 5,
    });
  });

  await test.step("the HUD attacks with each selected token that still stands, and a player settles the GM's cards", async () => {
    await gm.target("Elaran");
    await gm.select(bandit(gm, 0), bandit(gm, 1), bandit(gm, 2));
    await gm.loadDice(6, [...TWO_DAMAGE, ...ONE_DAMAGE]);
    const hud = await gm.openHud(bandit(gm, 1));
    expect(await table.cost(() => button(hud, "Attack, 63%").click())).toEqual({ clicks: 1, writes: 1 });
    await expect(dwarf.cards.last().locator(".fe-hit")).toHaveText([/2 damage\s*$/, /1 damage\s*$/]);

    const [first, second] = [0, 1].map((place) => archer.cards.last().locator(".fe-hit").nth(place));
    expect(await table.cost(() => button(first, "Spend armor 0 armor left").click())).toEqual({ clicks: 1, writes: 3 });
    await expect(second.getByRole("button")).toHaveAccessibleName("Take it 4 health left");
    await button(second, /^Take it/).click();
    await expect(dwarf.cards.last()).toContainText("stopped 2 damage with armor");

    await gm.target("Thrack");
    await gm.select(bandit(gm, 1));
    await gm.loadDice(6, [5, 1]);
    await button(await gm.openHud(bandit(gm, 1)), "Disadvantage: Attack, 44%").click();
    await table.settled();
    expect(await table.cost(() => button(dwarf.cards.last(), /^Use shield/).click())).toEqual({ clicks: 1, writes: 5 });
    expect(await vitals(gm, elaran)).toMatchObject({ health: 4, armor: 0 });
    expect(await vitals(gm, thrack)).toMatchObject({ health: 5, armor: 0 });
  });

  await test.step("armor comes back when the combat ends, and not when the GM declines", async () => {
    expect((await table.cost(() => gm.endCombat("no"))).writes).toBe(0);
    await gm.endCombat();
    await expect(archer.cards.last().locator("li")).toHaveText([/Elaran|Thrack/, /Elaran|Thrack/]);
    await expect(archer.cards.last()).toContainText(/Elaran\s+1 armor point back/);
    await expect(archer.cards.last()).toContainText(/Thrack\s+shield needs repair/);
    expect([(await vitals(gm, elaran)).armor, (await vitals(gm, thrack)).armor]).toEqual([1, 0]);

    await button(dwarf.window("Thrack"), "Repair shield").click();
    await button(archer.window("Elaran"), "Rest").click();
    await table.settled();
    expect([(await vitals(gm, elaran)).health, (await vitals(gm, thrack)).armor]).toEqual([5, 1]);
  });
});
