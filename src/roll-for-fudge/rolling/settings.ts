import { SYSTEM_ID } from "../../foundry/base/system.ts";
import { LADDER, LADDER_LEVELS, type Rung } from "../rules/ladder.ts";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "flex-edge.defaultOpposition": string;
  }
}

/** The level that opposes a roll that names nobody, if the world has one. */
export function defaultLevel(): number | undefined {
  return LADDER_LEVELS[LADDER.indexOf(game.settings.get(SYSTEM_ID, "defaultOpposition") as Rung)];
}

export function registerSettings(): void {
  game.settings.register(SYSTEM_ID, "defaultOpposition", {
    name: "FLEXEDGE.Fudge.Setting.name",
    hint: "FLEXEDGE.Fudge.Setting.hint",
    scope: "world",
    config: true,
    type: String,
    choices: {
      "": "FLEXEDGE.Fudge.Setting.none",
      ...Object.fromEntries(LADDER.map((rung) => [rung, `FLEXEDGE.Ladder.${rung}`])),
    },
    default: "",
  });
}
