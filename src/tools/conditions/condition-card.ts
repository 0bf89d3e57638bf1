// A condition that a player names for someone else's actor waits on a card, for that actor's owner or the GM.
import { CONDITION_ART } from "../../flex-edge/data/conditions.ts";
import type { Fighter } from "../../flex-edge/data/fighter.ts";
import { aimAt, type Attack, type WaitsFor, HitCard } from "../../flex-edge/hits/hit-card.ts";
import { attackInWords, viewHits, withRows } from "../../flex-edge/hits/hit-view.ts";
import { type Condition, CONDITIONS } from "../../flex-edge/rules/conditions.ts";
import { template } from "../../foundry/base/templates.ts";
import { postCard } from "../../foundry/cards/post.ts";
import { oneOf } from "../../foundry/data/fields.ts";
import { withFields } from "../../foundry/data/system-model.ts";

declare module "../../foundry/cards/card-model.ts" {
  interface CardTypes {
    condition: ConditionCard;
  }
}

const conditionCardFields = () => ({ condition: oneOf(CONDITIONS) });

/** Asks that a condition be put on some actors, with a row for each. */
export class ConditionCard extends withFields(HitCard, conditionCardFields) {
  override attackOf(): Attack {
    return { actor: "", kind: "condition", condition: this.condition, amount: 1, successes: 0, gear: [] };
  }

  override causeSeenBy(): string {
    return this.parent.alias;
  }

  override waitsFor(): WaitsFor {
    return "defender";
  }

  override get summary(): string {
    return [attackInWords(this.attackOf()), ...this.rowsInWords].join(" · ");
  }
}

export async function askForCondition(actors: Fighter[], condition: Condition): Promise<void> {
  await postCard({ type: "condition", system: { condition, area: true, hits: aimAt([], actors) } });
}

export const CONDITION_HANDLER = withRows<ConditionCard>({
  view(card) {
    const { context, dependsOn } = viewHits(card);
    const { condition } = card;
    return {
      template: template("tools/conditions/condition-card"),
      context: { ...context, condition, img: CONDITION_ART[condition] },
      dependsOn,
    };
  },
  actions: {},
});
