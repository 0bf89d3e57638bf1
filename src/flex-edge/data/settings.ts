import { SYSTEM_ID } from "../../foundry/base/system.ts";
import { announce } from "../../foundry/cards/redraw.ts";

const MAX_PARTY = 20;

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "flex-edge.autoSettle": string;
    "flex-edge.partySize": number;
  }
}

export function registerSettings(): void {
  game.settings.register(SYSTEM_ID, "autoSettle", {
    name: "FLEXEDGE.Settings.autoSettle.name",
    hint: "FLEXEDGE.Settings.autoSettle.hint",
    scope: "world",
    config: true,
    type: String,
    choices: {
      off: "FLEXEDGE.Settings.autoSettle.off",
      noChoice: "FLEXEDGE.Settings.autoSettle.noChoice",
      always: "FLEXEDGE.Settings.autoSettle.always",
    },
    default: "noChoice",
  });
  game.settings.register(SYSTEM_ID, "partySize", {
    name: "FLEXEDGE.Settings.partySize.name",
    hint: "FLEXEDGE.Settings.partySize.hint",
    scope: "world",
    config: true,
    type: Number,
    range: { min: 0, max: MAX_PARTY, step: 1 },
    default: 0,
    onChange: () => announce("Settings"),
  });
}
