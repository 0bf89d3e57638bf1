import { playersCharacters, withExceptions } from "../../foundry/base/party.ts";
import { SYSTEM_ID } from "../../foundry/base/system.ts";
import { isCharacter } from "./character.ts";
import { type Fighter, isFighter } from "./fighter.ts";

/** Those who test, advance and are counted: the players' characters, and their allies. Vehicles are apart. */
export function party(): Fighter[] {
  return withExceptions<Fighter>(playersCharacters(isCharacter), isPerson);
}

function isPerson(actor: Actor.Implementation | null): actor is Fighter {
  return isFighter(actor) && actor.system.canHold("skill");
}

export function partySize(): number {
  const fixed = Math.round(game.settings.get(SYSTEM_ID, "partySize"));
  return fixed > 0 ? fixed : party().length;
}
