import { cutOff } from "../../looks/checks.ts";
import { expect, test } from "../../support/table.ts";
import { button, change, give } from "../cast.ts";
import { BLANKS, PLUSES, roll, seatAll } from "./cast.ts";

test.use({ world: "empty" });

const skill = (name, level, ...lineage) => ({ type: "fudgeSkill", name, system: { key: name, level, lineage } });

test("the sheet draws the ladder, with prices and odds, and copies it as text", async ({ table }) => {
  const { gm, one, two, ada } = await seatAll(table);
  await change(gm, ada, { "ownership.default": 2, "system.notes": "<p>Afraid of geese.</p>" });
  await give(gm, ada, skill("Run", 1, "do-anything"), skill("Sprint", 2, "Run"), skill("Cook", 1, "do-anything"));
  await roll(one, ada, [...BLANKS, ...PLUSES], { opposition: 0, mode: "gm" });
  await table.settled();
  const [sheet, observed] = [await one.showSheet(ada), await two.showSheet(ada)];

  await test.step("each skill is on its rung, and the first empty rung gives its price", async () => {
    await expect(sheet.locator(".fe-rung")).toHaveText([
      /Legendary\s+10 FP/,
      /Superb.*Next rung: 6 FP after four pluses, and up to 14/s,
      /Great.*Sprint\s+74%/s,
      /Good.*Run\s+58%.*Cook/s,
      /Fair.*Do Anything\s+42%/s,
    ]);
  });

  await test.step("each user chooses the level of their own odds, which start at the world's default", async () => {
    await observed.getByLabel("Odds against").selectOption("Great");
    await expect(button(observed, "Run, Good, 26%")).toBeVisible();
    await gm.setSetting("flex-edge.defaultOpposition", "mediocre");
    await expect(button(sheet, "Run, Good, 74%")).toBeVisible();
    await expect(button(observed, "Run, Good, 26%")).toBeVisible();
  });

  await test.step("an observer's sheet and copy hold no notes, and no point from a hidden roll", async () => {
    await expect(sheet).toContainText("Afraid of geese.");
    await expect(observed).not.toContainText("geese");
    await expect(sheet.getByLabel("Fudge Points")).toHaveValue("1");
    await expect(observed.getByLabel("Fudge Points")).toHaveValue("0");
    await two.run(() => void (game.clipboard.copyPlainText = async (text) => void (globalThis.copied = text)));
    await button(observed, "Copy as text").click();
    await expect
      .poll(() => two.run(() => globalThis.copied))
      .toBe(
        "Ada\n0 Fudge Points\n- Do Anything: Fair (+0)\n  - Run: Good (+1)\n    - Sprint: Great (+2)\n  - Cook: Good (+1)",
      );
  });

  await test.step("a skill is shown to the table", async () => {
    await button(sheet, "Show Sprint to the table").click();
    await expect(two.cards.last()).toContainText(/Sprint.*Great \(\+2\)/s);
  });

  await test.step("a tree of 24 generations with long names stays readable in a narrow window", async () => {
    const name = (depth) => `${"Unbroken".repeat(6)} ${depth}`;
    const chain = Array.from({ length: 24 }, (_, depth) => skill(name(depth), (depth % 8) - 3, name(depth - 1)));
    await give(gm, ada, ...chain);
    await expect(sheet.locator(".fe-roll")).toHaveCount(28);
    await one.run((uuid) => void fromUuidSync(uuid).sheet.setPosition({ width: 340 }), ada);
    expect(await cutOff(one)).toEqual([]);
    const widths = await sheet.locator(".fe-title").evaluateAll((all) => all.map(({ clientWidth }) => clientWidth));
    expect(Math.min(...widths)).toBeGreaterThan(70);
  });
});
