import type { Locator } from "@playwright/test";
import type { Seat, Table } from "../../support/table.ts";
import { button, spawn, uuidOf } from "../cast.ts";

const VICIOUS_BLADE = { type: "gear", name: "Hook", system: { weapon: true, vicious: 2, disruptor: true } };

export async function seat(table: Table, weapon = VICIOUS_BLADE) {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  const [bandit] = await spawn(gm, { items: [weapon] });
  return { gm, player, bandit, elaran: await uuidOf(gm, "Elaran"), thrack: await uuidOf(gm, "Thrack") };
}

/** Loads the d10, then the pick: 0 is the first card that can be drawn. */
export function loadDraw(seat: Seat, die: number, pick = 0): Promise<void> {
  return seat.run((dice) => preview.loadDice(dice), [{ faces: 10, result: die }, pick]);
}

/** Calls `drawCritical`. Gives the message's id, or the refusal. */
export function draw(seat: Seat, uuid: string, options = {}): Promise<string> {
  return seat.run(
    (given) =>
      game.system.api.drawCritical(fromUuidSync(given.uuid), given.options).then(
        ({ id }) => id,
        ({ message }) => message,
      ),
    { uuid, options },
  );
}

export function held(seat: Seat, uuid: string, field: "name" | "severity" | "slug" = "name"): Promise<string[]> {
  return seat.run(
    (given) =>
      fromUuidSync(given.uuid)
        .items.filter(({ type }) => type === "critical")
        .map((item) => item.system[given.field] ?? item.name),
    { uuid, field },
  );
}

export function criticalCards(seat: Seat): Locator {
  return seat.cards.filter({ has: seat.page.locator(".fe-critical") });
}

export function drawCount(seat: Seat): Promise<number> {
  return seat.run(() => game.messages.filter(({ type }) => type === "critical").length);
}

export function setCriticals(gm: Seat, choice: string): Promise<void> {
  return gm.run(async (value) => {
    await game.settings.set("flex-edge", "criticals", value);
  }, choice);
}

/** Clicks a card's test, and picks who rolls it. */
export async function tryCard(seat: Seat, within: Locator, action: RegExp, who: string, faces: number[]) {
  await seat.loadDice(6, faces);
  await button(within, action).click();
  await button(seat.window(/^To /), new RegExp(`^${who}`)).click();
}

export function importVehicle(gm: Seat, slug: string, changes = {}): Promise<string> {
  return gm.run(
    async (given) => {
      const pack = game.packs.get("flex-edge.vehicles-en");
      const { id } = (await pack.getDocuments()).find(({ system }) => system.slug === given.slug);
      return (await game.actors.importFromCompendium(pack, id, given.changes)).uuid;
    },
    { slug, changes },
  );
}

/** The itemised lines of a card, each as one string. */
export async function lines(card: Locator): Promise<string[]> {
  return (await card.locator(".fe-sources li").allInnerTexts()).map((line) => line.replace(/\s+/g, " ").trim());
}

export function recent(
  seat: Seat,
  uuid: string,
): Promise<{ id: string; kind: string; label: string; canUndo: boolean }[]> {
  return seat.run((wanted) => game.system.api.recentChanges(fromUuidSync(wanted)), uuid);
}
