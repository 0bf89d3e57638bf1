import { houseRules, houseRulesInWords } from "../../flex-edge/data/house-rules.ts";
import { FLEX_EDGE, type SheetPart } from "../../flex-edge/extension-points/config.ts";
import { loadPartials, template } from "../../foundry/base/templates.ts";
import { registerRulesWindow } from "./rules-window.ts";

/** Says beside a sheet's Rules link where this world departs from them. */
const NOTICE: SheetPart = {
  slot: "tools",
  template: template("tools/house-rules/notice"),
  prepare() {
    const line = houseRulesInWords(houseRules());
    return line ? { line } : null;
  },
};

export function registerHouseRuleTools(): void {
  loadPartials(template("tools/house-rules/odds-change"));
  FLEX_EDGE.sheetParts.push(NOTICE);
  registerRulesWindow();
}
