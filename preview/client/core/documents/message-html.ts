import { type Data, getProperty } from "../../../common/objects.ts";
import { generation } from "../generation.ts";
import { Hooks } from "../hooks.ts";
import { frame, game } from "../state.ts";
import { escapeHTML } from "../utils.ts";
import type { ChatMessage } from "./chat-message.ts";

function parse(html: string): DocumentFragment {
  return Object.assign(document.createElement("template"), { innerHTML: html }).content;
}

function callModel({ system }: ChatMessage, method: string, ...args: unknown[]): unknown {
  const found = getProperty(system, method);
  return typeof found === "function" ? Reflect.apply(found, system, args) : undefined;
}

async function contentOf(message: ChatMessage): Promise<string> {
  const isPrivate = !message.isContentVisible;
  const rolls = async (): Promise<string> =>
    (await Promise.all(message.rolls.map((roll) => roll.render({ isPrivate, message })))).join("");
  if (isPrivate && message.isRoll) return rolls();
  if (isPrivate) return (generation >= 14 && ((await callModel(message, "_getHiddenContent")) as string)) || "???";
  const options = { rollData: message.getRollData(), secrets: message.speakerActor?.isOwner ?? game.user.isGM };
  const content = await frame.foundry.applications.ux.TextEditor.implementation.enrichHTML(message.content, options);
  // Only markup takes the rolls' place.
  return message.isRoll && parse(content).childElementCount === 0 ? rolls() : content;
}

function headerOf(message: ChatMessage, { canDelete = game.user.isGM, canClose }: Data): string {
  const hidden = message.isRoll && !message.isContentVisible;
  const author = message.author?.name ?? "";
  const flavor = hidden ? game.i18n.format("CHAT.PrivateRollContent", { user: escapeHTML(author) }) : message.flavor;
  const recipients = message.isRoll ? [] : message.whisper.flatMap((id) => game.users.get(id)?.name ?? []);
  const control = (action: string, name: string, label: string, icon: string): string =>
    `<a class="message-${name}" role="button" aria-label="${label}" data-action="${action}"><i class="fa-solid fa-${icon}" inert></i></a>`;
  const time = new Date(message.timestamp).toLocaleTimeString(game.i18n.lang, { timeStyle: "short" });
  return `<header class="message-header flexrow">
    <h4 class="message-sender">${escapeHTML(hidden ? author : message.alias)}</h4>
    <span class="message-metadata">
      <time class="message-timestamp">${time}</time>
      ${canDelete ? control("deleteMessage", "delete", "Delete", "trash") : ""}
      ${canClose ? control("dismissMessage", "dismiss", "Dismiss", "xmark") : ""}
    </span>
    ${recipients.length > 0 ? `<span class="whisper-to">To: ${escapeHTML(recipients.join(", "))}</span>` : ""}
    ${flavor ? `<span class="flavor-text">${flavor}</span>` : ""}
  </header>`;
}

export async function renderMessage(message: ChatMessage, options: Data): Promise<HTMLElement> {
  // A model with a renderHTML of its own takes over the whole element, privacy included.
  const own = (await callModel(message, "renderHTML", options)) as HTMLElement | undefined;
  if (own) {
    Hooks.callAll("renderChatMessageHTML", message, own);
    return own;
  }
  const item = document.createElement("li");
  item.className = "chat-message message flexcol";
  item.classList.toggle("whisper", message.whisper.length > 0);
  item.classList.toggle("blind", message.blind);
  item.dataset.messageId = message.id;
  item.innerHTML = `${headerOf(message, options)}<div class="message-content">${await contentOf(message)}</div>`;
  const context = {
    ...options,
    message: message.toObject(),
    user: game.user,
    author: message.author,
    alias: message.alias,
  };
  Hooks.callAll("renderChatMessageHTML", message, item, context);
  return item;
}
