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

/** These say how a holder keeps a piece, and not what it is. */
const KEEPING = ["quantity", "counted", "stowed", "links", "brokenBy"];
const COPY_MARKS = ["_id", "_stats", "origin"];
/** A module's flags may make a piece unique. These only say where it has been. */
const BOOKKEEPING = ["core", "flex-edge"];

function without(values: object, keys: readonly string[]): object {
  return Object.fromEntries(Object.entries(values).filter(([key]) => !keys.includes(key)));
}

function inKeyOrder(_key: string, value: unknown): unknown {
  if (typeof value !== "object" || !value || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1)));
}

/** A key that is equal for identical pieces, and for no others. */
function likeness({ name, img, system, effects = [], flags = {} }: Piece): string {
  const parts = [without(system, KEEPING), without(flags, BOOKKEEPING), effects.map((it) => without(it, COPY_MARKS))];
  return JSON.stringify([fold(name), img, ...parts], inKeyOrder);
}

export function quantityOf({ system }: Piece): number {
  return system.quantity ?? 1;
}

/** The stack that a piece joins: a like one with room for it, and one in hand before one that is stowed. */
export function stackFor<Held extends Piece>(piece: Piece, held: readonly Held[]): Held | undefined {
  if (piece.system.broken) return undefined;
  const wanted = likeness(piece);
  const like = held.filter((it) => quantityOf(it) + quantityOf(piece) <= MAX_QUANTITY && likeness(it) === wanted);
  return like.find(({ system }) => !system.stowed) ?? like[0];
}

/** A new list of gear with its like pieces put together. A spare that is listed as stowed stays apart. */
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
