// `game.system.api`: what macros and modules call. The sheets and cards run the same functions.
import { drawCritical } from "./critical-cards/dice/draw.ts";
import { callForTest } from "./flex-edge/calls/call-card.ts";
import { rollTest, type TestOptions } from "./flex-edge/dice/roll-test.ts";
import { resolveHit, undoHit } from "./flex-edge/fight/hits.ts";
import { importStatblocks } from "./flex-edge/statblocks/import.ts";
import { rollItem } from "./foundry/hotbar.ts";
import { buySkill } from "./roll-for-fudge/chat/buy.ts";
import { opposeFudge } from "./roll-for-fudge/chat/oppose.ts";
import { type FudgeOptions, rollFudge } from "./roll-for-fudge/dice/roll-fudge.ts";
import * as rules from "./rules.ts";

const api = {
  rules: { ...rules },
  rollTest: (actor: Actor.Implementation, options?: TestOptions | null) => rollTest(actor, options ?? {}),
  rollItem,
  callForTest,
  resolveHit,
  undoHit,
  drawCritical,
  rollFudge: (actor: Actor.Implementation, options?: FudgeOptions | null) => rollFudge(actor, options),
  opposeFudge,
  buySkill,
  importStatblocks,
};

export function registerApi(): void {
  Object.assign(game.system, { api });
}
