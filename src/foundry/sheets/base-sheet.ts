// What the sheets of actors and items share: they are patched in place, and save one field at a time.
import {
  type Control,
  hasUnsavedText,
  isTextBox,
  markSaved,
  pressOnEnter,
  readControl,
  typedChange,
} from "../base/controls.ts";
import { patchParts } from "../base/patch.ts";
import { attempt } from "../base/refusal.ts";
import { SYSTEM_ID, type WindowOptions } from "../base/system.ts";
import { partialsLoaded } from "../base/templates.ts";
import { ItemModel } from "../data/item-model.ts";
import { write } from "../data/system-model.ts";

export type Parts = Record<string, foundry.applications.api.HandlebarsApplicationMixin.HandlebarsTemplatePart>;

// The typings' own type for a mixin is too deep for the compiler, so each class is declared with the members added to it.
declare abstract class AnySheet extends foundry.applications.api.DocumentSheetV2<Edited> {
  get parts(): Record<string, HTMLElement>;
  protected _configureRenderParts(options: never): Parts;
}

declare abstract class ActorSheet extends foundry.applications.sheets.ActorSheetV2 {
  static PARTS: Parts;
  protected _configureRenderParts(options: never): Parts;
  protected override _renderHTML(context: never, options: never): Promise<Record<string, HTMLElement>>;
  protected abstract prepareSheet(): object | Promise<object>;
}

declare abstract class ItemSheet extends foundry.applications.sheets.ItemSheetV2 {
  static PARTS: Parts;
  protected abstract prepareSheet(): object;
}

const { api, sheets } = foundry.applications;

function systemSheet(base: typeof sheets.ActorSheetV2 | typeof sheets.ItemSheetV2): unknown {
  abstract class SystemSheet extends (api.HandlebarsApplicationMixin(base) as unknown as typeof AnySheet) {
    static override DEFAULT_OPTIONS: WindowOptions = {
      classes: [SYSTEM_ID, "fe-window"],
      form: { submitOnChange: true },
    };

    /** The context of a subclass's one part, named `sheet`. */
    protected abstract prepareSheet(): object | Promise<object>;

    protected override async _prepareContext(options: never): Promise<never> {
      const { document } = this;
      // Foundry does this once the sheet is drawn, and so misses a change that comes while its template loads.
      document.apps[this.id] = this;
      await partialsLoaded();
      const context = await super._prepareContext(options);
      return Object.assign(context, await describe(document, this.isEditable), await this.prepareSheet()) as never;
    }

    protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: never): void {
      if (!patchParts(this.parts, parts)) super._replaceHTML(parts, content, options);
    }

    protected override _attachFrameListeners(): void {
      super._attachFrameListeners();
      listenToKeyboard(this.element);
    }

    /** Foundry disables every button of a read-only sheet, even those that change nothing on it. */
    protected override _toggleDisabled(disabled: boolean): void {
      super._toggleDisabled(disabled);
      for (const button of this.element.querySelectorAll<HTMLButtonElement>("[data-for-readers]"))
        button.disabled = false;
    }

    protected override _onChangeForm(config: never, event: Event): void {
      if (isSecretBlock(event)) super._onChangeForm(config, event);
      else if (this.isEditable) void saveControl(this.document, event.target as Control);
    }

    protected override _processFormData(_event: unknown, _form: unknown, data: { object: { img?: unknown } }) {
      return pickedImage(this.document, data.object);
    }

    protected override async _preClose(options: never): Promise<void> {
      await super._preClose(options);
      if (this.isEditable && this.element) await saveUnsavedText(this.document, this.element);
    }
  }
  return SystemSheet;
}

export const SystemActorSheet = systemSheet(sheets.ActorSheetV2) as typeof ActorSheet;

/** What every item's sheet does. A subclass gives one part, named `sheet`, and its context. */
export abstract class BaseItemSheet extends (systemSheet(sheets.ItemSheetV2) as typeof ItemSheet) {
  static override DEFAULT_OPTIONS: WindowOptions = { position: { width: 440, height: "auto" } };
}

// Sheets save only the field that changed. Saving the whole form would let one invalid field block the others,
// and would overwrite what another user has just changed.

export type Edited = Actor.Implementation | Item.Implementation;

/** Saves a control. Its `name` is a path in the sheet's document, and its `data-field` a path in the item that it edits. */
export function saveControl(document: Edited, control: Control): Promise<void> {
  const itemId = control.closest<HTMLElement>("[data-item-id]")?.dataset.itemId ?? "";
  const { field } = control.dataset;
  const target = field && "items" in document ? document.items.get(itemId) : document;
  const path = field ?? control.getAttribute("name");
  return attempt(async () => {
    if (!path || !target) return;
    const { bar } = control.dataset;
    const by = typedChange(control);
    if (bar && by !== undefined && "items" in target && isTextBox(control)) {
      control.value = control.defaultValue;
      return target.modifyTokenAttribute(bar, by, true, true);
    }
    if (path === "system.quantity" && by !== undefined && target.system instanceof ItemModel && isTextBox(control)) {
      control.value = control.defaultValue;
      return target.system.changeQuantity?.(by);
    }
    const value = readControl(control);
    if (typeof value === "number" && isTextBox(control)) control.value = String(value);
    markSaved(control);
    return write(target, { [path]: value }, { flexEdge: { typed: true } });
  });
}

/** Saves what is still being typed when a sheet closes. */
async function saveUnsavedText(document: Edited, form: HTMLElement): Promise<void> {
  for (const control of form.querySelectorAll<Control>("[name], [data-field]")) {
    if (hasUnsavedText(control)) await saveControl(document, control);
  }
}

/** Foundry's image picker saves by submitting the whole form, of which only the image is kept. */
function pickedImage(document: Edited, { img }: { img?: unknown }): { img?: string } {
  return typeof img === "string" && img !== document.img ? { img } : {};
}

/** A document's HTML with its links enriched. Only owners get its secret blocks. */
export function enrich(document: Edited, html: string): Promise<string> {
  return foundry.applications.ux.TextEditor.implementation.enrichHTML(html, {
    relativeTo: document,
    rollData: document.getRollData(),
    secrets: document.isOwner,
  });
}

/** The context of the `portrait` and `description` partials. */
export async function describe(document: Edited, editable: boolean) {
  const { description = "", notes } = document.system as { description?: string; notes?: string };
  const view = async (source: string) => ({ source, enriched: await enrich(document, source), editable });
  return {
    name: document.name,
    img: document.img,
    description: await view(description),
    notes: notes !== undefined && document.isOwner && (await view(notes)),
  };
}

/** Lets the keyboard press a box's Add button with Enter, and open the portrait's file picker. */
function listenToKeyboard(sheet: HTMLElement): void {
  sheet.addEventListener("keydown", pressOnEnter);
  sheet.addEventListener("click", ({ target }) => {
    if ((target as Element).matches("[data-portrait]")) (target as Element).querySelector("img")?.click();
  });
}

/** Revealing a secret in a description is a change that Foundry saves by itself. */
export function isSecretBlock({ target }: Event): boolean {
  return (target as Element).localName === "secret-block";
}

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
