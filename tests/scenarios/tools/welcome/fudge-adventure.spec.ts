import { expect, test } from "../../../support/table.ts";
import { button } from "../../cast.ts";
import { BLANKS, PLUSES, stateOf } from "../../roll-for-fudge/cast.ts";

test.use({ world: "empty", brandNew: true });

test("a Roll for Fudge world is offered its own adventure first, which plays from its pages", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const ada = await gm.run(async () => {
    const user = game.users.getName("Player 1");
    const actor = await Actor.create({
      name: "Ada",
      type: "fudge",
      system: { points: 3 },
      ownership: { [user.id]: 3 },
    });
    await user.update({ character: actor.id });
    return actor.uuid;
  });
  await player.run(() => {
    ui.sidebar.expand();
    ui.chat.activate();
  });
  const journal = gm.window("The Understudies");
  const offers = gm.cards.first().locator("[data-flex-action=importAdventure]");

  await button(gm.cards.first(), "Flex Edge").click();
  await expect(offers).toHaveCount(2);
  await button(gm.cards.first(), "Roll for Fudge").click();
  await expect(offers).toHaveText([/Roll for Fudge/, /starter/, /space/]);
  await offers.first().click();
  await expect(player.tokens).toHaveCount(4);

  await test.step("a link calls the party alone, and a failure earns a point", async () => {
    await journal.locator(".content-link", { hasText: "1. Doors in Ten Minutes" }).first().click();
    await journal.locator('[data-command="/fudge Fair: Mend the sea"]').click();
    await expect(player.cards.last()).toContainText("Mend the sea");
    await expect(gm.cards.last()).not.toContainText("Duchess");
    await player.loadDice("f", [...BLANKS, ...PLUSES]);
    await button(player.cards.last(), /^Do Anything/).click();
    await expect.poll(() => stateOf(gm, ada)).toBe("4: Do Anything 0");
    await gm.closeWindow(journal);
  });

  await test.step("the goat opposes with a skill of her own, and the roll buys one", async () => {
    await player.target("Duchess");
    await player.loadDice("f", [1, 1, 0, 0]);
    await gm.loadDice("f", BLANKS);
    await button(await player.showSheet(ada), /^Do Anything/).click();
    await button(gm.cards.last(), /^Chewing Literature/).click();
    await expect(player.cards.last()).toContainText("A tie: Duchess holds");
    await player.cards.last().getByLabel("Name of the new skill").fill("Pleading with Animals");
    await button(player.cards.last(), "Buy").click();
    await expect.poll(() => stateOf(gm, ada)).toBe("2: Do Anything 0 (Pleading with Animals 1)");
  });
});
