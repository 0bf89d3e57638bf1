import { findFighter } from "../flex-edge/data/fighter.ts";
import { playersActors } from "../foundry/base/actors.ts";
import { signed, t } from "../foundry/base/i18n.ts";
import { template } from "../foundry/base/templates.ts";
import type { CardHandler } from "../foundry/cards/card-model.ts";
import type { Waiting } from "../foundry/cards/questions.ts";
import { topicsOfActor } from "../foundry/cards/redraw.ts";
import type { CriticalCard } from "./data/critical-card.ts";
import { viewEffect } from "./data/critical.ts";
import { givingOf } from "./data/entries.ts";
import { askToGive, giveCritical } from "./drawing/draw.ts";
import { itemise, SEVERITY_FROM } from "./rules/score.ts";
import { allowAnotherTest, treat, viewHeld } from "./treating/treat.ts";

/** A card waits until it is given, and a Final one until its escape test is rolled. */
function waiting(card: CriticalCard): Waiting {
  const { held } = card;
  const victim = findFighter(card.victim.uuid);
  if (!victim) return { questions: [] };
  if (!held && card.state === "drawn")
    return { questions: [{ actor: victim, asksUser: false, cause: card.id }], dependsOn: [victim] };
  // A Final card's Item is created a moment after it is given, and comes back if its escape is corrected.
  if (!held && card.card.system.severity === "final") return { questions: [], dependsOn: [victim] };
  if (!held?.system.isFinal) return { questions: [] };

  const helper = findFighter(held.system.escape.actor) ?? victim;
  const line = () => ({
    text: `${held.name} · ${card.victimName}`,
    buttons: [{ label: t("FLEXEDGE.Held.action.escape"), action: "treat", data: { uuid: held.uuid } }],
  });
  // The victim's own sheet already shows the card that it holds, so only a helper's sheet gets a line.
  const escape = {
    actor: helper,
    asksUser: helper.isOwner && card.canRead(game.user),
    ...(helper !== victim && { line }),
  };
  return {
    questions: held.system.state === "open" ? [escape] : [],
    dependsOn: [victim, `ChatMessage.${held.system.testId}`],
  };
}

export const CRITICAL_HANDLER: CardHandler<CriticalCard> = {
  view(drawn) {
    const victim = findFighter(drawn.victim.uuid);
    const { held } = drawn;
    const isBeingGiven = (): boolean => {
      const giving = victim && givingOf(victim, drawn.id);
      return giving?.status === "applied" && !victim?.system.replay.isDone("criticalItem", giving);
    };
    const read = (): string =>
      String([drawn.state, drawn.victimName, !drawn.held, isBeingGiven(), victim?.system.isDefendedBy(game.user)]);
    const [roll] = drawn.parent.rolls;
    // Its button shows the best odds among the players' actors, so a change to any of them redraws it.
    const dependsOn = held
      ? [victim, `ChatMessage.${held.system.testId}`, ...playersActors()]
      : [victim && { among: topicsOfActor(victim), read }];
    return {
      template: template("critical-cards/critical-card"),
      context: {
        drawn: { state: drawn.state, shows: drawn.shows, victim: drawn.victim, victimName: drawn.victimName },
        card: held ?? drawn.card,
        effectText: viewEffect((held ?? drawn.card).system.effect, held ?? victim),
        isBeingGiven: isBeingGiven(),
        die: roll?.dice[0]?.total,
        total: Math.max(roll?.total ?? 0, SEVERITY_FROM.minor),
        raised: (roll?.total ?? 0) < SEVERITY_FROM.minor,
        lines: itemise(drawn.counts).flatMap(({ name, amount }) => (amount ? { name, amount: signed(amount) } : [])),
        holding: held && viewHeld(held),
        mayGive: drawn.state === "drawn" && victim?.system.isDefendedBy(game.user),
      },
      dependsOn,
    };
  },

  waiting,

  actions: {
    give: askToGive,
    treat: (_card, { uuid }) => treat(uuid),
    allowTest: (_card, { uuid }) => allowAnotherTest(uuid),
  },

  isUnfinished: (card) => card.isDue,
  async autoApply(card) {
    if (card.isDue) await giveCritical(card, card.parent.author);
  },
};
