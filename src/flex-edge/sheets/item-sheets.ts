import { attempt } from "../../foundry/base/refusal.ts";
import type { WindowOptions } from "../../foundry/base/system.ts";
import { template } from "../../foundry/base/templates.ts";
import { showClicked } from "../../foundry/interface/item-card.ts";
import { BaseItemSheet } from "../../foundry/sheets/base-sheet.ts";
import type { Ability } from "../data/ability.ts";
import type { Gear } from "../data/gear.ts";
import { Kit } from "../data/kit.ts";
import type { Skill } from "../data/skill.ts";
import { askToGive } from "../gear/drops.ts";
import { ITEM_ACTIONS } from "./add-item.ts";
import { abilityEditor, gearEditor, skillEditor, toggleGearFields, viewStack } from "./item-rows.ts";

const actions = {
  showItem: showClicked,
  ...Object.fromEntries(
    Object.entries(ITEM_ACTIONS).map(([name, action]) => [
      name,
      async function (this: BaseItemSheet, _event: Event, button: HTMLElement): Promise<void> {
        if (this.isEditable) await attempt(() => action(this.document, button));
      },
    ]),
  ),
};

const PARTS = { sheet: { template: template("flex-edge/sheets/item-sheet") } };

/** A skill's own sheet, with the same editor as its row. */
export class SkillSheet extends BaseItemSheet {
  static override DEFAULT_OPTIONS: WindowOptions = { actions };
  static override PARTS = PARTS;

  protected override prepareSheet() {
    return { skill: skillEditor(this.document as Skill) };
  }
}

/** A piece of gear's own sheet, with the same editor as its row and a Give button. */
export class GearSheet extends BaseItemSheet {
  static override DEFAULT_OPTIONS: WindowOptions = {
    actions: {
      ...actions,
      toggleGearFields(this: GearSheet) {
        toggleGearFields(this.document);
      },
      give(this: GearSheet) {
        return attempt(() => askToGive(this.document as Gear));
      },
    },
  };

  static override PARTS = PARTS;

  protected override prepareSheet() {
    const { actor } = this.document;
    const piece = this.document as Gear;
    return { gear: gearEditor(piece, actor && new Kit(actor)), stack: viewStack(piece) };
  }
}

/** An ability's own sheet, where its text is written. */
export class AbilitySheet extends BaseItemSheet {
  static override DEFAULT_OPTIONS: WindowOptions = { actions };
  static override PARTS = PARTS;

  protected override prepareSheet() {
    return { ability: abilityEditor(this.document as Ability) };
  }
}
