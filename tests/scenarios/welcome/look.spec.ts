import { expect, test } from "../../support/table.ts";
import { uuidOf } from "../cast.ts";
import { expectAccessible } from "../tools/support.ts";

const TEXT = `# Bestiary
Name: Ida
Skills: Archery 2, Stealth 1
Gear: Basic Longbow, Cloak (+1 Edge die when hiding)
Description: Keeps to the trees.

Ogre: Health 9000, Intermediate, Basic Club, Basic Armor`;

test.use({ brandNew: true });

for (const [lang, theme] of [
  ["en", "light"],
  ["fr", "dark"],
] as const) {
  test(`creation, pasting and advancing are readable: ${lang}, ${theme} (T24) @once`, async ({ table }) => {
    const gm = await table.join("gm", { lang, theme });
    const player = await table.join("player1", { lang, theme });
    const action = (within, name) => within.locator(`[data-flex-action=${name}], [data-action=${name}]`).first();
    const check = async (seat, selector) => {
      await table.settled();
      await expectAccessible(seat, selector);
      const cutOff = (all) => all.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.className);
      expect(await seat.page.locator(selector).evaluateAll(cutOff)).toEqual([]);
    };

    await action(player.cards, "makeCharacter").click();
    await player.windows.locator(".fe-surprise").click();
    await player.windows.locator('[name="belongings.3"]').fill("Basic Axe (Advanced)");
    await player.page.keyboard.press("Tab");
    await check(player, ".fe-creation");
    await player.windows.locator('[data-field="belongings.3"]').click();
    await player.windows.locator("[type=submit]").click();

    await action(await gm.showSheet(await uuidOf(gm, "Elaran")), "awardAdvance").click();
    await check(gm, ".fe-card, .fe-advance");
    await gm.closeWindow(gm.windows);
    await action(await gm.openTab("actors"), "paste").click();
    await gm.windows.locator("textarea").fill(TEXT);
    await expect(gm.windows.locator(".fe-reading")).toHaveCount(2);
    await check(gm, ".fe-paste, .fe-understood, .fe-actor-tools");
  });
}
