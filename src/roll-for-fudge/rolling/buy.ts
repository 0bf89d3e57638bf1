// Buying a new skill on the card of the roll that earned it.
import { fold, sameName } from "../../common/rules/text.ts";
import { givenName, requireOwner } from "../../foundry/base/actors.ts";
import { refuse } from "../../foundry/base/refusal.ts";
import { requireCard } from "../../foundry/cards/card-model.ts";
import { cardRequest } from "../../foundry/cards/card-requests.ts";
import { requireFudge } from "../data/actor.ts";
import { type FudgeSkill, isFudgeSkill } from "../data/skill.ts";
import { MAX_SKILL_NAME } from "../rules/price.ts";
import { lineageUnder } from "../rules/tree.ts";
import { FudgeCard, type Standing } from "./fudge-card.ts";
import { balance, balanceAll } from "./ledger.ts";

export interface Purchase {
  name: string;
  /** By default the one who acted. */
  actor?: Actor.Implementation;
}

type Obstacle = "unsettled" | "hidden" | "second" | "old" | "legendary" | "lostSkill" | "points";

/** Why a side cannot buy now, if it cannot. The card shows the same reason that the relay gives. */
export function obstacleTo(card: FudgeCard, side: Standing): Obstacle | undefined {
  const { character, offer } = side;
  if (!card.isSettled) return "unsettled";
  if (card.waitsForReveal) return "hidden";
  if (side.bought) return "second";
  if (character?.system.lastRoll !== card.id) return "old";
  if (!offer) return "legendary";
  if (!character.items.has(side.skill.id)) return "lostSkill";
  return missingPoints(side) > 0 ? "points" : undefined;
}

export function missingPoints({ offer, character }: Standing): number {
  return (offer?.price ?? 0) - (character?.system.points ?? 0);
}

function requireSide(card: FudgeCard, uuid: string): Standing {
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
  async (asked, request, sender) => {
    const before = requireSide(asked, request.actor);
    const character = before.character ?? refuse("FLEXEDGE.Refusal.gone", { name: before.name });
    requireOwner(character, sender);
    const name = requireName(request.name);
    // Points may still be owed on other cards, either way.
    await balanceAll();
    const card = await balance(asked);
    const side = requireSide(card, request.actor);
    const { name: actor, purchaseId, offer } = side;
    const isRetry = side.bought && !before.bought;
    if (isRetry) return purchaseId;

    const obstacle = obstacleTo(card, side);
    const words = { actor, name: side.skill.name, price: offer?.price ?? 0, points: character.system.points };
    if (obstacle) refuse(`FLEXEDGE.Fudge.Obstacle.${obstacle}`, words);
    const namesake = character.system.skills.find((skill) => sameName(skill.name, name));
    if (namesake) refuse("FLEXEDGE.Fudge.Refusal.repeated", { actor, name: namesake.name });

    const lineage = lineageUnder(character.system.requireSkill(side.skill.id).system);
    const data = { ...character.system.skillData(name, { level: offer?.level, lineage }), _id: purchaseId };
    await character.createEmbeddedDocuments("Item", [data], { keepId: true });
    if (!character.items.has(purchaseId)) refuse("FLEXEDGE.Refusal.notSaved", { name });
    await balance(card);
    return purchaseId;
  },
);

export async function buySkill(message: ChatMessage.Implementation, purchase?: Purchase | null): Promise<FudgeSkill> {
  const card = requireCard(message, FudgeCard);
  const given = purchase?.actor ?? null;
  const actor = given === null ? card.acting.actor : requireFudge(given).uuid;
  const id = await askToBuy(card, { actor, name: requireName(purchase?.name) });
  const skill = requireSide(card, actor).character?.items.get(id);
  return isFudgeSkill(skill) ? skill : refuse("FLEXEDGE.Refusal.gone", { name: givenName(purchase) });
}
