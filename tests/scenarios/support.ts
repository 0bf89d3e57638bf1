import type { Locator } from "@playwright/test";
import { expect, type Seat } from "../support/table.ts";

/** Opens a new journal entry that everyone can read, on each of these seats. */
export async function journal(gm: Seat, content: string, ...readers: Seat[]): Promise<Locator[]> {
  const uuid = await gm.run(async (html) => {
    const pages = [{ name: "Page", type: "text", text: { content: html } }];
    return (await JournalEntry.create({ name: "Notes", ownership: { default: 2 }, pages })).uuid;
  }, content);
  await Promise.all(readers.map((seat) => seat.settled()));
  return Promise.all([gm, ...readers].map((seat) => seat.showSheet(uuid)));
}

export function messageCount(seat: Seat): Promise<number> {
  return seat.run(() => game.messages.size);
}

/** The facts of the newest message, with its type and speaker. */
export async function lastCard(seat: Seat) {
  await seat.settled();
  return seat.run(() => {
    const message = game.messages.contents.at(-1);
    return { ...message.toObject().system, id: message.id, type: message.type, speaker: message.speaker.alias };
  });
}

export function notice(seat: Seat, text: string | RegExp): Promise<void> {
  return expect(seat.notifications.filter({ hasText: text }).first()).toBeVisible();
}

/** Removes an item from a sheet, which asks first. */
export async function remove(sheet: Locator, name: string): Promise<void> {
  await sheet.getByRole("button", { name: `Remove ${name}` }).click();
  await sheet.page().getByRole("button", { name: "Yes" }).click();
}

async function turnOn(control: Locator, state: "aria-pressed" | "aria-expanded"): Promise<void> {
  if ((await control.getAttribute(state)) !== "true") await control.click();
  await expect(control).toHaveAttribute(state, "true");
}

/** Puts an actor's sheet in Edit, and gives the sheet. */
export async function inEdit(sheet: Locator): Promise<Locator> {
  await turnOn(sheet.locator("[data-action=toggleEditing]"), "aria-pressed");
  return sheet;
}

/** Unfolds a card's details and corrections, and gives the card. */
export async function unfold(card: Locator): Promise<Locator> {
  await turnOn(card.locator("[data-flex-action=fold]"), "aria-expanded");
  return card;
}

/** Dresses this user's page alone, and waits for the skin's fonts. */
export function setSkin(seat: Seat, skin: string): Promise<void> {
  return seat.run(async (wanted) => {
    for (const dressed of document.querySelectorAll<HTMLElement>("[data-fe-skin]")) dressed.dataset.feSkin = wanted;
    document.body.getBoundingClientRect();
    await document.fonts.ready;
  }, skin);
}
