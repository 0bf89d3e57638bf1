import { t } from "../../foundry/base/i18n.ts";
import { template } from "../../foundry/base/templates.ts";
import type { CharacterData } from "../data/character.ts";
import type { Tester } from "../rolling/plan.ts";
import { FighterSheet } from "./fighter-sheet.ts";
import { rollRow } from "./item-rows.ts";

/** A character's sheet, which adds a role, a species and the roll with no skill. */
export class CharacterSheet extends FighterSheet {
  static override PARTS = { sheet: { template: template("flex-edge/sheets/character-sheet"), scrollable: [""] } };

  protected override prepareType(tester: Tester) {
    const { role, species } = (this.system as CharacterData).stored;
    const byline = [species, role].filter(Boolean).join(" · ");
    return { role, species, byline, noSkill: rollRow(tester, t("FLEXEDGE.Roll.noSkill"), {}) };
  }
}
