import { findFighter, isFighter } from "../../flex-edge/data/fighter.ts";
import { vehiclesOf } from "../../flex-edge/data/vehicle.ts";
import { statusOf } from "../../flex-edge/hits/hit-card.ts";
import { STAKE, TestCard } from "../../flex-edge/test/test-card.ts";
import { skillName } from "../../flex-edge/test/test-words.ts";
import { owns } from "../../foundry/base/actors.ts";
import { counted, t } from "../../foundry/base/i18n.ts";
import { template } from "../../foundry/base/templates.ts";
import type { CardHandler } from "../../foundry/cards/card-model.ts";
import { isUnfolded, toggleFold } from "../../foundry/cards/card-view.ts";
import { isRolling } from "../../foundry/cards/dice.ts";
import type { Line } from "../../foundry/cards/questions.ts";
import { isFudge } from "../../roll-for-fudge/data/actor.ts";
import { ladderName } from "../../roll-for-fudge/data/skill.ts";
import { answerCall, answerForGM, grantRoll, harmCause, unanswered, waitingOnGM } from "./answering.ts";
import {
  type Callable,
  type CallCard,
  type Called,
  findCalled,
  isDead,
  type Result,
  scoreOf,
  stakesInWords,
} from "./call-card.ts";
import { answerChoices, findSkill } from "./skill-choices.ts";

/** The harm's row is on the answer's own card. Once that is deleted, the log still says whether it was taken. */
function harmInWords(card: CallCard, actor: string, result: Result): string | undefined {
  const answer = card.answerOf(actor);
  if (answer instanceof TestCard) {
    const row = answer.rowsSeenBy(game.user).find(({ source }) => source === STAKE);
    return row && statusOf(answer, row);
  }
  const log = findFighter(actor)?.system.replay;
  const hit = log?.answer<"hit">(harmCause(actor, result))?.entry;
  if (hit) return counted(`FLEXEDGE.Hit.settled.${hit.defence}`, hit.damage);
  const isOwed = log && card.lastEntry(actor) && result.state === "failed" && card.damage > 0;
  return isOwed ? t("FLEXEDGE.Call.notTaken") : undefined;
}

function viewResult(card: CallCard, { actor, fudge }: Called, result: Result) {
  const status = harmInWords(card, actor, result);
  return {
    skill: skillName(result),
    score: scoreOf(result),
    situation: !fudge && result.situation !== card.situation && result.situation,
    harm: status && t("FLEXEDGE.Call.harm", { status }),
  };
}

function viewChoices(card: CallCard, uuid: string) {
  const actor = findCalled(uuid);
  if (!actor?.isOwner) return {};
  return {
    choices: answerChoices(actor, card),
    suggested: findSkill(actor, card.skill)?.id,
    // The GM's buttons stay folded away while a player is there to answer.
    folded: game.user.isGM && game.users.some((user) => user.active && !user.isGM && owns(user, actor)),
  };
}

/** Plain data, so that a card that has nothing new to show is not drawn again. */
function viewRow(card: CallCard, row: Called) {
  const { result, state, actor, name, img } = row;
  if (result && isRolling(result.card)) return { actor, name, img, state: "rolling" };
  const more = result ? viewResult(card, row, result) : state === "waiting" && viewChoices(card, actor);
  const called = game.user.isGM && state !== "waiting" && state !== "rolling" && findCalled(actor);
  const again = called && !isDead(called) && { answer: card.resultOf(actor)?.card ?? "" };
  return { actor, name, img, state, again, ...more };
}

function dependenciesOf(
  card: CallCard,
  { actor: uuid, token }: CallCard["called"][number],
): (Actor.Implementation | string)[] {
  const actor = findCalled(uuid);
  const vehicles = isFighter(actor) && actor.isOwner && card.unansweredState(uuid) ? vehiclesOf(actor) : [];
  const answer = card.answerId(uuid);
  return [actor ?? uuid, token, ...vehicles, ...(answer ? [`ChatMessage.${answer}`] : [])];
}

function lineOf(card: CallCard, actor: Callable): Line {
  const terms = isFudge(actor)
    ? [t("FLEXEDGE.Call.against", { level: ladderName(card.level) })]
    : [card.situation !== "normal" && t(`FLEXEDGE.Call.situation.${card.situation}`), ...stakesInWords(card)];
  const suggested = findSkill(actor, card.skill)?.id;
  return {
    text: [card.prompt || t("FLEXEDGE.Call.heading"), ...terms].filter(Boolean).join(" · "),
    choices: answerChoices(actor, card).map(({ id, name, chance, vehicle }) => ({
      label: vehicle ? `${name} · ${t("FLEXEDGE.Card.aboard", { name: vehicle.name })}` : name,
      note: chance,
      suggested: id === suggested,
      action: "answer",
      data: { actor: actor.uuid, skill: id, vehicle: vehicle?.uuid ?? "" },
    })),
  };
}

export const CALL_HANDLER: CardHandler<CallCard> = {
  view(card) {
    const called = card.calledSeenBy(game.user);
    const tally = (...states: Called["state"][]): number => called.filter(({ state }) => states.includes(state)).length;
    const count = called.length - tally("gone", "dead");
    const hasLanded = !called.some(({ result }) => result && isRolling(result.card));
    const winners = hasLanded ? called.filter(({ most }) => most) : [];
    const most = t(winners.length > 1 ? "FLEXEDGE.Call.tied" : "FLEXEDGE.Call.most");
    const mine = game.user.isGM ? waitingOnGM(card).length : 0;
    const isFudgeOnly = called.length > 0 && called.every(({ fudge }) => fudge);
    const context = {
      prompt: card.prompt,
      skill: card.skill,
      situation: !isFudgeOnly && card.situation,
      level: called.some(({ fudge }) => fudge) && ladderName(card.level),
      needs: card.needs,
      harms:
        card.damage > 0 && counted(card.direct ? "FLEXEDGE.Call.harmsDirectly" : "FLEXEDGE.Call.harms", card.damage),
      rows: called.map((row) => ({ ...viewRow(card, row), most: winners.includes(row) && most })),
      mayUnfold: called.some(({ actor, fudge, state }) => !fudge && state === "waiting" && findCalled(actor)?.isOwner),
      unfolded: isUnfolded(card),
      mine: mine > 1 && mine,
      tally: hasLanded && count > 1 && tally("passed", "failed") === count && { passed: tally("passed"), count },
    };
    const dependsOn = card.called.flatMap((each) => dependenciesOf(card, each));
    return { template: template("tools/calls/call-card"), context, dependsOn };
  },

  waiting: (card) => ({
    questions: unanswered(card).map((actor) => ({
      actor,
      cause: card.id,
      asksUser: actor.isOwner && card.canRead(game.user),
      line: () => lineOf(card, actor),
    })),
    dependsOn: card.called.flatMap((each) => (card.storedResult(each.actor) ? [] : dependenciesOf(card, each))),
  }),

  actions: {
    answer: answerCall,
    answerForGM,
    fold: toggleFold,
    again: (card, { actor = "", answer = "" }) => grantRoll(card, { actor, answer }),
  },
};
