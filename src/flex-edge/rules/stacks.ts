// Which gear stacks. Only identical, unbroken pieces do.
import { fold } from "../../common/rules/text.ts";
import { MAX_QUANTITY } from "./limits.ts";

/** A piece of gear as its Item stores it. */
export interface Piece {
  name: string;
  img?: string | null;
  system: { quantity?: number; broken?: boolean; stowed?: boolean };
  effects?: readonly object[];
  flags?: object;
}

// Left out when comparing gear: fields that depend on its holder, and the ids and flags that differ between copies.
export const HOLDER_FIELDS = ["quantity", "counted", "stowed", "links", "brokenBy"];
const COPY_FIELDS = ["_id", "_stats", "origin"];
/** Any other scope is a module's, whose flags may make a piece unique. */
const IGNORED_FLAGS = ["core", "flex-edge"];

function without(values: object, keys: readonly string[]): object {
  return Object.fromEntries(Object.entries(values).filter(([key]) => !keys.includes(key)));
}

/** A replacer for `JSON.stringify`, so that equal objects give equal text. */
export function inKeyOrder(_key: string, value: unknown): unknown {
  if (typeof value !== "object" || !value || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1)));
}

/** A key that is equal for identical pieces, and for no others. */
function stackKey({ name, img, system, effects = [], flags = {} }: Piece): string {
  const parts = [
    without(system, HOLDER_FIELDS),
    without(flags, IGNORED_FLAGS),
    effects.map((it) => without(it, COPY_FIELDS)),
  ];
  return JSON.stringify([fold(name), img, ...parts], inKeyOrder);
}

export function quantityOf({ system }: Piece): number {
  return system.quantity ?? 1;
}

/** The identical stack that has room for a piece. One in hand is preferred to one that is stowed. */
export function stackFor<Held extends Piece>(piece: Piece, held: readonly Held[]): Held | undefined {
  if (piece.system.broken) return undefined;
  const wanted = stackKey(piece);
  const identical = held.filter((it) => quantityOf(it) + quantityOf(piece) <= MAX_QUANTITY && stackKey(it) === wanted);
  return identical.find(({ system }) => !system.stowed) ?? identical[0];
}

/** A new list in which identical pieces are stacked. Stowed pieces stay apart from those in hand. */
export function stacked<Listed extends Piece>(pieces: readonly Listed[]): Listed[] {
  const stacks: Listed[] = [];
  const byName = new Map<string, Listed[]>();
  for (const piece of pieces) {
    const key = `${Boolean(piece.system.stowed)} ${fold(piece.name)}`;
    const namesakes = byName.get(key) ?? [];
    const stack = stackFor(piece, namesakes);
    if (stack) {
      stack.system.quantity = quantityOf(stack) + quantityOf(piece);
      continue;
    }
    const first = { ...piece, system: { ...piece.system } };
    byName.set(key, [...namesakes, first]);
    stacks.push(first);
  }
  return stacks;
}
