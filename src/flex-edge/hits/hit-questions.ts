import type { Questions } from "../../foundry/cards/questions.ts";
import { findFighter } from "../data/fighter.ts";
import type { HitCard } from "./hit-card.ts";

/** A hit that waits asks whoever defends its target. A card that they may not read asks them nothing. */
export function askAboutHits(card: HitCard): Questions {
  const waiting = card.damage > 0 && card.canRead(game.user) ? card.aimedHits.filter((hit) => card.isOpen(hit)) : [];
  const victims = waiting.flatMap(({ target }) => findFighter(target) ?? []);
  return { of: victims.filter(({ system }) => system.isDefendedBy(game.user)), dependsOn: victims };
}
