import { HINDRANCE_COVERS, HINDRANCE_KINDS } from "../../flex-edge/rules/hindrance.ts";
import { BaseItemSheet } from "../../foundry/sheets/item-sheet.ts";
import { template } from "../../foundry/templates.ts";
import { SEVERITIES } from "../rules/score.ts";

export class CriticalSheet extends BaseItemSheet {
  static override PARTS = { sheet: { template: template("critical-cards/item-sheet") } };

  protected override prepareSheet(): object {
    return { card: this.document.system, severities: SEVERITIES, kinds: HINDRANCE_KINDS, covers: HINDRANCE_COVERS };
  }
}
