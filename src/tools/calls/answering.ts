// Answering a call. An answer is an ordinary roll by whoever clicks, so their chat mode, dice and corrections all apply.
import { findFighter, isFighter, requireAlive } from "../../flex-edge/data/fighter.ts";
import type { Purpose } from "../../flex-edge/extension-points/config.ts";
import { causeOf } from "../../flex-edge/hits/hit-card.ts";
import type { Situation } from "../../flex-edge/rules/pool.ts";
import { requireSituation, rollTest, type TestContext } from "../../flex-edge/test/roll-test.ts";
import { STAKE, TestCard } from "../../flex-edge/test/test-card.ts";
import { findDocument, requireOwner } from "../../foundry/base/actors.ts";
import { chatBoxMode, type Mode } from "../../foundry/base/generation.ts";
import { t } from "../../foundry/base/i18n.ts";
import { attempt, refuse } from "../../foundry/base/refusal.ts";
import { appearanceFor } from "../../foundry/base/sight.ts";
import { storedAppearance } from "../../foundry/cards/appearances.ts";
import { findCard, requireGM } from "../../foundry/cards/card-model.ts";
import { cardRequest } from "../../foundry/cards/card-requests.ts";
import { followUp, followUpAsGM, registerFollowUp } from "../../foundry/log/follow-ups.ts";
import { onLogged, record } from "../../foundry/log/log.ts";
import { asWriter, onTakeover } from "../../foundry/relay/relay.ts";
import { isFudge } from "../../roll-for-fudge/data/actor.ts";
import { FudgeCard } from "../../roll-for-fudge/rolling/fudge-card.ts";
import { rollFudge } from "../../roll-for-fudge/rolling/roll-fudge.ts";
import { type Answer, type Callable, CallCard, findCalled, type Result, resultOn, type Stakes } from "./call-card.ts";
import { findSkill } from "./skill-choices.ts";

/** The call that a card answers, unless that call has been deleted. */
function callAnsweredBy(card: unknown): CallCard | null {
  const uuid = card instanceof TestCard ? card.purpose.uuid : card instanceof FudgeCard && card.askedBy;
  const call = uuid && findDocument(uuid, ChatMessage)?.system;
  return call instanceof CallCard ? call : null;
}

/** Whether the GM has granted another roll in place of this one. */
function isReplaced(call: CallCard, { actor, id }: TestCard): boolean {
  const result = call.storedResult(actor);
  return result ? result.card !== id : call.unansweredState(actor) === "waiting";
}

/** There is nothing to apply: the call only shows its answers, and each answer deals its own harm. */
export const CALL_PURPOSE: Purpose = {
  label(test) {
    const call = callAnsweredBy(test);
    const { situation = test.situation } = call ?? {};
    const asked = situation === test.situation ? [] : t(`FLEXEDGE.Call.asked.${situation}`);
    const replaced = call && isReplaced(call, test) ? t("FLEXEDGE.Call.replaced") : [];
    return [test.purpose.name || t("FLEXEDGE.Call.answer"), asked, replaced].flat().join(" · ");
  },
  async apply() {},
  isApplied: () => false,
  reserved: true,
};

/** What `rollTest` needs to know of a test's stakes. */
export function atStake({ needs, damage, direct }: Stakes): TestContext {
  return { needs, ...(damage > 0 && { stake: { damage, direct } }) };
}

function roll(card: CallCard, actor: Callable, choice: DOMStringMap, id: string, mode: Mode): Promise<unknown> {
  const skill = choice.skill || null;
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

/** Claims the answer in the actor's log, and then rolls. Resolves to false, with no roll, if someone else was first. */
async function answerOnce(card: CallCard, actor: Callable, choice: DOMStringMap): Promise<boolean> {
  // A public answer would tell the table that a hidden token was called.
  const isSecret = appearanceFor(actor, null).unseen && !actor.hasPlayerOwner && chatBoxMode() === "public";
  const mode = isSecret ? "gm" : chatBoxMode();
  const id = foundry.utils.randomID();
  let isWaiting = false;
  const isFirst = await record(actor, () => {
    isWaiting = card.current.unansweredState(actor.uuid) === "waiting";
    return isWaiting ? [{ kind: "answer", cause: card.id, message: id }] : [];
  });
  if (!isWaiting || !isFirst) return false;
  try {
    await roll(card, actor, choice, id, mode);
  } finally {
    // If the roll was refused or cancelled, the follow-up undoes the claim.
    await followUp(actor, id);
  }
  return true;
}

function requireCalled(card: CallCard, uuid: string): { actor: Callable; name: string } {
  const called = card.called.find(({ actor }) => actor === uuid) ?? refuse("FLEXEDGE.Refusal.malformed");
  const { name } = storedAppearance(uuid, called);
  return { actor: findCalled(uuid) ?? refuse("FLEXEDGE.Refusal.gone", { name }), name };
}

/** `skill` is an item's id, or blank for no skill. `vehicle` is a UUID, or blank on foot. */
export async function answerCall(card: CallCard, { actor: uuid = "", ...choice }: DOMStringMap): Promise<void> {
  const { actor, name } = requireCalled(card, uuid);
  requireOwner(actor);
  if (isFighter(actor)) requireAlive(actor);
  if (!(await answerOnce(card, actor, choice))) refuse("FLEXEDGE.Call.answered", { name });
}

export function unanswered(card: CallCard): Callable[] {
  return card.called.flatMap(({ actor }) => (card.unansweredState(actor) === "waiting" && findCalled(actor)) || []);
}

/** Those who have yet to answer and have no player. */
export function waitingOnGM(card: CallCard): Callable[] {
  return unanswered(card).filter(({ hasPlayerOwner }) => !hasPlayerOwner);
}

/** Each rolls the suggested skill if it has it, and otherwise its level or its first Fudge skill. */
export async function answerForGM(card: CallCard): Promise<void> {
  requireGM();
  for (const actor of waitingOnGM(card))
    await answerOnce(card, actor, { skill: findSkill(actor, card.skill)?.id ?? "" });
}

/** The cause under which a failed answer's harm is logged. */
export function harmCause(actor: string, { card }: Result): string {
  return causeOf(card, { source: STAKE, target: actor });
}

/** Whether a failure may have done harm that is too old to undo, because the actor's log has been folded since. */
function hasFoldedHarm(card: CallCard, { uuid, system: { replay } }: Callable, result: Result): boolean {
  const answer = card.answerOf(uuid);
  if (answer instanceof TestCard) return answer.rowsOf(STAKE).some(({ outcome, change }) => outcome && !change);
  const isFolded = !card.lastEntry(uuid) && !replay.lastAnswer(harmCause(uuid, result));
  return isFolded && result.state === "failed" && card.damage > 0 && result.totals.length === 0;
}

/** Lets an actor roll again. `answer` is the id of the card that the GM saw, so that a late click spares a newer one. */
export const grantRoll = cardRequest(
  "call.again",
  CallCard,
  { actor: "string", answer: "string" },
  async (card, { actor: uuid, answer: seen }, sender) => {
    requireGM(sender);
    const { actor, name } = requireCalled(card, uuid);
    const [result, answer] = [card.resultOf(uuid), card.answerOf(uuid)];
    if ((result?.card ?? "") !== seen) refuse("FLEXEDGE.Refusal.stale");
    if (result && hasFoldedHarm(card, actor, result)) refuse("FLEXEDGE.Refusal.tooOld", { name });
    // Once its harm is undone, the old card would otherwise offer that harm again.
    if (answer instanceof TestCard && answer.stake.damage > 0) await answer.save({ stake: { damage: 0 } });
    const causes = result ? [card.id, harmCause(uuid, result)] : [card.id];
    await record(actor, () =>
      causes.flatMap((cause) => {
        const target = actor.system.replay.answer(cause)?.entry.id;
        return target ? { kind: "undo" as const, target } : [];
      }),
    );
    await followUpAsGM(actor);
    const { position } = actor.system.replay;
    const { called, answers } = card.current;
    await card.current.save({
      called: called.map((each) => (each.actor === uuid ? { ...each, position } : each)),
      answers: answers.filter((each) => each.actor !== uuid),
    });
  },
);

/** Compares the fields that the first result has, whatever the order of their keys. */
function isSame(result: Result, other?: Result): boolean {
  const keys = [...Object.keys(result), ...Object.keys(result.skill)];
  return JSON.stringify(result, keys) === JSON.stringify(other, keys);
}

/** Logs the result of an answer that this tab has just posted, corrected, revealed or deleted. */
function logResult({ system: answer }: ChatMessage.Implementation, userId: string): void {
  const call = callAnsweredBy(answer);
  const actor = call && findCalled((answer as Answer).speaker.actor);
  if (!call || !actor?.isOwner || userId !== game.user.id) return;
  const result = resultOn(answer as Answer, null);
  void attempt(() =>
    record(actor, () => {
      const { current } = call;
      const isNews = current.answerId(actor.uuid) === result.card && !isSame(result, current.storedResult(actor.uuid));
      return isNews ? [{ kind: "answer", id: foundry.utils.randomID(), cause: call.id, result }] : [];
    }),
  );
}

/** Copies the results onto a call, so that they outlast a fold of the log. Saving also renews the call's summary. */
async function copyResults(id: string): Promise<void> {
  const card = findCard(id, CallCard);
  if (!card) return;
  const answers = card.called.flatMap(({ actor }) => {
    const result = card.storedResult(actor);
    return result ? { ...result, actor } : [];
  });
  const isCopied =
    answers.length === card.answers.length && answers.every((each, at) => isSame(each, card.answers[at]));
  if (!isCopied) await card.save({ answers });
}

export function registerAnswers(): void {
  // A claim whose card was posted is replaced by its result, so only a claim with no card needs a follow-up.
  registerFollowUp({
    name: "answerPosted",
    kinds: ["answer"],
    when: "later",
    isNeeded: ({ entry: { message } }) => message !== undefined && !game.messages.has(message),
    run: ({ entry }, actor) => record(actor, [{ kind: "undo", target: entry.id }]),
  });
  Hooks.on("createChatMessage", (message, _options, userId) => logResult(message, userId));
  Hooks.on("updateChatMessage", (message, _changes, _options, userId) => logResult(message, userId));
  Hooks.on("deleteChatMessage", (message, _options, userId) => logResult(message, userId));
  onLogged.push((_actor, { changes }) => {
    const call = changes.find(({ entry }) => entry.kind === "answer" && entry.result)?.entry.cause;
    if (call) asWriter(() => copyResults(call));
  });
  onTakeover(async () => {
    for (const { id } of game.messages.contents) await copyResults(id);
  });
}
