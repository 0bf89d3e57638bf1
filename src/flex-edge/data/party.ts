import { playersActors } from "../../foundry/base/actors.ts";
import { SYSTEM_ID } from "../../foundry/base/system.ts";
import { type Character, isCharacter } from "./character.ts";

/** The players' assigned characters, or failing any, the characters that players own. */
export function party(): Character[] {
  const players = game.users.filter((user) => !user.isGM);
  const assigned = players.map(({ character }): Actor.Implementation | null => character).filter(isCharacter);
  if (assigned.length > 0) return [...new Set(assigned)];
  return playersActors().filter(isCharacter);
}

export function partySize(): number {
  const fixed = Math.round(game.settings.get(SYSTEM_ID, "partySize"));
  return fixed > 0 ? fixed : party().length;
}
