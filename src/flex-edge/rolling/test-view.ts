import { counted, t } from "../../foundry/base/i18n.ts";
import { template } from "../../foundry/base/templates.ts";
import type { CardView } from "../../foundry/cards/card-model.ts";
import { isUnfolded } from "../../foundry/cards/fold.ts";
import { findFighter } from "../data/fighter.ts";
import { strikesReader, viewHits } from "../hits/hit-view.ts";
import { SITUATIONS } from "../rules/pool.ts";
import { DIE_KINDS, isSuccess, SUCCESSES_TO_PASS } from "../rules/score.ts";
import { forgottenGear } from "./amend.ts";
import { SITUATION_ICONS } from "./roll-buttons.ts";
import type { TestCard } from "./test-card.ts";
import { describeSources, outcomeInWords, testTitle } from "./test-words.ts";

/** The outcome and the dice share the top. Where each die came from, and the corrections, unfold. */
export function viewTest(card: TestCard): CardView {
  const { attack, successes, needs, situation } = card;
  const mayChange = card.isRollerOrGM(game.user) && !card.isApplied;
  const hits = viewHits(card);
  const seen = card.testSeenBy(game.user);
  const context = {
    title: testTitle(seen),
    subtitle: card.servedPurpose?.label(card) ?? (card.vehicle.name && t("FLEXEDGE.Card.aboard", card.vehicle)),
    attack,
    wasOut: attack && card.wasOut,
    tone: toneOf(card),
    unfolded: isUnfolded(card),
    outcome: outcomeInWords(attack, successes, needs),
    successes: counted("FLEXEDGE.Card.successes", successes),
    needs: needs > SUCCESSES_TO_PASS && needs,
    dice: viewDice(card),
    sources: describeSources(seen, card.original.situation),
    mayChange,
    mayStrike: mayChange && game.user.isGM,
    maySwitch: mayChange && !card.purpose.kind,
    forgotten:
      mayChange &&
      forgottenGear(card).map(({ id, name, system: { edge, note } }) => {
        return { id, name, edge, label: `${t("FLEXEDGE.Card.addGear", { name, count: edge })} ${note}`.trim() };
      }),
    situations:
      mayChange &&
      game.user.isGM &&
      SITUATIONS.map((id) => ({ id, icon: SITUATION_ICONS[id], chosen: id === situation })),
  };
  return {
    template: template("flex-edge/rolling/test-card"),
    context: { ...context, ...hits.context },
    dependsOn: [
      ...hits.dependsOn,
      card.speaker.unseen ? card.speaker.token : null,
      card.purpose.uuid,
      ...(card.servedPurpose?.dependsOn?.(card) ?? []),
      mayChange ? findFighter(card.vehicle.uuid || card.actor) : null,
    ],
  };
}

/** What the outcome means to this reader. Only a player's hit on someone else is good news. */
function toneOf(card: TestCard): "success" | "failure" | "miss" | "" {
  if (!card.attack) return card.success ? "success" : "failure";
  if (card.damage === 0) return "miss";
  if (strikesReader(card)) return "failure";
  return !game.user.isGM && findFighter(card.actor)?.hasPlayerOwner ? "success" : "";
}

function viewDice({ rolled, pool }: TestCard) {
  return DIE_KINDS.filter((kind) => rolled[kind].length > 0).map((kind) => ({
    kind,
    faces: rolled[kind].map((face, place) => {
      const state = place >= pool[kind] ? "struck" : isSuccess(kind, face) ? "success" : "miss";
      return { face, state, label: t(`FLEXEDGE.Dice.${state}`, { face }) };
    }),
  }));
}
