// `game.system.api`: what macros and modules call. The sheets and cards run the same functions.
import { drawCritical } from "./critical-cards/dice/draw.ts";
import { callForTest } from "./flex-edge/calls/call-card.ts";
import { rollTest } from "./flex-edge/dice/roll-test.ts";
import { resolveHit, undoHit } from "./flex-edge/fight/hits.ts";
import { importStatblocks } from "./flex-edge/statblocks/import.ts";
import { givenName } from "./foundry/actors.ts";
import { rollItem } from "./foundry/hotbar.ts";
import { refuse } from "./foundry/refusal.ts";
import { buySkill } from "./roll-for-fudge/chat/buy.ts";
import { opposeFudge } from "./roll-for-fudge/chat/oppose.ts";
import { rollFudge } from "./roll-for-fudge/dice/roll-fudge.ts";
import * as rules from "./rules.ts";

/** The options that no later check would refuse, since any value can be read as a yes or as text. */
const PLAIN_OPTIONS = { attack: "boolean", prompt: "string" };

/** A macro that writes `rollTest(actor, "Swords")` must be told so, and not roll without the skill. */
function withOptions<Subject, Options, Result>(
  action: (subject: Subject, options: Options) => Promise<Result>,
): (subject: Subject, options?: Options | null) => Promise<Result> {
  return async (subject, given) => {
    const options = (given ?? {}) as Record<string, unknown>;
    if ((options.constructor ?? Object) !== Object) refuse("FLEXEDGE.Refusal.options", { name: givenName(given) });
    for (const [option, type] of Object.entries(PLAIN_OPTIONS)) {
      const value = options[option] ?? null;
      if (value !== null && typeof value !== type)
        refuse("FLEXEDGE.Refusal.option", { option, name: givenName(value) });
    }
    return action(subject, options as Options);
  };
}

const api = {
  rules: { ...rules },
  rollTest: withOptions(rollTest),
  rollItem: withOptions(rollItem),
  callForTest: withOptions(callForTest),
  resolveHit,
  undoHit,
  drawCritical: withOptions(drawCritical),
  rollFudge: withOptions(rollFudge),
  opposeFudge: withOptions(opposeFudge),
  buySkill: withOptions(buySkill),
  importStatblocks,
};

export function registerApi(): void {
  Object.assign(game.system, { api });
}
