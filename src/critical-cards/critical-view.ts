import { findFighter } from "../flex-edge/data/fighter.ts";
import { playersActors } from "../foundry/base/actors.ts";
import { signed } from "../foundry/base/i18n.ts";
import { template } from "../foundry/base/templates.ts";
import type { CardHandler } from "../foundry/cards/card-model.ts";
import type { CriticalCard } from "./data/critical-card.ts";
import { criticalsOf } from "./data/critical.ts";
import { giveCritical, giveCriticalAsUser } from "./drawing/ledger.ts";
import { itemise } from "./rules/adjustments.ts";
import { SEVERITY_FROM } from "./rules/score.ts";
import { allowAnotherTest, treat, viewHeld } from "./treating/treat.ts";

export const CRITICAL_HANDLER: CardHandler<CriticalCard> = {
  view(drawn) {
    const victim = findFighter(drawn.victim.uuid);
    const held = victim && criticalsOf(victim).find(({ id }) => id === drawn.itemId);
    const [roll] = drawn.parent.rolls;
    // The odds on its button are those of the players' actors.
    const helpers = held ? playersActors() : [];
    return {
      template: template("critical-cards/critical-card"),
      context: {
        drawn: { state: drawn.state, shows: drawn.shows, victim: drawn.victim, victimName: drawn.victimName },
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

  actions: {
    give: giveCriticalAsUser,
    treat: (_card, { uuid }) => treat(uuid),
    allowTest: (_card, { uuid }) => allowAnotherTest(uuid),
  },

  isUnfinished: (card) => card.state === "drawn" && !card.waitsForReveal && findFighter(card.victim.uuid) !== null,

  async proceed(card) {
    if (!card.waitsForReveal) await giveCritical(card, card.parent.author);
  },
};
