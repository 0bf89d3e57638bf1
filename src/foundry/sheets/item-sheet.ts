import { SYSTEM_ID } from "../system.ts";
import { partialsLoaded } from "../templates.ts";
import { HandlebarsItemSheet } from "./bases.ts";
import type { Control } from "./controls.ts";
import { describe, isSecretBlock, listenToKeyboard, pickedImage, saveControl, saveUnsavedText } from "./editing.ts";
import { patchParts } from "./patch.ts";

type Context = foundry.applications.sheets.ItemSheetV2.RenderContext;

/** What every item's sheet does. A subclass gives one part, named `sheet`, and its context. */
export abstract class BaseItemSheet extends HandlebarsItemSheet {
  static override DEFAULT_OPTIONS: object = {
    classes: [SYSTEM_ID, "fe-window"],
    position: { width: 440, height: "auto" },
    form: { submitOnChange: true },
  };

  protected abstract prepareSheet(): object;

  protected override async _prepareContext(options: never): Promise<Context> {
    await partialsLoaded();
    return {
      ...(await super._prepareContext(options)),
      ...(await describe(this.document, this.isEditable)),
      ...this.prepareSheet(),
    };
  }

  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: never): void {
    if (!patchParts(this.parts, parts)) super._replaceHTML(parts, content, options);
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    listenToKeyboard(this.element);
  }

  protected override _onChangeForm(config: unknown, event: Event): void {
    if (isSecretBlock(event)) super._onChangeForm(config as never, event);
    else if (this.isEditable) void saveControl(this.document, event.target as Control);
  }

  protected override _processFormData(
    _event: unknown,
    _form: unknown,
    data: foundry.applications.ux.FormDataExtended,
  ): object {
    return pickedImage(this.document, data);
  }

  protected override async _preClose(options: never): Promise<void> {
    await super._preClose(options);
    if (this.isEditable && this.element) await saveUnsavedText(this.document, this.element);
  }
}
