import { giveCondition } from "../../flex-edge/data/conditions.ts";
import { isFighter, withoutDead } from "../../flex-edge/data/fighter.ts";
import { party } from "../../flex-edge/data/party.ts";
import { CONDITIONS } from "../../flex-edge/rules/conditions.ts";
import { nameOf } from "../../foundry/base/actors.ts";
import { listed, t } from "../../foundry/base/i18n.ts";
import { inform, refuse } from "../../foundry/base/refusal.ts";
import { affectedActors, type Command } from "../../foundry/interface/commands.ts";
import { askForCondition } from "./condition-card.ts";
import { readCondition } from "./words.ts";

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
