import { generation } from "../../core/generation.ts";
import { declareHooks, Hooks } from "../../core/hooks.ts";
import { type Data, escapeHTML } from "../../core/utils.ts";
import { h, iconButton } from "../dom.ts";
import { host } from "../host.ts";
import { asError, notifications } from "../notifications.ts";

const MODES = [
  { v13: "publicroll", v14: "public", label: "Public", glyph: "globe", commands: ["pr", "publicroll"] },
  { v13: "gmroll", v14: "gm", label: "Private to Gamemasters", glyph: "user-secret", commands: ["gmr", "gmroll"] },
  { v13: "blindroll", v14: "blind", label: "Blind to Gamemasters", glyph: "eye-slash", commands: ["br", "blindroll"] },
  { v13: "selfroll", v14: "self", label: "Self Only", glyph: "user", commands: ["sr", "selfroll"] },
  { v13: undefined, v14: "ic", label: "Public as Character", glyph: "hat-wizard", commands: [] as string[] },
];
const VERSION = generation >= 14 ? "v14" : "v13";
const MODE_KEY = generation >= 14 ? "messageMode" : "rollMode";

declareHooks("chatMessage");

export function modeButtons(): HTMLElement {
  const group = h(".split-button", { role: "group", "aria-label": "Who sees rolls" });
  for (const mode of MODES.filter((each) => each[VERSION])) {
    const onclick = async (): Promise<void> => {
      await host.game.settings.set("core", MODE_KEY, mode[VERSION]);
      for (const each of group.querySelectorAll("button")) each.ariaPressed = String(each.dataset.mode === mode.v14);
    };
    const pressed = String(host.game.settings.get("core", MODE_KEY) === mode[VERSION]);
    group.append(iconButton(mode.label, mode.glyph, { "data-mode": mode.v14, "aria-pressed": pressed, onclick }));
  }
  return group;
}

/** V13's box is plain text. V14's is a rich-text editor, which hands over paragraphs of escaped text. */
function asSent(typed: string): string {
  if (generation < 14) return typed;
  const paragraphs = typed.split("\n").map((line) => h("p", {}, line).outerHTML);
  return paragraphs.join("");
}

export function chatInput(): HTMLElement {
  const onkeydown = async (event: KeyboardEvent): Promise<void> => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    const typed = input.value;
    if (!typed.trim()) return;
    input.value = "";
    try {
      await host.ui.chat.processMessage(asSent(typed));
    } catch (error) {
      input.value = typed;
      notifications.error(asError(error));
    }
  };
  const attributes = { id: "chat-message", "aria-label": "Chat message", placeholder: "Enter message", onkeydown };
  const input = h("textarea.chat-input", attributes) as HTMLTextAreaElement;
  return input;
}

export async function processMessage(log: object, sent: string, options: Data): Promise<unknown> {
  const message = sent.trim();
  if (!message) return undefined;
  const ChatMessage = host.getDocumentClass("ChatMessage");
  const speaker = options.speaker ?? ChatMessage.getSpeaker();
  if (!Hooks.call("chatMessage", log, message, { user: host.game.user.id, speaker })) return undefined;

  const line = generation >= 14 ? new DOMParser().parseFromString(message, "text/html").body.textContent : message;
  const [, command, rest = ""] = /^\/(\S+)\s*(.*)$/s.exec(line) ?? [];
  if (command === undefined) return ChatMessage.create({ content: message.replaceAll("\n", "<br>") });
  const mode = MODES.find(({ commands }) => commands.includes(command));
  if (mode || ["r", "roll"].includes(command)) {
    const [formula = "", flavor] = rest.split("#");
    const data = (ChatMessage.getSpeakerActor(speaker) ?? host.game.user.character)?.getRollData();
    return host.Roll.create(formula, data).toMessage({ speaker, flavor }, mode && { [MODE_KEY]: mode[VERSION] });
  }
  const [, bracketed, word, whispered = ""] = /^(?:\[(.+?)]|(\S+))\s*(.*)$/s.exec(rest) ?? [];
  if (!["w", "whisper"].includes(command))
    throw new Error(`/${escapeHTML(command)} is not a valid chat message command.`);
  const whisper = ChatMessage.getWhisperRecipients(bracketed ?? word ?? "").map(({ id }) => id);
  if (whisper.length === 0) throw new Error("No target users exist for this whisper.");
  return ChatMessage.create({ content: escapeHTML(whispered), whisper });
}
