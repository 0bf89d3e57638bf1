import { sum } from "../../common/rules/numbers.ts";
import { signed, t } from "../../foundry/base/i18n.ts";
import { template } from "../../foundry/base/templates.ts";
import type { CardHandler } from "../../foundry/cards/card-model.ts";
import { askYesOrNo } from "../../foundry/sheets/detached.ts";
import type { Fighter } from "../data/fighter.ts";
import { requireMayRest, type RestCard, restTogether } from "../data/rest.ts";
import { CONDITION_ART, endConditions } from "../data/statuses.ts";
import { isVehicle } from "../data/vehicle.ts";
import { FLEX_EDGE } from "../extension-points/config.ts";
import { CONDITIONS, isCondition } from "../rules/conditions.ts";
import { MAX_DURABLE, MAX_HEALTH } from "../rules/limits.ts";

/** A higher maximum health is shown as numbers, without pips. */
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

/** The context of the `conditions` partial: in play those that are on, and in Edit all four. */
export function viewConditions({ statuses }: Fighter) {
  const all = CONDITIONS.map((id) => ({
    id,
    on: statuses.has(id),
    img: CONDITION_ART[id],
    name: t(`FLEXEDGE.Condition.name.${id}`),
    rule: t(`FLEXEDGE.Condition.rule.${id}`),
  }));
  return { all, anyOn: all.some(({ on }) => on) };
}

export async function toggleCondition(actor: Fighter, id: unknown): Promise<void> {
  if (!isCondition(id)) return;
  if (actor.statuses.has(id)) await endConditions(actor, [id]);
  else await actor.toggleStatusEffect(id, { active: true });
}

/** The card that says who has rested. */
export const REST_HANDLER: CardHandler<RestCard> = {
  view: (card) => ({
    template: template("flex-edge/sheets/rest-card"),
    context: { line: card.lineSeenBy(game.user) },
    dependsOn: card.rested.map(({ token }) => token),
  }),
  actions: {},
};

/** A Rest cannot be undone, so in a running combat it asks first. */
export async function askToRest(actors: Fighter[]): Promise<void> {
  actors.forEach(requireMayRest);
  const rests = (): number => sum(actors.map(({ system }) => system.state.rests));
  const before = rests();
  const inCombat = game.combats.some(({ started }) => started);
  if (inCombat && !(await askYesOrNo(t("FLEXEDGE.Rest.ask"), t("FLEXEDGE.Rest.inCombat")))) return;
  // Someone else may have rested them while the question was open.
  if (rests() === before) await restTogether(actors);
}
