import { counted, t } from "../../foundry/base/i18n.ts";
import { template } from "../../foundry/base/templates.ts";
import type { CardView } from "../../foundry/cards/card-model.ts";
import { isUnfolded } from "../../foundry/cards/card-view.ts";
import { storedAppearance } from "../../foundry/cards/appearances.ts";
import { record } from "../../foundry/log/log.ts";
import { findFighter } from "../data/fighter.ts";
import { houseRulesInWords } from "../data/settings.ts";
import { isCorrectable, type Row } from "../hits/hit-card.ts";
import { viewHits, waitingHits, withRows } from "../hits/hit-view.ts";
import { autoSettle, tendedBy } from "../hits/settling.ts";
import { MAX_HEALTH } from "../rules/limits.ts";
import { DIE_KINDS, isSuccess, SUCCESSES_TO_PASS } from "../rules/score.ts";
import { poolOf, type Test } from "../rules/test.ts";
import { isLinkSource } from "./ability-card.ts";
import { LINK_ACTIONS, viewUse } from "./ability-links.ts";
import { mayAmend } from "./amend.ts";
import { CORRECTIONS, viewAdditions, viewSituations } from "./corrections.ts";
import type { RollCard } from "./roll-card.ts";
import type { TestCard } from "./test-card.ts";
import { circumstancesOf, describeSources, outcomeInWords } from "./test-words.ts";

/** The outcome and the dice share the top. Where each die came from, and the corrections, unfold. */
function viewTest(card: TestCard): CardView {
  const { attack, successes, needs } = card;
  const mayChange = mayAmend(card, "attack");
  const hits = viewHits(
    card,
    card.rowsSeenBy(game.user).filter(({ source }) => !isLinkSource(source)),
  );
  const use = viewUse(card);
  const additions = viewAdditions(card, "", card.test);
  const seen = card.testSeenBy(game.user);
  const context = {
    title: card.titleSeenBy(game.user),
    ...use.context,
    subtitle: subtitleOf(card),
    attack,
    alert: alertOf(card),
    tone: toneOf(card, hits.strikesViewer),
    unfolded: isUnfolded(card),
    outcome: outcomeInWords(card),
    successes: counted("FLEXEDGE.Card.successes", successes),
    needs: needs > SUCCESSES_TO_PASS && needs,
    dice: viewDice(card, "", card),
    sources: describeSources(seen, card.original.situation, card.helper.added),
    circumstances: circumstancesOf(seen),
    houseRules: houseRulesInWords(card.rules),
    mayStrike: mayChange && game.user.isGM,
    ...viewTargeting(card, hits.rows),
    ...(mayChange && viewSwitches(card)),
    stake: viewStake(card, mayChange),
    situations: viewSituations(card),
    mayHelp: additions.context.mayHelp && !card.speakerSeenBy(game.user)?.unseen,
  };
  return {
    template: template("flex-edge/test/test-card"),
    context: { ...additions.context, ...context, ...hits.context },
    dependsOn: [
      ...hits.dependsOn,
      ...use.dependsOn,
      ...additions.dependsOn,
      card.vehicle.token,
      card.speaker.unseen ? card.speaker.token : null,
      card.purpose.uuid,
      ...(card.servedPurpose?.dependsOn?.(card) ?? []),
    ],
  };
}

function subtitleOf(card: TestCard): string {
  if (card.servedPurpose) return card.servedPurpose.label(card);
  const { patient, success } = card;
  // A failed healing shows no row, so say here that the patient's one test is used up.
  if (patient && !success && !card.wasOut)
    return t("FLEXEDGE.Healing.failed", { name: storedAppearance(patient.target, patient).name });
  const vehicle = card.vehicleSeenBy(game.user);
  return vehicle && !vehicle.unseen ? t("FLEXEDGE.Card.aboard", { name: vehicle.name }) : "";
}

/** Why nothing happens by itself. */
function alertOf(card: TestCard): string {
  if (card.attack) return card.wasOut ? t("FLEXEDGE.Card.wasOut") : "";
  const { patient } = card;
  const limit = patient?.state === "waiting" && card.limitOn(patient);
  return limit ? t(`FLEXEDGE.Healing.limit.${limit}`) : "";
}

function viewTargeting(card: TestCard, rowsSeen: Row[]) {
  const { area, heals, damage } = card;
  const rows = card.rowsOf("");
  const aims = card.mayAim("", game.user);
  const isAimed = rowsSeen.some(({ source }) => !source);
  const settled = rows.filter(({ outcome }) => outcome);
  return {
    heals,
    area: area && damage > 0,
    // A failed healing still needs a patient, because it uses up their one test.
    mayChoose: (aims && !isAimed) || (heals && rows.length === 0 && card.mayCorrect("", game.user)),
    // A row that settled itself has that button of its own.
    mayAim: aims && isAimed && !settled.some(isCorrectable),
    mayWiden: game.user.isGM && damage > 0 && (area || rows.length > 1) && settled.length <= 1,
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

/** What the outcome means to this viewer. Only a player's hit on someone else is good news. */
function toneOf(card: TestCard, strikesViewer: boolean): "success" | "failure" | "miss" | "" {
  if (!card.attack) return card.success ? "success" : "failure";
  if (card.damage === 0) return "miss";
  if (strikesViewer) return "failure";
  return !game.user.isGM && findFighter(card.actor)?.hasPlayerOwner ? "success" : "";
}

/** The context of the partial `dice`. */
export function viewDice(card: RollCard, source: string, test: Test) {
  const [rolled, pool, { rules }] = [card.rolledFor(source), poolOf(test), card];
  return DIE_KINDS.filter((kind) => rolled[kind].length > 0).map((kind) => ({
    kind,
    faces: rolled[kind].map((face, place) => {
      const state = place >= pool[kind] ? "struck" : isSuccess(kind, face, rules) ? "success" : "miss";
      return { face, state, label: t(`FLEXEDGE.Dice.${state}`, { face }) };
    }),
  }));
}

export const TEST_HANDLER = withRows<TestCard>({
  view: viewTest,
  actions: { ...CORRECTIONS, ...LINK_ACTIONS },

  isUnfinished: (card) => card.servedPurpose?.isUnfinished?.(card) === true && card.mayAutoApply,

  /** A hidden test with a purpose takes effect only once it is revealed. */
  waiting(card) {
    const hits = waitingHits(card);
    if (!card.servedPurpose?.isUnfinished?.(card)) return hits;
    return { ...hits, questions: [...hits.questions, { actor: null, asksUser: false }] };
  },

  async autoApply(card) {
    // A healing that applies by itself logs the test in the same write.
    await autoSettle(card);
    const patient = card.current.untendedPatient;
    if (patient?.isOwner) await record(patient, [{ kind: "tended", cause: tendedBy(card) }]);
    const purpose = card.servedPurpose;
    if (purpose && card.mayAutoApply && (game.user.isGM || purpose.canApplyAlone?.(card)))
      await purpose.apply(card.current);
  },
});
