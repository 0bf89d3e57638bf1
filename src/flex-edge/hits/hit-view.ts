import { t } from "../../foundry/base/i18n.ts";
import { inset } from "../../foundry/base/templates.ts";
import type { CardAction } from "../../foundry/cards/card-model.ts";
import { toggleFold } from "../../foundry/cards/fold.ts";
import { type Fighter, findFighter } from "../data/fighter.ts";
import { isVehicle } from "../data/vehicle.ts";
import { FLEX_EDGE } from "../extension-points/config.ts";
import { wound } from "../rules/health.ts";
import { type Defence, defences } from "../rules/hit.ts";
import { type Hit, type HitCard, isSettled } from "./hit-card.ts";
import { askToSettle, askToUndo } from "./settling.ts";
import { setArea } from "./targets.ts";

/** Whether a card strikes at this reader's side: at someone whom they defend, or at the players. */
export function strikesReader(card: HitCard): boolean {
  return card.hitsSeenBy(game.user).some(({ target }) => {
    const victim = findFighter(target);
    return victim?.hasPlayerOwner || (!game.user.isGM && victim?.system.isDefendedBy(game.user));
  });
}

/** The rows of a passed attack, as this user may see them. */
export function viewHits(card: HitCard) {
  if (card.damage === 0) return { context: {}, dependsOn: [] };
  const { aimedHits, settledHits, area } = card;
  const rights = {
    mayAim: card.isRollerOrGM(game.user) && (area || !card.isApplied),
    mayWiden: game.user.isGM && (area || aimedHits.length > 1) && settledHits.length <= 1,
  };
  const rows = card.hitsSeenBy(game.user).map((hit) => viewHit(card, hit));
  return {
    context: { hits: rows.map(({ context }) => context), area, ...rights },
    dependsOn: [...aimedHits.map(({ token }) => token), ...rows.flatMap(({ dependsOn }) => dependsOn)],
  };
}

function viewHit(card: HitCard, hit: Hit) {
  const victim = findFighter(hit.target);
  const defends = victim?.system.isDefendedBy(game.user) ?? false;
  const open = card.isOpen(hit) && victim !== null;
  const parts = isSettled(hit) ? FLEX_EDGE.hitRowParts.flatMap((part) => part.view(card, hit, victim) ?? []) : [];
  const state = isSettled(hit) ? "settled" : open ? "waiting" : victim ? "closed" : "gone";
  const context = {
    ...hit,
    state,
    status: card.statusOf(hit),
    // What would be left tells the target's health, so it is drawn for its defenders alone.
    defences:
      open && defends && defences(victim.system.defender).map((defence) => viewDefence(victim, defence, card.damage)),
    felled: isSettled(hit) && hit.outcome.defence === "take" && hit.outcome.down,
    mayUndo: isSettled(hit) && defends,
    parts: parts.map(inset),
  };
  return { context, dependsOn: [victim ?? hit.target, ...parts.flatMap((part) => part.dependsOn ?? [])] };
}

function viewDefence(victim: Fighter, defence: Defence, damage: number) {
  const { defender, armor } = victim.system;
  const left = {
    take: t(isVehicle(victim) ? "FLEXEDGE.Hit.left.hull" : "FLEXEDGE.Hit.left.health", {
      count: wound(defender.health, damage).value,
    }),
    armor: t("FLEXEDGE.Hit.left.armor", { count: armor.left - 1 }),
    shield: t("FLEXEDGE.Hit.left.shield"),
  };
  return { defence, left: left[defence] };
}

/** What the buttons of the rows do, those that other features add included. */
export function hitActions(): Record<string, CardAction<HitCard>> {
  return {
    ...Object.fromEntries(FLEX_EDGE.hitRowParts.flatMap(({ actions }) => Object.entries(actions))),
    // Each button names the state of its row that the user saw, so a click on an outdated one is refused.
    settle: (card, { target = "", defence = "", changes }) =>
      askToSettle(card, { target, defence, changes: Number(changes) }),
    undo: (card, { target = "", changes }) => askToUndo(card, { target, changes: Number(changes) }),
    fold: toggleFold,
    area: (card) => setArea(card, { area: !card.area }),
  };
}
