import { isolate } from "../../common/rules/text.ts";
import { refuse } from "../base/refusal.ts";
import type { Appearance, Viewer } from "../base/sight.ts";
import { canRead, isHidden } from "../base/visibility.ts";
import { count, group, text } from "../data/fields.ts";
import { type SaveOptions, SystemModel, withFields, write } from "../data/system-model.ts";
import { appearanceFields, storedAppearance } from "./appearances.ts";
import type { Waiting } from "./questions.ts";
import type { Dependency } from "./redraw.ts";

/** A card as one user sees it now. */
export interface CardView {
  template: string;
  /** It may be a promise. `dependsOn` may not, or a change could slip in before it is known. */
  context: object | Promise<object>;
  /** The documents, or their UUIDs, whose changes must redraw it. */
  dependsOn?: Dependency[];
}

/** Answers a click on `[data-flex-action]`. */
export type CardAction<Card> = (card: Card, data: DOMStringMap, button: HTMLElement) => unknown;

/** How one type of card is drawn and clicked. */
export interface CardHandler<Card> {
  view(card: Card): CardView;
  /** For a user who may not read the card. By default they get Foundry's own stub. */
  hiddenView?(card: Card): CardView | null;
  actions: Record<string, CardAction<Card>>;
  /** What the card still waits for, from anyone. It is asked of every card in the log, so it must be quick when finished. */
  waiting?(card: Card): Waiting;
  /** Whether a closed tab left `autoApply` undone. A GM's tab asks every card when it takes over, so it must be quick. */
  isUnfinished?(card: Card): boolean;
  /** What happens by itself on this card, as far as this user may write it. It must be safe to repeat. */
  autoApply?(card: Card): Promise<void>;
}

const cardFields = () => ({
  /** How often the card has been saved. */
  revision: count(),
  /** The id of the message that led to this one, and with which it is revealed. */
  follows: text(),
  /** The UUID of the actor who speaks, if any, with its appearance at the time. */
  speaker: group({ actor: text(), ...appearanceFields() }),
});

/** The data of a chat card. It holds no HTML or translated text, since each user's client draws the card. */
export abstract class CardModel extends withFields(SystemModel<ChatMessage.Implementation>, cardFields) {
  /**
   * What the card says now to all who can read it, as one line of plain text. It is stored with every write,
   * for the exported log and for a world that has left the system.
   */
  abstract get summary(): string;

  /** The message's `content`. Foundry would draw the rolls in place of content that has no element in it. */
  get storedLine(): string {
    return `<p>${foundry.utils.escapeHTML(isolate(this.summary))}</p>`;
  }

  /** Null for a card that no actor speaks, or that was stored without its speaker's appearance. */
  speakerSeenBy(viewer: Viewer): Appearance | null {
    return this.speaker.actor ? storedAppearance(this.speaker.actor, this.speaker, viewer) : null;
  }

  /** The id of its message. */
  get id(): string {
    return this.parent.id ?? "";
  }

  /** When the server stored it. Unlike its timestamp, this can be compared with another user's card. */
  get createdTime(): number {
    return this.parent._stats.createdTime ?? this.parent.timestamp;
  }

  /** The card as it is stored now. Foundry may replace a model when its document changes. */
  get current(): this {
    return this.parent.system as this;
  }

  /** Whether its message is whispered. */
  get isHidden(): boolean {
    return isHidden(this.parent);
  }

  /** Whether being hidden holds something back, so that the card offers Reveal. */
  get awaitsReveal(): boolean {
    return this.parent.rolls.length > 0;
  }

  /** Whether anything could now happen by itself. */
  get mayAutoApply(): boolean {
    return false;
  }

  /** Whether a user may see what it says. */
  canRead(user: User.Implementation): boolean {
    return canRead(this.parent, user);
  }

  /** Whether it has a place in a user's chat log at all. */
  isShownTo(_user: User.Implementation): boolean {
    return true;
  }

  /** Whether it shows a roll that this actor made. A phone's sheet shows the last such card. */
  isRollOf({ uuid }: Actor.Implementation): boolean {
    return this.speaker.actor === uuid && this.parent.rolls.length > 0;
  }

  /** Whether a user posted it or is a GM, and so may correct it. */
  isRollerOrGM(user: User.Implementation): boolean {
    return user.isGM || this.parent.author?.id === user.id;
  }

  /** Saves data, and appends any new dice in the same update. Read the result from `current`. */
  protected override async store(system: object, { rolls = [], ...options }: SaveOptions = {}): Promise<void> {
    const message = this.parent;
    const revision = (message.system as CardModel).revision + 1;
    const dice = rolls.length ? { rolls: [...message.rolls, ...rolls].map((roll) => JSON.stringify(roll)) } : {};
    const changes = { system: { ...system, revision }, ...dice };
    const after = (message as unknown as { clone(changes: object, context: object): { system: CardModel } }).clone(
      foundry.utils.deepClone(changes),
      { keepId: true },
    );
    await write(message, { ...changes, content: after.system.storedLine }, options);
    if ((message.system as CardModel).revision < revision) refuse("FLEXEDGE.Refusal.notSaved", { name: message.alias });
  }
}

/** The model of each type of card. A card's own file adds it here. */
export interface CardTypes {}

export type CardClass<Card> = abstract new (...args: never) => Card;

/** The card of a message, given as the message or its id, if it is of this type. */
export function findCard<Card>(message: ChatMessage.Implementation | string, type: CardClass<Card>): Card | null {
  const card = game.messages.get(typeof message === "string" ? message : (message?.id ?? ""))?.system;
  return card instanceof type ? card : null;
}

/** Only those who can read a card may act on it. */
export function requireCard<Card extends CardModel>(
  message: ChatMessage.Implementation | string,
  type: CardClass<Card>,
  user: User.Implementation = game.user,
): Card {
  const card = findCard(message, type) ?? refuse("FLEXEDGE.Refusal.noCard");
  return card.canRead(user) ? card : refuse("FLEXEDGE.Refusal.cannotRead");
}

export function requireGM(user: User.Implementation = game.user): void {
  if (!user.isGM) refuse("FLEXEDGE.Refusal.gmOnly");
}

const handlers = new Map<string, CardHandler<CardModel>>();

export function registerCard<Type extends keyof CardTypes>(
  type: Type,
  model: CardClass<CardTypes[Type]>,
  handler: CardHandler<CardTypes[Type]>,
): void {
  Object.assign(CONFIG.ChatMessage.dataModels, { [type]: model });
  handlers.set(type, handler as unknown as CardHandler<CardModel>);
}

export function handlerOf(card: CardModel): CardHandler<CardModel> | undefined {
  return handlers.get(card.parent.type);
}
