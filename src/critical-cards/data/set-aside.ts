// A card that a passed test removed is set aside on its victim, so that a correction of the test can bring it back.
// It is not kept on the test's message, which its roller could rewrite.
import type { Fighter } from "../../flex-edge/data/fighter.ts";
import { refuse } from "../../foundry/base/refusal.ts";
import { SYSTEM_ID } from "../../foundry/base/system.ts";
import { write } from "../../foundry/data/system-model.ts";
import type { HeldCritical } from "./critical.ts";

interface SetAside {
  /** The id of the test, and the victim's count of Rests when it passed. */
  test: string;
  rests: number;
  card: { _id: string; name: string };
}

const FLAG = `flags.${SYSTEM_ID}.setAside`;
const MOST_KEPT = 10;

/** A test can be corrected while its message is in the log, until the victim's next Rest. */
function setAsideOn(victim: Fighter): SetAside[] {
  const all: unknown = foundry.utils.getProperty(victim, FLAG);
  const isLive = (entry?: SetAside): boolean =>
    entry?.rests === victim.system.state.rests && game.messages.has(entry.test);
  return Array.isArray(all) ? all.filter(isLive) : [];
}

export function isSetAside(victim: Fighter, test: string): boolean {
  return setAsideOn(victim).some((entry) => entry.test === test);
}

/** Keeps a copy of a card that this test is about to remove. */
export async function setAside(held: HeldCritical, test: string): Promise<void> {
  const { actor } = held;
  if (isSetAside(actor, test)) return;
  const entry = { test, rests: actor.system.state.rests, card: held.toObject() };
  await write(actor, { [FLAG]: [...setAsideOn(actor), entry].slice(-MOST_KEPT) });
}

/** Gives back the card that this test removed, just as it was. */
export async function bringBack(victim: Fighter, test: string): Promise<void> {
  const card = setAsideOn(victim).find((entry) => entry.test === test)?.card;
  if (!card || victim.items.has(card._id)) return;
  const options = { keepId: true, flexEdge: { restored: true } };
  const created = await victim.createEmbeddedDocuments(
    "Item",
    [foundry.utils.deepClone(card) as Item.CreateData],
    options,
  );
  if (!created?.length) refuse("FLEXEDGE.Refusal.notSaved", { name: card.name });
}

/** Drops the copy of a card, so that no correction brings it back. */
export async function dropSetAside(victim: Fighter, itemId: string | null): Promise<void> {
  const all = setAsideOn(victim);
  const kept = all.filter(({ card }) => card._id !== itemId);
  if (kept.length < all.length) await write(victim, { [FLAG]: kept });
}
