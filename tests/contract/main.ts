// The check module: the contracts, a short play of each game, and the screen that runs them.
import { runContracts } from "./harness.ts";
import { CheckScreen, MODULE_ID } from "./screen.ts";

import.meta.glob("./{core,ui,plays}/**/*.ts", { eager: true });

Hooks.once("init", () => {
  game.modules.get(MODULE_ID).api = { runContracts };
  game.settings.registerMenu(MODULE_ID, "check", {
    name: "FLEXEDGE.CheckModule.title",
    label: "FLEXEDGE.CheckModule.open",
    hint: "FLEXEDGE.CheckModule.hint",
    icon: "fa-solid fa-list-check",
    type: CheckScreen,
    restricted: true,
  });
});

Hooks.once("ready", () => {
  if (game.user.isGM) void new CheckScreen().render({ force: true });
});
