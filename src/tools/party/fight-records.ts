// The short record of each fight. A combat that ends is deleted, so it is noted first.
import { findFighter, isFighter } from "../../flex-edge/data/fighter.ts";
import { idFrom } from "../../foundry/base/keys.ts";
import { attempt } from "../../foundry/base/refusal.ts";
import { appearanceOf } from "../../foundry/base/sight.ts";
import { beforeCombatEnds } from "../../foundry/documents/combat.ts";
import { type Evening, type FightRecord, noteEvening } from "../../foundry/log/evening.ts";

/** Adds to a fight's record those of these combatants whom the table could see. `token` is one that was just deleted. */
export function noteCombatants(
  { fights }: Evening,
  combat: Combat.Implementation,
  combatants: Combatant.Implementation[] = combat.combatants.contents,
  deleted?: TokenDocument.Implementation,
): void {
  for (const combatant of combatants) {
    // A combatant whose token is gone falls back on the sidebar's actor, whose name may be a secret.
    const token = deleted ?? combatant.token;
    const actor = token?.actor ?? (combatant.tokenId ? null : combatant.actor);
    if (!isFighter(actor) || combatant.hidden) continue;
    const { name, img, unseen } = appearanceOf(actor, token);
    if (unseen) continue;
    const { uuid, system } = actor;
    const fight = (fights[combat.id ?? ""] ??= { time: Date.now(), rounds: 0, fighters: {} });
    fight.rounds = combat.round;
    fight.fighters[idFrom(uuid)] = { uuid, name, img, isFoe: !system.onPartySide, fell: system.isOut };
  }
}

/** Whether a foe's fall still stands. The hit that felled them can be undone after the combat has ended. */
export function hasFallen({ uuid, fell }: FightRecord["fighters"][string]): boolean {
  const foe = findFighter(uuid)?.system;
  return fell && (!foe || foe.isOut || foe.replay.changes.some(({ after }) => after.wounds.down));
}

export function registerFights(): void {
  beforeCombatEnds.push(async (combat) => {
    if (combat.started) await noteEvening((evening) => noteCombatants(evening, combat));
  });
  // GMs clear away the fallen in mid-fight, so whoever removes a fighter notes them.
  Hooks.on("deleteCombatant", (combatant, _options, userId) => {
    const combat = combatant.parent;
    if (userId !== game.user.id || !combat?.started) return;
    void attempt(() => noteEvening((evening) => noteCombatants(evening, combat, [combatant])));
  });
  Hooks.on("deleteToken", (token, _options, userId) => {
    for (const combat of game.combats.filter(({ started }) => started && userId === game.user.id)) {
      const own = combat.combatants.filter(({ tokenId }) => tokenId === token.id);
      void attempt(() => noteEvening((evening) => noteCombatants(evening, combat, own, token)));
    }
  });
}
