import { t } from "../../foundry/base/i18n.ts";
import { type Mark, markKey } from "./rules/marks.ts";

type Chip = { key: string; label: string; on: boolean };

function labelOf({ field, value }: Mark): string {
  if (field === "combat") return t("FLEXEDGE.Skill.combat");
  if (field === "edge") return `+${t("FLEXEDGE.Dice.edge.count", { count: Number(value) })}`;
  if (field === "armor") return t("FLEXEDGE.Gear.armorPoints", { count: Number(value) });
  if (field === "skills") return t("FLEXEDGE.Creation.serves", { name: String(value) });
  return t(`FLEXEDGE.Gear.${field}`);
}

/** The context of the `mark-chips` partial, whose buttons call the action `correctGuess`. */
export function markChips(name: string, marks: readonly Mark[]): { name: string; chips: Chip[] } {
  return { name, chips: marks.map((mark) => ({ key: markKey(mark), label: labelOf(mark), on: mark.on })) };
}
