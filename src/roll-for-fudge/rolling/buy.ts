// Buying a new skill on the card of the roll that earned it.
import { fold, sameName } from "../../common/rules/text.ts";
import { givenName, requireOwner } from "../../foundry/base/actors.ts";
import { refuse } from "../../foundry/base/refusal.ts";
import { requireCard } from "../../foundry/cards/card-model.ts";
import { cardRequest } from "../../foundry/cards/card-requests.ts";
import { withReceipt } from "../../foundry/cards/receipts.ts";
import { finishCards } from "../../foundry/cards/recovery.ts";
import { requireFudge } from "../data/actor.ts";
import { type FudgeSkill, isFudgeSkill } from "../data/skill.ts";
import { MAX_SKILL_NAME } from "../rules/price.ts";
import { type Obstacle, obstacleToBuying } from "../rules/purchase.ts";
import { lineageUnder } from "../rules/tree.ts";
import { FudgeCard, type ScoredSide } from "./fudge-card.ts";
import { balance } from "./ledger.ts";

export interface Purchase {
  name: string;
  /** By default the one who acted. */
  actor?: Actor.Implementation;
}

/** Why a side cannot buy now, if it cannot. The card shows the same reason that the relay gives. */
export function obstacleTo(card: FudgeCard, { character, offer, bought, skill }: ScoredSide): Obstacle | undefined {
  return obstacleToBuying({
    isSettled: card.isSettled,
    waitsForReveal: card.waitsForReveal,
    hasBought: bought !== "",
    isLastRoll: character?.system.lastRoll === card.id,
    hasSkill: character?.items.has(skill.id) ?? false,
    price: offer?.price ?? null,
    points: character?.system.points ?? 0,
  });
}

function requireSide(card: FudgeCard, uuid: string): ScoredSide {
  return card.standings.find(({ actor }) => actor === uuid) ?? refuse("FLEXEDGE.Fudge.Refusal.notOnCard");
}

function requireName(name: unknown): string {
  if (typeof name !== "string" || !fold(name)) refuse("FLEXEDGE.Fudge.Refusal.blank");
  if (name.trim().length > MAX_SKILL_NAME) refuse("FLEXEDGE.Fudge.Refusal.long", { max: MAX_SKILL_NAME });
  return name.trim();
}

const askToBuy = cardRequest(
  "fudge.buy",
  FudgeCard,
  { actor: "string", name: "string" },
  async (asked, request, sender, resumed) => {
    const before = requireSide(asked, request.actor);
    const character = before.character ?? refuse("FLEXEDGE.Refusal.gone", { name: before.name });
    requireOwner(character, sender);
    const name = requireName(request.name);
    // Points may still be owed on other cards, either way.
    await finishCards([character]);
    const card = asked.current;
    const side = requireSide(card, request.actor);
    const { name: actor, purchaseId, offer } = side;
    if (resumed && side.bought) return purchaseId;

    const obstacle = obstacleTo(card, side);
    const words = { actor, name: side.skill.name, price: offer?.price ?? 0, points: character.system.points };
    if (obstacle) refuse(`FLEXEDGE.Fudge.Obstacle.${obstacle}`, words);
    const namesake = character.system.skills.find((skill) => sameName(skill.name, name));
    if (namesake) refuse("FLEXEDGE.Fudge.Refusal.repeated", { actor, name: namesake.name });

    const lineage = lineageUnder(character.system.requireSkill(side.skill.id).system);
    // The receipt leads a GM who takes over to this card, should the skill be left unpaid.
    const receipt = withReceipt({ message: card.id, row: side.role, changes: card.revision, facts: {} });
    const skill = character.system.skillData(name, { level: offer?.level, lineage });
    const data = { ...skill, ...receipt, _id: purchaseId };
    await character.createEmbeddedDocuments("Item", [data], { keepId: true });
    if (!character.items.has(purchaseId)) refuse("FLEXEDGE.Refusal.notSaved", { name });
    await balance(card);
    return purchaseId;
  },
);

export async function buySkill(message: ChatMessage.Implementation, purchase: Purchase): Promise<FudgeSkill> {
  const card = requireCard(message, FudgeCard);
  const given = purchase.actor ?? null;
  const actor = given === null ? card.acting.actor : requireFudge(given).uuid;
  const id = await askToBuy(card, { actor, name: requireName(purchase.name) });
  const skill = requireSide(card, actor).character?.items.get(id);
  return isFudgeSkill(skill) ? skill : refuse("FLEXEDGE.Refusal.gone", { name: givenName(purchase) });
}
