// Answering a call. The answer is its roller's own roll, so their chat mode, dice and corrections all apply.
import { type Fighter, findFighter } from "../../flex-edge/data/fighter.ts";
import type { Purpose } from "../../flex-edge/extension-points/config.ts";
import { requireSituation, rollTest, type TestContext } from "../../flex-edge/rolling/roll-test.ts";
import { TestCard } from "../../flex-edge/rolling/test-card.ts";
import type { Situation } from "../../flex-edge/rules/pool.ts";
import { findDocument, requireOwner } from "../../foundry/base/actors.ts";
import { chatBoxMode } from "../../foundry/base/generation.ts";
import { t } from "../../foundry/base/i18n.ts";
import { refuse } from "../../foundry/base/refusal.ts";
import { sightOf } from "../../foundry/base/sight.ts";
import { findCard, requireGM } from "../../foundry/cards/card-model.ts";
import { recallLook } from "../../foundry/cards/looks.ts";
import { inTurn } from "../../foundry/cards/turns.ts";
import { write } from "../../foundry/data/system-model.ts";
import { asWriter } from "../../foundry/relay/relay.ts";
import { findFudge, type FudgeActor, isFudge } from "../../roll-for-fudge/data/actor.ts";
import { FudgeCard } from "../../roll-for-fudge/rolling/fudge-card.ts";
import { rollFudge } from "../../roll-for-fudge/rolling/roll-fudge.ts";
import { CallCard, type Stakes } from "./call-card.ts";
import { findSkill } from "./skill-choices.ts";

export function findCalled(uuid: string): Fighter | FudgeActor | null {
  return findFighter(uuid) ?? findFudge(uuid);
}

/** The call that a card answers, if it is still in the log. */
function callAnsweredBy(card: unknown): CallCard | null {
  const uuid = card instanceof TestCard ? card.purpose.uuid : card instanceof FudgeCard && card.askedBy;
  const call = uuid && findDocument(uuid, ChatMessage)?.system;
  return call instanceof CallCard ? call : null;
}

/** The call only shows its answers, and a test settles its own stakes. */
export const CALL_PURPOSE: Purpose = {
  label(test) {
    const { situation = test.situation } = callAnsweredBy(test) ?? {};
    const asked = situation === test.situation ? [] : t(`FLEXEDGE.Call.asked.${situation}`);
    return [test.purpose.name || t("FLEXEDGE.Call.answer"), asked].flat().join(" · ");
  },
  async apply() {},
  isApplied: () => false,
  reserved: true,
};

/** What `rollTest` needs to know of a test's stakes. */
export function atStake({ needs, damage, direct }: Stakes): TestContext {
  return { needs, ...(damage > 0 && { stake: { damage, direct } }) };
}

function roll(card: CallCard, actor: Fighter | FudgeActor, choice: DOMStringMap): Promise<unknown> {
  const id = card.answerId(actor.uuid);
  const skill = choice.skill || null;
  // A public answer would tell the table that someone unseen was called.
  const isSecret = sightOf(actor, null).unseen && !actor.hasPlayerOwner && chatBoxMode() === "public";
  const mode = isSecret ? "gm" : undefined;
  const { uuid, author } = card.parent;
  if (isFudge(actor)) {
    const options = { skill, opposition: card.level, prompt: card.prompt, mode } as const;
    return rollFudge(actor, options, { id, setBy: author?.name, askedBy: uuid });
  }
  const situation = requireSituation((choice.situation as Situation | undefined) ?? card.situation);
  const vehicle = choice.vehicle ? (findFighter(choice.vehicle) ?? refuse("FLEXEDGE.Refusal.stale")) : null;
  const purpose = { kind: "call", uuid, name: card.prompt };
  return rollTest(actor, { skill, vehicle, situation, purpose, mode }, { id, ...atStake(card) });
}

/** False, with nothing rolled, if the actor has answered or someone else is answering for it. */
async function answerOnce(card: CallCard, actor: Fighter | FudgeActor, choice: DOMStringMap): Promise<boolean> {
  return !card.answerOf(actor.uuid) && inTurn(card.answerId(actor.uuid), () => roll(card, actor, choice));
}

/** `skill` is an item's id, or blank for no skill. `vehicle` is a UUID, or blank on foot. */
export async function answerCall(card: CallCard, { actor: uuid = "", ...choice }: DOMStringMap): Promise<void> {
  const called = card.called.find(({ actor }) => actor === uuid) ?? refuse("FLEXEDGE.Refusal.malformed");
  const { name } = recallLook(uuid, called);
  const actor = findCalled(uuid) ?? refuse("FLEXEDGE.Refusal.gone", { name });
  requireOwner(actor);
  if (!(await answerOnce(card, actor, choice))) refuse("FLEXEDGE.Call.answered", { name });
}

export function unanswered(card: CallCard): (Fighter | FudgeActor)[] {
  return card.called.flatMap(({ actor }) => (!card.answerOf(actor) && findCalled(actor)) || []);
}

/** Those who have yet to answer and have no player. */
export function waitingOnGM(card: CallCard): (Fighter | FudgeActor)[] {
  return unanswered(card).filter(({ hasPlayerOwner }) => !hasPlayerOwner);
}

/** Each rolls the suggested skill if it has it, and otherwise its level or its first Fudge skill. */
export async function answerForGM(card: CallCard): Promise<void> {
  requireGM();
  for (const actor of waitingOnGM(card))
    await answerOnce(card, actor, { skill: findSkill(actor, card.skill)?.id ?? "" });
}

/** A call's stored line takes in the results with the last answer, in one write, and then follows any correction. */
export function storeResults({ system }: ChatMessage.Implementation): void {
  const call = callAnsweredBy(system);
  if (!call) return;
  asWriter(async () => {
    const card = findCard(call.id, CallCard);
    if (!card || unanswered(card).length > 0 || card.storedLine === card.parent.content) return;
    await write(card.parent, { content: card.storedLine });
  });
}
