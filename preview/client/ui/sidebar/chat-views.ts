import type { Data } from "../../core/utils.ts";
import type { Options } from "../api/options.ts";
import { Panel } from "../api/panel.ts";
import { h } from "../dom.ts";
import type { Message } from "../host.ts";

const NOTIFY_MS = 5000;

/** A list of cards. Foundry keeps these light, whatever the page's theme. */
export function cardList(): HTMLElement {
  return h("ol.chat-log.plain.themed.theme-light");
}

export function cardIn(list: HTMLElement, id: string): HTMLElement | null {
  return list.querySelector(`:scope > [data-message-id="${id}"]`);
}

/** Where new cards show for a moment while no chat log is in view. */
export const notificationCards = cardList();

export async function showNotification(message: Message): Promise<void> {
  const card = await message.renderHTML({ canDelete: false, canClose: true });
  const existing = cardIn(notificationCards, message.id);
  if (existing) return existing.replaceWith(card);
  notificationCards.append(card);
  const timer = setInterval(() => {
    if (notificationCards.matches(":hover")) return;
    clearInterval(timer);
    cardIn(notificationCards, message.id)?.remove();
  }, NOTIFY_MS);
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
