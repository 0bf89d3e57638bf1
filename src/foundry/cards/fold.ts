// Foundry replaces a message's elements on each update, so what this user has unfolded is remembered here.
import type { CardModel } from "./card-model.ts";
import { redrawMessage } from "./redraw.ts";

const unfolded = new Set<string>();

export function isUnfolded({ id }: CardModel): boolean {
  return unfolded.has(id);
}

/** Shows or hides a card's details, for this user alone. */
export function toggleFold({ id }: CardModel): void {
  if (!unfolded.delete(id)) unfolded.add(id);
  redrawMessage(id);
}
