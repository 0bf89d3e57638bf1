// How rows are drawn on a card and under "Waiting on you", and what their buttons do.
import { counted, t } from "../../foundry/base/i18n.ts";
import { inset } from "../../foundry/base/templates.ts";
import type { CardAction, CardHandler } from "../../foundry/cards/card-model.ts";
import { toggleFold } from "../../foundry/cards/card-view.ts";
import type { Line, Waiting } from "../../foundry/cards/questions.ts";
import { undoRefusal } from "../../foundry/log/recent-changes.ts";
import type { Fighter } from "../data/fighter.ts";
import { isVehicle } from "../data/vehicle.ts";
import { FLEX_EDGE } from "../extension-points/config.ts";
import { heal, wound } from "../rules/health.ts";
import { type Answer, answersTo, type Defence, isDamage } from "../rules/hit.ts";
import { type Attack, type HitCard, isCorrectable, maySettle, type Row, statusOf } from "./hit-card.ts";
import { autoSettle, rowAsSeen, settle, settledTogether, undo } from "./settling.ts";

function isPlayers(victim: Fighter | null): boolean {
  return game.users.some((user) => !user.isGM && victim?.system.isDefendedBy(user) === true);
}

/** The rows that a "Settle all" button names. It is blank unless it would save a click. */
export function viewSettleAll(card: HitCard, rows: Row[]): string {
  const open = settledTogether(card, rows, game.user);
  return open.length > 1 ? open.map(rowAsSeen).join(" ") : "";
}

/** A card's rows as this user may see them. */
export function viewHits(card: HitCard, rows = card.rowsSeenBy(game.user)) {
  const views = rows.map((row) => viewRow(card, row));
  // A GM's Settle all leaves the players their own choices.
  const own = rows.filter(({ victim }) => !game.user.isGM || !isPlayers(victim));
  return {
    rows,
    /** Whether it strikes at this viewer's side: at someone whom they defend, or at the players. */
    strikesViewer: rows.some(
      ({ victim }) => victim?.hasPlayerOwner || (!game.user.isGM && victim?.system.isDefendedBy(game.user)),
    ),
    context: { hits: views.map(({ context }) => context), settleAll: viewSettleAll(card, own) },
    dependsOn: [...card.hits.map(({ token }) => token), ...new Set(views.flatMap(({ dependsOn }) => dependsOn))],
  };
}

function viewRow(card: HitCard, row: Row) {
  const { source, target, name, img, attack, victim, outcome, change } = row;
  const isHit = outcome !== null && isDamage(attack.kind);
  const parts = isHit ? FLEX_EDGE.hitRowParts.flatMap((part) => part.view(card, row, victim) ?? []) : [];
  const heals = attack.kind === "healing";
  const context = {
    source,
    target,
    name,
    img,
    heals,
    row: row.key,
    seen: rowAsSeen(row),
    state: row.state,
    status: statusOf(card, row),
    // These buttons show what health would be left, so only the target's owners get them.
    defences: row.state === "waiting" && victim !== null && maySettle(card, row, game.user) && viewAnswers(row, victim),
    felled: isHit && outcome.defence === "take" && outcome.down,
    mayUndo: Boolean(change && victim?.system.isDefendedBy(game.user) && !undoRefusal(victim, change)),
    // The row settled automatically, so offer the roller a way to fix a wrong target.
    mayRetarget: outcome !== null && isCorrectable(row) && card.mayAim(source, game.user),
    aimLabel: heals ? "FLEXEDGE.Healing.change" : "FLEXEDGE.Hit.changeTarget",
    parts: parts.map(inset),
  };
  return { context, dependsOn: [victim ?? target, ...parts.flatMap((part) => part.dependsOn ?? [])] };
}

/** Each possible answer, with what it would leave. */
function viewAnswers(
  { attack: { kind, amount }, position }: Row,
  victim: Fighter,
): { defence: Answer; label: string; left: string }[] {
  const { health } = victim.system;
  const hull = isVehicle(victim);
  if (kind === "condition") {
    return [
      { defence: "take", label: t("FLEXEDGE.Condition.apply"), left: "" },
      { defence: "decline", label: t("FLEXEDGE.Condition.decline"), left: "" },
    ];
  }
  if (kind === "healing") {
    const left = t(hull ? "FLEXEDGE.Healing.toHull" : "FLEXEDGE.Healing.toHealth", {
      count: heal(health, amount).value,
    });
    return [{ defence: "take", label: t(hull ? "FLEXEDGE.Healing.repair" : "FLEXEDGE.Healing.heal"), left }];
  }
  const armor = victim.system.armorAt(position);
  const left = {
    take: t(hull ? "FLEXEDGE.Hit.left.hull" : "FLEXEDGE.Hit.left.health", { count: wound(health, amount).value }),
    armor: t("FLEXEDGE.Hit.left.armor", { count: armor.left - 1 }),
    shield: t("FLEXEDGE.Hit.left.shield"),
  };
  return (answersTo(kind, armor) as Defence[]).map((defence) => ({
    defence,
    label: t(`FLEXEDGE.Hit.defence.${defence}`),
    left: left[defence],
  }));
}

/** What a row brings, in words. */
export function attackInWords({ kind, amount, condition }: Pick<Attack, "kind" | "amount" | "condition">): string {
  if (condition) return t(`FLEXEDGE.Condition.name.${condition}`);
  return counted(kind === "hit" ? "FLEXEDGE.Card.hit" : `FLEXEDGE.Harm.title.${kind}`, amount);
}

function lineOf(card: HitCard, row: Row, victim: Fighter): Line {
  return {
    key: row.key,
    text: [attackInWords(row.attack), card.causeSeenBy(game.user, row.source)].filter(Boolean).join(" · "),
    buttons: viewAnswers(row, victim).map(({ defence, label, left }) => ({
      label,
      short: defence === "armor" || defence === "shield" ? t(`FLEXEDGE.Hit.short.${defence}`) : label,
      note: left,
      action: "settle",
      data: { seen: rowAsSeen(row), defence },
    })),
  };
}

/** Each open row waits on its target, and asks its defenders if they can read it. A settled hit may wait for a part. */
export function waitingHits(card: HitCard): Waiting {
  const { rows } = card;
  const open = rows.filter(({ state }) => state === "waiting");
  const questions = open.map((row) => ({
    actor: row.victim,
    cause: row.cause,
    stopsRest: isDamage(row.attack.kind),
    asksUser: card.canRead(game.user) && maySettle(card, row, game.user),
    line: () => lineOf(card, row, row.victim as Fighter),
  }));
  const hits = rows.filter(({ outcome, attack }) => outcome && isDamage(attack.kind));
  const parts = hits.flatMap((row) => FLEX_EDGE.hitRowParts.flatMap((part) => part.waiting?.(card, row) ?? []));
  return {
    questions: [...questions, ...parts.flatMap((part) => part.questions)],
    dependsOn: [...new Set(open.map(({ victim }) => victim)), ...parts.flatMap(({ dependsOn = [] }) => dependsOn)],
    answerAll({ uuid }) {
      const own = viewSettleAll(
        card,
        open.filter(({ target }) => target === uuid),
      );
      const words = { label: t("FLEXEDGE.Hit.settleAll"), note: t("FLEXEDGE.Hit.settleAllHint") };
      return own ? { ...words, action: "settleAll", data: { rows: own } } : null;
    },
  };
}

const ROW_ACTIONS: Record<string, CardAction<HitCard>> = {
  settle: (card, { seen = "", defence = "" }) => settle(card, { rows: [seen], defence }),
  settleAll: (card, { rows = "" }) => settle(card, { rows: rows.split(" "), defence: "" }),
  undo: (card, { seen = "" }) => undo(card, { rows: [seen], defence: "" }),
  fold: toggleFold,
};

/** The handler of a card with rows. Its buttons are its own, its rows', and those that other features add to rows. */
export function withRows<Card extends HitCard>(own: CardHandler<Card>): CardHandler<Card> {
  return {
    autoApply: autoSettle,
    waiting: waitingHits,
    ...own,
    get actions() {
      const added = FLEX_EDGE.hitRowParts.flatMap(({ actions }) => Object.entries(actions));
      return { ...Object.fromEntries(added), ...ROW_ACTIONS, ...own.actions };
    },
  };
}
