// A skin is a set of CSS variables, chosen by an attribute: see styles/foundry/skins.css.
import { type Genre, GENRES } from "../../common/rules/genres.ts";
import { SYSTEM_ID } from "./system.ts";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "flex-edge.skin": string;
  }
}

export const SKIN_CHOICES = Object.fromEntries(GENRES.map((id) => [id, `FLEXEDGE.Creation.setting.${id}`]));

/** The world's genre, which gives its skin and its default suggestions. */
export function worldGenre(): Genre {
  return GENRES.find((id) => id === game.settings.get(SYSTEM_ID, "skin")) ?? GENRES[0];
}

function applySkin(element: HTMLElement | null | undefined): void {
  if (element) element.dataset.feSkin = worldGenre();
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
    default: GENRES[0],
    onChange() {
      applySkin(document.body);
      for (const { element } of foundry.applications.instances.values()) applySkin(element);
      onChange();
    },
  });
  Hooks.once("setup", () => applySkin(document.body));
  Hooks.on("renderApplicationV2", ({ element }) => applySkin(element));
}
