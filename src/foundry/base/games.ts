import { SYSTEM_ID } from "./system.ts";

export type Game = "flexEdge" | "rollForFudge";

export const GAME_CHOICES = {
  both: "FLEXEDGE.Settings.games.both",
  flexEdge: "FLEXEDGE.Settings.games.flexEdge",
  rollForFudge: "FLEXEDGE.Settings.games.rollForFudge",
};

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "flex-edge.games": string;
  }
}

const listeners: (() => void)[] = [];

/** Whether this world plays a game, and so should be offered its types and buttons. */
export function plays(name: Game): boolean {
  return ["both", name].includes(game.settings.get(SYSTEM_ID, "games"));
}

/** For whatever shows a game's buttons, and must be drawn again when the choice changes. */
export function onGamesChange(listener: () => void): void {
  listeners.push(listener);
}

/** The subtypes to offer for creation. A module's subtypes belong to no game, and are always offered. */
export function offeredTypes<Type extends string>(types: readonly Type[], models: Record<string, object>): Type[] {
  return types.filter((type) => {
    const name = (models[type] as { GAME?: Game } | undefined)?.GAME;
    return type !== "base" && (!name || plays(name));
  });
}

export function registerGames(): void {
  game.settings.register(SYSTEM_ID, "games", {
    name: "FLEXEDGE.Settings.games.name",
    hint: "FLEXEDGE.Settings.games.hint",
    scope: "world",
    config: true,
    type: String,
    choices: GAME_CHOICES,
    default: "both",
    onChange: () => listeners.forEach((listener) => listener()),
  });
}
