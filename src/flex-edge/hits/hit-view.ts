import { t } from "../../foundry/base/i18n.ts";
import { render } from "../../foundry/base/templates.ts";
import type { CardAction, CardView } from "../../foundry/cards/card-model.ts";
import { toggleFold } from "../../foundry/cards/fold.ts";
import { type Fighter, findFighter } from "../data/fighter.ts";
import { isVehicle } from "../data/vehicle.ts";
import { FLEX_EDGE } from "../extension-points/config.ts";
import { wound } from "../rules/health.ts";
import { type Defence, defences } from "../rules/hit.ts";
import { type Hit, type HitCard, isSettled } from "./hit-card.ts";
import { askToSettle, askToUndo } from "./settling.ts";
import { setArea } from "./targets.ts";

type Dependencies = NonNullable<CardView["dependsOn"]>;

/** Whether a card strikes at this reader's side: at someone whom they defend, or at the players. */
export function strikesReader(card: HitCard): boolean {
  return card.hitsSeenBy(game.user).some(({ target }) => {
    const victim = findFighter(target);
    return victim?.hasPlayerOwner || (!game.user.isGM && victim?.system.isDefendedBy(game.user));
  });
}

/** The rows of a passed attack, as this user may see them. */
export function viewHits(card: HitCard) {
  const dependsOn: Dependencies = [];
  if (card.damage === 0) return { context: Promise.resolve({}), dependsOn };
  const { aimedHits, settledHits, area } = card;
  const rights = {
    mayAim: card.isRollerOrGM(game.user) && (area || !card.isApplied),
    mayWiden: game.user.isGM && (area || aimedHits.length > 1) && settledHits.length <= 1,
  };
  dependsOn.push(...aimedHits.map(({ token }) => token));
  const rows = Promise.all(card.hitsSeenBy(game.user).map((hit) => viewHit(card, hit, dependsOn)));
  return { context: rows.then((hits) => ({ hits, area, ...rights })), dependsOn };
}

/** It adds to `dependsOn` at once, before it waits for any template. */
async function viewHit(card: HitCard, hit: Hit, dependsOn: Dependencies) {
  const victim = findFighter(hit.target);
  const defends = victim?.system.isDefendedBy(game.user) ?? false;
  const open = card.isOpen(hit) && victim !== null;
  const parts = isSettled(hit) ? FLEX_EDGE.hitRowParts.flatMap((part) => part.view(card, hit, victim) ?? []) : [];
  dependsOn.push(victim ?? hit.target, ...parts.flatMap((part) => part.dependsOn ?? []));
  const state = isSettled(hit) ? "settled" : open ? "waiting" : victim ? "closed" : "gone";
  return {
    ...hit,
    state,
    status: card.statusOf(hit),
    // What would be left tells the target's health, so it is drawn for its defenders alone.
    defences:
      open && defends && defences(victim.system.defender).map((defence) => viewDefence(victim, defence, card.damage)),
    felled: isSettled(hit) && hit.outcome.defence === "take" && hit.outcome.down,
    mayUndo: isSettled(hit) && defends,
    parts: await Promise.all(parts.map(async ({ template, context }) => render(template, await context))),
  };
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
