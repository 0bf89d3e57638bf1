// Buying a new skill on the card of the roll that earned it.
import { fold, sameName } from "../../common/rules/text.ts";
import { requireOwner } from "../../foundry/base/actors.ts";
import { refuse, requireLength } from "../../foundry/base/refusal.ts";
import { findCard, requireCard } from "../../foundry/cards/card-model.ts";
import { registerFollowUp } from "../../foundry/log/follow-ups.ts";
import { originOf, record } from "../../foundry/log/log.ts";
import type { Change, NewEntry } from "../../foundry/log/rules/replay.ts";
import type { StoryEvent } from "../../foundry/log/rules/story.ts";
import { addToStory } from "../../foundry/log/story.ts";
import { type FudgeActor, requireFudge } from "../data/actor.ts";
import { type FudgeSkill, isFudgeSkill } from "../data/skill.ts";
import { readLadder } from "../rules/ladder.ts";
import { lineageUnder } from "../rules/tree.ts";
import { awardAll } from "./award.ts";
import { FudgeCard, type ScoredSide } from "./fudge-card.ts";

interface Purchase {
  name: string;
  /** By default the one who acted. */
  actor?: Actor.Implementation;
}

function requireSide(card: FudgeCard, uuid: string): ScoredSide {
  return card.standings.find(({ actor }) => actor === uuid) ?? refuse("FLEXEDGE.Fudge.Refusal.notOnCard");
}

function purchaseOn(card: FudgeCard, character: FudgeActor, name: string): NewEntry<"purchase"> {
  const side = requireSide(card, character.uuid);
  const { name: actor, skill, role, award, obstacle } = side;
  const { level = 0, price = 0 } = side.offer ?? {};
  const words = { actor, name: skill.name, price, points: character.system.points };
  if (obstacle) refuse(`FLEXEDGE.Fudge.Obstacle.${obstacle}`, words);
  const namesake = character.system.skills.find((held) => sameName(held.name, name));
  if (namesake) refuse("FLEXEDGE.Fudge.Refusal.repeated", { actor, name: namesake.name });

  const lineage = lineageUnder(character.system.requireSkill(skill.id).system);
  const origin = { ...originOf(card.parent), cause: side.purchaseCause, label: card[role].skill.name };
  // If the GM reopens the roll at the same moment, this undoes the purchase together with the roll's points.
  const follows = award?.status === "applied" ? award.entry.id : undefined;
  return { kind: "purchase", name, level, price, lineage, follows, ...origin };
}

export async function buySkill(message: ChatMessage.Implementation, purchase: Purchase): Promise<FudgeSkill> {
  const card = requireCard(message, FudgeCard);
  const given = purchase.actor ?? null;
  const side = requireSide(card, given === null ? card.acting.actor : requireFudge(given).uuid);
  const character = side.character ?? refuse("FLEXEDGE.Refusal.gone", { name: side.name });
  requireOwner(character);
  if (typeof purchase.name !== "string" || !fold(purchase.name)) refuse("FLEXEDGE.Fudge.Refusal.blank");
  const name = requireLength("name", purchase.name).trim();
  await awardAll(character);
  const isFirst = await record(character, () => [purchaseOn(requireCard(card.id, FudgeCard), character, name)]);
  const bought = character.system.replay.answer(side.purchaseCause) ?? refuse("FLEXEDGE.Refusal.stale");
  if (!isFirst) refuse("FLEXEDGE.Fudge.Obstacle.second", { actor: side.name });
  const skill = character.items.get(bought.entry.id);
  return isFudgeSkill(skill) ? skill : refuse("FLEXEDGE.Refusal.gone", { name });
}

/** The card keeps the skill's name for the exported chat log, and in case the character is deleted. */
async function copyToCard({ entry }: Change): Promise<void> {
  const card = findCard(entry.message ?? "", FudgeCard);
  const side = card?.standings.find(({ purchaseCause }) => purchaseCause === entry.cause);
  if (card && side && card[side.role].bought !== side.bought) await card.save({ [side.role]: { bought: side.bought } });
}

/** A new skill is told with the attempt that taught it, or else with the skill that was rolled. */
function tellPurchase({ entry: { name, level, label = "", message = "" } }: Change<unknown, "purchase">): StoryEvent {
  const attempt = findCard(message, FudgeCard)?.promptSeenBy(null) ?? "";
  const tag = `FLEXEDGE.Ladder.${readLadder(level).rung}`;
  return { kind: "bought", words: { what: name, from: label, by: attempt }, tag };
}

export function registerBuying(): void {
  addToStory("purchase", tellPurchase);
  registerFollowUp({ name: "boughtCopy", kinds: ["purchase"], when: "byGM", run: copyToCard, reverse: copyToCard });
}
