import { closest } from "./dom.ts";

export const keyboard = {
  /** Whether the element in focus keeps Foundry's key bindings off. A button does so only inside a form. */
  get hasFocus(): boolean {
    const focused = document.activeElement;
    if (!(focused instanceof HTMLElement)) return false;
    const { keyboardFocus } = focused.dataset;
    if (keyboardFocus !== undefined) return keyboardFocus !== "false";
    return focused.isContentEditable || focused.matches("input, select, textarea, form button");
  },
};

/** Foundry binds Tab and Space everywhere. Here they are taken only from what a package draws outside its windows. */
export function takeBoundKeys(event: KeyboardEvent): void {
  const isBound = event.key === "Tab" || event.key === " ";
  if (isBound && !keyboard.hasFocus && closest(event, ".message-content, enriched-content")) event.preventDefault();
}
