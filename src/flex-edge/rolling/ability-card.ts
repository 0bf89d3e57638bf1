// An ability's text in chat: on a card of its own, or on the card of its roll.
import { findDocument } from "../../foundry/base/actors.ts";
import { t } from "../../foundry/base/i18n.ts";
import type { Reader } from "../../foundry/base/sight.ts";
import { inset, type Inset, template } from "../../foundry/base/templates.ts";
import { type CardHandler, CardModel } from "../../foundry/cards/card-model.ts";
import { group, text } from "../../foundry/data/fields.ts";
import { withFields } from "../../foundry/data/system-model.ts";
import type { Ability } from "../data/ability.ts";

declare module "../../foundry/cards/card-model.ts" {
  interface CardTypes {
    ability: AbilityCard;
  }
}

/** The ability as it was when it was used. Its name is blank on a test that used none. */
export const abilityCardFields = () => ({ ability: group({ uuid: text(), name: text(), img: text(), text: text() }) });

type AbilityFacts = AbilityCard["ability"];

/**
 * Paragraphs, lists and emphasis alone, and no secret. With no attribute left, a player's text can neither run
 * nor pass for one of the card's buttons.
 */
function safeHtml(node: Node): string {
  if (!(node instanceof Element)) return node instanceof Text ? foundry.utils.escapeHTML(node.data) : "";
  if (node.matches(".secret:not(.revealed), script, style")) return "";
  if (node.matches("br")) return "<br>";
  const inner = [...node.childNodes].map(safeHtml).join("");
  if (node.matches("p, ul, ol, li, b, strong, i, em")) return `<${node.localName}>${inner}</${node.localName}>`;
  return node.matches("h1, h2, h3, h4, h5, h6, td, th") ? `<p>${inner}</p>` : inner;
}

function sanitised(html: string): string {
  return safeHtml(new DOMParser().parseFromString(html, "text/html").body);
}

/** What a card stores of an ability. Every client gets every message, so secrets are left out here. */
export function abilityUsed({ uuid, name, img, system }: Ability): AbilityFacts {
  // Each reader draws the text, and would roll an inline `[[1d6]]` anew. It becomes a button.
  return { uuid, name, img: img ?? "", text: sanitised(system.description).replace(/\[\[(?!\/)/g, "[[/r ") };
}

/** A card's ability, unless its user is unseen: its name or its text would tell who that is. */
export function abilitySeenBy(card: CardModel & { ability: AbilityFacts }, reader: Reader): AbilityFacts | null {
  return card.ability.name && !card.speakerSeenBy(reader)?.unseen ? card.ability : null;
}

/** The text with its links made. It is stripped again, since a message's author can rewrite it. */
export function viewAbilityText(ability: AbilityFacts | null): Inset | null {
  if (!ability?.text) return null;
  // The item says whether a GM wrote a link, and so whether it acts in the GM's name.
  const options = { relativeTo: findDocument(ability.uuid, Item) ?? undefined, secrets: false, embeds: false };
  const enriching = foundry.applications.ux.TextEditor.implementation.enrichHTML(sanitised(ability.text), options);
  return inset({ template: template("flex-edge/rolling/ability-text"), context: enriching.then((html) => ({ html })) });
}

/** The card of an ability that makes no roll. */
export class AbilityCard extends withFields(CardModel, abilityCardFields) {
  override get summary(): string {
    return abilitySeenBy(this, null)?.name ?? t("FLEXEDGE.Ability.unseen");
  }
}

export const ABILITY_HANDLER: CardHandler<AbilityCard> = {
  view(card) {
    const seen = abilitySeenBy(card, game.user);
    return {
      template: template("flex-edge/rolling/ability-card"),
      context: { name: seen?.name ?? t("FLEXEDGE.Ability.unseen"), img: seen?.img, text: viewAbilityText(seen) },
      dependsOn: [card.speaker.unseen ? card.speaker.token : null],
    };
  },
  actions: {},
};
