import { SYSTEM_ID } from "../base/system.ts";

/** Registers a subtype's model and its sheet. A world stores the sheet's class name, so that must never change. */
export function registerType(document: "Actor" | "Item", type: string, model: object, sheet: object): void {
  Object.assign(CONFIG[document].dataModels, { [type]: model });
  foundry.applications.apps.DocumentSheetConfig.registerSheet(
    document === "Actor" ? Actor : Item,
    SYSTEM_ID,
    sheet as typeof foundry.applications.api.DocumentSheetV2,
    { types: [type], makeDefault: true, label: `TYPES.${document}.${type}` },
  );
}
