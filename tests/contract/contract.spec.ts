// Runs the check module as a licence holder would: the built module, by its own button.
import { AxeBuilder } from "@axe-core/playwright";
import manifest from "../../system.json" with { type: "json" };
import { test as base, expect } from "../support/table.ts";
import { bundleContracts } from "./bundle.ts";

const test = base.extend({
  modules: async ({ generation }, use, info) => {
    const folder = info.outputPath(`module-${generation}`);
    await bundleContracts(folder);
    await use([folder]);
  },
});

const SCREEN = ".flex-edge-check";

/** The whole stored world, but for the times of its last writes. */
async function stored(table) {
  await table.settled();
  const isNoise = (key, value) => key === "_stats" || (key === "giftUnderWay" && value === "");
  return JSON.parse(JSON.stringify(table.dump(), (key, value) => (isNoise(key, value) ? undefined : value)));
}

async function reportAfter(screen, button) {
  await screen.getByRole("button", { name: button }).click();
  return screen.getByRole("textbox").inputValue({ timeout: 100_000 });
}

test.describe.configure({ timeout: 120_000 });

test("the preview keeps every contract, and the check leaves nothing behind @both", async ({ table }) => {
  const gm = await table.join("gm");
  const screen = gm.page.locator(SCREEN);
  await expect(screen).toContainText("has not been run in Foundry");
  const storage = () => gm.run(() => Object.entries(localStorage));
  const before = [await stored(table), await storage(), await gm.windows.count()];

  const report = await reportAfter(screen, "Run the check");

  expect(report.match(/^- FAILED: [^]*?(?=^- held: )/m)?.[0]).toBeUndefined();
  const held = report.match(/^- held: .+ \[.+]$/gm);
  expect(report).toContain(`${held.length} held, 0 failed`);
  expect(report).toContain(`- Foundry: ${table.generation}.`);
  expect(report).toContain(`- System: flex-edge ${manifest.version}`);
  expect(report).toMatch(/- Browser: .*Chrome/);
  expect(report).toContain("- held: a linked token's actor is the world actor [typings: TokenDocument]");
  for (const game of ["Flex Edge", "Roll for Fudge"]) expect(report).toContain(`- held: ${game}: `);
  await expect(screen.getByRole("status")).toHaveText(/Failed: 0\.\s+All that the check made has been removed/);
  expect([await stored(table), await storage(), await gm.windows.count()]).toEqual(before);
  expect(await table.clicks()).toBe(1);
});

test("it asks first, reports a failure, and cleans up after it", async ({ table }) => {
  const gm = await table.join("gm", { lang: "fr" });
  const screen = gm.page.locator(SCREEN);
  const accessible = async () =>
    expect((await new AxeBuilder({ page: gm.page }).include(`${SCREEN} .window-content`).analyze()).violations).toEqual(
      [],
    );
  await gm.run(() => game.settings.set("flex-edge", "partySize", 3));
  const before = await stored(table);

  await test.step("a player is not asked, a second GM is refused, and declining does nothing", async () => {
    const [player, gm2] = [await table.join("player1"), await table.join("gm2")];
    await expect(player.page.locator(SCREEN)).toHaveCount(0);
    await gm2.page.getByRole("button", { name: "Run the check" }).click();
    await expect(gm2.notifications).toContainText(["is the active GM"]);
    await accessible();
    await screen.getByRole("button", { name: "Pas maintenant" }).click();
    await expect(screen).toHaveCount(0);
    expect(await stored(table)).toEqual(before);
    await Promise.all([player.leave(), gm2.leave()]);
  });

  await gm.run(() => {
    game.system.api.undoHit = async () => {
      await ChatMessage.create({ content: "Stray" });
      await Scene.create({ name: "Stray", active: false });
      await game.settings.set("flex-edge", "partySize", 7);
      await game.settings.set("flex-edge", "autoSettle", "off");
      throw new Error("<b>Broken</b>");
    };
  });
  await (await gm.settingsMenu("flex-edge-check.check")).click();
  const report = await reportAfter(screen, "Lancer la vérification");

  expect(report).toMatch(/held, 1 failed\n[^]*- FAILED: Flex Edge: a hit is taken.*\n.*\n {2}Error: <b>Broken<\/b>/);
  expect(report).not.toContain("127.0.0.1");
  await expect(screen.getByRole("status")).toContainText("En échec\u00a0: 1.");
  expect(await stored(table)).toEqual(before);
  await accessible();

  await gm.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await screen.getByRole("button", { name: "Copier le rapport" }).click();
  await expect.poll(() => gm.run(() => navigator.clipboard.readText())).toBe(report);
});
