// What hits add to a fighter's story.
import { unnumbered } from "../../common/rules/text.ts";
import { CardModel, findCard } from "../../foundry/cards/card-model.ts";
import type { Entry } from "../../foundry/log/rules/replay.ts";
import type { StoryEvent } from "../../foundry/log/rules/story.ts";
import { addToStory } from "../../foundry/log/story.ts";
import type { FighterChange } from "../data/changes.ts";
import type { Fighter } from "../data/fighter.ts";
import { isOpponent } from "../data/opponent.ts";
import { isVehicle } from "../data/vehicle.ts";

/** Who or what dealt a hit, as the whole table knew it. The label of an attack names its attacker and then its test. */
export function dealerOf({ label = "", message = "" }: Entry): string {
  const attacker = findCard(message, CardModel)?.speakerSeenBy(null)?.name;
  return unnumbered(attacker && label.startsWith(`${attacker}, `) ? attacker : label);
}

/** Foes come and go by the dozen, so of opponents only the party's allies keep a story. */
export function keepsStory(actor: Fighter): boolean {
  return !isOpponent(actor) || actor.system.onPartySide;
}

function tellFall({ entry, before, after }: FighterChange<"hit" | "health">, actor: Fighter): StoryEvent | null {
  if (before.wounds.down || !after.wounds.down || !keepsStory(actor)) return null;
  return { kind: isVehicle(actor) ? "disabled" : "fell", words: { by: dealerOf(entry) } };
}

export function registerFalls(): void {
  addToStory("hit", tellFall);
  addToStory("health", tellFall);
}
