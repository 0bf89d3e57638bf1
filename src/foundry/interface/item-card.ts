// An item's text on a card, and the card that shows an item to the table.
import { LINK } from "../../common/rules/words.ts";
import { findDocument, givenName } from "../base/actors.ts";
import { isRepeat } from "../base/controls.ts";
import { t } from "../base/i18n.ts";
import { attempt, refuse } from "../base/refusal.ts";
import { inset, template } from "../base/templates.ts";
import { type CardHandler, CardModel } from "../cards/card-model.ts";
import { postCard } from "../cards/post.ts";
import { flag, group, keyed, text } from "../data/fields.ts";
import { ItemModel } from "../data/item-model.ts";
import { withFields } from "../data/system-model.ts";
import { type ParsedCommand, readLink } from "./commands.ts";
import { authorshipOf } from "./link-authority.ts";

declare module "../cards/card-model.ts" {
  interface CardTypes {
    item: ItemCard;
  }
}

/**
 * Keeps paragraphs, lists and emphasis, and drops secrets. With no attributes left, a player's text can neither run
 * code nor imitate one of the card's buttons.
 */
function safeHtml(node: Node): string {
  if (!(node instanceof Element)) return node instanceof Text ? foundry.utils.escapeHTML(node.data) : "";
  if (node.matches(".secret:not(.revealed), script, style")) return "";
  if (node.matches("br")) return "<br>";
  const inner = [...node.childNodes].map(safeHtml).join("");
  if (node.matches("p, ul, ol, li, b, strong, i, em")) return `<${node.localName}>${inner}</${node.localName}>`;
  return node.matches("h1, h2, h3, h4, h5, h6, td, th") ? `<p>${inner}</p>` : inner;
}

export function plainText(html: string): string {
  return new DOMParser().parseFromString(html, "text/html").body.textContent ?? "";
}

/** What a card may store of a description. Every client gets every message, so secrets are left out here. */
export function publicText(html: string): string {
  // Each viewer would roll an inline `[[1d6]]` again, so it becomes a button.
  return safeHtml(new DOMParser().parseFromString(html, "text/html").body).replace(/\[\[(?!\/)/g, "[[/r ");
}

/**
 * Draws a card's stored text. It is cleaned again, since a message's author can rewrite it. Links that are not
 * `isLive` become words, and the others act with the authority of whoever wrote `item`.
 */
export function viewText(text: string, isLive: (link: Partial<ParsedCommand>) => boolean, item?: Item.Implementation) {
  const linked = publicText(text).replace(LINK, (whole, written: string, label?: string) => {
    const link = readLink(plainText(written));
    if (!link || isLive(link)) return whole;
    return `<span class="fe-link-text">${label ?? foundry.utils.escapeHTML(link.label)}</span>`;
  });
  const options = { secrets: false, embeds: false, relativeTo: item };
  const enriching = foundry.applications.ux.TextEditor.implementation.enrichHTML(linked, options);
  return inset({ template: template("foundry/card-text"), context: enriching.then((html) => ({ html })) });
}

const itemCardFields = () => ({
  /** The item as it was shown. `text` is its description without secrets, and `system` its other fields. */
  item: group({ uuid: text(), type: text(), name: text(), img: text(), text: text(), system: keyed<unknown>() }),
  /** A player wrote its links, so they never act in the GM's name, even if a GM shows it. */
  linksByPlayer: flag(),
});

/** The card of an item that was shown to the table. */
export class ItemCard extends withFields(CardModel, itemCardFields) {
  override get summary(): string {
    return this.item.name;
  }
}

export const ITEM_HANDLER: CardHandler<ItemCard> = {
  view({ item: { uuid, type, name, img, text, system } }) {
    // An unsaved copy describes itself in this user's language.
    const copy = new Item.implementation({ name, type, system } as Item.CreateData).system as ItemModel;
    const traits = [t(`TYPES.Item.${type}`), ...copy.traits].join(" · ");
    const original = (findDocument(uuid, Item) as Item.Implementation | null) ?? undefined;
    const context = { name, img, traits, text: text && viewText(text, () => copy.hasLiveLinks, original) };
    return { template: template("foundry/item-card"), context, dependsOn: [uuid] };
  },
  actions: {},
};

/** Posts an item's name, picture, numbers and description for everyone, whatever the chat box's mode. */
export async function showItem(item?: Item.Implementation): Promise<ChatMessage.Implementation> {
  if (!(item instanceof Item && item.system instanceof ItemModel && "description" in item.system))
    refuse("FLEXEDGE.Show.notShowable", { name: givenName(item) });
  const { uuid, type, name, img, actor } = item;
  if (!item.isOwner) refuse("FLEXEDGE.Refusal.notOwner", { name });
  const { description, ...system } = item.toObject().system as { description: string };
  const shown = { uuid: uuid ?? "", type, name, img: img ?? "", text: publicText(description), system };
  return postCard({ type: "item", system: { item: shown, ...authorshipOf(item) }, speaker: item.pack ? null : actor });
}

/** The action of the `show-item` partial, on an item's sheet or in a row of an actor's. */
export async function showClicked(
  this: { document: Actor.Implementation | Item.Implementation },
  event: PointerEvent,
  button: HTMLElement,
): Promise<void> {
  const { document } = this;
  const id = button.closest<HTMLElement>("[data-item-id]")?.dataset.itemId ?? "";
  if (!isRepeat(event)) await attempt(() => showItem("items" in document ? document.items.get(id) : document));
}
