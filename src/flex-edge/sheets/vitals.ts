import { signed, t } from "../../foundry/base/i18n.ts";
import type { Fighter } from "../data/fighter.ts";
import { isVehicle } from "../data/vehicle.ts";
import { FLEX_EDGE } from "../extension-points/config.ts";
import { MAX_DURABLE, MAX_HEALTH } from "../rules/limits.ts";

/** Past this many, health is shown as numbers alone. */
const MOST_PIPS = 12;

/** A click on a pip fills up to it. A click on the last full one empties it. */
export function pips(value: number, max: number, label: string) {
  return Array.from({ length: max }, (_, place) => {
    const sets = place + 1 === value ? place : place + 1;
    return { full: place < value, sets, label: t("FLEXEDGE.Sheet.setTo", { name: label, value: sets }) };
  });
}

/** The context of the `vitals` partial. */
export function viewVitals(actor: Fighter) {
  const { health, armor, durable, stored, brokenShields, isOut } = actor.system;
  const label = t(isVehicle(actor) ? "FLEXEDGE.Sheet.hull" : "FLEXEDGE.Sheet.health");
  return {
    health: {
      ...health,
      label,
      icon: isVehicle(actor) ? "fa-gear" : "fa-heart",
      maxLabel: t("FLEXEDGE.Sheet.maximum", { name: label }),
      storedMax: stored.health.max,
      fromEffects: health.max !== stored.health.max && signed(health.max - stored.health.max),
      least: health.bonus + 1,
      most: MAX_HEALTH,
      pips: health.max <= MOST_PIPS && pips(health.value, health.max, label),
    },
    armor: {
      ...armor,
      pips: pips(armor.left, armor.points, t("FLEXEDGE.Sheet.armor")),
      hasShield: armor.max > armor.points,
      needsRefresh: armor.spent > 0 || (armor.max > armor.points && !armor.shield && hasWorkingShield(actor)),
    },
    needsRepair: brokenShields.length > 0,
    durable: FLEX_EDGE.criticalsOn() && { value: durable, stored: stored.durable, max: MAX_DURABLE },
    isOut,
  };
}

function hasWorkingShield(actor: Fighter): boolean {
  return actor.system.gear.some(({ system }) => system.shield && system.isReady);
}
