import { nameOf } from "../../foundry/actors.ts";
import type { Fighter } from "../data/fighter.ts";
import { type Hit, isSettled, type Outcome } from "./test-card.ts";

export function waiting(): Outcome {
  return { id: "", defence: "take", damage: 0, rests: 0, refreshes: 0, down: false, excess: 0 };
}

/** A card's rows once it is aimed at these targets. A settled row stays, whoever is targeted now. */
export function aimAt(hits: Hit[], targets: Fighter[]): Hit[] {
  const fresh = new Map(targets.map((target) => [target.uuid, target]));
  const known = hits.map((hit) => ({ ...hit, aimed: fresh.delete(hit.target) || isSettled(hit) }));
  const added = [...fresh].map(([target, actor]) => {
    return { target, name: nameOf(actor), img: actor.img ?? "", aimed: true, changes: 0, outcome: waiting() };
  });
  return [...known, ...added];
}
