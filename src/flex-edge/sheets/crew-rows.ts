// A crew member's sheet has a row for each of their vehicles.
import { nameOf } from "../../foundry/base/actors.ts";
import { t } from "../../foundry/base/i18n.ts";
import { refuse } from "../../foundry/base/refusal.ts";
import { appearanceOf, appearanceFor } from "../../foundry/base/sight.ts";
import { ItemModel } from "../../foundry/data/item-model.ts";
import { relayed } from "../../foundry/relay/relay.ts";
import { redrawSheetsFor } from "../../foundry/sheets/actor-sheet.ts";
import { type Fighter, findFighter, requireDefender } from "../data/fighter.ts";
import type { Skill } from "../data/skill.ts";
import { isVehicle, type Vehicle, vehiclesOf } from "../data/vehicle.ts";
import { type TestChoice, Tester } from "../test/plan.ts";
import { rollRow } from "./item-rows.ts";

/** Relayed, because a crew member's player may repair a vehicle that they do not own. */
const askToRepair = relayed("vehicle.repair", { vehicle: "string" }, async (request, sender) => {
  const vehicle = findFighter(request.vehicle) ?? refuse("FLEXEDGE.Refusal.stale");
  requireDefender(vehicle, sender);
  await vehicle.system.repairShields();
});

function vehicleUuidOf(control: HTMLElement): string | undefined {
  return control.closest<HTMLElement>("[data-vehicle]")?.dataset.vehicle;
}

/** The vehicle rows of one sheet. It remembers which skill is picked in each. */
export class CrewRows {
  /** By vehicle UUID, the id of the skill picked in its row. Blank is no skill. */
  readonly #picked = new Map<string, string>();

  /** The context of a row for each vehicle that this actor crews. */
  view(member: Fighter) {
    return vehiclesOf(member).map((vehicle) => {
      const tester = new Tester(member, vehicle);
      const skill = this.#skillFor(tester, vehicle);
      const gear = tester.kit.gearOf(skill).map((piece) => piece.name);
      const { health, armor, isOut } = vehicle.system;
      // A crew knows its own vehicle, even while its token is hidden.
      const { name } = member.isOwner ? appearanceOf(vehicle) : appearanceFor(vehicle);
      return {
        uuid: vehicle.uuid,
        name,
        roll: { ...rollRow(tester, name, { skill }), note: isOut ? t("FLEXEDGE.Sheet.out") : gear.join(" · ") },
        skills: tester.kit.skills.map((each) => ({ id: each.id, name: each.name, chosen: each === skill })),
        noSkill: !skill,
        vitals: { hull: health.value, max: health.max, armor: armor.value },
        weapons: tester.kit.readyGear
          .filter(({ system }) => system.weapon && !isOut)
          .map((piece) => ({ id: piece.id, roll: rollRow(tester, piece.name, { gear: piece }) })),
        waiting: vehicle.items
          .filter(({ system }) => system instanceof ItemModel && system.awaitsRest)
          .map((item) => item.name),
        needsRepair: vehicle.system.brokenShields.length > 0,
      };
    });
  }

  /** Remembers the skill picked in a vehicle's row. Returns false for any other control. */
  pickSkill(control: HTMLSelectElement): boolean {
    const uuid = vehicleUuidOf(control);
    if (uuid) this.#picked.set(uuid, control.value);
    return uuid !== undefined;
  }

  /** What a button rolls, if it is in a vehicle's row. */
  testOf(member: Fighter, button: HTMLElement): (TestChoice & { vehicle: Vehicle }) | undefined {
    const uuid = vehicleUuidOf(button);
    if (!uuid) return undefined;
    const vehicle = vehiclesOf(member).find((each) => each.uuid === uuid) ?? refuse("FLEXEDGE.Refusal.stale");
    const gear = button.closest<HTMLElement>("[data-weapon]")?.dataset.weapon;
    return gear ? { vehicle, gear } : { vehicle, skill: this.#skillFor(new Tester(member, vehicle), vehicle) };
  }

  /** Repairs the shields of the vehicle whose row holds this button. Returns undefined for any other button. */
  repair(button: HTMLElement): Promise<void> | undefined {
    const vehicle = vehicleUuidOf(button);
    return vehicle ? askToRepair({ vehicle }) : undefined;
  }

  /** The picked skill. The default is the first skill that the vehicle has gear for, or else the first skill. */
  #skillFor({ kit }: Tester, vehicle: Vehicle): Skill | null {
    const picked = this.#picked.get(vehicle.uuid);
    if (picked !== undefined) return kit.skills.find(({ id }) => id === picked) ?? null;
    return kit.skills.find((skill) => kit.gearOf(skill).length > 0) ?? kit.skills[0] ?? null;
  }
}

/** Vehicle and crew sheets show each other's data, and Foundry redraws only the sheet of the actor that changed. */
export function registerCrewSheets(): void {
  redrawSheetsFor((actor) => {
    const others = (): Actor.Implementation[] => (isVehicle(actor) ? actor.system.crewMembers : vehiclesOf(actor));
    const read = (): string => JSON.stringify(others().map((other) => [other.uuid, nameOf(other)]));
    return [...others(), { among: ["Actor", "Token"], read }];
  });
}
