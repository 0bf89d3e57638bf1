import { BaseItemSheet } from "../../foundry/sheets/item-sheet.ts";
import { template } from "../../foundry/templates.ts";
import type { FudgeSkillData } from "../data/skill.ts";
import { LEVELS } from "../rules/ladder.ts";

export class FudgeSkillSheet extends BaseItemSheet {
  static override PARTS = { sheet: { template: template("roll-for-fudge/skill-sheet") } };

  protected override prepareSheet(): object {
    return { level: (this.document.system as FudgeSkillData).level, levels: LEVELS };
  }
}
