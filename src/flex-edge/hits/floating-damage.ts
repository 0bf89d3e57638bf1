import { signed } from "../../foundry/base/i18n.ts";
import { lookOf, seenBy } from "../../foundry/base/sight.ts";
import type { WriteOptions } from "../../foundry/data/system-model.ts";
import type { HealthNote } from "../data/fighter.ts";

const COLOURS = { damage: 0xff6b5e, healing: 0x7fe08a };

function float(actor: Actor.Implementation, change: number): void {
  if (!canvas?.ready) return;
  for (const { object: token } of actor.token ? [actor.token] : actor.getActiveTokens(true, true)) {
    if (!token?.visible || seenBy(game.user, lookOf(actor, token.document), actor).unseen) continue;
    void canvas.interface?.createScrollingText(token.center, signed(change), {
      anchor: CONST.TEXT_ANCHOR_POINTS.TOP,
      fontSize: 36,
      fill: change < 0 ? COLOURS.damage : COLOURS.healing,
      stroke: 0x000000,
      strokeThickness: 4,
    });
  }
}

export function registerFloatingDamage(): void {
  Hooks.on("updateActor", (actor, _changes, options) => {
    const { healthChange, quiet } = (options as WriteOptions<HealthNote>).flexEdge ?? {};
    const change = healthChange?.[actor.id ?? ""];
    // How much an opponent heals would tell its health.
    if (change && !quiet && (change < 0 || actor.hasPlayerOwner || actor.isOwner)) float(actor, change);
  });
}
