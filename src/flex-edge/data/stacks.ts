// Putting gear on stacks and taking it off them. Between two stacks of one actor, a piece moves in a single write.
import { nextSort } from "../../foundry/base/actors.ts";
import { idFrom } from "../../foundry/base/keys.ts";
import { refuse } from "../../foundry/base/refusal.ts";
import { SYSTEM_ID } from "../../foundry/base/system.ts";
import { authorshipOf } from "../../foundry/interface/link-authority.ts";
import { type Piece, quantityOf, stackFor } from "../rules/stacks.ts";
import { type Gear, type GearData, isGear } from "./gear.ts";
import { changeQuantities, deleteIfEmpty, type Marks } from "./quantity.ts";

type Holder = Actor.Implementation;

/** An Item's data, ready to be created on any actor. */
export interface GearSource extends Piece {
  _id?: string | null;
  type: string;
  system: GearData["stored"];
}

/** An Item's data without its id, folder, order, ownership or the system's bookkeeping flags. */
export function sourceOf(item: Item.Implementation): GearSource {
  const data = (item.pack ? game.items.fromCompendium(item) : item.toObject()) as object;
  const { _id, folder: _folder, sort: _sort, ownership: _ownership, flags, ...piece } = data as Record<string, object>;
  const others = Object.entries(flags ?? {}).filter(([scope]) => scope !== SYSTEM_ID);
  const own = authorshipOf(item);
  return {
    ...piece,
    flags: { ...Object.fromEntries(others), ...(own.linksByPlayer && { [SYSTEM_ID]: own }) },
  } as GearSource;
}

function stackOn(holder: Holder, piece: Piece, fits: (held: Gear) => boolean = () => true): Gear | undefined {
  const held = (holder.items.contents as Item.Implementation[]).filter(isGear).filter(fits);
  const stacks = held.map((gear) => ({ ...sourceOf(gear), gear }));
  return stackFor(piece, stacks)?.gear;
}

async function create(holder: Holder, data: GearSource & { sort: number }): Promise<Gear | undefined> {
  const options = { keepId: "_id" in data };
  const [made] = (await holder.createEmbeddedDocuments("Item", [data as Item.CreateData], options)) ?? [];
  return made as Gear | undefined;
}

/**
 * Adds gear to an identical stack, or else to the end of the list. With `marks`, two tabs that both try add it once.
 * Resolves to nothing if the actor or a module refuses it.
 */
export async function addGear(holder: Holder, data: object, marks?: Marks): Promise<Gear | undefined> {
  // An unsaved Item fills in whatever the data leaves out.
  const item = new Item.implementation(foundry.utils.deepClone(data) as Item.CreateData);
  const piece = sourceOf(item);
  const stack = stackOn(holder, piece);
  if (stack) return (await changeQuantities([{ gear: stack, by: quantityOf(piece) }], marks)) ? stack : undefined;
  const marked = marks && {
    _id: idFrom(...Object.values(marks)),
    flags: { ...piece.flags, [SYSTEM_ID]: { ...authorshipOf(item), ...marks } },
  };
  return create(holder, { ...piece, sort: nextSort(holder), ...marked });
}

function shift(from: Gear, to: Gear, count: number, marks?: Marks): Promise<boolean> {
  const taken = { gear: from, by: -count };
  return changeQuantities([taken, { gear: to, by: count }], marks);
}

const SPLIT = `flags.${SYSTEM_ID}.splitOff`;

/**
 * Splits one piece off a stack. The new Item is created empty and filled by a single write to both, so a tab that
 * closes cannot change the total. Its id follows from `cause`, so a second attempt finds it.
 */
export async function splitOne(stack: Gear, cause: string): Promise<Gear> {
  const { actor, system } = stack;
  if (!actor || system.stored.quantity <= 1) return stack;
  const _id = idFrom("split", stack.id ?? "", cause);
  const source = sourceOf(stack);
  const empty = { ...source, _id, sort: stack.sort + 1, system: { ...source.system, quantity: 0 } };
  foundry.utils.setProperty(empty, SPLIT, true);
  const piece = (actor.items.get(_id) as Gear | undefined) ?? (await create(actor, empty));
  if (piece && (piece.system.stored.quantity > 0 || (await shift(stack, piece, 1, { split: _id })))) return piece;
  await deleteIfEmpty(piece ?? null);
  return refuse("FLEXEDGE.Refusal.notSaved", { name: stack.name });
}

/** Returns split-off pieces to their stacks once they are repaired. */
export async function rejoinStacks(holder: Holder): Promise<void> {
  const pieces = (holder.items.contents as Item.Implementation[]).filter(isGear);
  for (const piece of pieces.filter((each) => foundry.utils.getProperty(each, SPLIT)).toReversed()) {
    const fits = (held: Gear): boolean => held !== piece && held.system.stowed === piece.system.stowed;
    const stack = stackOn(holder, sourceOf(piece), fits);
    if (!stack) continue;
    await shift(piece, stack, piece.system.stored.quantity);
    await deleteIfEmpty(piece);
  }
}
