import { attempt } from "../../foundry/base/refusal.ts";
import type { WriteOptions } from "../../foundry/data/system-model.ts";
import { asWriter, enqueue } from "../../foundry/relay/queue.ts";
import { type Fighter, findFighter, type HealthNote, isFighter } from "../data/fighter.ts";

/** Makes the defeated mark agree with whether the actor is out of the fight. Writes only if it does not. */
export async function markDefeated(actor: Fighter): Promise<void> {
  const { isOut } = actor.system;
  const status = CONFIG.specialStatusEffects.DEFEATED;
  if (actor.statuses.has(status) !== isOut) await actor.toggleStatusEffect(status, { active: isOut, overlay: true });
  if (isOut) return;

  // The tracker's own button also marks the combatant.
  const combatants = game.combats.contents.flatMap((combat) => combat.combatants.filter(({ defeated }) => defeated));
  for (const combatant of combatants) {
    if (combatant.actor?.uuid === actor.uuid && combatant.isOwner) await combatant.update({ defeated: false });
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
  Hooks.on("updateActor", (actor, _changes, options, userId) => {
    const change = (options as WriteOptions<HealthNote>).flexEdge?.healthChange?.[actor.id ?? ""];
    if (change !== undefined && isFighter(actor) && !actor.pack) markDefeatedSoon(actor, userId);
  });
}
