import { shown } from "../../core/controls.ts";
import type { Data } from "../../core/utils.ts";
import type { Options } from "../api/options.ts";
import { Panel } from "../api/panel.ts";
import { h } from "../dom.ts";
import type { Message } from "../host.ts";

/** A list of cards. Foundry keeps these light, whatever the page's theme. */
export function cardList(): HTMLElement {
  return h("ol.chat-log.plain.themed.theme-light");
}

export function cardIn(list: HTMLElement, id: string): HTMLElement | null {
  return list.querySelector(`:scope > [data-message-id="${id}"]`);
}

/** Where new cards show for a moment while no chat log is in view. */
export const notificationCards = cardList();

export const notificationArea = h("div", { id: "chat-notifications" }, notificationCards);

const timers = new Map<string, ReturnType<typeof setInterval>>();
const draw = (message: Message): Promise<HTMLElement> => message.renderHTML({ canDelete: false, canClose: true });

/** Shows a card for some milliseconds, or for longer while the pointer is on the cards. */
export async function showNotification(message: Message, duration: number): Promise<void> {
  const { id } = message;
  const card = await draw(message);
  cardIn(notificationCards, id)?.remove();
  notificationCards.append(card);
  shown.messages.push(id);
  const expire = (): void => {
    if (notificationCards.matches(":hover")) return;
    clearInterval(timers.get(id));
    timers.delete(id);
    cardIn(notificationCards, id)?.remove();
  };
  clearInterval(timers.get(id));
  timers.set(id, setInterval(expire, duration));
}

/** A card that still shows follows its message, and gains no time. One that has gone stays gone. */
export async function redrawNotification(message: Message): Promise<void> {
  if (!message.visible) return cardIn(notificationCards, message.id)?.remove();
  const card = cardIn(notificationCards, message.id) && (await draw(message));
  if (card) cardIn(notificationCards, message.id)?.replaceWith(card);
}

/** One message in a window of its own. */
export class ChatPopout extends Panel {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["chat-popout", "themed", "theme-light"],
    window: { title: "Chat Message" },
    position: { width: 300 },
  };

  get message(): Message {
    return this.options.message as Message;
  }

  override _initializeApplicationOptions(given: Data): Options {
    return Object.assign(super._initializeApplicationOptions(given), {
      id: `chat-popout-${(given.message as Message).id}`,
    });
  }

  protected async build(): Promise<HTMLElement[]> {
    return [h("ol.plain", {}, await this.message.renderHTML({ canDelete: false }))];
  }

  override async _onFirstRender(): Promise<void> {
    this.message.apps[this.id] = this;
  }

  override _onClose(): void {
    delete this.message.apps[this.id];
  }
}
