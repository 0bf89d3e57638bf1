// A condition that a player names for someone else's actor waits on a card, for that actor's owner or the GM.
import { CONDITION_ART, endConditions } from "../../flex-edge/data/conditions.ts";
import { type Fighter, findFighter } from "../../flex-edge/data/fighter.ts";
import { isInspired } from "../../flex-edge/rolling/inspiration.ts";
import { type Condition, CONDITIONS } from "../../flex-edge/rules/conditions.ts";
import { requireOwner } from "../../foundry/base/actors.ts";
import { t } from "../../foundry/base/i18n.ts";
import { refuse } from "../../foundry/base/refusal.ts";
import { lookOf, type Reader } from "../../foundry/base/sight.ts";
import { template } from "../../foundry/base/templates.ts";
import { type CardHandler, CardModel } from "../../foundry/cards/card-model.ts";
import { cardRequest } from "../../foundry/cards/card-requests.ts";
import { lookFields, recallLook } from "../../foundry/cards/looks.ts";
import { postCard } from "../../foundry/cards/post.ts";
import { group, listOf, oneOf, text } from "../../foundry/data/fields.ts";
import { withFields } from "../../foundry/data/system-model.ts";

declare module "../../foundry/cards/card-model.ts" {
  interface CardTypes {
    condition: ConditionCard;
  }
}

const conditionCardFields = () => ({
  condition: oneOf(CONDITIONS),
  rows: listOf(group({ target: text(), ...lookFields(), state: oneOf(["waiting", "applied", "declined"]) })),
});

/** Asks that a condition be put on some actors, with a row for each. */
export class ConditionCard extends withFields(CardModel, conditionCardFields) {
  /** The rows that a reader may know of, each with its state in words. */
  rowsSeenBy(reader: Reader) {
    return this.rows
      .map((row) => ({
        ...row,
        ...recallLook(row.target, row, reader),
        status: t(`FLEXEDGE.Condition.state.${row.state}`),
      }))
      .filter(({ unseen }) => !unseen);
  }

  /** The actors whose rows wait. */
  get awaited(): Fighter[] {
    return this.rows.flatMap(({ target, state }) => (state === "waiting" && findFighter(target)) || []);
  }

  override get summary(): string {
    const rows = this.rowsSeenBy(null).map(({ name, status }) => t("FLEXEDGE.Sight.target", { name, status }));
    return [t(`FLEXEDGE.Condition.name.${this.condition}`), ...rows].join(" · ");
  }
}

/** It is safe to repeat. Inspired that a hidden roll has used up gives way to a new one. */
export async function giveCondition(actor: Fighter, condition: Condition): Promise<void> {
  if (condition === "inspired" && !isInspired(actor)) await endConditions(actor, [condition]);
  if (!actor.statuses.has(condition)) await actor.toggleStatusEffect(condition, { active: true });
}

export async function askForCondition(actors: Fighter[], condition: Condition): Promise<void> {
  const rows = actors.map((actor) => ({ target: actor.uuid, ...lookOf(actor), state: "waiting" as const }));
  await postCard({ type: "condition", system: { condition, rows } });
}

const answer = cardRequest(
  "condition.answer",
  ConditionCard,
  { target: "string", accepted: "boolean" },
  async (card, { target, accepted }, sender) => {
    const actor = card.awaited.find(({ uuid }) => uuid === target) ?? refuse("FLEXEDGE.Refusal.stale");
    requireOwner(actor, sender);
    if (accepted) await giveCondition(actor, card.condition);
    const state = accepted ? ("applied" as const) : ("declined" as const);
    await card.save({ rows: card.rows.map((row) => (row.target === target ? { ...row, state } : row)) });
  },
);

export const CONDITION_HANDLER: CardHandler<ConditionCard> = {
  view(card) {
    const { condition, awaited } = card;
    const mine = awaited.filter(({ isOwner }) => isOwner).map(({ uuid }) => uuid);
    const rows = card.rowsSeenBy(game.user).map((row) => ({ ...row, mayAnswer: mine.includes(row.target) }));
    return {
      template: template("tools/conditions/condition-card"),
      context: { condition, img: CONDITION_ART[condition], rows },
      dependsOn: [...awaited, ...card.rows.map(({ token }) => token)],
    };
  },
  waiting: (card) => ({
    questions: card.awaited.map((actor) => ({
      actor,
      asksUser: actor.isOwner && card.canRead(game.user),
      line: () => ({
        text: `${t(`FLEXEDGE.Condition.name.${card.condition}`)} · ${card.parent.alias}`,
        buttons: [
          { label: t("FLEXEDGE.Condition.apply"), action: "apply", data: { target: actor.uuid } },
          { label: t("FLEXEDGE.Condition.decline"), action: "decline", data: { target: actor.uuid } },
        ],
      }),
    })),
    dependsOn: card.awaited,
  }),
  actions: {
    apply: (card, { target = "" }) => answer(card, { target, accepted: true }),
    decline: (card, { target = "" }) => answer(card, { target, accepted: false }),
  },
};
