import { owns } from "../../foundry/actors.ts";
import type { CardFace } from "../../foundry/cards/card-model.ts";
import { isRolling } from "../../foundry/dice.ts";
import { template } from "../../foundry/templates.ts";
import type { TestCard } from "../chat/test-card.ts";
import { skillName } from "../chat/test-words.ts";
import { type Fighter, findFighter } from "../data/fighter.ts";
import { answerCall } from "./answer.ts";
import type { CallCard } from "./call-card.ts";
import { findSkill, skillChoices } from "./skill-choices.ts";

type Row = { state: "waiting" | "gone" | "hidden" | "rolling" | "passed" | "failed" } & Record<string, unknown>;

function viewAnswer(answer: TestCard): Row {
  if (!answer.canRead(game.user)) return { state: "hidden" };
  if (isRolling(answer.id)) return { state: "rolling" };
  return { state: answer.success ? "passed" : "failed", skill: skillName(answer), successes: answer.successes };
}

function viewWaiting(card: CallCard, actor: Fighter | null): Row {
  if (!actor?.isOwner) return { state: actor ? "waiting" : "gone" };
  return {
    state: "waiting",
    choices: skillChoices(actor, card.situation),
    suggested: findSkill(actor, card.skill)?.id,
    // The GM's buttons stay folded away while a player is there to answer.
    folded: game.user.isGM && game.users.some((user) => user.active && !user.isGM && owns(user, actor)),
  };
}

export const CALL_FACE: CardFace<CallCard> = {
  view(card) {
    const rows = card.called.map((called) => {
      const answer = card.answerOf(called.actor);
      return { ...called, ...(answer ? viewAnswer(answer) : viewWaiting(card, findFighter(called.actor))) };
    });
    const tally = (...states: Row["state"][]): number => rows.filter(({ state }) => states.includes(state)).length;
    return {
      template: template("flex-edge/call-card"),
      context: { card, rows, passed: tally("passed"), isComplete: tally("waiting", "hidden", "rolling") === 0 },
      dependsOn: card.called.flatMap(({ actor }) => [
        findFighter(actor) ?? actor,
        `ChatMessage.${card.answerId(actor)}`,
      ]),
    };
  },

  actions: { answer: answerCall },
};
