// All cards recover here. A card is caught up before any request about it, and finished when a GM's tab takes over.
import { worldActors } from "../base/actors.ts";
import { attempt } from "../base/refusal.ts";
import { SYSTEM_ID } from "../base/system.ts";
import { write } from "../data/system-model.ts";
import { asWriter, onTakeover } from "../relay/relay.ts";
import { CardModel, findCard, handlerOf } from "./card-model.ts";
import { cardsBehind } from "./receipts.ts";

export const WAITS = `flags.${SYSTEM_ID}.waitsForGM`;

/** The ids of the unfinished cards, so that finding them never costs a pass through the log. */
const unfinished = new Set<string>();

/** Completes what a closed tab began on a card, and returns the card as it then is. Runs inside the relay. */
export async function caughtUp<Card extends CardModel>(card: Card): Promise<Card> {
  await handlerOf(card)?.catchUp?.(card);
  return card.current;
}

/** Does what happens by itself on a card that is caught up. Runs inside the relay. */
export async function autoApply(card: CardModel): Promise<void> {
  await handlerOf(card)?.autoApply?.(card);
  const isLeft = !game.user.isGM && card.current.mayAutoApply;
  if (waitsForGM(card) !== isLeft && game.messages.has(card.id)) await write(card.parent, { [WAITS]: isLeft });
}

/** Whether no GM was there when something should have happened by itself. */
function waitsForGM(card: CardModel): boolean {
  return foundry.utils.getProperty(card.parent, WAITS) === true;
}

function isUnfinished(card: CardModel): boolean {
  return waitsForGM(card) || handlerOf(card)?.isUnfinished?.(card) === true;
}

async function finish(id: string): Promise<void> {
  const card = findCard(id, CardModel);
  if (card) await autoApply(await caughtUp(card));
}

/** Finishes the unfinished cards, and those that lag behind these actors. Runs inside the relay. */
export async function finishCards(actors: Actor.Implementation[]): Promise<void> {
  // One card that is refused must not hold up the others.
  for (const id of new Set([...actors.flatMap(cardsBehind), ...unfinished])) await attempt(() => finish(id));
}

function index({ id, system }: ChatMessage.Implementation): void {
  if (system instanceof CardModel && isUnfinished(system)) unfinished.add(system.id);
  else unfinished.delete(id ?? "");
}

export function registerRecovery(): void {
  Hooks.once("ready", () => game.user.isGM && game.messages.forEach(index));
  Hooks.on("createChatMessage", index);
  Hooks.on("deleteChatMessage", ({ id }) => void unfinished.delete(id ?? ""));
  Hooks.on("updateChatMessage", (message, changed) => {
    index(message);
    // The GM may be back before the roller has given up waiting.
    if (foundry.utils.getProperty(changed, WAITS) === true) asWriter(() => finish(message.id ?? ""));
  });
  onTakeover(() => finishCards(worldActors(...game.scenes.contents)));
}
