import { counted, t } from "../../foundry/base/i18n.ts";
import { template } from "../../foundry/base/templates.ts";
import type { CardView } from "../../foundry/cards/card-model.ts";
import { isUnfolded } from "../../foundry/cards/fold.ts";
import { recallLook } from "../../foundry/cards/looks.ts";
import { findFighter } from "../data/fighter.ts";
import { houseRulesInWords } from "../data/house-rules.ts";
import { mayAim, strikesReader, viewHits, viewSettleAll, withRows } from "../hits/hit-view.ts";
import { proceedWithHits } from "../hits/settling.ts";
import { poolOf } from "../rules/test.ts";
import { endInspiration } from "./inspiration.ts";
import { viewDice } from "./test-view.ts";
import { circumstancesOf, describeSources } from "./test-words.ts";
import type { VolleyCard } from "./volley-card.ts";

type RowView = ReturnType<typeof viewHits>["context"]["hits"][number];
type Seen = ReturnType<VolleyCard["attacksSeenBy"]>[number];

/** An attack's line is its row, under the attacker's name. A miss, or a hit on nobody, has a line with no buttons. */
function viewAttack(card: VolleyCard, { source, attack, attacker }: Seen, rows: RowView[]) {
  const row = rows.find((each) => each.source === source);
  const { amount } = card.dealtBy(source);
  const dealt = amount > 0 ? counted("FLEXEDGE.Volley.damage", amount) : t("FLEXEDGE.Card.miss");
  const notes = attacker.unseen ? [] : [circumstancesOf(attack), attack.wasOut && t("FLEXEDGE.Sheet.out")];
  return {
    ...(row ?? {
      source,
      row: source,
      state: amount > 0 ? "unaimed" : "missed",
      aimLabel: "FLEXEDGE.Hit.chooseTarget",
    }),
    name: attacker.name,
    img: "",
    status: row && row.state !== "waiting" ? row.status : dealt,
    dice: viewDice({ rolled: card.facesOf(source), pool: poolOf(attack), rules: card.rules }),
    note: notes.filter(Boolean).join(" · "),
    mayRetarget: mayAim(card, source),
  };
}

/** Each defender whom this user may know of, with the attacks on them. Any other attack comes last, as having no target. */
function viewDefenders(card: VolleyCard, attacks: Seen[], rows: RowView[]) {
  const defenders = new Map<string, { name: string; img: string; lines: object[] }>();
  const others: object[] = [];
  for (const seen of attacks) {
    const [hit] = card.hitsOf(seen.source);
    const look = hit && recallLook(hit.target, hit);
    const line = viewAttack(card, seen, rows);
    if (!hit || !look || look.unseen) others.push(line);
    else defenders.set(hit.target, { ...look, lines: [...(defenders.get(hit.target)?.lines ?? []), line] });
  }
  const named = [...defenders].map(([uuid, defender]) => {
    return { ...defender, uuid, settleAll: viewSettleAll(card, ({ target }) => target === uuid) };
  });
  return others.length > 0
    ? [...named, { uuid: "none", name: t("FLEXEDGE.Volley.noTarget"), settleAll: "", lines: others }]
    : named;
}

function viewVolley(card: VolleyCard): CardView {
  const { context, dependsOn } = viewHits(card);
  const attacks = card.attacksSeenBy(game.user);
  const defenders = viewDefenders(card, attacks, context.hits);
  const hasHit = attacks.some(({ source }) => card.dealtBy(source).amount > 0);
  return {
    template: template("flex-edge/rolling/volley-card"),
    context: {
      ...card.tallySeenBy(game.user),
      tone: hasHit ? (strikesReader(card) ? "failure" : "") : "miss",
      unfolded: isUnfolded(card),
      houseRules: houseRulesInWords(card.rules),
      details: attacks.flatMap(({ attack, attacker }) =>
        attacker.unseen ? [] : { name: attacker.name, sources: describeSources(attack) },
      ),
      defenders,
      // With one defender, their own button does the same.
      settleAll: !defenders.some(({ settleAll }) => settleAll === context.settleAll) && context.settleAll,
    },
    dependsOn: [...dependsOn, ...[...card.attacks, ...card.aimedHits].map(({ token }) => token)],
  };
}

export const VOLLEY_HANDLER = withRows<VolleyCard>({
  view: viewVolley,
  actions: {},

  async proceed(card, revealed) {
    for (const { actor } of revealed ? card.attacks : []) await endInspiration(card, findFighter(actor));
    await proceedWithHits(card, revealed);
  },
});
