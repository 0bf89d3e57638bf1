import { h, withHTML } from "../dom.ts";

/** Wraps a secret. Inside an editor it has a button, whose `change` event the sheet must answer. */
export class HTMLSecretBlockElement extends HTMLElement {
  get #secret(): Element | null {
    return this.querySelector(":scope > .secret");
  }

  get revealed(): boolean {
    return this.#secret?.classList.contains("revealed") ?? false;
  }

  connectedCallback(): void {
    if (!this.closest("prose-mirror") || this.querySelector("button.reveal")) return;
    const onclick = (): boolean => this.dispatchEvent(new Event("change", { bubbles: true }));
    this.#secret?.prepend(h("button.reveal", { type: "button", onclick }, this.revealed ? "Hide" : "Reveal"));
  }

  /** The stored text, with this secret turned the other way. */
  toggleRevealed(content: string): string {
    const root = withHTML("div", content);
    root.querySelector(`.secret[id="${this.#secret?.id}"]`)?.classList.toggle("revealed");
    return root.innerHTML;
  }
}
