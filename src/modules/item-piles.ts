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

/** Pieces that differ in one of these must not join one stack, which would keep only one's. */
const MARKS = ["edge", "armor", "shield", "weapon", "heals", "broken", "disruptor", "vicious", "when", "description"];

/** Tells Item Piles that only gear changes hands, and no claws or hide. */
export function registerItemPiles(): void {
  if (!game.modules.get("item-piles")?.active) return;
  Hooks.once("item-piles-ready", () => {
    const notGear = Object.keys(CONFIG.Item.dataModels).filter((type) => type !== "gear");
    (game as { itempiles?: ItemPiles }).itempiles?.API.addSystemIntegration({
      // A higher one replaces the GM's own settings of the module.
      VERSION: "1",
      // It holds gear, and is neither one of the party nor scaled to it.
      ACTOR_CLASS_TYPE: "vehicle",
      ITEM_CLASS_LOOT_TYPE: "gear",
      ITEM_QUANTITY_ATTRIBUTE: "system.quantity",
      ITEM_FILTERS: [
        { path: "type", filters: notGear.join() },
        { path: "system.natural", filters: "true" },
      ],
      ITEM_SIMILARITIES: ["name", "type", ...MARKS.map((mark) => `system.${mark}`)],
    });
  });
}
