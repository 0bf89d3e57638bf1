import { hasCanvas } from "../../core/generation.ts";
import { declareHooks, Hooks } from "../../core/hooks.ts";
import type { Data } from "../../core/utils.ts";
import { Panel } from "../api/panel.ts";
import { iconButton } from "../dom.ts";
import { localize } from "../host.ts";

interface Tool {
  name: string;
  title: string;
  icon: string;
  order: number;
  visible?: boolean;
  button?: boolean;
  toggle?: boolean;
  active?: boolean;
  onChange?(event: Event, active: boolean): unknown;
}

declareHooks("getSceneControlButtons");

/** The token layer's tools. They are gathered once, and again only when a render asks for a `reset`. */
export class SceneControls extends Panel {
  static override DEFAULT_OPTIONS: Data = {
    id: "scene-controls",
    tag: "aside",
    window: { frame: false, positioned: false },
  };

  controls: Record<string, { name: string; tools: Record<string, Tool> }> = {};

  override _configureRenderOptions({ isFirstRender, reset }: Data): void {
    if (!isFirstRender && !reset) return;
    const select = { name: "select", title: "Select Tokens", icon: "fa-solid fa-expand", order: 1, active: true };
    this.controls = { tokens: { name: "tokens", tools: { select } } };
    Hooks.callAll("getSceneControlButtons", this.controls);
  }

  protected build(): HTMLElement[] {
    // The tools belong to a layer of the canvas.
    if (!hasCanvas) return [];
    const tools = Object.values(this.controls.tokens?.tools ?? {}).filter(({ visible }) => visible !== false);
    return tools
      .sort((a, b) => a.order - b.order)
      .map((tool) => {
        const onclick = (event: Event): void => {
          if (tool.toggle) tool.active = !tool.active;
          tool.onChange?.(event, !tool.toggle || Boolean(tool.active));
          if (tool.toggle) this.refresh();
        };
        const state = { "data-tool": tool.name, "aria-pressed": !tool.button && String(Boolean(tool.active)) };
        return iconButton(localize(tool.title), tool.icon, { class: "control ui-control tool", ...state, onclick });
      });
  }
}
