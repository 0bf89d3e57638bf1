import { inEdit, setSkin } from "../scenarios/support.ts";
import { expect, type Seat, test } from "../support/table.ts";
import { fillChat, holdDiceInTheAir, press, unfoldCards } from "./cards.ts";
import { axeFindings, cutOff, setTheme, spread } from "./checks.ts";
import { fixChance, gather } from "./company.ts";
import { forecastWithFoes, forecastWithoutFoes, openEverything } from "./windows.ts";

/** What the tour must have brought up, so that it cannot pass by showing less. */
const SIGHTS = {
  everyone: `.fe-sheet .fe-advance, .fe-sheet .fe-vehicles, .fe-sheet .fe-crew, .fe-sheet .fe-held, .fe-sheet .fe-alert,
    .fe-skills .fe-editor, .fe-gear .fe-editor, .fe-tree .fe-editor, .fe-item .fe-editor, .fe-critical-sheet,
    .fe-test-dialog, .fe-draw-dialog, .fe-choices, .fe-creation [aria-invalid], .fe-actor-tools, .fe-link.broken,
    .fe-about, .fe-folded:not([hidden]), .fe-steps, .fe-die.struck, .fe-defences, .fe-hit.applied, .fe-hit.missed, .fe-hit.gone, .fe-hit .fe-tier, .fe-reveal,
    .fe-refreshed, .fe-called.waiting, .fe-called.passed, .fe-called.failed, .fe-called.gone, .fe-tally, .fe-answers,
    .fe-called.most, .fe-call-stake, .fe-attempt, .fe-member-card, .fe-member-skills, .fe-member-advances, .fe-rest-line,
    .fe-critical.minor, .fe-critical.major, .fe-critical.severe, .fe-critical.final, .fe-critical.undone, .fe-cheer,
    .fe-offer.bought, .fe-offer input, .fe-missing, .fe-belongings, .fe-uses, .fe-ability-name, .fe-ability-text, .fe-advance-line, .fe-loot button, .fe-loot .taken, p.fe-gift, .fe-give`,
  gm: `.fe-tactics, .fe-call, .fe-problems, .fe-reading, .fe-skipped, .fe-hud,
    .fe-gm-buttons, .fe-draw, .fe-rungs, .fe-draft-answers, [data-flex-action=give], [data-flex-action=area]`,
  player1: `.fe-limited, .fe-sheet .fe-number:disabled, .fe-empty, .fe-called.hidden, [data-flex-action=revise],
    .fe-held-state .fa-check`,
};

function unseen(seat: Seat): Promise<string[]> {
  const sights = `${SIGHTS.everyone}, ${SIGHTS[seat.user]}`.split(/,\s+/);
  return seat.run((all) => all.filter((sight) => !document.querySelector(sight)), sights);
}

/**
 * Axe is slow, and tests/skins.test.ts holds every skin's colours. So each user of each language tries two looks, and
 * axe judges the first. Every skin is thus measured in both languages.
 */
const LOOKS = {
  en: { gm: ["fantasy light", "modern dark"], player1: ["modern light", "space dark"] },
  fr: { gm: ["space dark", "modern light"], player1: ["fantasy dark", "space light"] },
  // These have the longest words. They are toured for what is cut off, in the widest fonts.
  de: { gm: ["modern dark", "space light"], player1: ["space light", "fantasy dark"] },
  pl: { gm: ["space light", "fantasy dark"], player1: ["modern light", "space dark"] },
};
/** The languages that have packs, each with one that has none, and reads the cards that were played in it. */
const READERS = { en: "de", fr: "pl" };

async function inspect(seat: Seat, looks: string[], withAxe: boolean, scope?: string): Promise<void> {
  for (const look of looks) {
    await test.step(`${seat.user}, ${look}`, async () => {
      const [skin, theme] = look.split(" ");
      await setSkin(seat, skin);
      await setTheme(seat, theme);
      await expect(seat.cards.locator(".fe-card").first()).toHaveCSS("color-scheme", theme);
      expect.soft(await cutOff(seat, scope), look).toEqual([]);
      if (withAxe && look === looks[0])
        await spread(seat, async () => expect.soft(await axeFindings(seat, scope), look).toEqual([]));
    });
  }
}

test.use({ brandNew: true });

for (const [played, read] of Object.entries(READERS)) {
  test(`every sheet, window and card is readable and whole, in both themes: ${played}, ${read}`, async ({ table }) => {
    test.setTimeout(test.info().timeout * 4);
    const join = async (lang) => [await table.join("gm", { lang }), await table.join("player1", { lang })];
    const [gm, player] = await join(played);
    const company = await gather(gm);
    await table.settled();
    const unfolded = await fillChat(gm, player, company);

    for (const lang of [played, read]) {
      await test.step(lang, async () => {
        const seats = lang === played ? [gm, player] : await join(lang);
        await table.settled();
        for (const seat of seats) {
          await fixChance(seat, 1);
          await unfoldCards(seat, unfolded[seat.user]);
          await openEverything(seat, company);
          expect.soft(await unseen(seat)).toEqual([]);
          await inspect(seat, LOOKS[lang][seat.user], lang === played);
        }
        await Promise.all(seats.map((seat) => seat.leave()));
      });
    }
  });
}

for (const lang of Object.keys(LOOKS)) {
  // Apart from the tour, since axe takes as long as the whole page is large. Here it gets the tour's other looks too.
  test(`so are the states that take another's place: ${lang}`, async ({ table }) => {
    const gm = await table.join("gm", { lang });
    await holdDiceInTheAir(gm);
    await expect(gm.page.locator(".fe-rolling, .fe-called.rolling")).toHaveCount(2);
    await forecastWithoutFoes(gm);
    await press(gm, "#actors", "paste");
    await expect(gm.page.locator(".fe-paste .fe-hint")).toBeVisible();
    await inspect(gm, LOOKS[lang].gm, true);
    await gm.page.locator(".fe-paste textarea").fill(`Ogre: Health 9\n${"Skills: Smash\n".repeat(21)}`);
    await expect(gm.page.locator(".fe-paste [data-action=showMore]").first()).toBeVisible();
    await inspect(gm, LOOKS[lang].gm, true, ".fe-paste");
    await forecastWithFoes(gm);
    await inspect(gm, LOOKS[lang].gm, true, ".fe-fight");
  });
}

test("the tour's checks find what is cut off, faint or unnamed", async ({ table }) => {
  const player = await table.join("player1");
  const sheet = await player.showSheet(await player.run(() => game.user.character.uuid));
  const spoil = (selector, style) =>
    sheet
      .locator(selector)
      .first()
      .evaluate((element, css) => void (element.style.cssText = css), style);
  expect(await cutOff(player)).toEqual([]);

  await inEdit(sheet);
  await spoil("[data-action=rest]", "width: 30px; overflow: hidden; overflow-wrap: normal");
  await spoil(".fe-name", "width: 40px");
  await spoil(".fe-title", "width: 30px");
  await spoil(".fe-gear", "height: 40px; overflow: hidden");
  await spoil(".fe-foot", "translate: -60px");
  const faults = (await cutOff(player)).join("\n");
  for (const fault of ["is too narrow", "hides part of “Elaran”", "splits “Archery”", "is too short", "sticks out"]) {
    expect(faults).toContain(fault);
  }

  await spoil(".fe-skills h2", "color: #ccc");
  await sheet
    .locator(".fe-pip")
    .first()
    .evaluate((pip) => pip.removeAttribute("aria-label"));
  await spread(player, async () => {
    expect((await axeFindings(player)).join("\n")).toMatch(/button-name: .*fe-pip[^]*color-contrast: <h2/);
  });
});
