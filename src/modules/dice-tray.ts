// Dice Tray puts a button's key into patterns and selectors, and a world may store it. So a key is a plain word, such as
// `d6edge`, and becomes a formula under the house rules only on its way to the chat box or to a roll.
import { houseRules } from "../flex-edge/data/settings.ts";
import { DIE_KINDS, type DieKind, succeedsOn } from "../flex-edge/rules/score.ts";
import { plays } from "../foundry/base/games.ts";
import { t } from "../foundry/base/i18n.ts";
import { SYSTEM_ID } from "../foundry/base/system.ts";
import { FUDGE_DICE } from "../roll-for-fudge/rules/score.ts";

interface Tray {
  textarea: { value: string };
  roll(formula: string): unknown;
  updateChatDice(...click: unknown[]): void;
}

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "dice-calculator.keymaps": (maps: Record<string, unknown>, Template: new () => Tray) => void;
    }
  }
}

function asFormula(text: string): string {
  return text.replace(/d6(check|edge)/g, (_key, kind: DieKind) => `d6cs>=${succeedsOn(kind, houseRules())}[${kind}]`);
}

export function registerDiceTray(): void {
  Hooks.once("dice-calculator.keymaps", (maps, Template) => {
    maps[SYSTEM_ID] = class extends Template {
      /** Keep highest and keep lowest mean nothing in either game. */
      showExtraButtons = false;

      get dice(): object[] {
        const buttons = (plays("flexEdge") ? DIE_KINDS : []).map((kind) => [
          `d6${kind}`,
          t(`FLEXEDGE.Dice.${kind}.name`),
        ]);
        if (plays("rollForFudge")) buttons.push([`${FUDGE_DICE}df`, "Fudge"]);
        return [Object.fromEntries(buttons.map(([key, label]) => [key, { label, tooltip: label }]))];
      }

      override roll(formula: string): unknown {
        return super.roll(asFormula(formula));
      }

      override updateChatDice(...click: unknown[]): void {
        const box = this.textarea;
        box.value = box.value.replace(/d6cs>=\d\[(check|edge)]/g, "d6$1");
        super.updateChatDice(...click);
        box.value = asFormula(box.value);
      }
    };
  });
}
