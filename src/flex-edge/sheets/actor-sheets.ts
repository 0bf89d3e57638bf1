import { range } from "../../common/rules/numbers.ts";
import { findActor } from "../../foundry/base/actors.ts";
import { t } from "../../foundry/base/i18n.ts";
import { attempt, refuse } from "../../foundry/base/refusal.ts";
import type { WindowOptions } from "../../foundry/base/system.ts";
import { template } from "../../foundry/base/templates.ts";
import { actorRows } from "../../foundry/interface/actor-rows.ts";
import { openSheet, ownerAction } from "../../foundry/sheets/actor-sheet.ts";
import { enrich } from "../../foundry/sheets/base-sheet.ts";
import type { CharacterData } from "../data/character.ts";
import { isFighter } from "../data/fighter.ts";
import type { OpponentData } from "../data/opponent.ts";
import { isVehicle, type VehicleData } from "../data/vehicle.ts";
import type { Tester } from "../test/plan.ts";
import { MAX_ATTACKS, VEHICLE_SIZES, type VehicleSize } from "../rules/limits.ts";
import { DIFFICULTIES, type Difficulty, SCALINGS } from "../rules/opponent.ts";
import { FighterSheet } from "./fighter-sheet.ts";
import { rollRow, viewLevel } from "./item-rows.ts";

/** A character's sheet, which adds a role, a species and the roll with no skill. */
export class CharacterSheet extends FighterSheet {
  static override PARTS = { sheet: { template: template("flex-edge/sheets/character-sheet"), scrollable: [""] } };

  protected override prepareType(tester: Tester) {
    const { role, species } = (this.system as CharacterData).stored;
    const byline = [species, role].filter(Boolean).join(" · ");
    return { role, species, byline, noSkill: rollRow(tester, t("FLEXEDGE.Roll.noSkill"), {}) };
  }
}

const opponentAction = ownerAction<OpponentSheet>;

/** An opponent's sheet, which adds its tactics, level, difficulty and scaling. */
export class OpponentSheet extends FighterSheet {
  static override DEFAULT_OPTIONS: WindowOptions = {
    actions: {
      setDifficulty: opponentAction(({ system }, { data }) => system.setDifficulty(data.value as Difficulty)),
      setAttacks: opponentAction(({ system }, { data }) => system.save({ attacks: Number(data.value) })),
      setScaling: opponentAction((sheet, { data }) => sheet.#setScaling(Number(data.value))),
      rescale: opponentAction(({ system }) => system.rescale()),
    },
  };

  static override PARTS = { sheet: { template: template("flex-edge/sheets/opponent-sheet"), scrollable: [""] } };

  override get system(): OpponentData {
    return super.system as OpponentData;
  }

  /** An unlinked actor in the sidebar is only a template: each of its tokens is scaled when it is placed. */
  get #isInPlay(): boolean {
    return this.actor.isToken || this.actor.prototypeToken.actorLink || this.system.health.bonus > 0;
  }

  protected override async prepareType(tester: Tester) {
    const { difficulty, baseHealth, health } = this.system;
    const { attacks, scaling, tactics } = this.system.stored;
    const rolls = viewLevel(tester);
    const { bonus } = this.system.scaledMax();
    const several = this.system.attacks > 1 && t("FLEXEDGE.Attacks.several", { count: this.system.attacks });
    return {
      ...rolls,
      byline: [t(`FLEXEDGE.Difficulty.${difficulty}`), rolls.level, several].filter(Boolean).join(" · "),
      attacks: range(1, MAX_ATTACKS).map((value) => ({ value, chosen: value === attacks })),
      tactics,
      // Tactics are plain text, so only their links become markup.
      linkedTactics: await enrich(this.actor, Handlebars.escapeExpression(tactics)),
      difficulties: DIFFICULTIES.map((id) => ({ id, chosen: id === difficulty })),
      scalings: SCALINGS.map((value) => ({ value, chosen: value === scaling })),
      scaled: { base: baseHealth, bonus: this.#isInPlay ? health.bonus : bonus, inPlay: this.#isInPlay },
      mayRescale: this.#isInPlay && bonus !== health.bonus,
    };
  }

  #setScaling(scaling: number): Promise<void> {
    return this.#isInPlay ? this.system.rescale(scaling) : this.system.save({ scaling });
  }
}

const vehicleAction = ownerAction<VehicleSheet>;

/** A vehicle's sheet, which adds its size and its crew. Dropping an actor on it adds them to the crew. */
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
