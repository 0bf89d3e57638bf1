// Who is on the party page, and the GM's changes to that.
import { isCharacter } from "../../flex-edge/data/character.ts";
import type { Fighter } from "../../flex-edge/data/fighter.ts";
import { party } from "../../flex-edge/data/party.ts";
import { allVehicles, isVehicle } from "../../flex-edge/data/vehicle.ts";
import { actorsInSight, givenName, requireInWorld, selectedActors } from "../../foundry/base/actors.ts";
import { t } from "../../foundry/base/i18n.ts";
import { setException, withExceptions } from "../../foundry/base/party.ts";
import { refuse } from "../../foundry/base/refusal.ts";
import { requireGM } from "../../foundry/cards/card-model.ts";
import { actorRows } from "../../foundry/interface/actor-rows.ts";
import { enqueue } from "../../foundry/relay/relay.ts";
import { choose } from "../../foundry/sheets/tool-window.ts";
import { type FudgeActor, fudgeParty, isFudge } from "../../roll-for-fudge/data/actor.ts";
import { isPlayed } from "../calls/call-window.ts";

export type Member = Fighter | FudgeActor;

/** The Flex Edge party, its vehicles, then the Roll for Fudge party. */
export function members(): Member[] {
  const vehicles = allVehicles().filter((vehicle) => vehicle.hasPlayerOwner || vehicle.system.onPartySide);
  return [...party(), ...withExceptions(vehicles, isVehicle), ...fudgeParty()].filter(isPlayed);
}

/** Stores an exception only if the actor would not otherwise be in, or out of, the party. */
export async function setMember(actor: Actor.Implementation | null, belongs: boolean): Promise<void> {
  requireGM();
  if (!isPlayed(actor)) refuse("FLEXEDGE.Party.cannotJoin", { name: givenName(actor) });
  requireInWorld(actor);
  // One at a time, since each rewrites the whole setting.
  await enqueue(async () => {
    if (members().includes(actor) === belongs) return;
    await setException(actor, null);
    if (members().includes(actor) !== belongs) await setException(actor, belongs ? "allies" : "leftOut");
  });
}

/** Offers those on the scene, and the characters and vehicles of the sidebar. Any other actor can be dropped. */
export async function askWhoJoins(): Promise<void> {
  const listed = game.actors.filter((actor) => isCharacter(actor) || isVehicle(actor) || isFudge(actor));
  const already = new Set<Actor.Implementation>(members());
  const offered = [...selectedActors(), ...listed, ...actorsInSight()].filter(
    (one) => isPlayed(one) && !already.has(one),
  );
  if (offered.length === 0) refuse("FLEXEDGE.Party.nobodyToAdd");
  const chosen = await choose(t("FLEXEDGE.Party.add"), actorRows(offered));
  if (chosen) await setMember(chosen, true);
}
