// What follows an answer to a row: modules' hooks and steps, the card's copy of the outcome, and a condition's status.
import { t } from "../../foundry/base/i18n.ts";
import { attempt } from "../../foundry/base/refusal.ts";
import { findCard } from "../../foundry/cards/card-model.ts";
import { registerFollowUp } from "../../foundry/log/follow-ups.ts";
import { onLogged, record } from "../../foundry/log/log.ts";
import { listChange } from "../data/changes.ts";
import { endConditions, giveCondition } from "../data/statuses.ts";
import type { Fighter } from "../data/fighter.ts";
import { FLEX_EDGE, type HitStep } from "../extension-points/config.ts";
import type { FighterState } from "../rules/fighter.ts";
import { isDamage } from "../rules/hit.ts";
import { type AnswerChange, causeOf, HitCard, outcomeOf, type Row } from "./hit-card.ts";

function cardOf({ entry }: AnswerChange): HitCard | null {
  return findCard(entry.message ?? "", HitCard);
}

function rowOf(card: HitCard, { entry }: AnswerChange, { uuid }: Fighter): Row | undefined {
  const hit = card.hits.find((each) => each.target === uuid && causeOf(card.id, each) === entry.cause);
  return hit && card.rowsOf(hit.source).find(({ target }) => target === uuid);
}

/** Whether the card was corrected while this answer was on its way, so that the answer no longer matches the row. */
function isOutdated(card: HitCard, change: AnswerChange, victim: Fighter): boolean {
  const { entry } = change;
  const attack = rowOf(card, change, victim)?.attack;
  if (!attack || entry.kind === "condition") return !attack;
  return entry.kind === "hit"
    ? !isDamage(attack.kind) || attack.amount !== entry.damage
    : attack.kind !== "healing" || attack.amount !== entry.amount;
}

async function copyOutcomes(change: AnswerChange, victim: Fighter): Promise<void> {
  const card = cardOf(change);
  if (!card) return;
  if (change.status === "applied" && isOutdated(card, change, victim)) {
    await record(victim, [{ kind: "undo", target: change.entry.id, automatic: true }]);
  }
  const row = rowOf(card, change, victim);
  const copyOf = ({ key, outcome }: Row) =>
    outcome && { row: key, defence: outcome.defence, damage: outcome.damage, down: outcome.down };
  const stored = card.outcomes.find((copy) => copy.row === row?.key) ?? null;
  if (row && JSON.stringify(stored) === JSON.stringify(copyOf(row))) return;
  await card.save({ outcomes: card.rows.flatMap((each) => copyOf(each) ?? []) });
}

/** The hit stands even if a step is refused: the GM is told why. */
async function runSteps(steps: HitStep[], change: AnswerChange, victim: Fighter): Promise<void> {
  const card = cardOf(change);
  const row = card && rowOf(card, change, victim);
  if (!row || (change.status === "applied" && !row.outcome)) return;
  for (const step of steps) await attempt(() => step(card, { ...row, change, outcome: outcomeOf(change) }, victim));
}

export function registerAfterHit(): void {
  const kinds = ["hit", "healing", "condition"] as const;
  registerFollowUp({ name: "copy", kinds, when: "byGM", run: copyOutcomes, reverse: copyOutcomes });
  registerFollowUp<"hit", FighterState, Fighter>({
    name: "afterHit",
    kinds: ["hit"],
    when: "byGM",
    isNeeded: (change) => cardOf(change)?.isHidden === false,
    run: (change, victim) => runSteps(FLEX_EDGE.steps.afterHit, change, victim),
    reverse: (change, victim) => runSteps(FLEX_EDGE.steps.beforeUndo, change, victim),
  });
  registerFollowUp<"condition", FighterState, Fighter>({
    name: "condition",
    kinds: ["condition"],
    isNeeded: ({ entry }) => entry.accepted,
    run: ({ entry }, actor) => giveCondition(actor, entry.condition),
    reverse: ({ entry }, actor) => endConditions(actor, [entry.condition]),
  });
  listChange("condition", ({ entry }) =>
    t("FLEXEDGE.Sight.target", {
      name: t(`FLEXEDGE.Condition.name.${entry.condition}`),
      status: t(`FLEXEDGE.Condition.state.${entry.accepted ? "applied" : "declined"}`),
    }),
  );

  onLogged.push((actor, { changes }) => {
    for (const { entry, status } of changes) {
      const card = entry.kind === "hit" && findCard(entry.message ?? "", HitCard);
      if (!card || !card.canRead(game.user)) continue;
      const { defence, damage } = entry;
      Hooks.callAll(
        status === "applied" ? "flex-edge.hitSettled" : "flex-edge.hitUndone",
        card.parent,
        actor as Fighter,
        { defence, damage },
      );
    }
  });
}
