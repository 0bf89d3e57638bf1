// Foundry's sheet classes with Handlebars mixed in. The typings' own type for the mix is too deep for the compiler,
// so each is declared here as the plain class and the few members that the mixin adds.
const { api, sheets } = foundry.applications;

export type Parts = Record<string, foundry.applications.api.HandlebarsApplicationMixin.HandlebarsTemplatePart>;

declare class MixedActorSheet extends foundry.applications.sheets.ActorSheetV2 {
  static PARTS: Parts;
  get parts(): Record<string, HTMLElement>;
  protected _configureRenderParts(options: never): Parts;
}

declare class MixedItemSheet extends foundry.applications.sheets.ItemSheetV2 {
  static PARTS: Parts;
  get parts(): Record<string, HTMLElement>;
}

export const HandlebarsActorSheet = api.HandlebarsApplicationMixin(
  sheets.ActorSheetV2,
) as unknown as typeof MixedActorSheet;
export const HandlebarsItemSheet = api.HandlebarsApplicationMixin(
  sheets.ItemSheetV2,
) as unknown as typeof MixedItemSheet;
