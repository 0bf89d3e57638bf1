// Apart from the tour, whose figures and dice are those of the published game.
import { attack, spawn, uuidOf } from "../scenarios/cast.ts";
import { expect, test } from "../support/table.ts";
import { press } from "./cards.ts";
import { axeFindings, cutOff, spread } from "./checks.ts";

test("house rules, conditions and help are readable and whole, in the longer language", async ({ table }) => {
  const gm = await table.join("gm", { lang: "fr" });
  const player = await table.join("player2", { lang: "fr", theme: "dark" });
  const [elaran, thrack] = [await uuidOf(gm, "Elaran"), await uuidOf(gm, "Thrack")];
  await spawn(gm, {});
  await gm.run(async (uuid) => {
    await game.settings.set("flex-edge", "houseRules", { checkOn: 4, edgeOn: 5, twoDamageAt: 2, health: 8 });
    await fromUuidSync(uuid).toggleStatusEffect("inspired");
  }, thrack);
  await attack(gm, elaran, [], [1, 2], { attack: false });
  await attack(gm, thrack, [], [1, 2, 3, 4], { attack: false, mode: "self" });
  await table.settled();
  await press(player, "#chat", "help");
  await table.settled();
  await attack(gm, elaran, [], [1, 2], { attack: false });
  await player.target("Bandit");
  await player.say("/condition exposed");
  await player.showSheet(thrack);
  await press(player, ".fe-sheet", "toggleEditing");
  await (await gm.settingsMenu("flex-edge.houseRules")).click();
  await gm.openTab("chat");
  await gm.page.locator("[name=checkOn]").last().check();
  await table.settled();

  for (const [seat, sights] of [
    [gm, [".fe-odds-change.down", ".fe-circumstances", "[data-flex-action=settle]"]],
    [player, [".fe-house-notice", ".fe-condition[aria-pressed=true]", "[data-flex-action=help]"]],
  ]) {
    for (const sight of sights) await expect(seat.page.locator(sight).first()).toBeAttached();
    expect.soft(await cutOff(seat)).toEqual([]);
    await spread(seat, async () => expect.soft(await axeFindings(seat)).toEqual([]));
  }
});
