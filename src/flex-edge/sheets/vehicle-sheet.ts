import { findActor } from "../../foundry/base/actors.ts";
import { t } from "../../foundry/base/i18n.ts";
import { attempt, refuse } from "../../foundry/base/refusal.ts";
import type { WindowOptions } from "../../foundry/base/system.ts";
import { template } from "../../foundry/base/templates.ts";
import { actorRows } from "../../foundry/interface/actor-rows.ts";
import { openSheet, ownerAction } from "../../foundry/sheets/actor-sheet.ts";
import { isFighter } from "../data/fighter.ts";
import { isVehicle, type VehicleData } from "../data/vehicle.ts";
import type { Tester } from "../rolling/plan.ts";
import { VEHICLE_SIZES, type VehicleSize } from "../rules/limits.ts";
import { FighterSheet } from "./fighter-sheet.ts";
import { viewLevel } from "./level-rows.ts";

const vehicleAction = ownerAction<VehicleSheet>;

/** A vehicle's sheet, which adds its size and its crew. An actor dropped on it comes aboard. */
export class VehicleSheet extends FighterSheet {
  static override DEFAULT_OPTIONS: WindowOptions = {
    actions: {
      setSize: vehicleAction(({ system }, { data }) => system.setSize(data.value as VehicleSize)),
      openCrew: (_event: Event, { dataset }: HTMLElement) => openSheet(findActor(dataset.uuid ?? "")),
      removeCrew: vehicleAction(({ system }, { data }) =>
        system.setCrew(system.crewMembers.filter(({ uuid }) => uuid !== data.uuid)),
      ),
    },
  };

  static override PARTS = { sheet: { template: template("flex-edge/sheets/vehicle-sheet"), scrollable: [""] } };

  override get system(): VehicleData {
    return super.system as VehicleData;
  }

  protected override prepareType(tester: Tester) {
    const rolls = viewLevel(tester);
    return {
      ...rolls,
      isVehicle: true,
      byline: `${t(`FLEXEDGE.Size.${this.system.size}`)} · ${rolls.level}`,
      sizes: VEHICLE_SIZES.map((id) => ({ id, chosen: id === this.system.size })),
      crew: actorRows(this.system.crewMembers),
    };
  }

  protected override async _onDropActor(
    _event: DragEvent,
    actor: Actor.Implementation,
  ): Promise<Actor.Implementation | null> {
    if (!this.isEditable) return null;
    await attempt(async () => {
      if (actor.pack) refuse("FLEXEDGE.Refusal.crewInPack", { name: actor.name });
      if (!isFighter(actor) || isVehicle(actor)) refuse("FLEXEDGE.Refusal.cannotCrew", { name: actor.name });
      await this.system.setCrew([...this.system.crewMembers, actor]);
    });
    return this.system.crew.includes(actor.uuid) ? actor : null;
  }
}
