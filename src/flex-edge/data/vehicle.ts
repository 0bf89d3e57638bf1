import { owns, worldActors } from "../../foundry/base/actors.ts";
import { findListed, isAlly, isListed, listingOf } from "../../foundry/base/party.ts";
import { art } from "../../foundry/base/system.ts";
import type { TokenDefaults } from "../../foundry/data/actor-model.ts";
import { listOf, oneOf, text, whole } from "../../foundry/data/fields.ts";
import { withFields } from "../../foundry/data/system-model.ts";
import { VEHICLE_HULL, VEHICLE_SIZES, type VehicleSize } from "../rules/limits.ts";
import { MAX_LEVEL, OPPONENT_LEVELS } from "../rules/opponent.ts";
import { isCharacter } from "./character.ts";
import { type Fighter, FighterData, healthSchema, isFighter } from "./fighter.ts";

export type Vehicle = Actor.Implementation & { system: VehicleData };

const vehicleFields = () => ({
  ...healthSchema(VEHICLE_HULL.small),
  /** The level of its crew, for when nobody in particular is at the controls. */
  level: whole(OPPONENT_LEVELS.indexOf("beginner"), 0, MAX_LEVEL),
  size: oneOf(VEHICLE_SIZES),
  /** The UUIDs of the actors aboard. */
  crew: listOf(text()),
});

/** A vehicle with a crew. Its `health` is its hull. */
export class VehicleData extends withFields(FighterData, vehicleFields) {
  static override ART = art("vehicle/ship-wheel");
  static override ITEMS = ["gear", "ability", "critical"];

  /** Those who have been deleted drop off the list. */
  get crewMembers(): Fighter[] {
    return this.crew.map(findListed).filter(isFighter);
  }

  override get onPartySide(): boolean {
    return isAlly(this.parent) || this.crewMembers.some((member) => isCharacter(member) && member.hasPlayerOwner);
  }

  override get levelDice(): number {
    return this.level;
  }

  protected override get tokenDefaults(): TokenDefaults {
    return {
      actorLink: true,
      disposition: CONST.TOKEN_DISPOSITIONS.NEUTRAL,
      displayBars: CONST.TOKEN_DISPLAY_MODES.ALWAYS,
      displayName: CONST.TOKEN_DISPLAY_MODES.HOVER,
    };
  }

  override isDefendedBy(user: User.Implementation): boolean {
    return super.isDefendedBy(user) || this.crewMembers.some((member) => owns(user, member));
  }

  /** If a sidebar opponent is in the crew, all of its unlinked tokens count as crew. */
  hasAboard(actor: Actor.Implementation): boolean {
    return isListed(actor, this.crew);
  }

  /** Replaces its crew, each of whom is listed once. */
  async setCrew(members: Fighter[]): Promise<void> {
    await this.save({ crew: await Promise.all([...new Set(members)].map(listingOf)) });
  }

  /** The hull follows the size, unless someone has given it a hull of its own. */
  async setSize(size: VehicleSize): Promise<void> {
    const isUsual = this.stored.health.max === VEHICLE_HULL[this.size];
    await this.save({ size, ...(isUsual && { health: { max: VEHICLE_HULL[size] } }) });
  }

  /** With the same crew, a duplicate would join the party and be on each of their sheets. */
  protected override duplicateData(original: Actor.Implementation): object {
    return { ...super.duplicateData(original), system: { crew: [] } };
  }

  protected override startingData(given: object): object {
    return super.startingData(given, "system.health.max" in given ? this.stored.health.max : VEHICLE_HULL[this.size]);
  }
}

export function isVehicle(actor: Actor.Implementation | null | undefined): actor is Vehicle {
  return actor?.system instanceof VehicleData;
}

/** Those in the sidebar, and unlinked ones on the scene in view. */
export function allVehicles(): Vehicle[] {
  return worldActors(game.scenes.current).filter(isVehicle);
}

export function vehiclesOf(member: Actor.Implementation): Vehicle[] {
  return allVehicles().filter(({ system }) => system.hasAboard(member));
}
