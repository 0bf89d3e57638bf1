// A world can play in a setting of its own: one folder in each sidebar, which a pasted page of text makes.
import { type Genre, GENRES, OWN_SETTING, type SettingChoice } from "../../common/rules/genres.ts";
import { idFrom } from "./keys.ts";
import { SKIN_CHOICES, worldGenre } from "./skin.ts";
import { SYSTEM_ID } from "./system.ts";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "flex-edge.ownSetting": string;
  }
}

/** The ids are fixed, so the GM may rename and move the folders. */
export const OWN_FOLDERS = {
  Item: idFrom("setting", "Item"),
  Actor: idFrom("setting", "Actor"),
  RollTable: idFrom("setting", "RollTable"),
};

/** Whether a document is in one of those folders, or in a folder under one. */
export function isInOwnSetting({ folder }: { folder: Folder.Implementation | null }): boolean {
  return !!folder && (Object.values(OWN_FOLDERS).includes(folder.id ?? "") || isInOwnSetting(folder));
}

export function ownFolder(): Folder.Implementation | undefined {
  return Object.values(OWN_FOLDERS).flatMap((id) => game.folders.get(id) ?? [])[0];
}

/** The settings that can be chosen now. */
export function settingChoices(): SettingChoice[] {
  return ownFolder() ? [...GENRES, OWN_SETTING] : [...GENRES];
}

/** The setting that the world plays in. A shipped one is stored as the skin. */
export function worldSetting(): SettingChoice {
  return game.settings.get(SYSTEM_ID, "ownSetting") && ownFolder() ? OWN_SETTING : worldGenre();
}

/** The shipped setting that supplies the sections that the world's own lacks. */
export function fillInGenre(): Genre {
  return GENRES.find((id) => id === game.settings.get(SYSTEM_ID, "ownSetting")) ?? worldGenre();
}

export async function chooseSetting(choice: SettingChoice): Promise<void> {
  const value = choice === OWN_SETTING ? fillInGenre() : "";
  if (choice !== OWN_SETTING) await game.settings.set(SYSTEM_ID, "skin", choice);
  if (value !== game.settings.get(SYSTEM_ID, "ownSetting")) await game.settings.set(SYSTEM_ID, "ownSetting", value);
}

export function registerOwnSetting(onChange: () => void): void {
  game.settings.register(SYSTEM_ID, "ownSetting", {
    name: "FLEXEDGE.Settings.ownSetting.name",
    hint: "FLEXEDGE.Settings.ownSetting.hint",
    scope: "world",
    config: true,
    type: String,
    choices: { "": "FLEXEDGE.Settings.ownSetting.off", ...SKIN_CHOICES },
    default: "",
    onChange,
  });
}
