import { counted, t } from "../../foundry/base/i18n.ts";
import { template } from "../../foundry/base/templates.ts";
import type { CardView } from "../../foundry/cards/card-model.ts";
import { isUnfolded } from "../../foundry/cards/card-view.ts";
import { storedAppearance } from "../../foundry/cards/appearances.ts";
import { houseRulesInWords } from "../data/settings.ts";
import { viewHits, viewSettleAll, withRows } from "../hits/hit-view.ts";
import { mayAmend } from "./amend.ts";
import { CORRECTIONS, viewAdditions, viewSituations } from "./corrections.ts";
import { withHelperSeenBy } from "./help.ts";
import { viewDice } from "./test-view.ts";
import { circumstancesOf, describeSources } from "./test-words.ts";
import { tallyOf, type VolleyCard } from "./volley-card.ts";

type RowView = ReturnType<typeof viewHits>["context"]["hits"][number];
type Seen = ReturnType<VolleyCard["attacksSeenBy"]>[number];

/** An attack's line is its row, under the attacker's name. A miss, or a hit on nobody, has a line with no buttons. */
function viewAttack(card: VolleyCard, { source, test, attacker, damage }: Seen, row: RowView | undefined) {
  const dealt = damage > 0 ? counted("FLEXEDGE.Volley.damage", damage) : t("FLEXEDGE.Card.miss");
  const notes = attacker.unseen
    ? []
    : [circumstancesOf(withHelperSeenBy(game.user, test)), test.wasOut && t("FLEXEDGE.Sheet.out")];
  return {
    ...(row ?? {
      source,
      row: source,
      state: damage > 0 ? "unaimed" : "missed",
      aimLabel: "FLEXEDGE.Hit.chooseTarget",
    }),
    name: attacker.name,
    img: "",
    // The line bears the attacker's name, so its outcome names who was hurt.
    status: row && row.state !== "waiting" ? t("FLEXEDGE.Sight.target", { name: row.name, status: row.status }) : dealt,
    dice: viewDice(card, source, test),
    note: notes.filter(Boolean).join(" · "),
    mayRetarget: card.mayAim(source, game.user),
  };
}

/** Each defender whom this user may know of, with the attacks on them. Any other attack comes last, as having no target. */
function viewDefenders(card: VolleyCard, attacks: Seen[], { rows, context }: ReturnType<typeof viewHits>) {
  const views = new Map(context.hits.map((view) => [view.source, view]));
  const targets = new Map(
    card.hits.map((hit) => [hit.source, { uuid: hit.target, ...storedAppearance(hit.target, hit) }]),
  );
  const groups = Map.groupBy(attacks, ({ source }) =>
    targets.get(source)?.unseen === false ? targets.get(source)?.uuid : "none",
  );
  const defenders = [...groups].map(([uuid, own]) => ({
    uuid,
    ...(uuid === "none" ? { name: t("FLEXEDGE.Volley.noTarget") } : targets.get(own[0]?.source ?? "")),
    lines: own.map((attack) => viewAttack(card, attack, views.get(attack.source))),
    settleAll: viewSettleAll(
      card,
      rows.filter(({ target }) => target === uuid),
    ),
  }));
  return defenders.toSorted((a, b) => Number(a.uuid === "none") - Number(b.uuid === "none"));
}

function viewVolley(card: VolleyCard): CardView {
  const hits = viewHits(card);
  const attacks = card.attacksSeenBy(game.user);
  const defenders = viewDefenders(card, attacks, hits);
  // Sixty attacks' details cost too much to draw for a fold that is closed.
  const details = (isUnfolded(card) ? attacks : [])
    .filter(({ attacker }) => !attacker.unseen)
    .map(({ source, test, attacker }) => {
      const { context, dependsOn } = viewAdditions(card, source, test);
      const sources = describeSources(withHelperSeenBy(game.user, test), card.original.situation, test.helper.added);
      const mayStrike = mayAmend(card, "strikeGear", source);
      return {
        context: {
          ...context,
          mayHelp: context.mayHelp || context.mayNameHelper,
          name: attacker.name,
          sources,
          mayStrike,
        },
        dependsOn,
      };
    });
  const { settleAll } = hits.context;
  return {
    template: template("flex-edge/test/volley-card"),
    context: {
      ...tallyOf(attacks),
      situation: card.situation !== "normal" && t(`FLEXEDGE.Situation.${card.situation}`),
      situations: viewSituations(card),
      tone: attacks.some(({ damage }) => damage > 0) ? (hits.strikesViewer ? "failure" : "") : "miss",
      unfolded: isUnfolded(card),
      houseRules: houseRulesInWords(card.rules),
      details: details.map(({ context }) => context),
      defenders,
      // With one defender, their own button does the same.
      settleAll: !defenders.some((defender) => defender.settleAll === settleAll) && settleAll,
    },
    dependsOn: [
      ...hits.dependsOn,
      ...card.attacks.map(({ token }) => token),
      ...details.flatMap(({ dependsOn }) => dependsOn),
    ],
  };
}

export const VOLLEY_HANDLER = withRows<VolleyCard>({ view: viewVolley, actions: CORRECTIONS });
