import { redrawSheets } from "../../foundry/sheets/actor-sheet.ts";
import { isVehicle } from "../data/vehicle.ts";

/** A vehicle shows its crew and the crew show their vehicle, but Foundry redraws only the sheet of what changed. */
export function registerCrewSheets(): void {
  const isAboard = (member: Actor.Implementation, vehicle: Actor.Implementation): boolean =>
    isVehicle(vehicle) && vehicle.system.crew.includes(member.uuid);
  const changed = (actor: Actor.Implementation | null): void => {
    // Any sheet may be that of someone who has just left the crew.
    if (actor) redrawSheets((shown) => shown !== actor && (isVehicle(actor) || isAboard(actor, shown)));
  };
  for (const verb of ["create", "update", "delete"] as const) {
    Hooks.on(`${verb}Actor`, changed);
    Hooks.on(`${verb}Item`, (item: Item.Implementation) => {
      if (isVehicle(item.actor)) changed(item.actor);
    });
    // An unlinked token is an actor too, with the token's name.
    Hooks.on(`${verb}Token`, (token: TokenDocument.Implementation, changes: object) => {
      if (!token.actorLink && (verb !== "update" || "name" in changes)) redrawSheets((shown) => shown.token !== token);
    });
  }
}
