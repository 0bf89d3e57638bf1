// What a change of health shows on a token: the defeated mark, and a floating number.
import { signed } from "../../foundry/base/i18n.ts";
import { appearanceOf, seenBy } from "../../foundry/base/sight.ts";
import { CardModel, findCard } from "../../foundry/cards/card-model.ts";
import { registerFollowUp } from "../../foundry/log/follow-ups.ts";
import { onLogged, unlinkedTokensOf } from "../../foundry/log/log.ts";
import type { Change, Log } from "../../foundry/log/rules/replay.ts";
import { BY_HAND, clearDefeated, isDefeatedMark, isMarkedByHand } from "../data/statuses.ts";
import { type Fighter, isFighter } from "../data/fighter.ts";
import type { FighterState } from "../rules/fighter.ts";
import { difference, healthAt } from "../rules/health.ts";

/** Makes the defeated mark agree with whether the actor is out of the fight. Writes only if it does not. */
export async function markDefeated(actor: Fighter): Promise<void> {
  const status = CONFIG.specialStatusEffects.DEFEATED;
  const { hasFallen } = actor.system;
  if (!actor.system.isOut) await clearDefeated(actor);
  // Unlinked tokens would inherit the mark of the sidebar's actor.
  else if (hasFallen && !actor.statuses.has(status) && unlinkedTokensOf(actor).length === 0) {
    await actor.toggleStatusEffect(status, { active: true, overlay: true });
  }
  // Whoever changed its health meanwhile saw the mark as it was before this write.
  if (actor.system.hasFallen !== hasFallen) await markDefeated(actor);
}

const HEALTH_KINDS = ["hit", "healing", "health", "undo"] as const;

function lastOfHealth({ changes }: Log): Change | undefined {
  return changes.findLast(
    ({ entry, status }) => status === "applied" && HEALTH_KINDS.some((kind) => kind === entry.kind),
  );
}

function hasWrongMark(actor: Fighter, isDown: boolean): boolean {
  const isMarked = actor.statuses.has(CONFIG.specialStatusEffects.DEFEATED);
  if (actor.pack) return false;
  return isDown || actor.system.isHeldOut
    ? !isMarked && unlinkedTokensOf(actor).length === 0
    : isMarked && !isMarkedByHand(actor);
}

const COLOURS = { damage: 0xff6b5e, healing: 0x7fe08a };

function floatNumber(actor: Actor.Implementation, change: number): void {
  if (!canvas?.ready) return;
  for (const { object: token } of actor.token ? [actor.token] : actor.getActiveTokens(true, true)) {
    if (!token?.visible || seenBy(game.user, appearanceOf(actor, token.document), actor).unseen) continue;
    void canvas.interface?.createScrollingText(token.center, signed(change), {
      anchor: CONST.TEXT_ANCHOR_POINTS.TOP,
      fontSize: 36,
      fill: change < 0 ? COLOURS.damage : COLOURS.healing,
      stroke: 0x000000,
      strokeThickness: 4,
    });
  }
}

export function registerOnTokens(): void {
  // A defeated mark on an actor who has not fallen was set by hand. Flag it, so that healing does not clear it.
  Hooks.on("preCreateActiveEffect", (effect) => {
    const actor = effect.parent as Actor.Implementation | null;
    if (isDefeatedMark(effect) && isFighter(actor) && !actor.system.hasFallen)
      effect.updateSource({ [BY_HAND]: true } as object);
  });
  registerFollowUp<(typeof HEALTH_KINDS)[number], FighterState, Actor.Implementation>({
    name: "defeated",
    kinds: HEALTH_KINDS,
    isNeeded: (change, actor, log) =>
      isFighter(actor) && hasWrongMark(actor, change.after.wounds.down) && change === lastOfHealth(log),
    run: (_change, actor) => markDefeated(actor as Fighter),
  });

  onLogged.push((actor, { before, changes }) => {
    if (!isFighter(actor) || changes.some(({ entry }) => findCard(entry.message ?? "", CardModel)?.isHidden)) return;
    const { health } = actor.system;
    const { by } = difference(healthAt((before.state as FighterState).wounds, health.max), health);
    // How much an opponent heals would tell its health.
    if (by < 0 || (by > 0 && (actor.hasPlayerOwner || actor.isOwner))) floatNumber(actor, by);
  });
}
