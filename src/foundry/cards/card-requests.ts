import { relayed, type RequestOf, type Shape } from "../relay/relay.ts";
import { type CardClass, CardModel, findCard, requireCard } from "./card-model.ts";

/** How long an asker waits to see the card as the GM left it. */
const LONGEST_WAIT = 5000;

/**
 * Defines a relayed request about a card. It resolves once the sender's client has the changed card.
 * The sender must be able to read the card, unless `unseen` is set.
 */
export function cardRequest<Card extends CardModel, const Fields extends Shape, Result>(
  action: string,
  type: CardClass<Card>,
  shape: Fields,
  handler: (card: Card, request: RequestOf<Fields>, sender: User.Implementation) => Promise<Result>,
  { unseen, canDoAlone }: { unseen?: boolean; canDoAlone?: (card: Card, request: RequestOf<Fields>) => boolean } = {},
): (card: Card, request: RequestOf<Fields>) => Promise<Result> {
  const ask = relayed(
    action,
    { ...shape, message: "string" } as Shape,
    async (request, sender) => {
      const id = request.message as string;
      const card = (unseen && findCard(id, type)) || requireCard(id, type, sender);
      const result = await handler(card, request as RequestOf<Fields>, sender);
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

export function isOwnCard({ parent }: CardModel): boolean {
  return parent.isAuthor || game.user.isGM;
}
