import { counted, t } from "../../foundry/base/i18n.ts";
import { inset } from "../../foundry/base/templates.ts";
import { type CardAction, type CardHandler, findCard } from "../../foundry/cards/card-model.ts";
import { proceedAfterDice } from "../../foundry/cards/card-requests.ts";
import { toggleFold } from "../../foundry/cards/fold.ts";
import type { Line, Waiting } from "../../foundry/cards/questions.ts";
import { type Fighter, findFighter } from "../data/fighter.ts";
import { isVehicle } from "../data/vehicle.ts";
import { FLEX_EDGE } from "../extension-points/config.ts";
import { heal, wound } from "../rules/health.ts";
import { defences } from "../rules/hit.ts";
import { type Dealt, type Hit, HitCard, isSettled, rowKey } from "./hit-card.ts";
import { catchUpHits } from "./hit-ledger.ts";
import { askToSettle, askToSettleAll, askToUndo, proceedWithHits, rowAsSeen, settledTogether } from "./settling.ts";
import { chooseTargets, setArea } from "./targets.ts";

/** Whether a card strikes at this reader's side: at someone whom they defend, or at the players. */
export function strikesReader(card: HitCard): boolean {
  return card.hitsSeenBy(game.user).some(({ target }) => {
    const victim = findFighter(target);
    return victim?.hasPlayerOwner || (!game.user.isGM && victim?.system.isDefendedBy(game.user));
  });
}

/** A card's rows as this user may see them. */
export function viewHits(card: HitCard) {
  const rows = card.hitsSeenBy(game.user).map((hit) => viewHit(card, hit));
  const isTheirs = ({ target }: Hit): boolean => !game.user.isGM || !isPlayers(findFighter(target));
  return {
    context: { hits: rows.map(({ context }) => context), settleAll: viewSettleAll(card, isTheirs) },
    dependsOn: [
      ...card.aimedHits.flatMap(({ source, token }) => (card.dealtBy(source).amount > 0 ? token : [])),
      ...rows.flatMap(({ dependsOn }) => dependsOn),
    ],
  };
}

function isPlayers(victim: Fighter | null): boolean {
  return game.users.some((user) => !user.isGM && victim?.system.isDefendedBy(user) === true);
}

/** The rows that a "Settle all" button names. It is blank unless it would save a click. */
export function viewSettleAll(card: HitCard, includes: (hit: Hit) => boolean): string {
  const hits = settledTogether(card, game.user).filter(includes);
  return hits.length > 1 ? hits.map(rowAsSeen).join(" ") : "";
}

/** Whether this user may give a source other targets. */
export function mayAim(card: HitCard, source: string): boolean {
  const isLive = card.takesTargets(source) && card.dealtBy(source).amount > 0;
  return isLive && card.isRollerOrGM(game.user) && (card.area || !card.hasApplied(source));
}

function viewHit(card: HitCard, hit: Hit) {
  const victim = findFighter(hit.target);
  const dealt = card.dealtBy(hit.source);
  const heals = dealt.kind === "healing";
  const settled = isSettled(hit);
  const open = card.isOpen(hit) && victim !== null;
  const mayUndo = settled && victim?.system.isDefendedBy(game.user) === true;
  const parts =
    settled && !heals
      ? FLEX_EDGE.hitRowParts.flatMap((part) => part.view(card.offeredFor(hit), hit, victim) ?? [])
      : [];
  const context = {
    ...hit,
    row: rowKey(hit),
    heals,
    state: settled ? "settled" : card.stateUntilSettled(hit),
    status: card.statusOf(hit),
    // What would be left tells the target's health, so it is drawn for its defenders alone.
    defences: open && card.isSettledBy(hit, game.user) && viewDefences(victim, dealt),
    felled: settled && hit.outcome.defence === "take" && hit.outcome.down,
    mayUndo,
    // A row that settled itself gave its roller no moment to notice a wrong target.
    mayRetarget: settled && hit.outcome.byItself && mayAim(card, hit.source),
    aimLabel: heals ? "FLEXEDGE.Healing.change" : "FLEXEDGE.Hit.changeTarget",
    parts: parts.map(inset),
  };
  return { context, dependsOn: [victim ?? hit.target, ...parts.flatMap((part) => part.dependsOn ?? [])] };
}

function viewDefences(victim: Fighter, { kind, amount }: Dealt) {
  const { defender, armor } = victim.system;
  const hull = isVehicle(victim);
  if (kind === "healing") {
    const left = t(hull ? "FLEXEDGE.Healing.toHull" : "FLEXEDGE.Healing.toHealth", {
      count: heal(defender.health, amount).value,
    });
    return [{ defence: "take", label: t(hull ? "FLEXEDGE.Healing.repair" : "FLEXEDGE.Healing.heal"), left }];
  }
  const left = {
    take: t(hull ? "FLEXEDGE.Hit.left.hull" : "FLEXEDGE.Hit.left.health", {
      count: wound(defender.health, amount).value,
    }),
    armor: t("FLEXEDGE.Hit.left.armor", { count: armor.left - 1 }),
    shield: t("FLEXEDGE.Hit.left.shield"),
  };
  return defences(defender, kind).map((defence) => ({
    defence,
    label: t(`FLEXEDGE.Hit.defence.${defence}`),
    left: left[defence],
  }));
}

/** For a button that changes what a card deals, which may leave something to happen by itself. */
export function thenProceed<Card extends HitCard>(action: CardAction<Card>): CardAction<Card> {
  return async (card, data, button) => {
    const { length } = card.parent.rolls;
    await action(card, data, button);
    const changed = findCard(card.id, HitCard);
    if (changed?.mayProceed) await proceedAfterDice(changed, changed.parent.rolls.length > length);
  };
}

const ROW_ACTIONS: Record<string, CardAction<HitCard>> = {
  // Each button names the state of its row that the user saw, so a click on an outdated one is refused.
  settle: (card, { row = "", defence = "", changes }) => askToSettle(card, { row, defence, changes: Number(changes) }),
  settleAll: (card, { rows = "" }) => askToSettleAll(card, { rows: rows.split(" ") }),
  undo: (card, { row = "", changes }) => askToUndo(card, { row, changes: Number(changes) }),
  aim: thenProceed((card, { source }) => chooseTargets(card, source)),
  area: (card) => setArea(card, { area: !card.area }),
  fold: toggleFold,
};

/** The handler of a card with rows. Its buttons are its own, its rows', and those that other features add to rows. */
export function withRows<Card extends HitCard>(own: CardHandler<Card>): CardHandler<Card> {
  return {
    catchUp: catchUpHits,
    proceed: proceedWithHits,
    waiting: waitingHits,
    ...own,
    get actions() {
      const added = FLEX_EDGE.hitRowParts.flatMap(({ actions }) => Object.entries(actions));
      return { ...Object.fromEntries(added), ...ROW_ACTIONS, ...own.actions };
    },
  };
}

/** Each open row waits on its target, and asks its defenders if they can read it. A settled row may wait for a part. */
export function waitingHits(card: HitCard): Waiting {
  const open = card.openHits.flatMap((hit) => {
    const actor = findFighter(hit.target);
    if (!actor) return [];
    const asksUser = card.canRead(game.user) && card.isSettledBy(hit, game.user);
    return { actor, asksUser, line: () => lineOf(card, hit, actor) };
  });
  const parts = card.settledHits.flatMap((hit) =>
    FLEX_EDGE.hitRowParts.flatMap((part) => part.waiting?.(card, hit) ?? []),
  );
  return {
    questions: [...open, ...parts.flatMap(({ questions }) => questions)],
    dependsOn: [...new Set(open.map(({ actor }) => actor)), ...parts.flatMap(({ dependsOn = [] }) => dependsOn)],
    answerAll({ uuid }) {
      const rows = viewSettleAll(card, ({ target }) => target === uuid);
      const words = { label: t("FLEXEDGE.Hit.settleAll"), note: t("FLEXEDGE.Hit.settleAllHint") };
      return rows ? { ...words, action: "settleAll", data: { rows } } : null;
    },
  };
}

function lineOf(card: HitCard, hit: Hit, victim: Fighter): Line {
  const dealt = card.dealtBy(hit.source);
  const row = rowKey(hit);
  const what = counted(dealt.kind === "hit" ? "FLEXEDGE.Card.hit" : `FLEXEDGE.Harm.title.${dealt.kind}`, dealt.amount);
  return {
    key: row,
    text: [what, card.causeOf(hit.source)].filter(Boolean).join(" · "),
    buttons: viewDefences(victim, dealt).map(({ defence, label, left }) => ({
      label,
      short: defence === "take" ? label : t(`FLEXEDGE.Hit.short.${defence}`),
      note: left,
      action: "settle",
      data: { row, defence, changes: hit.changes },
    })),
  };
}
