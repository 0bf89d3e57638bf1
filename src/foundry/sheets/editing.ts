// How sheets save: each field by itself, so that a bad one never blocks another,
// and a stale one never overwrites what someone else has just changed.
import {
  type Control,
  hasUnsavedText,
  isTextBox,
  markSaved,
  pressOnEnter,
  readControl,
  typedChange,
} from "../base/controls.ts";
import { attempt } from "../base/refusal.ts";
import { ItemModel } from "../data/item-model.ts";
import { write } from "../data/system-model.ts";

export type Edited = Actor.Implementation | Item.Implementation;

/** Saves a control. A `name` is a field of the document. A `data-field` is an item's: the sheet's own, or the row's. */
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
export async function saveUnsavedText(document: Edited, form: HTMLElement): Promise<void> {
  for (const control of form.querySelectorAll<Control>("[name], [data-field]")) {
    if (hasUnsavedText(control)) await saveControl(document, control);
  }
}

/** Foundry's image picker saves by submitting the whole form, of which only the image is kept. */
export function pickedImage(document: Edited, { img }: { img?: unknown }): object {
  return typeof img === "string" && img !== document.img ? { img } : {};
}

/** A document's HTML with its links made, and its secrets left out for all but owners. */
export function enrich(document: Edited, html: string): Promise<string> {
  return foundry.applications.ux.TextEditor.implementation.enrichHTML(html, {
    relativeTo: document,
    rollData: document.getRollData(),
    secrets: document.isOwner,
  });
}

/** The context of the `portrait` and `description` partials. */
export async function describe(document: Edited, editable: boolean) {
  const { description: source = "" } = document.system as { description?: string };
  const enriched = await enrich(document, source);
  return { name: document.name, img: document.img, description: { source, enriched, editable } };
}

/** Lets the keyboard press a box's Add button with Enter, and open the portrait's file picker. */
export function listenToKeyboard(sheet: HTMLElement): void {
  sheet.addEventListener("keydown", pressOnEnter);
  sheet.addEventListener("click", ({ target }) => {
    if ((target as Element).matches("[data-portrait]")) (target as Element).querySelector("img")?.click();
  });
}

/** Revealing a secret in a description is a change that Foundry saves by itself. */
export function isSecretBlock({ target }: Event): boolean {
  return (target as Element).localName === "secret-block";
}
