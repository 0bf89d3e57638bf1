import { EDGE_COLORSET } from "../flex-edge/test/roll-card.ts";
import { t } from "../foundry/base/i18n.ts";

/** Gives Edge dice colours of their own. */
export function registerDiceSoNice(): void {
  Hooks.once("diceSoNiceReady", (dice3d) => {
    void dice3d.addColorset({
      name: EDGE_COLORSET,
      description: t("FLEXEDGE.DiceSoNice.edge"),
      category: "Flex Edge",
      foreground: "#23272e",
      background: "#f0b94e",
      outline: "none",
      edge: "#8a5606",
      texture: "none",
      material: "plastic",
    });
  });
}
