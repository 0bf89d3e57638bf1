import { declareHooks, Hooks } from "../../core/hooks.ts";
import { track } from "../../core/pending.ts";
import { type Data, Semaphore } from "../../core/utils.ts";
import { attachContextMenu, type MenuEntry, menuEntry } from "../context-menu.ts";
import { closest, h, iconButton } from "../dom.ts";
import { host, type Message } from "../host.ts";
import { chatInput, modeButtons, processMessage } from "./chat-input.ts";
import {
  cardIn,
  cardList,
  ChatPopout,
  notificationArea,
  notificationCards,
  redrawNotification,
  showNotification,
} from "./chat-views.ts";
import { AbstractSidebarTab, sidebar } from "./tab.ts";

const BATCH_SIZE = 100;
const NEAR_EDGE = 40;

declareHooks("getChatMessageContextOptions");

function messageOf(element: HTMLElement): Message | undefined {
  return host.game.messages.get(element.closest<HTMLElement>("[data-message-id]")?.dataset.messageId);
}

function menu(): MenuEntry[] {
  const entry = (
    label: string,
    glyph: string,
    test: (message: Message) => boolean,
    run: (message: Message) => unknown,
  ): MenuEntry => {
    const on =
      <T>(use: (message: Message) => T) =>
      (card: HTMLElement): T | false => {
        const message = messageOf(card);
        return message !== undefined && use(message);
      };
    return menuEntry(label, glyph, on(test), on(run));
  };
  const isHidden = ({ whisper, blind }: Message): boolean => whisper.length > 0 || blind;
  const mayChange = (message: Message): boolean =>
    (host.game.user.isGM || message.isAuthor) && message.isContentVisible;
  const gms = (): string[] => host.game.users.contents.filter(({ isGM }) => isGM).map(({ id }) => id);
  return [
    entry(
      "Pop Out Message",
      "up-right-from-square",
      () => true,
      (message) => new ChatPopout({ message }).render(true),
    ),
    entry(
      "Reveal To Everyone",
      "eye",
      (message) => isHidden(message) && mayChange(message),
      (message) => message.update({ whisper: [], blind: false }),
    ),
    entry(
      "Make Private",
      "eye-slash",
      (message) => !isHidden(message) && mayChange(message),
      (message) => message.update({ whisper: gms(), blind: false }),
    ),
    entry(
      "Delete",
      "trash",
      (message) => host.game.user.isGM || message.isAuthor,
      (message) => message.delete(),
    ),
  ];
}

/** Core's own card actions, which is why a system must not use `data-action` on a card. */
function onCardClick(event: Event): void {
  const target = closest(event, "[data-action]");
  const action = target?.dataset.action;
  if (action === "expandRoll") target?.classList.toggle("expanded");
  if (action === "dismissMessage") target?.closest(".message")?.remove();
  if (action === "deleteMessage" && target) void messageOf(target)?.delete();
}

export class ChatLog extends AbstractSidebarTab {
  static override tabName = "chat" as const;
  static NOTIFY_DURATION = 5000;

  popout: ChatLog | undefined;
  readonly #queue = new Semaphore(1);
  readonly #list = cardList();
  readonly #scroller = h(".chat-scroll", { tabindex: 0, role: "log", "aria-label": "Chat log" }, this.#list);
  #form: HTMLElement | undefined;
  #oldest = Infinity;
  #atBottom = true;

  get isAtBottom(): boolean {
    return this.#atBottom;
  }

  get #inView(): boolean {
    return this.isPopout || (this.active && sidebar.expanded);
  }

  protected build(): (HTMLElement | false)[] {
    if (this.isPopout) return [this.#scroller];
    const popOut = iconButton("Pop Out Chat", "up-right-from-square", { onclick: () => this.renderPopout() });
    const { user, messages } = host.game;
    const save = user.isGM && iconButton("Export Chat Log", "floppy-disk", { onclick: () => messages.export() });
    const clear = user.isGM && iconButton("Clear Chat Log", "trash", { onclick: () => messages.flush() });
    this.#form ??= h(".chat-form", {}, h(".chat-controls", {}, modeButtons(), save, clear, popOut), chatInput());
    return [this.#scroller];
  }

  /** Rendering the log again leaves its cards as they are. */
  override _replaceHTML(children: HTMLElement[], content: HTMLElement): void {
    if (!content.firstChild) content.append(...children);
  }

  override async _onFirstRender(): Promise<void> {
    const entries = menu();
    Hooks.callAll("getChatMessageContextOptions", this, entries);
    for (const list of this.isPopout ? [this.#list] : [this.#list, notificationCards]) {
      attachContextMenu(list, ".message[data-message-id]", entries);
      list.addEventListener("click", onCardClick);
    }
    this.#scroller.addEventListener("scroll", () => this.#onScroll());
    if (!this.isPopout) sidebar.addEventListener("tab", () => this.#onTabChange());
    if (!this.isPopout) this.#onTabChange();
    await this.renderBatch(BATCH_SIZE);
    this.scrollBottom();
  }

  /** While the sidebar is collapsed, the chat box stands under the notifications. */
  #onTabChange(): void {
    const place = sidebar.expanded ? this.element : notificationArea;
    if (this.#form && this.#form.parentElement !== place) place.append(this.#form);
    if (!this.#inView) return;
    notificationCards.replaceChildren();
    this.scrollBottom();
  }

  #onScroll(): void {
    const { scrollTop, scrollHeight, clientHeight } = this.#scroller;
    this.#atBottom = scrollHeight - scrollTop - clientHeight < NEAR_EDGE;
    if (scrollTop < NEAR_EDGE && !this.#atBottom && this.#queue.active === 0) void this.renderBatch(BATCH_SIZE);
  }

  #enqueue(work: () => Promise<unknown> | void): Promise<unknown> {
    return track(this.#queue.add(work));
  }

  scrollBottom(): void {
    this.#scroller.scrollTop = this.#scroller.scrollHeight;
    this.#atBottom = true;
  }

  async renderPopout(): Promise<ChatLog> {
    const window = { frame: true, positioned: true, resizable: true };
    if (!this.popout?.rendered) this.popout = new ChatLog({ window, position: { width: 300, height: 640, left: 60 } });
    return this.popout.render({ force: true });
  }

  /** Renders the messages just older than those in the log. */
  renderBatch(size: number): Promise<unknown> {
    return this.#enqueue(async () => {
      const all = host.game.messages.contents.sort((a, b) => a.timestamp - b.timestamp);
      const older = all.filter(
        (message) => message.timestamp <= this.#oldest && message.visible && !cardIn(this.#list, message.id),
      );
      const batch = older.slice(-size);
      this.#oldest = older.length > size ? (batch[0]?.timestamp ?? -Infinity) : -Infinity;
      const cards: HTMLElement[] = [];
      for (const message of batch) await message.renderHTML().then((card) => cards.push(card), console.error);
      const fromBottom = this.#scroller.scrollHeight - this.#scroller.scrollTop;
      this.#list.prepend(...cards);
      this.#scroller.scrollTop = this.#scroller.scrollHeight - fromBottom;
    });
  }

  async #show(message: Message): Promise<void> {
    if (!message.visible) return cardIn(this.#list, message.id)?.remove();
    if (message.timestamp < this.#oldest) return;
    const card = await message.renderHTML();
    const existing = cardIn(this.#list, message.id);
    if (existing) existing.replaceWith(card);
    else {
      let next: HTMLElement | null = null;
      const isLater = (other: HTMLElement): boolean => (messageOf(other)?.timestamp ?? 0) > message.timestamp;
      for (
        let last = this.#list.lastElementChild;
        last instanceof HTMLElement && isLater(last);
        last = last.previousElementSibling
      )
        next = last;
      this.#list.insertBefore(card, next);
    }
    if (this.#atBottom || (!existing && message.isAuthor)) this.scrollBottom();
  }

  async postOne(message: Message, { notify = false }: Data = {}): Promise<void> {
    if (this.state <= 0) return;
    const drawn = this.#enqueue(() => this.#show(message));
    if (notify) this.notify(message, { newMessage: true });
    await Promise.all([drawn, this.popout?.postOne(message)]);
  }

  async updateMessage(message: Message, options: Data = {}): Promise<void> {
    const posted = this.postOne(message, options);
    if (this.isPopout) return posted;
    await Promise.all([posted, this.#enqueue(() => redrawNotification(message))]);
  }

  /** Shows a message as a notification, if it counts as new and no log is in view. */
  notify(message: Message, { newMessage = false }: Data = {}): void {
    if (!newMessage || !message.visible || this.#inView || this.popout?.rendered) return;
    void this.#enqueue(() => showNotification(message, ChatLog.NOTIFY_DURATION));
  }

  async deleteMessage(id: string): Promise<void> {
    const remove = (): void => [this.#list, notificationCards].forEach((list) => cardIn(list, id)?.remove());
    await Promise.all([this.#enqueue(remove), this.popout?.deleteMessage(id)]);
  }

  processMessage(message: string, options: Data = {}): Promise<unknown> {
    return processMessage(this, message, options);
  }
}
