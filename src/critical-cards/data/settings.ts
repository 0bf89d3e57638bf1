import { refuse } from "../../foundry/base/refusal.ts";
import { SYSTEM_ID } from "../../foundry/base/system.ts";
import { announce } from "../../foundry/cards/redraw.ts";
import { redrawTokenTools } from "../../foundry/interface/gm-tools.ts";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "flex-edge.criticals": string;
  }
}

export function criticalsAre(choice: "off" | "offered" | "automatic"): boolean {
  return game.settings.get(SYSTEM_ID, "criticals") === choice;
}

/** Cards that are held can still be treated and escaped. Only new draws are refused. */
export function requireCriticalsOn(): void {
  if (criticalsAre("off")) refuse("FLEXEDGE.Critical.refusal.off");
}

export function registerSettings(): void {
  game.settings.register(SYSTEM_ID, "criticals", {
    name: "FLEXEDGE.Critical.setting.name",
    hint: "FLEXEDGE.Critical.setting.hint",
    scope: "world",
    config: true,
    type: String,
    choices: {
      off: "FLEXEDGE.Critical.setting.off",
      offered: "FLEXEDGE.Critical.setting.offered",
      automatic: "FLEXEDGE.Critical.setting.automatic",
    },
    default: "offered",
    onChange() {
      announce("Settings");
      redrawTokenTools();
    },
  });
}
