import { attempt, refuse } from "../base/refusal.ts";
import { catchUp } from "../log/follow-ups.ts";
import { asWriter, enqueue, relayed, type RequestOf, type Shape } from "../relay/relay.ts";
import { type CardClass, CardModel, findCard, requireCard } from "./card-model.ts";
import { diceShown, diceSoNice } from "./dice.ts";
import { ITEM_USED } from "./post.ts";
import { autoApply, caughtUp } from "./recovery.ts";

type Message = ChatMessage.Implementation;

/** How long an asker waits to see the card as the GM left it. */
const LONGEST_WAIT = 5000;

/** `resumed` is true if catching up has just changed the card: the request may be a retry that is now complete. */
type Handler<Card, Request, Result> = (
  card: Card,
  request: Request,
  sender: User.Implementation,
  resumed: boolean,
) => Promise<Result>;

/**
 * Defines a relayed request about a card. The handler gets the card caught up, and the request resolves once the
 * sender's own client holds it as the GM left it. The sender must be able to read the card, unless `unseen` is set.
 */
export function cardRequest<Card extends CardModel, const Fields extends Shape, Result>(
  action: string,
  type: CardClass<Card>,
  shape: Fields,
  handler: Handler<Card, RequestOf<Fields>, Result>,
  { unseen, canDoAlone }: { unseen?: boolean; canDoAlone?: (card: Card, request: RequestOf<Fields>) => boolean } = {},
): (card: Card, request: RequestOf<Fields>) => Promise<Result> {
  const ask = relayed(
    action,
    { ...shape, message: "string" } as Shape,
    async (request, sender) => {
      const id = request.message as string;
      const asked = (unseen && findCard(id, type)) || requireCard(id, type, sender);
      const { revision } = asked;
      const card = await caughtUp(asked);
      const result = await handler(card, request as RequestOf<Fields>, sender, card.revision > revision);
      return { result, revision: findCard(id, type)?.revision ?? 0 };
    },
    (request) => {
      const card = findCard(request.message as string, type);
      return !!card && !!canDoAlone?.(card, request as RequestOf<Fields>);
    },
  );
  return async ({ id }, request) => {
    const { result, revision } = await ask({ ...request, message: id });
    await waitForMessages(() => (findCard(id, CardModel)?.revision ?? revision) >= revision);
    return result;
  };
}

/**
 * Waits until this client shows the message that a request last wrote.
 * Nothing says that Foundry applies the GM's writes before it delivers the GM's answer.
 */
export async function waitForMessages(shows: () => boolean): Promise<void> {
  if (shows()) return;
  await new Promise<void>((resolve) => {
    const timer = setTimeout(stop, LONGEST_WAIT);
    const check = (): void => {
      if (shows()) stop();
    };
    const [created, updated] = [Hooks.on("createChatMessage", check), Hooks.on("updateChatMessage", check)];
    function stop(): void {
      clearTimeout(timer);
      Hooks.off("createChatMessage", created);
      Hooks.off("updateChatMessage", updated);
      resolve();
    }
  });
}

const askToApply = cardRequest("autoApply", CardModel, {}, autoApply, { canDoAlone: isOwnCard });

export function isOwnCard({ parent }: CardModel): boolean {
  return parent.isAuthor || game.user.isGM;
}

/**
 * Sets off what happens by itself on a card, once its dice have been seen. With no GM, the roller's tab does what it may and leaves the rest.
 * Callers are never kept waiting for an animation, nor failed by what follows their own part.
 */
export async function applyAfterDice(card: CardModel, hasNewDice = true): Promise<void> {
  const proceeding = attempt(async () => {
    if (hasNewDice) await diceShown(card.id);
    if (!findCard(card.id, CardModel)?.canRead(game.user)) return;
    if (card.current.mayAutoApply) await askToApply(card, {});
  });
  if (!diceSoNice()) await proceeding;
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

/** Foundry's own menu reveals messages too, so what was waiting follows from the update, not from the button. */
export function registerReveal(): void {
  // That menu can also make a public card private, and only a public one names its item.
  Hooks.on("preUpdateChatMessage", (message, changes) => {
    const isMadePrivate = Array.isArray(changes.whisper) && changes.whisper.length > 0;
    if (isMadePrivate && foundry.utils.getProperty(message, ITEM_USED))
      foundry.utils.setProperty(changes, ITEM_USED, null);
  });
  Hooks.on("updateChatMessage", (message, changed, _options, userId) => {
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
  await autoApply(await caughtUp(card));
}
