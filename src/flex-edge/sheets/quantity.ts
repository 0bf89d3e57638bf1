// What sheets show of how many there are of a piece of gear, and their ways into giving it.
import { refuse } from "../../foundry/base/refusal.ts";
import type { Gear } from "../data/gear.ts";
import { changeQuantities } from "../data/quantity.ts";
import { MAX_QUANTITY } from "../rules/limits.ts";

/** What a drop of gear and the Give button do. `tools/giving` fills this in, since sheets may not import it. */
export const GIVING: {
  drop?: (piece: Gear, receiver: Actor.Implementation) => Promise<Gear>;
  ask?: (piece: Gear) => Promise<unknown>;
} = {};

/** The context of the `use-one` and `gear-stack` partials. */
export function viewStack({ name, system, isOwner }: Gear) {
  const { quantity, counted, natural } = system.stored;
  return {
    name,
    quantity,
    natural,
    max: MAX_QUANTITY,
    shown: quantity !== 1,
    mayUse: isOwner && (quantity > 1 || (quantity === 1 && counted)),
    mayGive: isOwner && quantity > 0,
  };
}

export async function useOne(gear: Gear): Promise<void> {
  if (await changeQuantities([{ gear, by: -1 }])) return;
  const { name, system } = gear;
  refuse(system.stored.quantity === 0 ? "FLEXEDGE.Refusal.noneLeft" : "FLEXEDGE.Refusal.notSaved", { name });
}
