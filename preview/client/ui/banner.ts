import { generation } from "../core/generation.ts";
import type { Data } from "../core/utils.ts";
import { Panel } from "./api/panel.ts";
import { h } from "./dom.ts";
import { host } from "./host.ts";
import { seatLinks } from "./sidebar/settings.ts";

const GM_HINT =
  "Drag an opponent from the compendiums onto the grid. Double-click a token for its sheet, or right-click it.";
const PLAYER_HINT = "Double-click your token and click a skill. To attack, first point at a foe and press T.";

/** The strip above the grid: who is seated here, the scenes, and what to try. */
export class Banner extends Panel {
  static override DEFAULT_OPTIONS: Data = { id: "banner", tag: "header", window: { frame: false, positioned: false } };

  protected build(): HTMLElement[] {
    const { user, scenes } = host.game;
    const sceneButtons = scenes.contents
      .filter(({ active }) => user.isGM || active)
      .map((scene) => {
        const onclick = (): unknown => user.isGM && !scene.active && scene.activate();
        return h(
          "button",
          { type: "button", "data-scene-id": scene.id, "aria-pressed": String(scene.active), onclick },
          scene.name,
        );
      });
    return [
      h("strong", {}, user.name),
      h("span.edition", {}, `Preview, imitating Foundry V${generation}`),
      h("nav.scenes", { "aria-label": "Scenes" }, ...sceneButtons),
      h("nav.seats", { "aria-label": "Other users" }, "Open a tab as", ...seatLinks()),
      h("p.hint", {}, user.isGM ? GM_HINT : PLAYER_HINT),
    ];
  }
}
