import { t } from "../../foundry/base/i18n.ts";
import type { Tester } from "../rolling/plan.ts";
import { OPPONENT_LEVELS } from "../rules/opponent.ts";
import { edgeDiamonds, rollRow } from "./item-rows.ts";

/** The level of an opponent or a crew, and the Attack and Test that roll it. */
export function viewLevel(tester: Tester) {
  const edge = edgeDiamonds(tester.actor.system.levelDice ?? 0);
  return {
    level: t(`FLEXEDGE.Level.${OPPONENT_LEVELS[edge.length]}`),
    levels: OPPONENT_LEVELS.map((id, value) => ({ id, value, chosen: value === tester.actor.system.levelDice })),
    attack: {
      ...rollRow(tester, t("FLEXEDGE.Roll.attack"), { attack: true }),
      edge,
      attack: false,
      note: tester.kit.bestWeapon?.name,
    },
    test: { ...rollRow(tester, t("FLEXEDGE.Roll.test"), {}), edge },
  };
}
