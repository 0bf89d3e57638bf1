// A template is fetched when it is first needed, and the table plays on meanwhile.
import { expect, type Seat, type Table, test } from "../../support/table.ts";
import { attack, button, change, give, TWO_DAMAGE } from "../cast.ts";
import { held, importVehicle, seat } from "../critical-cards/cast.ts";

/** Holds a template back from the moment that `start` asks for it until `meanwhile` has reached the viewer. */
async function whileLoading(table: Table, viewer: Seat, template: string, start, meanwhile): Promise<void> {
  let arrive;
  const asked = new Promise((resolve) => (arrive = resolve));
  const asksForIt = (url) => url.searchParams.getAll("path").some((path) => path.endsWith(`/${template}.hbs`));
  await viewer.page.route(asksForIt, (route) => arrive(route), { times: 1 });
  const started = start();
  const route = await asked;
  await meanwhile();
  await viewer.caughtUp();
  await route.continue();
  await started;
  await table.settled();
}

test("what changes while something is first drawn is shown on it", async ({ table }) => {
  const { gm, player, elaran, bandit } = await seat(table);

  await test.step("an actor's sheet", async () => {
    const open = () => player.showSheet(elaran);
    await whileLoading(table, player, "flex-edge/sheets/character-sheet", open, () =>
      give(gm, elaran, { type: "gear", name: "Lantern" }),
    );
    await expect(player.window("Elaran")).toContainText("Lantern");
  });

  await test.step("an item's sheet", async () => {
    const lantern = await gm.run((uuid) => fromUuidSync(uuid).items.getName("Lantern").uuid, elaran);
    const open = () => player.showSheet(lantern);
    await whileLoading(table, player, "flex-edge/sheets/item-sheet", open, () => change(gm, lantern, { name: "Lamp" }));
    await expect(player.window("Lamp").locator('[name="name"]')).toHaveValue("Lamp");
  });

  await test.step("a sheet that shows another actor", async () => {
    const ship = await importVehicle(gm, "tramp-freighter");
    await change(gm, ship, { "system.crew": [elaran] });
    const open = () => gm.showSheet(ship);
    await whileLoading(table, gm, "flex-edge/sheets/vehicle-sheet", open, () =>
      change(player, elaran, { name: "Ela" }),
    );
    await expect(gm.window("Tramp Freighter").locator(".fe-crew li")).toHaveText(["Ela"]);
    await gm.closeWindow(gm.window("Tramp Freighter"));
  });

  await test.step("a card", async () => {
    const id = await attack(gm, bandit, [elaran], TWO_DAMAGE);
    const take = () => button(gm.card(id), /^Take it/).click();
    await whileLoading(table, player, "critical-cards/drawing/hit-part", take, async () => {
      await button(gm.card(id), /^Draw a critical/).click();
      await gm.settled();
    });
    const [name] = await held(player, elaran);
    await expect(player.card(id)).toContainText(name);
  });

  await test.step("the forecast", async () => {
    const open = () => gm.tool("flexEdgeForecast").click();
    await whileLoading(table, gm, "tools/forecast/fight", open, () => change(player, elaran, { name: "Lara" }));
    await expect(gm.window("The fight")).toContainText("Lara");
  });
});
