// A skin is a set of CSS variables, chosen by an attribute: see styles/foundry/skins.css.
import { type Setting, SETTINGS } from "../../common/rules/settings.ts";
import { SYSTEM_ID } from "./system.ts";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "flex-edge.skin": string;
  }
}

export const SKIN_CHOICES = Object.fromEntries(SETTINGS.map((id) => [id, `FLEXEDGE.Creation.setting.${id}`]));

/** The world's setting, which gives its skin and its default suggestions. */
export function worldSetting(): Setting {
  return SETTINGS.find((id) => id === game.settings.get(SYSTEM_ID, "skin")) ?? SETTINGS[0];
}

function dress(element: HTMLElement | null | undefined): void {
  if (element) element.dataset.feSkin = worldSetting();
}

/** Each window is marked as well as the page, since V14 can move it to another page. */
export function registerSkin(onChange: () => void): void {
  game.settings.register(SYSTEM_ID, "skin", {
    name: "FLEXEDGE.Settings.skin.name",
    hint: "FLEXEDGE.Settings.skin.hint",
    scope: "world",
    config: true,
    type: String,
    choices: SKIN_CHOICES,
    default: SETTINGS[0],
    onChange() {
      dress(document.body);
      for (const { element } of foundry.applications.instances.values()) dress(element);
      onChange();
    },
  });
  Hooks.once("setup", () => dress(document.body));
  Hooks.on("renderApplicationV2", ({ element }) => dress(element));
}
