// Conditions are Foundry's statuses, so the token HUD, macros and modules set them as they set any other.
import { changedKeys } from "../../foundry/base/generation.ts";
import { art, SYSTEM_ID } from "../../foundry/base/system.ts";
import { write } from "../../foundry/data/system-model.ts";
import { FLEX_EDGE } from "../extension-points/config.ts";
import { type Condition, CONDITIONS, isCondition } from "../rules/conditions.ts";
import type { Fighter } from "./fighter.ts";

type Effect = ActiveEffect.Implementation;

export const CONDITION_ART: Record<Condition, string> = {
  shaken: art("final/worried-eyes"),
  inspired: art("gear/light-bulb"),
  cover: art("minor/brick-wall"),
  exposed: art("severe/human-target"),
};

export function conditionsOf({ statuses }: Actor.Implementation): Condition[] {
  return CONDITIONS.filter((id) => statuses.has(id));
}

/** Whether an effect does nothing but give conditions. A module's may do more. */
export function isOnlyConditions(effect: Effect): boolean {
  return effect.statuses.size > 0 && [...effect.statuses].every(isCondition) && changedKeys(effect).length === 0;
}

/** Removes conditions from an actor's effects. An effect that also does something else is kept, without the status. */
export async function endConditions(
  actor: Actor.Implementation,
  ended: readonly string[] = CONDITIONS,
  effects: Effect[] = actor.effects.contents,
): Promise<void> {
  const spent: string[] = [];
  for (const effect of effects.filter(({ statuses }) => ended.some((id) => statuses.has(id)))) {
    const statuses = [...effect.statuses].filter((id) => !ended.includes(id));
    if (statuses.length === 0 && isOnlyConditions(effect)) spent.push(effect.id ?? "");
    else await write(effect, { statuses });
  }
  if (spent.length > 0) await actor.deleteEmbeddedDocuments("ActiveEffect", spent);
}

function inspires(effect: Effect): boolean {
  return effect.active && effect.statuses.has("inspired");
}

/** The ids of the effects that the actor's next test uses up. One that a hidden roll has used is still on the token. */
export function inspirationsOf(actor: Fighter): string[] {
  const ids = actor.effects.filter(inspires).map(({ id }) => id ?? "");
  return ids.filter((id) => !actor.system.state.spentInspirations.includes(id));
}

/** Whether an actor's next test has the die. An item's effect is never used up: it lasts as long as the item. */
export function isInspired(actor: Fighter): boolean {
  return (
    inspirationsOf(actor).length > 0 ||
    actor.appliedEffects.some((effect) => inspires(effect) && effect.parent !== actor)
  );
}

/** It is safe to repeat. Inspired that a hidden roll has used up gives way to a new one. */
export async function giveCondition(actor: Fighter, condition: Condition): Promise<void> {
  if (condition === "inspired" && !isInspired(actor)) await endConditions(actor, [condition]);
  if (!actor.statuses.has(condition)) await actor.toggleStatusEffect(condition, { active: true });
}

export function registerConditions(): void {
  const hud = { actorTypes: ["character", "opponent", "vehicle"] };
  for (const id of CONDITIONS) {
    // On V14 the list is also keyed by id, and `push` keeps both.
    CONFIG.statusEffects.push({ id, name: `FLEXEDGE.Condition.name.${id}`, img: CONDITION_ART[id], hud } as never);
  }
  FLEX_EDGE.steps.afterFight.push((actor) => endConditions(actor));
  FLEX_EDGE.steps.afterRest.push((actor) => endConditions(actor));
}

// Foundry's defeated mark. The system sets it on the fallen, and a GM may also set it by hand.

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
