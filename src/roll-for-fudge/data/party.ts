import { playersActors } from "../../foundry/base/actors.ts";
import { playersCharacters, withExceptions } from "../../foundry/base/party.ts";
import { type FudgeActor, isFudge } from "./actor.ts";

/** The players' characters and their allies. A table that shares all its characters has those for its party. */
export function fudgeParty(): FudgeActor[] {
  const own = playersCharacters(isFudge);
  return withExceptions(own.length > 0 ? own : playersActors().filter(isFudge), isFudge);
}
