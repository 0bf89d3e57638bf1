import { type Fighter, findFighter } from "../../flex-edge/data/fighter.ts";
import { vehiclesOf } from "../../flex-edge/data/vehicle.ts";
import type { Purpose } from "../../flex-edge/extension-points/config.ts";
import { rollTest } from "../../flex-edge/rolling/roll-test.ts";
import type { TestCard } from "../../flex-edge/rolling/test-card.ts";
import { skillName } from "../../flex-edge/rolling/test-words.ts";
import { owns, requireOwner } from "../../foundry/base/actors.ts";
import { t } from "../../foundry/base/i18n.ts";
import { refuse } from "../../foundry/base/refusal.ts";
import { template } from "../../foundry/base/templates.ts";
import type { CardHandler } from "../../foundry/cards/card-model.ts";
import { isRolling } from "../../foundry/cards/dice.ts";
import { recall } from "../../foundry/cards/looks.ts";
import { inTurn } from "../../foundry/cards/turns.ts";
import type { CallCard } from "./call-card.ts";
import { choicesAboard, findSkill, skillChoices } from "./skill-choices.ts";

// Answering a call. The answer is its roller's own test, so their chat mode, dice and corrections all apply.

/** Nothing follows from a called test but a line on the call, so it can always be corrected. */
export const CALLED: Purpose = {
  label: ({ purpose }) => purpose.name || t("FLEXEDGE.Call.answer"),
  async apply() {},
  isApplied: () => false,
  reserved: true,
};

/** `skill` is an item's id, or blank for no skill. `vehicle` is a UUID, or blank on foot. */
async function answerCall(card: CallCard, { actor: uuid = "", skill, vehicle }: DOMStringMap): Promise<void> {
  const called = card.called.find(({ actor }) => actor === uuid) ?? refuse("FLEXEDGE.Refusal.malformed");
  const { name } = recall(uuid, called);
  const actor = findFighter(uuid) ?? refuse("FLEXEDGE.Refusal.gone", { name });
  requireOwner(actor);
  const id = card.answerId(uuid);
  const purpose = { kind: "call", uuid: card.parent.uuid, name: card.prompt };
  const aboard = vehicle ? (findFighter(vehicle) ?? refuse("FLEXEDGE.Refusal.stale")) : null;
  const options = { skill: skill || null, vehicle: aboard, situation: card.situation, purpose };
  const answered = !card.answerOf(uuid) && (await inTurn(id, () => rollTest(actor, options, { id })));
  if (!answered) refuse("FLEXEDGE.Call.answered", { name });
}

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
    choices: [...choicesAboard(actor, card.situation), ...skillChoices(actor, card.situation)],
    suggested: findSkill(actor, card.skill)?.id,
    // The GM's buttons stay folded away while a player is there to answer.
    folded: game.user.isGM && game.users.some((user) => user.active && !user.isGM && owns(user, actor)),
  };
}

/** The vehicles whose gear counts in this user's buttons for an actor. */
function vehiclesFor(uuid: string): Fighter[] {
  const actor = findFighter(uuid);
  return actor?.isOwner ? vehiclesOf(actor) : [];
}

export const CALL_HANDLER: CardHandler<CallCard> = {
  view(card) {
    const rows = card.called.flatMap((called) => {
      const look = recall(called.actor, called);
      if (look.unseen) return [];
      const answer = card.answerOf(called.actor);
      return { ...called, ...look, ...(answer ? viewAnswer(answer) : viewWaiting(card, findFighter(called.actor))) };
    });
    const tally = (...states: Row["state"][]): number => rows.filter(({ state }) => states.includes(state)).length;
    return {
      template: template("tools/calls/call-card"),
      context: { card, rows, passed: tally("passed"), isComplete: tally("waiting", "hidden", "rolling") === 0 },
      dependsOn: card.called.flatMap(({ actor, token }) => [
        findFighter(actor) ?? actor,
        token,
        ...(card.answerOf(actor) ? [] : vehiclesFor(actor)),
        `ChatMessage.${card.answerId(actor)}`,
      ]),
    };
  },

  actions: { answer: answerCall },
};
