import { playersCharacters, withExceptions } from "../../foundry/base/party.ts";
import { SYSTEM_ID } from "../../foundry/base/system.ts";
import { isCharacter } from "./character.ts";
import { type Fighter, isFighter } from "./fighter.ts";

/** The party: the players' characters and the GM's chosen allies, without vehicles. */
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
