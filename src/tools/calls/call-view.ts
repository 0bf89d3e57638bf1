import { type Fighter, isFighter } from "../../flex-edge/data/fighter.ts";
import { vehiclesOf } from "../../flex-edge/data/vehicle.ts";
import { statusOf } from "../../flex-edge/hits/hit-card.ts";
import { STAKE, TestCard } from "../../flex-edge/rolling/test-card.ts";
import { skillName } from "../../flex-edge/rolling/test-words.ts";
import { owns } from "../../foundry/base/actors.ts";
import { counted, t } from "../../foundry/base/i18n.ts";
import { template } from "../../foundry/base/templates.ts";
import type { CardHandler } from "../../foundry/cards/card-model.ts";
import { isRolling } from "../../foundry/cards/dice.ts";
import { isUnfolded, toggleFold } from "../../foundry/cards/fold.ts";
import type { Line } from "../../foundry/cards/questions.ts";
import { type FudgeActor, isFudge } from "../../roll-for-fudge/data/actor.ts";
import { ladderName } from "../../roll-for-fudge/rolling/words.ts";
import { answerCall, answerForGM, findCalled, unanswered, waitingOnGM } from "./answering.ts";
import { type Answer, type CallCard, type Called, scoreOf, stakesInWords } from "./call-card.ts";
import { allSkillChoices, findSkill, fudgeChoices } from "./skill-choices.ts";

function viewAnswer(card: CallCard, answer: Answer): object {
  const score = scoreOf(answer);
  if (!(answer instanceof TestCard)) return { skill: answer.standings[0]?.skill.name, score };
  const harm = answer.rowsSeenBy(game.user).find(({ source }) => source === STAKE);
  return {
    skill: skillName(answer.testSeenBy(game.user)),
    score,
    situation: answer.situation !== card.situation && answer.situation,
    harm: harm && t("FLEXEDGE.Call.harm", { status: statusOf(answer, harm) }),
  };
}

function viewChoices(card: CallCard, uuid: string): object {
  const actor = findCalled(uuid);
  if (!actor?.isOwner) return {};
  return {
    choices: isFudge(actor) ? fudgeChoices(actor, card.level) : allSkillChoices(actor, card),
    suggested: findSkill(actor, card.skill)?.id,
    // The GM's buttons stay folded away while a player is there to answer.
    folded: game.user.isGM && game.users.some((user) => user.active && !user.isGM && owns(user, actor)),
  };
}

/** Plain data, so that a card that has nothing new to show is not drawn again. */
function viewRow(card: CallCard, { answer, state, actor, name, img }: Called): object {
  if (answer && isRolling(answer.id)) return { actor, name, img, state: "rolling" };
  const more = answer ? viewAnswer(card, answer) : state === "waiting" && viewChoices(card, actor);
  return { actor, name, img, state, ...more };
}

function dependenciesOf(
  card: CallCard,
  { actor: uuid, token }: CallCard["called"][number],
): (Actor.Implementation | string)[] {
  const actor = findCalled(uuid);
  const vehicles = isFighter(actor) && actor.isOwner && !card.answerOf(uuid) ? vehiclesOf(actor) : [];
  return [actor ?? uuid, token, ...vehicles, `ChatMessage.${card.answerId(uuid)}`];
}

function lineOf(card: CallCard, actor: Fighter | FudgeActor): Line {
  const terms = isFudge(actor)
    ? [t("FLEXEDGE.Call.against", { level: ladderName(card.level) })]
    : [card.situation !== "normal" && t(`FLEXEDGE.Call.situation.${card.situation}`), ...stakesInWords(card)];
  const suggested = findSkill(actor, card.skill)?.id;
  const skills = isFudge(actor) ? fudgeChoices(actor, card.level) : allSkillChoices(actor, card);
  return {
    text: [card.prompt || t("FLEXEDGE.Call.heading"), ...terms].filter(Boolean).join(" · "),
    choices: skills.map(({ id, name, chance, vehicle }) => ({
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
    const hasLanded = !called.some(({ answer }) => answer && isRolling(answer.id));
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
      tally: hasLanded && called.length > 1 && tally("waiting", "hidden") === 0 && { passed: tally("passed") },
    };
    const dependsOn = card.called.flatMap((each) => dependenciesOf(card, each));
    return { template: template("tools/calls/call-card"), context, dependsOn };
  },

  waiting: (card) => ({
    questions: unanswered(card).map((actor) => ({
      actor,
      asksUser: actor.isOwner && card.canRead(game.user),
      line: () => lineOf(card, actor),
    })),
    dependsOn: card.called.flatMap((each) =>
      card.answerOf(each.actor) ? `ChatMessage.${card.answerId(each.actor)}` : dependenciesOf(card, each),
    ),
  }),

  actions: { answer: answerCall, answerForGM, fold: toggleFold },
};
