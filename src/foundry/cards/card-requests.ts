import { attempt, refuse } from "../base/refusal.ts";
import { asWriter } from "../relay/queue.ts";
import { relayed } from "../relay/relay.ts";
import type { RequestOf, Shape } from "../relay/shape.ts";
import { type CardClass, CardModel, findCard, handlerOf, requireCard } from "./card-model.ts";
import { diceShown, diceSoNice } from "./dice.ts";

type Message = ChatMessage.Implementation;

/**
 * Defines a relayed request about a card. The sender must be able to read the card,
 * and the request resolves once their own client holds the card as the GM left it.
 */
export function cardRequest<Card extends CardModel, const Fields extends Shape, Result>(
  action: string,
  type: CardClass<Card>,
  shape: Fields,
  handler: (card: Card, request: RequestOf<Fields>, sender: User.Implementation) => Promise<Result>,
): (card: Card, request: RequestOf<Fields>) => Promise<Result> {
  const ask = relayed(action, { ...shape, message: "string" } as Shape, async (request, sender) => {
    const message = request.message as string;
    const result = await handler(requireCard(message, type, sender), request as RequestOf<Fields>, sender);
    return { result, revision: findCard(message, type)?.revision ?? 0 };
  });
  return async ({ id }, request) => {
    const { result, revision } = await ask({ ...request, message: id });
    await reaches(id, revision);
    return result;
  };
}

/** Nothing says that Foundry applies the GM's writes before it delivers the GM's answer. */
export async function reaches(id: string, revision: number): Promise<void> {
  while ((findCard(id, CardModel)?.revision ?? revision) < revision) {
    await new Promise((resolve) => Hooks.once("updateChatMessage", resolve));
  }
}

const askToProceed = cardRequest("proceed", CardModel, {}, async (card, _request, sender) => {
  if (!card.isRollerOrGM(sender)) refuse("FLEXEDGE.Refusal.rollerOnly");
  await handlerOf(card)?.proceed?.(card, false);
});

/**
 * Sets off what happens by itself on a card, once its dice have been seen. With no GM connected the card just waits.
 * Callers are never kept waiting for an animation, nor failed by what follows their own part.
 */
export async function proceedAfterDice(card: CardModel, hasNewDice = true): Promise<void> {
  const proceeding = attempt(async () => {
    if (hasNewDice) await diceShown(card.id);
    if (game.users.activeGM && findCard(card.id, CardModel)?.canRead(game.user)) await askToProceed(card, {});
  });
  if (!diceSoNice()) await proceeding;
}

export function canReveal(card: CardModel, user: User.Implementation): boolean {
  const leader = game.messages.get(card.follows)?.system;
  const followsHidden = leader instanceof CardModel && leader.isHidden;
  return card.isHidden && card.parent.rolls.length > 0 && !followsHidden && card.isRollerOrGM(user);
}

export const reveal = cardRequest("reveal", CardModel, {}, async (card, _request, sender) => {
  if (!card.isHidden) refuse("FLEXEDGE.Refusal.stale");
  if (!canReveal(card, sender)) refuse("FLEXEDGE.Refusal.rollerOnly");
  await makePublic(card.parent);
});

async function makePublic(message: Message): Promise<void> {
  await message.update({ whisper: [], blind: false });
}

/** Foundry's own menu reveals messages too, so what was waiting follows from the update, not from the button. */
export function registerReveal(): void {
  Hooks.on("updateChatMessage", (message, changed) => {
    if (!("whisper" in changed)) return;
    asWriter(async () => {
      const card = findCard(message, CardModel);
      if (!card || card.isHidden) return;
      for (const other of game.messages.contents) {
        const follower = findCard(other, CardModel);
        if (follower?.follows === card.id && follower.isHidden) await makePublic(other);
      }
      await handlerOf(card)?.proceed?.(card, true);
    });
  });
}
