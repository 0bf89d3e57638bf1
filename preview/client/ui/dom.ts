import { randomID } from "../../common/objects.ts";

type Child = Node | string | false | null | undefined;
type Attributes = Record<string, string | number | boolean | null | undefined | ((event: never) => unknown)>;

/** Builds an element from `tag.class.class`. Strings become text, never markup, and `onclick` adds a listener. */
export function h(selector: string, attributes: Attributes = {}, ...children: Child[]): HTMLElement {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag || "div");
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), (event) => void value(event as never));
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value !== null && value !== undefined) element.setAttribute(name, String(value));
  }
  if (classes.length > 0) element.classList.add(...classes);
  element.append(...children.filter((child) => typeof child === "string" || child instanceof Node));
  return element;
}

/** An element that holds markup that is already safe. */
export function withHTML(selector: string, html: string): HTMLElement {
  return Object.assign(h(selector), { innerHTML: html });
}

export function icon(classes: string): HTMLElement {
  return h("i", { class: classes.includes("fa-") ? classes : `fa-solid fa-${classes}`, "aria-hidden": "true" });
}

export function button(label: string, glyph: string, attributes: Attributes): HTMLElement {
  return h("button", { type: "button", ...attributes }, icon(glyph), h("span", {}, label));
}

export function iconButton(label: string, glyph: string, attributes: Attributes): HTMLElement {
  return h("button.icon", { type: "button", "aria-label": label, "data-tooltip": true, ...attributes }, icon(glyph));
}

export function options(choices: Record<string, string>, selected: unknown): HTMLElement[] {
  return Object.entries(choices).map(([value, label]) =>
    h("option", { value, selected: value === String(selected) }, label),
  );
}

export function formGroup(label: string, input: HTMLElement, hint?: string): HTMLElement {
  input.id ||= `field-${randomID()}`;
  return h(
    ".form-group",
    {},
    h("label", { for: input.id }, label),
    h(".form-fields", {}, input),
    hint ? h("p.hint", {}, hint) : null,
  );
}

export function closest(event: Event, selector: string): HTMLElement | null {
  return event.target instanceof Element ? event.target.closest<HTMLElement>(selector) : null;
}

export function valueOf(event: Event): string {
  return (event.target as HTMLInputElement).value;
}

export function isTyping(event: Event): boolean {
  return closest(event, "input, textarea, select, [contenteditable=true]") !== null;
}

export function setDragData(event: DragEvent, data: object): void {
  event.dataTransfer?.setData("text/plain", JSON.stringify(data));
}

export function allowDrop(event: DragEvent): void {
  event.preventDefault();
}

/** Follows the pointer from a press until its release, reporting how far it has moved. */
export function follow(
  press: PointerEvent,
  onMove: (x: number, y: number) => void,
  onRelease?: (x: number, y: number) => void,
): void {
  const abort = new AbortController();
  const { signal } = abort;
  const offset = (event: PointerEvent): [number, number] => [
    event.clientX - press.clientX,
    event.clientY - press.clientY,
  ];
  const release = (event: PointerEvent): void => {
    abort.abort();
    onRelease?.(...offset(event));
  };
  addEventListener("pointermove", (event) => onMove(...offset(event)), { signal });
  addEventListener("pointerup", release, { signal });
  addEventListener("pointercancel", () => abort.abort(), { signal });
}
