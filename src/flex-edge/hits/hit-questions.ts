import type { Questions } from "../../foundry/cards/questions.ts";
import { type Fighter, findFighter } from "../data/fighter.ts";
import type { Hit, HitCard } from "./hit-card.ts";

/** A hit that waits asks whoever defends its target. A card that they may not read asks them nothing. */
export function askAboutHits(card: HitCard): Questions {
  const waiting = card.canRead(game.user) ? card.openHits : [];
  const victimsOf = (hits: Hit[]): Fighter[] => [...new Set(hits.flatMap(({ target }) => findFighter(target) ?? []))];
  return { of: victimsOf(waiting.filter((hit) => card.isSettledBy(hit, game.user))), dependsOn: victimsOf(waiting) };
}
