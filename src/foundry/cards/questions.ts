// Which cards wait for this user's answer. Sheets show them, and a card that gains a question says so.
import { type CardClass, CardModel, findCard } from "./card-model.ts";
import { announce, type Dependency, Follower } from "./redraw.ts";

/** What a card asks of this user now. */
export interface Questions {
  /** The actors for which they must answer. Null is a question that belongs on no sheet. */
  of: (Actor.Implementation | null)[];
  /** What may change that, besides the card. A finished card depends on nothing. */
  dependsOn?: Dependency[];
}

const askers: ((id: string) => Questions | null)[] = [];

/** How far back in the log questions are looked for on joining, so that the cost does not grow with the log. */
export const RECENT_MESSAGES = 200;

/** The cards that ask something, or may yet, by message id. `asked` holds actors' UUIDs, and "" for the user alone. */
const index = new Map<string, { asked: string[]; follower: Follower }>();

/** The cards that wait for this user to answer for an actor, oldest first. Depend on `Questions.<uuid>` to follow them. */
export function cardsWaitingOn({ uuid }: Actor.Implementation): CardModel[] {
  return [...index]
    .flatMap(([id, { asked }]) => (asked.includes(uuid) && findCard(id, CardModel)) || [])
    .sort((a, b) => a.parent.timestamp - b.parent.timestamp);
}

/** Foundry shows a new message by itself, but never one that has changed. */
function review(id: string, notifies = true): void {
  const card = findCard(id, CardModel);
  const { of = [], dependsOn = [] } = askers.map((asks) => asks(id)).find(Boolean) ?? {};
  const { asked: before = [], follower = new Follower(() => review(id)) } = index.get(id) ?? {};
  const asked = of.map((actor) => actor?.uuid ?? "");
  follower.dependOn(dependsOn);
  if (asked.length > 0 || dependsOn.length > 0) index.set(id, { asked, follower });
  else index.delete(id);

  const gained = asked.filter((uuid) => !before.includes(uuid));
  for (const uuid of [...gained, ...before.filter((each) => !asked.includes(each))]) announce(`Questions.${uuid}`);
  if (card && notifies && gained.length > 0) notify(card.parent);
}

/** Foundry shows it only while the log is out of sight. */
function notify(message: ChatMessage.Implementation): void {
  const log = ui.chat as unknown as { notify(message: object, options: { newMessage: boolean }): void };
  if (message.visible) log.notify(message, { newMessage: true });
}

/** Says what one type of card asks. */
export function registerQuestions<Card>(type: CardClass<Card>, asks: (card: Card) => Questions): void {
  if (askers.length === 0) followLog();
  askers.push((id) => {
    const card = findCard(id, type);
    return card && asks(card);
  });
}

function followLog(): void {
  Hooks.once("ready", () => {
    for (const { id } of game.messages.contents.slice(-RECENT_MESSAGES)) review(id, false);
  });
  Hooks.on("createChatMessage", ({ id }) => review(id ?? "", false));
  Hooks.on("updateChatMessage", ({ id }) => review(id ?? ""));
  Hooks.on("deleteChatMessage", ({ id }) => review(id ?? ""));
}
