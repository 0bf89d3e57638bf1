// Reading form controls. Tags are tested by name: V14 can move a window to another page, where `instanceof` fails.
import { readNumber } from "../../common/rules/words.ts";
import { attempt, refuse } from "./refusal.ts";

/** A `<prose-mirror>`, whose `data-source` is the text as last stored or saved. */
export type Editor = HTMLElement & { value: string };
export type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement | Editor;

const saved = new WeakMap<Element, string>();

export function isEditor(element: Element): element is Editor {
  return element.localName === "prose-mirror";
}

export function isTextBox(element: Element): element is HTMLInputElement | HTMLTextAreaElement {
  return element.matches("input[type=text], textarea");
}

export function hasUnsavedText(control: Element): boolean {
  if (isEditor(control)) return control.value !== (saved.get(control) ?? control.dataset.source);
  return (
    isTextBox(control) &&
    control.value !== (saved.get(control) ?? control.defaultValue) &&
    control.value !== control.defaultValue
  );
}

/** Notes that a control's text is on its way to the server, so that it is not saved twice. */
export function markSaved(control: Control): void {
  saved.set(control, control.value);
}

/** The number in a box, if it was typed with a sign. */
export function typedChange({ value }: Control): number | undefined {
  const by = readNumber(value);
  return Number.isNaN(by) || /^\d/.test(value.trim().normalize("NFKC")) ? undefined : by;
}

/**
 * A control's value. Numbers are text boxes with `data-min` and `data-max`, because browsers read "2,5" in a number box
 * as 25. What cannot be read is refused by the control's label, and the stored value is shown again.
 */
export function readControl(control: Control): string | number | boolean {
  if (control.matches("[type=checkbox]")) return (control as HTMLInputElement).checked;
  const { min, max, dtype } = control.dataset;
  if (dtype === "Number") return Number(control.value);
  if (!isTextBox(control)) return control.value;

  const typed = control.value.trim();
  const name = control.ariaLabel ?? control.labels?.[0]?.textContent?.trim() ?? "";
  if (min !== undefined && max !== undefined) {
    // Where no value is negative, a sign means a change, as in a token's bar.
    const by = Number(min) >= 0 ? typedChange(control) : undefined;
    const value = by === undefined ? readNumber(typed) : Number(control.defaultValue) + by;
    if (value >= Number(min) && value <= Number(max)) return value;
    control.value = control.defaultValue;
    refuse("FLEXEDGE.Refusal.number", { name, min, max, typed });
  }
  if (typed || !("required" in control.dataset)) return typed;
  control.value = control.defaultValue;
  return refuse("FLEXEDGE.Refusal.blank", { name });
}

/** Enter in a `data-draft` box, such as "New skill", presses the button beside it. */
export function pressOnEnter(event: KeyboardEvent): void {
  const input = event.target as HTMLElement;
  if (event.key !== "Enter" || event.isComposing || !input.matches("input[data-draft]")) return;
  event.preventDefault();
  input.parentElement?.querySelector("button")?.click();
}

/** Detects the second click of a double click, which would roll twice or hit the Undo that replaced the button. */
export function isRepeat(event: MouseEvent | KeyboardEvent): boolean {
  const countsEachClick = (event.target as Element).closest?.("[data-each-click]");
  return (event.detail > 1 && !countsEachClick) || ("repeat" in event && event.repeat);
}

/** For a button that the system adds to one of Foundry's own windows. */
export function onPress(button: HTMLElement, action: () => unknown): void {
  button.onclick = (event) => isRepeat(event) || attempt(action);
}
