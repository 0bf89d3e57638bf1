import { runContracts } from "./harness.ts";

import.meta.glob("./{core,ui}/**/*.ts", { eager: true });

Hooks.once("init", () => {
  game.modules.get("flex-edge-contracts").api = { runContracts };
});
