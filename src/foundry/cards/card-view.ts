// Draws a card for this user, and answers its buttons. One message may be on screen in several places at once.
import { isRepeat, pressOnEnter } from "../base/controls.ts";
import { patchChildren } from "../base/patch.ts";
import { attempt } from "../base/refusal.ts";
import { fingerprint, inset, render, template } from "../base/templates.ts";
import { canReveal, reveal } from "./auto-apply.ts";
import { CardModel, type CardView, findCard, handlerOf } from "./card-model.ts";
import { clearLog } from "./clear-log.ts";
import { isRolling } from "./dice.ts";
import { type Dependency, redrawMessage, Watcher } from "./redraw.ts";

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
  watcher?: Watcher;

  /** The browser calls this when the card enters the page. */
  connectedCallback(): void {
    this.watcher?.resume();
  }

  /** The browser calls this when the card leaves the page. */
  disconnectedCallback(): void {
    this.watcher?.pause();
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
export function viewCard(card: CardModel): Required<CardView> | null {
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
  const watcher = (element.watcher = new Watcher(draw));
  let latest = 0;
  let shown: string | undefined;
  let sender = card.parent.alias;
  async function draw(): Promise<void> {
    // Closing a detached window does not call `disconnectedCallback`, so check for it here.
    if (element.isConnected && !element.ownerDocument.defaultView) return watcher.pause();
    const current = findCard(id, CardModel) ?? card;
    const view = viewCard(current);
    if (!view) return;
    watcher.dependOn([...view.dependsOn, senderOf(current)]);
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
  watcher.pause();
  await draw();
  element.addEventListener("click", (event) => void clickCard(id, event));
  element.addEventListener("keydown", pressOnEnter);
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

// Foundry replaces a message's elements on each update. This keeps the user's place on a card, and what they are typing.

const FOCUS_PATIENCE = 1000;

/** The message whose card last had the focus. */
let lastVisited = "";
/** The page on which that was, since V14 can move the log to another. */
let lastPage = document;
/** The box on a card in which the user last typed. */
let draft: HTMLInputElement | undefined;

/** Follows the focus on a newly drawn card, and gives it what was being typed on the one that it replaces. */
function followFocus(id: string, content: HTMLElement): void {
  content.addEventListener("focusin", ({ target }) => {
    lastVisited = id;
    lastPage = content.ownerDocument;
    if ((target as Element).matches("[data-draft]")) draft = target as HTMLInputElement;
  });
  const box = draft && logOf(draft, id) && content.querySelector<HTMLInputElement>(`${rowOf(draft)} [data-draft]`);
  if (draft && box) box.value = draft.value;
}

/** Before a redraw. The card itself takes the focus, since its buttons may no longer be the ones that the user saw. */
function keepFocus(id: string): void {
  const focused = lastPage.activeElement;
  if (!focused?.matches(":focus-visible")) return;
  returnFocus(logOf(focused, id), id, focused === draft ? [`${rowOf(focused)} [data-draft]`] : []);
}

/** Before a button acts. The function returned puts the focus on whatever has taken the button's place. */
function markPlace(id: string, button: HTMLElement): () => void {
  const log = logOf(button, id);
  const nearby = [`${rowOf(button)} :is(input, button)`, "button"];
  return () => returnFocus(log, id, nearby);
}

function logOf(element: Element, id: string): HTMLElement | null | undefined {
  return element.closest(`[data-message-id="${id}"]`)?.parentElement;
}

/** A selector for the row in which a control stands, if any. */
function rowOf(control: Element): string {
  const key = control.parentElement?.closest<HTMLElement>("[data-key]")?.dataset.key;
  return key ? `[data-key="${CSS.escape(key)}"]` : "";
}

/** Without this, a keyboard user would be sent back to the top of the page. */
function returnFocus(log: HTMLElement | null | undefined, id: string, selectors: string[]): void {
  if (!log) return;
  const refocus = (): void => {
    const { activeElement, body } = log.ownerDocument;
    const card = log.querySelector<HTMLElement>(`[data-message-id="${id}"] .flex-edge`);
    if (!card || id !== lastVisited || (activeElement !== body && activeElement !== card)) return;
    (selectors.map((selector) => card.querySelector<HTMLElement>(selector)).find(Boolean) ?? card).focus();
  };
  const observer = new MutationObserver(refocus);
  observer.observe(log, { childList: true, subtree: true });
  setTimeout(() => observer.disconnect(), FOCUS_PATIENCE);
  refocus();
}

// Foundry replaces a message's elements on each update, so what this user has unfolded is remembered here.

const unfolded = new Set<string>();

export function isUnfolded({ id }: CardModel): boolean {
  return unfolded.has(id);
}

/** Shows or hides a card's details, for this user alone. */
export function toggleFold({ id }: CardModel): void {
  if (!unfolded.delete(id)) unfolded.add(id);
  redrawMessage(id);
}
