import { t } from "../../foundry/base/i18n.ts";
import { CONDITION_ART, endConditions } from "../data/conditions.ts";
import type { Fighter } from "../data/fighter.ts";
import { CONDITIONS, isCondition } from "../rules/conditions.ts";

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
