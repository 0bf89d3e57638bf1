import { percent, t } from "../../foundry/base/i18n.ts";
import { houseRules } from "../data/house-rules.ts";
import { chanceOfAtLeast } from "../rules/odds.ts";
import { type Situation, SITUATIONS } from "../rules/pool.ts";
import { SUCCESSES_TO_PASS } from "../rules/score.ts";
import { poolOf, type Test } from "../rules/test.ts";

export const SITUATION_ICONS = { disadvantage: "fa-angles-down", normal: "fa-dice", advantage: "fa-angles-up" };

export interface RollButton {
  situation: Situation;
  icon: string;
  chance: string;
  /** Its name for screen readers, and its tooltip. */
  label: string;
}

export function chanceOf(test: Test, needs = SUCCESSES_TO_PASS): string {
  return percent(chanceOfAtLeast(poolOf(test), needs, houseRules()));
}

/** The three buttons that roll one test, each with its exact chance. */
export function rollButtons(name: string, test: Test): Record<Situation, RollButton> {
  const buttons = SITUATIONS.map((situation) => {
    const chance = chanceOf({ ...test, situation });
    const label = t(`FLEXEDGE.Roll.label.${situation}`, { name, chance });
    return [situation, { situation, icon: SITUATION_ICONS[situation], chance, label }];
  });
  return Object.fromEntries(buttons) as Record<Situation, RollButton>;
}
