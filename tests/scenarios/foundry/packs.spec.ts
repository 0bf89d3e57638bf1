import { expect, test } from "../../support/table.ts";

test("the compendium tab shows one language's packs, and the others still open by link", async ({ table }) => {
  const gm = await table.join("gm");
  const tab = await gm.openTab("compendium");
  const listed = () =>
    tab
      .locator("[data-pack]")
      .evaluateAll((entries) => entries.map(({ dataset }) => dataset.pack).toSorted((a, b) => a.localeCompare(b)));
  const packsIn = (code) =>
    gm.run(
      (ending) => [...game.packs.keys()].filter((id) => id.endsWith(ending)).toSorted((a, b) => a.localeCompare(b)),
      code,
    );

  expect(await listed()).toEqual(await packsIn("-en"));
  await expect(tab.locator(".folder-header")).toHaveText(["Flex Edge (English)"]);
  const stealth = await gm.run(() => game.packs.get("flex-edge.skills-fr").index.getName("Discrétion").uuid);
  expect(await gm.run(async (uuid) => (await fromUuid(uuid)).name, stealth)).toBe("Discrétion");

  await gm.run(() => game.settings.set("flex-edge", "packLanguage", "fr"));
  await expect(tab.locator(".folder-header")).toHaveText(["Flex Edge (français)"]);
  expect(await listed()).toEqual(await packsIn("-fr"));
});
