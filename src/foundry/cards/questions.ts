// An index of the cards that still wait for someone. Sheets list them, and clearing the chat log keeps them.
import { onLogged, waitingCauses } from "../log/log.ts";
import { CardModel, findCard, handlerOf } from "./card-model.ts";
import { isRolling } from "./dice.ts";
import { announce, type Dependency, Watcher } from "./redraw.ts";

/** What a card still waits for. */
export interface Waiting {
  /** The same on every client, even one whose user may not read the card. Only `asksUser` differs. */
  questions: Question[];
  /** What may change the questions or their lines, besides the card. A finished card depends on nothing. */
  dependsOn?: Dependency[];
  /** Whether an actor may take up what it offers, as with loot. An offer asks nobody, but a phone's sheet shows it. */
  isOfferTo?(this: void, actor: Actor.Implementation): boolean;
  /** A button that answers all of an actor's lines at once, where that saves clicks. */
  answerAll?(actor: Actor.Implementation): LineButton | null;
}

/** One thing that a card waits for, such as the answer to one hit. */
export interface Question {
  /** The actor that it waits on, if any. */
  actor: Actor.Implementation | null;
  /** Whether this user is asked to answer. An offer that may be ignored asks nobody. */
  asksUser: boolean;
  /** The cause that its answer will have in the actor's log, if it is logged there. */
  cause?: string;
  /** A player must answer it before that actor can Rest. */
  stopsRest?: boolean;
  /** Its line on the actor's sheet. It is called only for a user who is asked, while that sheet is open. */
  line?(): Line;
}

/** A line under "Waiting on you", as plain text. */
export interface Line {
  /** Tells it from the actor's other lines of the same card. */
  key?: string;
  text: string;
  buttons?: LineButton[];
  /** A longer list of buttons, such as skills. The line unfolds to show them. */
  choices?: LineButton[];
}

/** A button that runs one of the card's own actions. */
export interface LineButton {
  label: string;
  /** Shown in place of a label that is too long for a line. */
  short?: string;
  /** What it would lead to: a tooltip on a button, and written out on a choice. */
  note?: string;
  suggested?: boolean;
  action: string;
  /** The action's `data-` attributes. Each key is one word in lower case. */
  data?: Record<string, string | number>;
}

/**
 * The cards that wait, or may yet, by message id. `awaited` are the UUIDs of the actors that a card waits on, and `asked`
 * those for whom this user must answer. "" stands for a question with no actor.
 */
const index = new Map<string, { awaited: string[]; asked: string[]; watcher: Watcher }>();

function waitingOf(card: CardModel | null): Waiting {
  return (card && handlerOf(card)?.waiting?.(card)) ?? { questions: [] };
}

/** Whether a message's card still waits for anyone. */
export function isWaiting(id: string): boolean {
  return waitingOf(findCard(id, CardModel)).questions.length > 0;
}

/** Some of the cards in the index, oldest first. */
function indexedCards(matches: (entry: { awaited: string[]; asked: string[] }) => boolean): CardModel[] {
  return [...index]
    .flatMap(([id, entry]) => (matches(entry) && findCard(id, CardModel)) || [])
    .sort((a, b) => a.parent.timestamp - b.parent.timestamp);
}

/** The cards that wait on an actor, whoever must answer them. */
export function cardsWaitingOn({ uuid }: Actor.Implementation): CardModel[] {
  return indexedCards(({ awaited }) => awaited.includes(uuid));
}

/** The offers to any of these actors that this user can read, and that still have something to take. */
export function openOffers(actors: Actor.Implementation[]): CardModel[] {
  return indexedCards(({ awaited }) => awaited.includes("")).filter((card) => {
    const { isOfferTo, questions } = waitingOf(card);
    return isOfferTo && actors.some(isOfferTo) && questions.length > 0 && card.canRead(game.user);
  });
}

/** The oldest thing that this user is asked, for any actor. */
export function oldestQuestion(): { card: CardModel; question: Question | undefined } | undefined {
  const card = indexedCards(({ asked }) => asked.length > 0).find(({ id }) => !isRolling(id));
  return card && { card, question: waitingOf(card).questions.find(({ asksUser }) => asksUser) };
}

/** All that waits on an actor, whoever must answer it. */
export function questionsFor(actor: Actor.Implementation): Question[] {
  return cardsWaitingOn(actor).flatMap((card) =>
    waitingOf(card).questions.filter((each) => each.actor?.uuid === actor.uuid),
  );
}

/** What this user is asked for an actor, card by card. A line would give away dice that are still rolling. */
export function viewWaiting(actor: Actor.Implementation): { id: string; lines: Line[]; all: LineButton | null }[] {
  return cardsWaitingOn(actor).flatMap((card) => {
    if (isRolling(card.id)) return [];
    const waiting = waitingOf(card);
    const asked = waiting.questions.filter((each) => each.asksUser && each.actor?.uuid === actor.uuid);
    const lines = asked.flatMap((question) => question.line?.() ?? []);
    const all = (lines.length > 1 && waiting.answerAll?.(actor)) || null;
    return lines.length > 0 ? { id: card.id, lines, all } : [];
  });
}

/** Redraws a view when `viewWaiting` changes. It watches tokens too, since a hidden token's name is left out of a line. */
export function followWaiting(actor: Actor.Implementation): Dependency {
  return { among: [`Waiting.${actor.uuid}`, "Token", "Settings"], read: () => JSON.stringify(viewWaiting(actor)) };
}

/**
 * Updates a card's place in the index, and pops it up if it has a new question for this user. A finished card watches
 * nothing, so this also runs whenever a log entry names the card: an undo may have reopened it.
 */
function reviewCard(id: string, notifies = true): void {
  const card = findCard(id, CardModel);
  const { questions, dependsOn = [], isOfferTo } = waitingOf(card);
  const before = index.get(id);
  if (!before && questions.length === 0 && dependsOn.length === 0) return;

  const actorsOf = (some: Question[]): string[] => [...new Set(some.map(({ actor }) => actor?.uuid ?? ""))];
  const asked = actorsOf(questions.filter(({ asksUser }) => asksUser));
  const watcher = before?.watcher ?? new Watcher(() => reviewCard(id));
  watcher.dependOn(asked.length > 0 ? [...dependsOn, `Card.${id}`, card?.speaker.actor] : dependsOn);
  if (questions.length > 0 || dependsOn.length > 0) index.set(id, { awaited: actorsOf(questions), asked, watcher });
  else index.delete(id);

  for (const uuid of new Set([...asked, ...(before?.asked ?? [])])) announce(`Waiting.${uuid}`);
  if (isOfferTo) announce("Offers");
  if (card && notifies && asked.some((uuid) => !before?.asked.includes(uuid))) notify(card.parent);
}

/** Foundry pops up a new message while the log is out of sight, but never one that has changed. */
function notify(message: ChatMessage.Implementation): void {
  const log = ui.chat as unknown as { notify(message: unknown, options: { newMessage: boolean }): void };
  // Foundry may play the message's sound with each notification, so it gets a copy that has none.
  if (message.visible) log.notify(message.clone({ sound: null }, { keepId: true }), { newMessage: true });
}

export function registerQuestions(): void {
  waitingCauses.push((actor) => questionsFor(actor).flatMap(({ cause }) => cause ?? []));
  onLogged.push((_actor, { changes }) => {
    for (const id of new Set(changes.flatMap(({ entry }) => entry.message ?? []))) reviewCard(id);
  });
  Hooks.once("ready", () => {
    for (const { id } of game.messages) reviewCard(id, false);
  });
  Hooks.on("createChatMessage", ({ id }) => reviewCard(id ?? "", false));
  Hooks.on("updateChatMessage", ({ id }) => reviewCard(id ?? ""));
  Hooks.on("deleteChatMessage", ({ id }) => reviewCard(id ?? ""));
}
