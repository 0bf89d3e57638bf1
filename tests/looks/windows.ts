// Opens every sheet, window and dialog that a user can reach, each at its default size.
import type { Locator } from "@playwright/test";
import type { Seat } from "../support/table.ts";
import { press } from "./cards.ts";
import { type Company, LONG } from "./company.ts";

const STATBLOCKS = `# Bestiary
Name: ${LONG}
Skills: Archery 2, Stealth 1
Gear: Basic Longbow, Cloak (+1 Edge die when hiding)
Description: Keeps to the trees.

Ogre: Health 9000, Intermediate, Basic Club, Basic Armor`;

async function selectorOf(window: Locator): Promise<string> {
  return `[id="${await window.getAttribute("id")}"]`;
}

async function sheets(seat: Seat, company: Company): Promise<void> {
  const open = async (uuid) => selectorOf(await seat.showSheet(uuid));
  for (const uuid of [company.blank, company.brute, company.ship, company.cyd, ...company.items]) await open(uuid);
  const edit = async (uuid) => {
    const sheet = await open(uuid);
    await press(seat, sheet, "toggleEditing");
    return sheet;
  };
  if (seat.user === "gm") await edit(company.brute);
  await press(seat, await open(company.ship), "unfoldItem");
  await press(seat, await edit(company.ada), "unfoldItem");
  const wreck = await edit(company.wreck);
  await press(seat, `${wreck} .fe-gear`, "unfoldItem");
  await press(seat, wreck, "give");
  await press(seat, wreck, "prepareRoll");
  await press(seat, wreck, "drawCritical");
  await press(seat, await edit(company.elaran), "unfoldItem");
}

async function tools(seat: Seat): Promise<void> {
  await press(seat, "#actors", "party");
  await press(seat, "#actors", "makeFudge");
  await press(seat, "#actors", "makeCharacter");
  await press(seat, ".fe-creation", "surprise", "[data-field=all]");
  await seat.page.locator('[name="belongings.2"]').fill("Basic Axe (Advanced)");
  await seat.page.locator('[name="belongings.3"]').fill("Basic Armor");
  await seat.page.keyboard.press("Tab");
  await press(seat, ".fe-sheet .fe-held", "treat");
}

async function gmTools(gm: Seat): Promise<void> {
  await gm.tool("flexEdgeCall").dispatchEvent("click");
  await gm.tool("flexEdgeForecast").dispatchEvent("click");
  await press(gm, "#actors", "buildFight");
  await gm.page.locator(".fe-fight .fe-new").first().waitFor();
  await press(gm, "#actors", "paste");
  await gm.page.locator(".fe-paste textarea").fill(STATBLOCKS);
  await gm.page.locator(".fe-problems").waitFor();
}

export async function openEverything(seat: Seat, company: Company): Promise<void> {
  if (seat.user === "gm") await gmTools(seat);
  await sheets(seat, company);
  await tools(seat);
  if (seat.user === "gm") await seat.openHud("Skarn the Foreman");
  await seat.page.mouse.move(0, 0);
  await seat.settled();
}

export async function forecastWithoutFoes(gm: Seat): Promise<void> {
  await gm.select("Elaran");
  await gm.tool("flexEdgeForecast").dispatchEvent("click");
  await gm.page.locator(".fe-fight .fe-alert").waitFor();
}

export async function forecastWithFoes(gm: Seat): Promise<void> {
  await gm.run(async () => {
    for (const app of foundry.applications.instances.values()) if (app.options.window.frame) await app.close();
    canvas.scene.tokens.getName("Skarn the Foreman").object.control();
  });
  await gm.tool("flexEdgeForecast").dispatchEvent("click");
  await gm.page.locator(".fe-fight .fe-chart").waitFor();
}
