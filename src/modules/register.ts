import { registerBabele } from "./babele.ts";
import { registerCombatCarousel } from "./combat-carousel.ts";
import { registerDiceSoNice } from "./dice-so-nice.ts";
import { registerDiceTray } from "./dice-tray.ts";
import { registerHealthEstimate } from "./health-estimate.ts";
import { registerItemPiles } from "./item-piles.ts";
import { registerTokenActionHud } from "./token-action-hud.ts";

/** Each only waits for its module. Automated Animations needs just the flag that `postCard` sets. */
export function registerModules(): void {
  registerBabele();
  registerCombatCarousel();
  registerDiceSoNice();
  registerDiceTray();
  registerHealthEstimate();
  registerItemPiles();
  registerTokenActionHud();
}
