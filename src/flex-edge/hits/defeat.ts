import { attempt } from "../../foundry/base/refusal.ts";
import type { WriteOptions } from "../../foundry/data/system-model.ts";
import { asWriter, enqueue } from "../../foundry/relay/queue.ts";
import { type Fighter, findFighter, type HealthNote, isFighter } from "../data/fighter.ts";
import { BY_HAND, clearMarks, isMark, unlinkedTokensOf } from "../data/marks.ts";

/** Makes the defeated mark agree with whether the actor is out of the fight. Writes only if it does not. */
export async function markDefeated(actor: Fighter): Promise<void> {
  const status = CONFIG.specialStatusEffects.DEFEATED;
  if (!actor.system.isOut) await clearMarks(actor);
  // Unlinked tokens would inherit the mark of the sidebar's actor.
  else if (actor.system.hasFallen && !actor.statuses.has(status) && unlinkedTokensOf(actor).length === 0) {
    await actor.toggleStatusEffect(status, { active: true, overlay: true });
  }
}

/** For a hook: the writer sets the mark, or with no GM connected, the user who made the change. */
export function markDefeatedSoon({ uuid }: Actor.Implementation, userId: string): void {
  const mark = async (): Promise<void> => {
    const actor = findFighter(uuid);
    if (actor) await markDefeated(actor);
  };
  if (game.users.activeGM) asWriter(mark);
  else if (userId === game.user.id) void attempt(() => enqueue(mark));
}

export function registerDefeat(): void {
  // A mark on someone who has not fallen is the table's own, and no change of health clears it.
  Hooks.on("preCreateActiveEffect", (effect) => {
    const actor = effect.parent as Actor.Implementation | null;
    if (isMark(effect) && isFighter(actor) && !actor.system.hasFallen)
      effect.updateSource({ [BY_HAND]: true } as object);
  });
  Hooks.on("updateActor", (actor, _changes, options, userId) => {
    const change = (options as WriteOptions<HealthNote>).flexEdge?.healthChange?.[actor.id ?? ""];
    if (change !== undefined && isFighter(actor) && !actor.pack) markDefeatedSoon(actor, userId);
  });
}
