// What happens by itself on a card: after its dice, when it is revealed, or when a GM is back.
import { attempt, refuse } from "../base/refusal.ts";
import { write } from "../data/system-model.ts";
import { catchUp } from "../log/follow-ups.ts";
import { asWriter, enqueue, isUnanswered, onTakeover } from "../relay/relay.ts";
import { CardModel, findCard, handlerOf } from "./card-model.ts";
import { cardRequest, isOwnCard } from "./card-requests.ts";
import { diceShown, diceSoNice } from "./dice.ts";
import { ITEM_USED, WAITS_FOR_GM } from "./post.ts";

type Message = ChatMessage.Implementation;

function waitsForGM({ parent }: CardModel): boolean {
  return foundry.utils.getProperty(parent, WAITS_FOR_GM) === true;
}

/** Runs inside the relay. A player's tab does what it may, and flags the card if the rest needs a GM. */
async function autoApply(card: CardModel): Promise<void> {
  await handlerOf(card)?.autoApply?.(card);
  const isLeft = !game.user.isGM && card.current.mayAutoApply;
  if (waitsForGM(card) !== isLeft && game.messages.has(card.id)) await write(card.parent, { [WAITS_FOR_GM]: isLeft });
}

const askToApply = cardRequest("autoApply", CardModel, {}, autoApply, { canDoAlone: isOwnCard });

/** Applies a card once its 3D dice have landed. The caller does not wait for the animation, and errors are only shown. */
export async function applyAfterDice(card: CardModel, hasNewDice = true): Promise<void> {
  const applying = attempt(async () => {
    if (hasNewDice) await diceShown(card.id);
    if (!findCard(card.id, CardModel)?.canRead(game.user) || !card.current.mayAutoApply) return;
    await askToApply(card, {}).catch((error) => {
      // The GM's tab closed on the way. This is safe to repeat, so it goes on as with no GM.
      if (!isUnanswered(error) || !isOwnCard(card)) throw error;
      return enqueue(() => autoApply(card.current));
    });
  });
  if (!diceSoNice()) await applying;
}

async function applyWaitingCards(): Promise<void> {
  for (const { system: card } of game.messages.contents) {
    const isDue = card instanceof CardModel && (waitsForGM(card) || handlerOf(card)?.isUnfinished?.(card));
    // One card that is refused must not hold up the others.
    if (isDue && game.messages.has(card.id)) await attempt(() => autoApply(card.current));
  }
}

export function canReveal(card: CardModel, user: User.Implementation): boolean {
  const leader = game.messages.get(card.follows)?.system;
  const followsHidden = leader instanceof CardModel && leader.isHidden;
  return card.isHidden && card.awaitsReveal && !followsHidden && card.isRollerOrGM(user);
}

export const reveal = cardRequest(
  "reveal",
  CardModel,
  {},
  async (card, _request, sender) => {
    if (!card.isHidden) refuse("FLEXEDGE.Refusal.stale");
    if (!canReveal(card, sender)) refuse("FLEXEDGE.Refusal.rollerOnly");
    await makePublic(card.parent);
  },
  { canDoAlone: isOwnCard },
);

async function makePublic(message: Message): Promise<void> {
  await message.update({ whisper: [], blind: false });
}

export function registerAutoApply(): void {
  onTakeover(applyWaitingCards);
  // Foundry's own menu can also make a public card private, and only a public one names its item.
  Hooks.on("preUpdateChatMessage", (message, changes) => {
    const isMadePrivate = Array.isArray(changes.whisper) && changes.whisper.length > 0;
    if (isMadePrivate && foundry.utils.getProperty(message, ITEM_USED))
      foundry.utils.setProperty(changes, ITEM_USED, null);
  });
  Hooks.on("updateChatMessage", (message, changed, _options, userId) => {
    const card = findCard(message, CardModel);
    // The GM may be back before the roller has flagged the card.
    if (card && foundry.utils.getProperty(changed, WAITS_FOR_GM) === true) asWriter(() => autoApply(card.current));
    // Foundry's own menu reveals messages too, so what was waiting follows from the update and not from our button.
    if (!("whisper" in changed)) return;
    if (game.users.activeGM) asWriter(() => applyRevealed(message));
    else if (userId === game.user.id) void attempt(() => enqueue(() => applyRevealed(message)));
  });
}

async function applyRevealed(message: Message): Promise<void> {
  const card = findCard(message, CardModel);
  if (!card || card.isHidden) return;
  for (const other of game.messages.contents) {
    const follower = findCard(other, CardModel);
    if (follower?.follows === card.id && follower.isHidden && isOwnCard(follower)) await makePublic(other);
  }
  await catchUp(card.id);
  await autoApply(card.current);
}
