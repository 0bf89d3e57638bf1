// Foundry's defeated mark. The system sets it on the fallen, and a GM may also set it by hand.
import { SYSTEM_ID } from "../../foundry/base/system.ts";

export const BY_HAND = `flags.${SYSTEM_ID}.byHand`;

export function isDefeatedMark(effect: ActiveEffect.Implementation): boolean {
  return effect.statuses.has(CONFIG.specialStatusEffects.DEFEATED);
}

/** The tracker's own button marks the combatant as well as the actor. */
function markedCombatants({ uuid }: Actor.Implementation): Combatant.Implementation[] {
  return game.combats.contents.flatMap(({ combatants }) =>
    combatants.filter((combatant) => combatant.defeated && combatant.actor?.uuid === uuid),
  );
}

export function isMarkedByHand(actor: Actor.Implementation): boolean {
  const marks = actor.effects.filter((effect) => isDefeatedMark(effect) && effect.active);
  if (marks.length === 0) return markedCombatants(actor).length > 0;
  return marks.some((mark) => foundry.utils.getProperty(mark, BY_HAND));
}

export async function clearDefeated(actor: Actor.Implementation): Promise<void> {
  for (const combatant of markedCombatants(actor)) if (combatant.isOwner) await combatant.update({ defeated: false });
  const status = CONFIG.specialStatusEffects.DEFEATED;
  if (actor.statuses.has(status)) await actor.toggleStatusEffect(status, { active: false });
}
