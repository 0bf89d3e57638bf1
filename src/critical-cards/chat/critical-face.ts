import { findFighter } from "../../flex-edge/data/fighter.ts";
import { playersActors } from "../../foundry/actors.ts";
import type { CardFace } from "../../foundry/cards/card-model.ts";
import { signed } from "../../foundry/i18n.ts";
import { template } from "../../foundry/templates.ts";
import { heldBy } from "../data/critical.ts";
import { give, giveAsUser } from "../held/ledger.ts";
import { treat, viewHeld } from "../held/treat.ts";
import { itemise } from "../rules/adjustments.ts";
import { SEVERITY_FROM } from "../rules/score.ts";
import type { CriticalCard } from "./critical-card.ts";

export const CRITICAL_FACE: CardFace<CriticalCard> = {
  view(drawn) {
    const victim = findFighter(drawn.victim.uuid);
    const held = victim && heldBy(victim).find(({ id }) => id === drawn.id);
    const [roll] = drawn.parent.rolls;
    // The odds on its button are those of the players' actors.
    const helpers = held ? playersActors() : [];
    return {
      template: template("critical-cards/critical-card"),
      context: {
        drawn,
        card: held ?? drawn.card,
        die: roll?.dice[0]?.total,
        total: Math.max(roll?.total ?? 0, SEVERITY_FROM.minor),
        raised: (roll?.total ?? 0) < SEVERITY_FROM.minor,
        lines: itemise(drawn.counts).flatMap(({ name, amount }) => (amount ? { name, amount: signed(amount) } : [])),
        holding: held && viewHeld(held),
        mayGive: drawn.state === "drawn" && victim?.system.isDefendedBy(game.user),
      },
      dependsOn: [victim, held && `ChatMessage.${held.system.testId}`, ...helpers],
    };
  },

  actions: { give: giveAsUser, treat: (_card, { uuid }) => treat(uuid) },

  async proceed(card) {
    if (!card.waitsForReveal) await give(card, card.parent.author);
  },
};
