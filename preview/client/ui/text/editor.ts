import { type Data, isPlainObject } from "../../core/utils.ts";
import { closest, h, icon, setDragData, withHTML } from "../dom.ts";
import { type Doc, host } from "../host.ts";
import { notifications } from "../notifications.ts";

interface EnrichOptions {
  secrets?: boolean;
  documents?: boolean;
  rolls?: boolean;
  custom?: boolean;
  relativeTo?: Doc;
  rollData?: unknown;
}
type Replacer = (match: RegExpExecArray) => Promise<Node | null> | Node | null;
interface Enricher {
  id?: string;
  pattern: RegExp;
  enricher(match: RegExpExecArray, options: EnrichOptions): Promise<HTMLElement | null> | HTMLElement | null;
  onRender?(element: HTMLElement): void;
}

export const enrichers: Enricher[] = [];

const CONTENT_LINK = /@UUID\[([^#\]]+)(?:#[^\]]+)?](?:{([^}]+)})?/g;
const INLINE_ROLL = /\[\[(.*?]?)]](?!])(?:{([^}]+)})?/g;
const LINK_ICONS: Record<string, string> = { Actor: "user", Item: "suitcase", RollTable: "table-list", Scene: "map" };

async function replaceText(root: HTMLElement, pattern: RegExp, replacer: Replacer): Promise<void> {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const nodes: Text[] = [];
  while (walker.nextNode()) nodes.push(walker.currentNode as Text);
  for (const node of nodes) {
    for (const match of [...node.data.matchAll(pattern)].reverse()) {
      const replacement = await replacer(match);
      if (!replacement) continue;
      const matched = node.splitText(match.index);
      matched.splitText(match[0].length);
      matched.replaceWith(replacement);
    }
  }
}

async function contentLink([, uuid = "", label]: RegExpExecArray, relative?: Doc): Promise<HTMLElement> {
  const target = await host.fromUuid(uuid, { relative }).catch(() => null);
  if (!target) return h("a.content-link.broken", { "data-uuid": uuid }, icon("link-slash"), label ?? uuid);
  const data = { "data-link": true, "data-uuid": target.uuid, "data-id": target.id, "data-type": target.documentName };
  const glyph = icon(LINK_ICONS[target.documentName] ?? "book-open");
  return h("a.content-link", { draggable: "true", ...data }, glyph, label ?? target.name);
}

/** `[[1d6 + @bonus]]` is rolled at once. What is no formula stays text. */
async function immediateRoll(formula: string, label: string | undefined, data: unknown): Promise<HTMLElement | null> {
  if (!host.Roll.validate(formula)) return null;
  const roll = await host.Roll.create(
    formula,
    typeof data === "function" ? Reflect.apply(data, undefined, []) : data,
  ).evaluate();
  const text = label ? `${label}: ${roll.total}` : String(roll.total);
  return h("a.inline-roll.inline-result", { "data-tooltip-text": roll.formula }, icon("dice-d20"), text);
}

/** `[[/r 1d6]]` is rolled when it is clicked, with the data of whoever then speaks. */
async function inlineRoll([, command = "", label]: RegExpExecArray, data: unknown): Promise<HTMLElement | null> {
  if (!command.startsWith("/")) return immediateRoll(command, label, data);
  const formula = /^\/r(?:oll)?\s+(.+)/i.exec(command)?.[1];
  return formula ? h("a.inline-roll.roll", { "data-formula": formula }, icon("dice-d20"), label ?? formula) : null;
}

export class TextEditor {
  static get implementation(): typeof TextEditor {
    return TextEditor;
  }

  static async enrichHTML(content: string | null | undefined, options: EnrichOptions = {}): Promise<string> {
    const { secrets = false, documents = true, custom = true, rolls = true } = options;
    const root = withHTML("div", content ?? "");
    if (!secrets) for (const secret of root.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
    for (const secret of secrets ? root.querySelectorAll("section.secret") : []) {
      const block = h("secret-block");
      secret.replaceWith(block);
      block.append(secret);
    }
    if (documents) await replaceText(root, CONTENT_LINK, (match) => contentLink(match, options.relativeTo));
    for (const config of custom ? enrichers : []) {
      await replaceText(root, config.pattern, async (match) => {
        const element = await config.enricher(match, options);
        return element && config.id && config.onRender
          ? h("enriched-content", { enricher: config.id }, element)
          : element;
      });
    }
    if (rolls) await replaceText(root, INLINE_ROLL, (match) => inlineRoll(match, options.rollData));
    // The result is a string: listeners that an enricher added are lost, which is what `onRender` is for.
    return root.innerHTML;
  }

  static getDragEventData(event: DragEvent): Data {
    try {
      const data: unknown = JSON.parse(event.dataTransfer?.getData("text/plain") ?? "");
      return isPlainObject(data) ? data : {};
    } catch {
      return {};
    }
  }
}

class EnrichedContent extends HTMLElement {
  connectedCallback(): void {
    enrichers.find(({ id }) => id === this.getAttribute("enricher"))?.onRender?.(this);
  }
}

export async function openDocument(uuid: string): Promise<void> {
  const target = await host.fromUuid(uuid);
  if (!target) notifications.warn("That document no longer exists.");
  else if (target.documentName !== "JournalEntryPage") await target.sheet?.render({ force: true });
  else await target.parent?.sheet?.render({ force: true, pageId: target.id });
}

export function activateLinks(): void {
  customElements.define("enriched-content", EnrichedContent);
  addEventListener("click", (event) => {
    const uuid = closest(event, "a[data-link]")?.dataset.uuid;
    const formula = closest(event, "a.inline-roll")?.dataset.formula;
    if (uuid) void openDocument(uuid);
    if (formula) void host.ui.chat.processMessage(`/roll ${formula}`);
  });
  addEventListener("dragstart", (event) => {
    const link = closest(event, "a[data-link]");
    if (link) setDragData(event, { type: link.dataset.type, uuid: link.dataset.uuid });
  });
}
