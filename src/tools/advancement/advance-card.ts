import type { Character } from "../../flex-edge/data/character.ts";
import type { Skill } from "../../flex-edge/data/skill.ts";
import { MIN_RANK } from "../../flex-edge/rules/pool.ts";
import { nameOf } from "../../foundry/base/actors.ts";
import { listed, t } from "../../foundry/base/i18n.ts";
import { template } from "../../foundry/base/templates.ts";
import { type CardHandler, CardModel } from "../../foundry/cards/card-model.ts";
import { postCard } from "../../foundry/cards/post.ts";
import { count, listOf, text } from "../../foundry/data/fields.ts";
import { withFields } from "../../foundry/data/system-model.ts";

declare module "../../foundry/cards/card-model.ts" {
  interface CardTypes {
    advance: AdvanceCard;
  }
}

const advanceCardFields = () => ({ names: listOf(text()), skill: text(), rank: count() });

/** Records an advance: who was awarded one or, with a skill, what it was spent on. */
export class AdvanceCard extends withFields(CardModel, advanceCardFields) {
  override get summary(): string {
    const { names, skill, rank } = this;
    const kind = skill ? (rank > MIN_RANK ? "raised" : "learnt") : "awarded";
    return t(`FLEXEDGE.Advance.line.${kind}`, { name: listed(names), skill, rank });
  }
}

export const ADVANCE_HANDLER: CardHandler<AdvanceCard> = {
  view: (card) => ({ template: template("tools/advancement/advance-card"), context: { line: card.summary } }),
  actions: {},
};

export async function postAdvance(characters: Character[], skill?: Skill, id?: string): Promise<void> {
  const system = {
    names: characters.map((character) => nameOf(character, null)),
    skill: skill?.name ?? "",
    rank: skill?.system.rank ?? 0,
  };
  await postCard({ type: "advance", system, speaker: skill?.actor, id });
}
