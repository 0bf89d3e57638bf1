// `game.system.api`: what macros and modules call. The sheets and cards run the same functions.
import type { SettingChoice } from "./common/rules/genres.ts";
import { drawCritical } from "./critical-cards/drawing/draw.ts";
import { type GiftOptions, giveGear } from "./flex-edge/gear/give.ts";
import { harm, heal } from "./flex-edge/hits/harm-card.ts";
import { resolveHit, undoHit } from "./flex-edge/hits/settling.ts";
import { rollTest, rollVolley } from "./flex-edge/test/roll-test.ts";
import { givenName } from "./foundry/base/actors.ts";
import { refuse } from "./foundry/base/refusal.ts";
import { showItem } from "./foundry/interface/item-card.ts";
import { rollItem } from "./foundry/interface/hotbar.ts";
import { recentChanges, undoChange } from "./foundry/log/recent-changes.ts";
import { buySkill } from "./roll-for-fudge/rolling/buy.ts";
import { opposeFudge } from "./roll-for-fudge/rolling/oppose.ts";
import { rollFudge } from "./roll-for-fudge/rolling/roll-fudge.ts";
import { spendAdvance } from "./tools/advancement/advances.ts";
import { callForTest } from "./tools/calls/call-card.ts";
import { endEvening } from "./tools/party/end-evening.ts";
import { printable } from "./tools/print/print-window.ts";
import { exportSetting } from "./tools/statblocks/export-setting.ts";
import { importSetting } from "./tools/statblocks/import-setting.ts";
import { importStatblocks } from "./tools/statblocks/import.ts";
import * as rules from "./rules.ts";

/** These options are type-checked here, because later code would accept any value as a boolean or a string. */
const PLAIN_OPTIONS = {
  attack: "boolean",
  heals: "boolean",
  direct: "boolean",
  replaceEdits: "boolean",
  label: "string",
  prompt: "string",
};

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
  rollVolley: withOptions(rollVolley),
  rollItem: withOptions(rollItem),
  callForTest: withOptions(callForTest),
  harm: withOptions(harm),
  heal: withOptions(heal),
  resolveHit,
  undoHit,
  showItem,
  recentChanges,
  undoChange,
  spendAdvance,
  drawCritical: withOptions(drawCritical),
  rollFudge: withOptions(rollFudge),
  opposeFudge: withOptions(opposeFudge),
  buySkill: withOptions(buySkill),
  importStatblocks,
  endEvening: (options?: { title?: string } | null) =>
    withOptions((_: null, given: { title?: string }) => endEvening(given))(null, options),
  printable,
  importSetting: withOptions((text: string, { replaceEdits = false }: { replaceEdits?: boolean }) =>
    importSetting(text, () => replaceEdits),
  ),
  exportSetting: (setting?: SettingChoice | null) => exportSetting(setting ?? undefined),
  giveGear: (item: Item.Implementation, actor: Actor.Implementation, options?: GiftOptions | null) =>
    withOptions((piece: Item.Implementation, given: GiftOptions) => giveGear(piece, actor, given))(item, options),
};

export function registerApi(): void {
  Object.assign(game.system, { api });
}
