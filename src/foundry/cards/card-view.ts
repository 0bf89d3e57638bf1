// Draws a card for this user, and answers its buttons. One message may be on screen in several places at once.
import { isRepeat, keepKeys, pressOnEnter } from "../base/controls.ts";
import { patchChildren } from "../base/patch.ts";
import { attempt } from "../base/refusal.ts";
import { fingerprint, inset, render, template } from "../base/templates.ts";
import { canReveal, reveal } from "./auto-apply.ts";
import { followFocus, keepFocus, markPlace } from "./card-focus.ts";
import { CardModel, type CardView, findCard, handlerOf } from "./card-model.ts";
import { clearLog } from "./clear-log.ts";
import { isRolling } from "./dice.ts";
import { type Dependency, Follower } from "./redraw.ts";

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      /** After each drawing of a message's card. The next drawing clears what was added inside `element`. */
      "flex-edge.renderCard": (message: ChatMessage.Implementation, element: HTMLElement) => void;
    }
  }
}

/** What Foundry put in each message's content. The card takes the place of that, and leaves what modules have added. */
const storedContent = new WeakMap<Element, ChildNode[]>();

// Not at `init`: this must listen before any module does, and a system's script runs before theirs.
Hooks.on("renderChatMessageHTML", (_message, element) => {
  const content = element.querySelector(".message-content");
  if (content) storedContent.set(content, [...content.childNodes]);
});

/**
 * Holds a card. Foundry never says when a message leaves the page, but a browser tells an element.
 * It must be made with `new` and have no method of its own: the page of a detached window may not know its tag,
 * and Firefox takes away the prototype of an element that moves there.
 */
class CardElement extends HTMLElement {
  follower?: Follower;

  /** The browser calls this when the card enters the page. */
  connectedCallback(): void {
    this.follower?.resume();
  }

  /** The browser calls this when the card leaves the page. */
  disconnectedCallback(): void {
    this.follower?.pause();
  }
}
customElements.define("flex-edge-card", CardElement);

/** A chat message that draws its card, if it has one, for this user. */
export class FlexEdgeChatMessage extends ChatMessage {
  /** Foundry's "Clear Chat Log" comes here with `deleteAll`. */
  static override deleteDocuments(
    ids: readonly string[],
    operation?: ChatMessage.Database.DeleteDocumentsOperation,
  ): Promise<ChatMessage.Implementation[]> {
    if (!operation?.deleteAll) return super.deleteDocuments(ids, operation);
    return clearLog((finished) => super.deleteDocuments(finished, { ...operation, deleteAll: false }));
  }

  /** A macro that calls the global `ChatMessage` bypasses the override above, and is sent back to it from here. */
  protected static override async _preDeleteOperation(
    documents: ChatMessage.Implementation[],
    operation: ChatMessage.Database.Delete,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if (!operation.deleteAll) return super._preDeleteOperation(documents, operation, user);
    await this.deleteDocuments([], { deleteAll: true });
    return false;
  }

  /** The stored alias is what the whole table may read. Whoever knows an unseen speaker reads its name. */
  override get alias(): string {
    return (this.system instanceof CardModel && this.system.speakerSeenBy(game.user)?.name) || super.alias;
  }

  override get visible(): boolean {
    return super.visible && (!(this.system instanceof CardModel) || this.system.isShownTo(game.user));
  }

  /** A card's line is exported only for those who may read it. The others get its heading. */
  override export(): string {
    const text = super.export();
    return this.system instanceof CardModel && !this.system.canRead(game.user) ? (text.split("\n")[0] ?? "") : text;
  }

  /** Foundry draws the frame and hides what this user may not read. The card fills it for this user. */
  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const element = await super.renderHTML(options);
    const content = element.querySelector<HTMLElement>(".message-content");
    if (content && this.system instanceof CardModel) await showCard(this.system, content);
    return element;
  }
}

/** A whole card as this user may see it now, or null if they may see nothing of it. */
function viewCard(card: CardModel): Required<CardView> | null {
  const readable = card.parent.isContentVisible && card.canRead(game.user);
  const view = readable ? handlerOf(card)?.view(card) : handlerOf(card)?.hiddenView?.(card);
  if (!view) return null;
  return {
    template: template("foundry/card"),
    context: {
      body: inset(view),
      revealable: readable && canReveal(card, game.user),
      rolling: isRolling(card.id),
    },
    dependsOn: [...(view.dependsOn ?? []), `Card.${card.id}`, "Settings"],
  };
}

/** Puts a card in a message's content, and keeps it up to date while it is on the page. */
async function showCard(card: CardModel, content: HTMLElement): Promise<void> {
  const { id } = card;
  const element = new CardElement();
  const follower = (element.follower = new Follower(draw));
  let latest = 0;
  let shown: string | undefined;
  let sender = card.parent.alias;
  async function draw(): Promise<void> {
    // A window that closes tells its elements nothing.
    if (element.isConnected && !element.ownerDocument.defaultView) return follower.pause();
    const current = findCard(id, CardModel) ?? card;
    const view = viewCard(current);
    if (!view) return;
    follower.dependOn([...view.dependsOn, senderOf(current)]);
    sender = renameSender(content, sender, current.parent);
    const print = fingerprint(view.context);
    if (print !== undefined && print === shown) return;
    shown = print;
    const drawing = ++latest;
    const html = await render(view.template, view.context);
    if (drawing !== latest) return;
    keepFocus(id);
    patchChildren(element, html);
    if (!element.parentNode) replaceStored(content, element);
    Hooks.callAll("flex-edge.renderCard", current.parent, element);
  }
  follower.pause();
  await draw();
  element.addEventListener("click", (event) => void clickCard(id, event));
  element.addEventListener("keydown", pressOnEnter);
  element.addEventListener("keydown", keepKeys);
  followFocus(id, element);
}

/** What the name in a message's header depends on. */
function senderOf(card: CardModel): Dependency {
  const { actor, token } = card.speaker;
  return actor && { among: [actor, token || "Token"], read: () => card.parent.alias };
}

/** Changes that name's text alone, since modules put portraits beside it. Returns the name that now shows. */
function renameSender(
  content: HTMLElement,
  shown: string,
  { alias, isContentVisible }: ChatMessage.Implementation,
): string {
  const sender = content.closest("[data-message-id]")?.querySelector(".message-sender");
  if (!sender || alias === shown || !isContentVisible) return shown;
  const texts = sender.ownerDocument.createTreeWalker(sender, NodeFilter.SHOW_TEXT);
  for (let node = texts.nextNode(); node; node = texts.nextNode()) {
    if (node.nodeValue?.trim() === shown) node.nodeValue = alias;
  }
  return alias;
}

function replaceStored(content: HTMLElement, card: HTMLElement): void {
  const stored = storedContent.get(content) ?? [...content.childNodes];
  content.insertBefore(card, stored.find(({ parentNode }) => parentNode === content) ?? null);
  for (const node of stored) node.remove();
}

/** Answers a click anywhere on the card of a message, in the log or on a sheet. */
export async function clickCard(id: string, event: MouseEvent): Promise<void> {
  const button = (event.target as Element).closest<HTMLElement>("[data-flex-action]");
  const card = findCard(id, CardModel);
  if (!button || !card || isRepeat(event) || button.ariaBusy === "true") return;

  const { flexAction = "" } = button.dataset;
  const returnFocus = markPlace(id, button);
  button.ariaBusy = "true";
  await attempt(() =>
    flexAction === "reveal" ? reveal(card, {}) : handlerOf(card)?.actions[flexAction]?.(card, button.dataset, button),
  );
  button.ariaBusy = null;
  if (event.detail === 0) returnFocus();
}
