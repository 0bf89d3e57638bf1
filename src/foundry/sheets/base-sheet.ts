// What the sheets of actors and items share: they are patched in place, and save one field at a time.
import type { Control } from "../base/controls.ts";
import { patchParts } from "../base/patch.ts";
import { SYSTEM_ID, type WindowOptions } from "../base/system.ts";
import { loadTemplate, partialsLoaded } from "../base/templates.ts";
import {
  describe,
  type Edited,
  isSecretBlock,
  listenToKeyboard,
  pickedImage,
  saveControl,
  saveUnsavedText,
} from "./editing.ts";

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

    protected override async _preRender(context: never, options: never): Promise<void> {
      await super._preRender(context, options);
      await Promise.all(Object.values(this._configureRenderParts(options)).map((part) => loadTemplate(part.template)));
    }

    protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: never): void {
      if (!patchParts(this.parts, parts)) super._replaceHTML(parts, content, options);
    }

    protected override _attachFrameListeners(): void {
      super._attachFrameListeners();
      listenToKeyboard(this.element);
    }

    protected override _onChangeForm(config: never, event: Event): void {
      if (isSecretBlock(event)) super._onChangeForm(config, event);
      else if (this.isEditable) void saveControl(this.document, event.target as Control);
    }

    protected override _processFormData(_event: unknown, _form: unknown, data: { object: object }): object {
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
