// `game.system.api`: what macros and modules call. The sheets and cards run the same functions.
import { rollTest, type TestOptions } from "./flex-edge/dice/roll-test.ts";
import { resolveHit, undoHit } from "./flex-edge/fight/hits.ts";
import * as rules from "./rules.ts";

const api = {
  rules: { ...rules },
  rollTest: (actor: Actor.Implementation, options?: TestOptions | null) => rollTest(actor, options ?? {}),
  resolveHit,
  undoHit,
};

export function registerApi(): void {
  Object.assign(game.system, { api });
}
