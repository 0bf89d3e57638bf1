import { SystemItemSheet } from "./base-sheet.ts";

/** What every item's sheet does. A subclass gives one part, named `sheet`, and its context. */
export abstract class BaseItemSheet extends SystemItemSheet {
  static override DEFAULT_OPTIONS: object = { position: { width: 440, height: "auto" } };
}
