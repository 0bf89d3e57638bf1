// Gives cards and takes them back. Each step looks at what is stored, so all of it is safe to repeat.
import { type Fighter, findFighter, requireDefender } from "../../flex-edge/data/fighter.ts";
import { markDefeated } from "../../flex-edge/hits/on-tokens.ts";
import { idFrom } from "../../foundry/base/keys.ts";
import { refuse } from "../../foundry/base/refusal.ts";
import { findCard } from "../../foundry/cards/card-model.ts";
import { cardRequest } from "../../foundry/cards/card-requests.ts";
import { findReceipt } from "../../foundry/cards/receipts.ts";
import { enqueue } from "../../foundry/relay/relay.ts";
import { CriticalCard } from "../data/critical-card.ts";
import { givingKey, criticalsOf } from "../data/critical.ts";
import { dropSetAside } from "../data/set-aside.ts";

/** Gives the victim a drawn card, in the name of a user. A card that has been given never comes back. */
export async function giveCritical(drawn: CriticalCard, user: User.Implementation | null = game.user): Promise<void> {
  const { id, card, state } = drawn;
  if (state !== "drawn" || !drawn.victim.uuid) return;
  const victim = findFighter(drawn.victim.uuid) ?? refuse("FLEXEDGE.Refusal.gone", { name: drawn.victimName });
  requireDefender(victim, user);
  if (!victim.items.has(id) && !findReceipt([victim], givingKey(id))) {
    const item = { ...card, _id: id, type: "critical", system: { ...foundry.utils.deepClone(card.system), key: id } };
    const created = await victim.createEmbeddedDocuments("Item", [item as Item.CreateData], { keepId: true });
    if (!created?.length) refuse("FLEXEDGE.Refusal.notSaved", { name: card.name });
  }
  if (card.system.severity === "final") await markDefeated(victim);
  await drawn.save({ state: "given" });
}

const askToGive = cardRequest("critical.give", CriticalCard, {}, (card, _request, sender) =>
  giveCritical(card, sender),
);

/** Gives a drawn critical through the relay, or directly if no GM is there and the user owns its victim. */
export function giveCriticalAsUser(card: CriticalCard): Promise<void> {
  const isAlone = !game.users.activeGM && card.parent.isAuthor && findFighter(card.victim.uuid)?.isOwner;
  return isAlone ? enqueue(() => giveCritical(card)) : askToGive(card, {});
}

/** The key of the Severe card for which a Final one is exchanged. */
export function exchangeKey(victim: Fighter, finalKey: string): string {
  return idFrom(victim.uuid, finalKey, "severe");
}

/** Takes back a drawn card, and the one that it was exchanged for. */
export async function takeBack(victim: Fighter, drawnKey: string): Promise<void> {
  for (const key of [exchangeKey(victim, drawnKey), drawnKey]) {
    // The message first: an Item left over is found by the retry, and meanwhile nothing gives it again.
    const card = findCard(key, CriticalCard);
    if (card && card.state !== "undone") await card.save({ state: "undone" });
    await dropSetAside(victim, key);
    await victim.items.get(key)?.delete();
  }
}

export async function discardMinor(actor: Fighter): Promise<void> {
  const ids = criticalsOf(actor).flatMap(({ id, system }) => (system.severity === "minor" && id) || []);
  if (ids.length > 0) await actor.deleteEmbeddedDocuments("Item", ids);
}
