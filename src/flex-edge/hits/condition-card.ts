// A condition that a player names for someone else's actor waits on a card, for that actor's owner or the GM.
import { nameOf } from "../../foundry/base/actors.ts";
import { listed, t } from "../../foundry/base/i18n.ts";
import { inform, refuse } from "../../foundry/base/refusal.ts";
import { template } from "../../foundry/base/templates.ts";
import { postCard } from "../../foundry/cards/post.ts";
import { oneOf } from "../../foundry/data/fields.ts";
import { withFields } from "../../foundry/data/system-model.ts";
import { affectedActors, type Command } from "../../foundry/interface/commands.ts";
import { type Fighter, isFighter, withoutDead } from "../data/fighter.ts";
import { party } from "../data/party.ts";
import { CONDITION_ART, giveCondition } from "../data/statuses.ts";
import { readCondition } from "../rules/command-words.ts";
import { type Condition, CONDITIONS } from "../rules/conditions.ts";
import { aimAt, type Attack, HitCard, type WaitsFor } from "./hit-card.ts";
import { attackInWords, viewHits, withRows } from "./hit-view.ts";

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

async function askForCondition(actors: Fighter[], condition: Condition): Promise<void> {
  await postCard({ type: "condition", system: { condition, area: true, hits: aimAt([], actors) } });
}

export const CONDITION_HANDLER = withRows<ConditionCard>({
  view(card) {
    const { context, dependsOn } = viewHits(card);
    const { condition } = card;
    return {
      template: template("flex-edge/hits/condition-card"),
      context: { ...context, condition, img: CONDITION_ART[condition] },
      dependsOn,
    };
  },
  actions: {},
});

export const CONDITION_COMMAND: Command = {
  name: "condition",
  icon: "fa-circle-exclamation",
  read(words) {
    const known = listed(CONDITIONS.map((id) => t(`FLEXEDGE.Condition.name.${id}`)));
    const condition =
      readCondition(words) ??
      refuse(words ? "FLEXEDGE.Condition.unknown" : "FLEXEDGE.Condition.missing", { name: words, known });
    const label = t(`FLEXEDGE.Condition.name.${condition}`);
    return {
      label,
      effect: { kind: "condition", condition },
      async run(_click, link) {
        const actors = withoutDead(await affectedActors(isFighter, label, party(), link?.word));
        const [own, others] = [actors.filter(({ isOwner }) => isOwner), actors.filter(({ isOwner }) => !isOwner)];
        for (const actor of own) await giveCondition(actor, condition);
        const names = listed(own.map((actor) => nameOf(actor)));
        if (own.length > 0) inform("FLEXEDGE.Condition.given", { name: label, names });
        if (others.length > 0) await askForCondition(others, condition);
      },
    };
  },
};
