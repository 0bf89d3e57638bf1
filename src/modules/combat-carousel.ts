import { t } from "../foundry/base/i18n.ts";
import { SYSTEM_ID } from "../foundry/base/system.ts";

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "combat-tracker-dock-init": (config: { defaultAttributesConfig(): object }) => void;
    }
  }
}

/** Gives Carousel Combat Tracker its default attributes. It skips those that an actor lacks. */
export function registerCombatCarousel(): void {
  if (!game.modules.get("combat-tracker-dock")?.active) return;
  Hooks.once("combat-tracker-dock-init", (config) => {
    config.defaultAttributesConfig = () => ({
      [SYSTEM_ID]: [
        { attr: "health.value", icon: "fa-solid fa-heart", units: t("FLEXEDGE.Sheet.health") },
        { attr: "armor.value", icon: "fa-solid fa-shield", units: t("FLEXEDGE.Sheet.armor") },
      ],
    });
  });
}
