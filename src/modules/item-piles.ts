import { GearData } from "../flex-edge/data/gear.ts";
import { HOLDER_FIELDS } from "../flex-edge/rules/stacks.ts";

interface ItemPiles {
  API: { addSystemIntegration(settings: object): void };
}

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "item-piles-ready": () => void;
    }
  }
}

/** Tells Item Piles that only gear changes hands, and no claws or hide. */
export function registerItemPiles(): void {
  if (!game.modules.get("item-piles")?.active) return;
  Hooks.once("item-piles-ready", () => {
    const notGear = Object.keys(CONFIG.Item.dataModels).filter((type) => type !== "gear");
    const rules = Object.keys(GearData.schema.fields).filter((field) => !HOLDER_FIELDS.includes(field));
    (game as { itempiles?: ItemPiles }).itempiles?.API.addSystemIntegration({
      // A higher one replaces the GM's own settings of the module.
      VERSION: "2",
      // It holds gear, and is neither one of the party nor scaled to it.
      ACTOR_CLASS_TYPE: "vehicle",
      ITEM_CLASS_LOOT_TYPE: "gear",
      ITEM_QUANTITY_ATTRIBUTE: "system.quantity",
      ITEM_FILTERS: [
        { path: "type", filters: notGear.join() },
        { path: "system.natural", filters: "true" },
      ],
      // Pieces that differ in one of these do not stack. The module compares with `===`, so effects can only be counted.
      ITEM_SIMILARITIES: ["name", "type", "effects.length", ...rules.map((field) => `system.${field}`)],
    });
  });
}
