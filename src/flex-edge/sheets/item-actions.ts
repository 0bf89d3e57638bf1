// What the controls of the skill and gear editors do, in an actor's sheet and in an item's own.
import { t } from "../../foundry/base/i18n.ts";
import { refuse } from "../../foundry/base/refusal.ts";
import { isGear } from "../data/gear.ts";
import { setLink } from "../data/links.ts";
import { isSkill } from "../data/skill.ts";

/** Takes the text of the box beside a button, and empties the box. */
export function takeDraft(button: HTMLElement): string {
  const box = button.parentElement?.querySelector<HTMLInputElement>("[data-draft]");
  const text = box?.value.trim() ?? "";
  if (box) box.value = "";
  if (text) return text;
  box?.focus();
  return refuse("FLEXEDGE.Refusal.blank", { name: t("FLEXEDGE.Sheet.name") });
}

export const ITEM_ACTIONS = {
  async setRank(item: Item.Implementation | undefined, { dataset }: HTMLElement): Promise<void> {
    if (isSkill(item)) await item.system.save({ rank: Number(dataset.value) });
  },

  async toggleLink(item: Item.Implementation | undefined, { dataset, ariaPressed }: HTMLElement): Promise<void> {
    const { skillId: id = "", skillName: name = "" } = dataset;
    if (isGear(item)) await setLink(item, { id, name }, ariaPressed !== "true");
  },

  async linkByName(item: Item.Implementation | undefined, button: HTMLElement): Promise<void> {
    if (isGear(item)) await setLink(item, { id: "", name: takeDraft(button) }, true);
  },
};
