// What critical cards write to their victim's log. Each entry follows the one that led to it, so undoing a hit
// also takes back its card, that card's test, and the card that it was exchanged for.
import type { FighterChange } from "../../flex-edge/data/changes.ts";
import type { Fighter } from "../../flex-edge/data/fighter.ts";
import type { CriticalText } from "./critical.ts";

/** A card that was picked from a deck, as Item data. */
export interface PickedCritical {
  name: string;
  img: string;
  system: Partial<CriticalText>;
}

/** A held card's whole source data. Only these fields are read. */
export interface ItemSource {
  _id: string;
  name: string;
  img?: string;
  system?: { severity?: unknown };
}

declare module "../../foundry/log/rules/replay.ts" {
  interface EntryKinds {
    /**
     * A card is given. Its `cause` and `message` are both the id of its message, which is also the id of its Item.
     * `hit` is the cause of the row that earned it, and `exchanged` the id of the escape test that led to it.
     */
    critical: { card: PickedCritical; die?: number; hit?: string; exchanged?: string };
    /**
     * How a `treatment` went. A correction replaces it. `removed` is the Item that a pass takes away, `fatal` marks a
     * failed escape, and `by` is the name of whoever tested, if that was not the victim.
     */
    treated: { item: string; passed: boolean; removed?: ItemSource; fatal?: boolean; by?: string };
  }
}

/** The entry that gave a card, whether or not it still counts. A card that was dropped on a sheet has none. */
export function givingOf(victim: Fighter, itemId: string): FighterChange<"critical"> | undefined {
  return victim.system.replay.lastAnswer<"critical">(itemId);
}

/** The `treatment` entry of the test with this message id. */
export function treatmentBy(victim: Fighter, message: string): FighterChange<"treatment"> | undefined {
  return victim.system.replay.applied("treatment").find(({ entry }) => entry.message === message);
}

/** How a treatment went, once its test has taken effect. */
export function resultOf(victim: Fighter, { entry }: FighterChange<"treatment">): FighterChange<"treated"> | undefined {
  return victim.system.replay.answer<"treated">(entry.id);
}
