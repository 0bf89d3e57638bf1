import { counted, t } from "../../foundry/base/i18n.ts";
import { template } from "../../foundry/base/templates.ts";
import type { CardView } from "../../foundry/cards/card-model.ts";
import { isUnfolded } from "../../foundry/cards/fold.ts";
import { recallLook } from "../../foundry/cards/looks.ts";
import { findFighter } from "../data/fighter.ts";
import { houseRulesInWords } from "../data/house-rules.ts";
import { mayAim, strikesReader, viewHits } from "../hits/hit-view.ts";
import { isSettled } from "../hits/hit-card.ts";
import { MAX_HEALTH } from "../rules/limits.ts";
import { SITUATIONS } from "../rules/pool.ts";
import { DIE_KINDS, isSuccess, SUCCESSES_TO_PASS } from "../rules/score.ts";
import { abilitySeenBy, viewAbilityText } from "./ability-card.ts";
import { forgottenGear } from "./amend.ts";
import { viewHelp } from "./help.ts";
import { SITUATION_ICONS } from "./roll-buttons.ts";
import type { TestCard } from "./test-card.ts";
import { circumstancesOf, describeSources, outcomeInWords } from "./test-words.ts";

/** The outcome and the dice share the top. Where each die came from, and the corrections, unfold. */
export function viewTest(card: TestCard): CardView {
  const { attack, successes, needs, situation } = card;
  const mayChange = card.isRollerOrGM(game.user) && !card.isApplied;
  const hits = viewHits(card);
  const help = viewHelp(card);
  const seen = card.testSeenBy(game.user);
  const context = {
    title: card.titleSeenBy(game.user),
    text: viewAbilityText(abilitySeenBy(card, game.user)),
    subtitle: subtitleOf(card),
    attack,
    alert: alertOf(card),
    tone: toneOf(card),
    unfolded: isUnfolded(card),
    outcome: outcomeInWords(card),
    successes: counted("FLEXEDGE.Card.successes", successes),
    needs: needs > SUCCESSES_TO_PASS && needs,
    dice: viewDice(card),
    sources: describeSources(seen, card.original.situation, card.helper.added),
    circumstances: circumstancesOf(seen),
    houseRules: houseRulesInWords(card.rules),
    mayChange,
    mayStrike: mayChange && game.user.isGM,
    ...viewTargeting(card),
    ...(mayChange && viewSwitches(card)),
    stake: viewStake(card, mayChange),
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
    context: { ...context, ...hits.context, ...help.context },
    dependsOn: [
      ...hits.dependsOn,
      ...help.dependsOn,
      card.helper.token,
      card.vehicle.token,
      card.speaker.unseen ? card.speaker.token : null,
      card.purpose.uuid,
      ...(card.servedPurpose?.dependsOn?.(card) ?? []),
      mayChange ? findFighter(card.vehicle.uuid || card.actor) : null,
    ],
  };
}

function subtitleOf(card: TestCard): string {
  if (card.servedPurpose) return card.servedPurpose.label(card);
  const { patient, success } = card;
  // A failure has no row, but it was that patient's one test.
  if (patient && !success && !card.wasOut)
    return t("FLEXEDGE.Healing.failed", { name: recallLook(patient.target, patient).name });
  const vehicle = card.vehicleSeenBy(game.user);
  return vehicle && !vehicle.unseen ? t("FLEXEDGE.Card.aboard", { name: vehicle.name }) : "";
}

/** Why nothing happens by itself. */
function alertOf(card: TestCard): string {
  if (card.attack) return card.wasOut ? t("FLEXEDGE.Card.wasOut") : "";
  const { patient } = card;
  const limit = patient && card.isOpen(patient) && card.limitOn(patient);
  return limit ? t(`FLEXEDGE.Healing.limit.${limit}`) : "";
}

function viewTargeting(card: TestCard) {
  const { area, heals, damage } = card;
  const hits = card.hitsOf("");
  const aims = mayAim(card, "");
  const seen = card.hitsSeenBy(game.user).filter(({ source }) => !source);
  return {
    heals,
    area: area && damage > 0,
    // A failed healing has no row, but it is still some patient's one test.
    mayChoose: (aims && seen.length === 0) || (heals && hits.length === 0 && card.isRollerOrGM(game.user)),
    // A row that settled itself has that button of its own.
    mayAim: aims && seen.length > 0 && !hits.some((hit) => isSettled(hit) && hit.outcome.byItself),
    mayWiden: game.user.isGM && damage > 0 && (area || hits.length > 1) && card.settledHits.length <= 1,
  };
}

/** A failed test gives nothing back, so only a passed one is offered as a healing. */
function viewSwitches({ purpose, heals, success }: TestCard) {
  return { maySwitch: !purpose.kind && !heals, mayHeal: !purpose.kind && (heals || success) };
}

/** The harm of a failed test, or the GM's button that adds some. */
function viewStake({ success, stake: { damage, direct } }: TestCard, mayChange: boolean) {
  if (success) return null;
  return {
    label: damage > 0 && counted(direct ? "FLEXEDGE.Harm.title.direct" : "FLEXEDGE.Harm.title.harm", damage),
    maySet: mayChange && game.user.isGM,
    damage,
    direct,
    less: damage - 1,
    more: Math.min(damage + 1, MAX_HEALTH),
  };
}

/** What the outcome means to this reader. Only a player's hit on someone else is good news. */
function toneOf(card: TestCard): "success" | "failure" | "miss" | "" {
  if (!card.attack) return card.success ? "success" : "failure";
  if (card.damage === 0) return "miss";
  if (strikesReader(card)) return "failure";
  return !game.user.isGM && findFighter(card.actor)?.hasPlayerOwner ? "success" : "";
}

/** The context of the partial `dice`. */
export function viewDice({ rolled, pool, rules }: Pick<TestCard, "rolled" | "pool" | "rules">) {
  return DIE_KINDS.filter((kind) => rolled[kind].length > 0).map((kind) => ({
    kind,
    faces: rolled[kind].map((face, place) => {
      const state = place >= pool[kind] ? "struck" : isSuccess(kind, face, rules) ? "success" : "miss";
      return { face, state, label: t(`FLEXEDGE.Dice.${state}`, { face }) };
    }),
  }));
}
