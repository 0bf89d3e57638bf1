import { nameOf } from "../../foundry/base/actors.ts";
import { followOnSheets } from "../../foundry/sheets/actor-sheet.ts";
import { isVehicle, vehiclesOf } from "../data/vehicle.ts";

/** A vehicle shows its crew and the crew show their vehicle, but Foundry redraws only the sheet of what changed. */
export function registerCrewSheets(): void {
  followOnSheets((actor) => {
    const others = (): Actor.Implementation[] => (isVehicle(actor) ? actor.system.crewMembers : vehiclesOf(actor));
    const read = (): string => JSON.stringify(others().map((other) => [other.uuid, nameOf(other)]));
    return [...others(), { among: ["Actor", "Token"], read }];
  });
}
