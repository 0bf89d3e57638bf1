// Foundry has no transactions. So an effect and its receipt go in one write, and the card in a second:
// a retry that finds the receipt only completes the card.
import type { ChangeKey } from "../base/keys.ts";
import { refuse } from "../base/refusal.ts";
import { SYSTEM_ID } from "../base/system.ts";
import { write, type WriteOptions } from "../data/system-model.ts";
import { CardModel } from "./card-model.ts";

type Holder = Actor.Implementation | Item.Implementation;

export interface Receipt extends ChangeKey {
  /** What to write on the card, if its own write was never made. */
  facts: object;
}

function receiptsOf(holder: Holder): Receipt[] {
  const receipts: unknown = foundry.utils.getProperty(holder, `flags.${SYSTEM_ID}.receipts`);
  return Array.isArray(receipts) ? receipts.filter(Boolean) : [];
}

/** The facts of a change that was made, if any of these documents has its receipt. */
export function findReceipt<Facts extends object>(holders: Holder[], key: ChangeKey): Facts | undefined {
  const receipt = holders
    .flatMap(receiptsOf)
    .find(({ message, row, changes }) => message === key.message && row === key.row && changes === key.changes);
  return receipt?.facts as Facts | undefined;
}

function isOnItsCard({ message, row, changes }: Receipt): boolean {
  const card = game.messages.get(message)?.system;
  return !(card instanceof CardModel) || card.changesOf(row) > changes;
}

/** The ids of the cards that do not yet show a change to this actor or its items. */
export function cardsBehind(actor: Actor.Implementation): string[] {
  const receipts = [actor, ...actor.items].flatMap(receiptsOf);
  return receipts.filter((receipt) => !isOnItsCard(receipt)).map(({ message }) => message);
}

/** The flags that give a new document its receipt. */
export function withReceipt(receipt: Receipt): { flags: Record<string, { receipts: Receipt[] }> } {
  return { flags: { [SYSTEM_ID]: { receipts: [receipt] } } };
}

/** Writes fields of a document's model with their receipt, and drops the receipts that are no longer needed. */
export async function saveWithReceipt(
  holder: Holder,
  system: object,
  receipt: Receipt,
  options?: WriteOptions,
): Promise<void> {
  const receipts = [...receiptsOf(holder).filter((old) => !isOnItsCard(old)), receipt];
  await write(holder, { system, flags: { [SYSTEM_ID]: { receipts } } }, options);
  // A module's hook can cancel a write without a word, and the card must not claim that it happened.
  if (!findReceipt([holder], receipt)) refuse("FLEXEDGE.Refusal.notSaved", { name: holder.name });
}
