import { button, h, iconButton } from "../dom.ts";
import { cleanHTML } from "./clean.ts";

/**
 * A plain editable area with the outward behaviour of `<prose-mirror>`. Typing fires no `change`: saving does, on the
 * button, on Ctrl+S and on removal. After a part's re-render that event no longer reaches the form.
 */
export class HTMLProseMirrorElement extends HTMLElement {
  static formAssociated = true;
  static observedAttributes = ["open", "disabled"];

  readonly #internals = this.attachInternals();
  #value: string | undefined;
  #enriched: string | undefined;
  #editor: HTMLElement | undefined;
  #opening = "";

  get form(): HTMLFormElement | null {
    return this.#internals.form;
  }

  get name(): string {
    return this.getAttribute("name") ?? "";
  }

  get value(): string {
    return this.#editor && this.isDirty() ? this.#editor.innerHTML : this.#saved;
  }

  set value(value: string) {
    this.#value = value;
    this.#draw();
    this.#announce();
  }

  get #saved(): string {
    return this.#value ?? this.getAttribute("value") ?? "";
  }

  get disabled(): boolean {
    return this.hasAttribute("disabled");
  }

  set disabled(disabled: boolean) {
    this.toggleAttribute("disabled", disabled);
  }

  get open(): boolean {
    return this.hasAttribute("open") || !this.hasAttribute("toggled");
  }

  set open(open: boolean) {
    this.toggleAttribute("open", open);
  }

  isDirty(): boolean {
    return this.#editor !== undefined && this.#editor.innerHTML !== this.#opening;
  }

  connectedCallback(): void {
    this.#enriched ??= this.innerHTML;
    this.#draw();
  }

  disconnectedCallback(): void {
    if (this.#editor) this.save();
  }

  attributeChangedCallback(): void {
    if (this.#enriched === undefined) return;
    this.#value = this.value;
    this.#draw();
  }

  override focus(): void {
    this.#editor?.focus();
  }

  save(): void {
    const changed = this.isDirty();
    this.#value = this.value;
    this.#opening = this.#editor?.innerHTML ?? "";
    if (changed) this.#announce();
    this.dispatchEvent(new Event("save", { bubbles: true }));
    this.open = false;
  }

  #announce(): void {
    this.dispatchEvent(new Event("change", { bubbles: true, cancelable: true }));
  }

  #draw(): void {
    const active = this.open && !this.disabled;
    const content = h(".editor-content");
    content.innerHTML = this.open ? cleanHTML(this.#saved) || "<p><br></p>" : (this.#enriched ?? "");
    this.#editor = active ? content : undefined;
    this.#opening = content.innerHTML;
    this.classList.add("editor", "prosemirror");
    this.classList.toggle("active", active);
    this.classList.toggle("inactive", !active);
    if (active) this.#drawEditor(content);
    else this.replaceChildren(content, this.#toggle());
  }

  #toggle(): HTMLElement {
    const onclick = (): void => {
      this.open = true;
      this.focus();
      this.dispatchEvent(new Event("open"));
    };
    return iconButton("Edit", "pen-to-square", { class: "toggle", disabled: this.disabled, onclick });
  }

  #drawEditor(content: HTMLElement): void {
    Object.assign(content, {
      contentEditable: "true",
      role: "textbox",
      ariaMultiLine: "true",
      ariaLabel: "Text editor",
    });
    content.classList.add("ProseMirror");
    content.addEventListener("keydown", (event) => {
      if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      this.save();
    });
    const save = button("Save", "floppy-disk", { onclick: () => this.save() });
    this.replaceChildren(h(".menu-container", {}, save), h(".editor-container", {}, content));
  }
}
