import { declareHooks, Hooks } from "../../core/hooks.ts";
import { h, icon } from "../dom.ts";
import { type Actor, host, type Scene, type TokenDoc } from "../host.ts";

const DISPLAY = { CONTROL: 10, OWNER_HOVER: 20, HOVER: 30, OWNER: 40, ALWAYS: 50 };

declareHooks("controlToken", "targetToken", "hoverToken");

/** The tokens of the scene in view, by id. */
export const tokens = new Map<string, Token>();
/** In the order in which they were selected. */
export const controlled = new Set<Token>();

/** Places an element on the scene, given a rectangle in the canvas's own coordinates. */
export function place(element: HTMLElement, scene: Scene, x: number, y: number, width = 0, height = 0): void {
  const { sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
  const share = (part: number, whole: number): string => `${(100 * part) / whole}%`;
  Object.assign(element.style, { left: share(x - sceneX, sceneWidth), top: share(y - sceneY, sceneHeight) });
  if (width) Object.assign(element.style, { width: share(width, sceneWidth), height: share(height, sceneHeight) });
}

/** A token as drawn on the scene: Foundry's placeable. */
export class Token {
  readonly element: HTMLElement;
  hover = false;

  constructor(readonly document: TokenDoc) {
    this.element = h(".token", { role: "button", tabindex: 0, "data-token-id": document.id });
    this.element.addEventListener("pointerenter", (event) => this._onHoverIn(event, { hoverOutOthers: true }));
    this.element.addEventListener("pointerleave", () => this._onHoverOut());
  }

  get id(): string {
    return this.document.id;
  }

  get name(): string {
    return this.document.name;
  }

  get actor(): Actor | null {
    return this.document.actor;
  }

  get scene(): Scene {
    return this.document.parent as Scene;
  }

  get isOwner(): boolean {
    return this.document.isOwner;
  }

  get w(): number {
    return this.document.width * this.scene.grid.size;
  }

  get h(): number {
    return this.document.height * this.scene.grid.size;
  }

  get center(): { x: number; y: number } {
    return { x: this.document.x + this.w / 2, y: this.document.y + this.h / 2 };
  }

  get isVisible(): boolean {
    const onLevel = this.document.level === this.scene.initialLevel?.id;
    return onLevel && (!this.document.hidden || host.game.user.isGM);
  }

  get visible(): boolean {
    return this.isVisible;
  }

  get controlled(): boolean {
    return controlled.has(this);
  }

  get isTargeted(): boolean {
    return host.game.user.targets.has(this);
  }

  control({ releaseOthers = true } = {}): boolean {
    if (releaseOthers) for (const other of controlled) if (other !== this) other.release();
    if (this.controlled || !this.isOwner) return this.controlled;
    controlled.add(this);
    this.refresh();
    Hooks.callAll("controlToken", this, true);
    return true;
  }

  release(): boolean {
    if (!controlled.delete(this)) return true;
    this.refresh();
    Hooks.callAll("controlToken", this, false);
    return true;
  }

  setTarget(targeted = true, { releaseOthers = true } = {}): void {
    const { user } = host.game;
    if (releaseOthers)
      for (const other of tokens.values()) if (other !== this) other.setTarget(false, { releaseOthers: false });
    if (targeted === this.isTargeted) return;
    if (targeted) user.targets.add(this);
    else user.targets.delete(this);
    this.refresh();
    Hooks.callAll("targetToken", user, this, targeted);
  }

  _onHoverIn(_event: Event, { hoverOutOthers = false } = {}): void {
    if (hoverOutOthers) for (const other of tokens.values()) if (other !== this) other._onHoverOut();
    this.#setHover(true);
  }

  _onHoverOut(): void {
    this.#setHover(false);
  }

  #setHover(hover: boolean): void {
    if (hover === this.hover) return;
    this.hover = hover;
    this.element.classList.toggle("hover", hover);
    Hooks.callAll("hoverToken", this, hover);
  }

  #effects(): HTMLElement | false {
    const { DEFEATED } = host.CONFIG.specialStatusEffects;
    const passing =
      this.actor?.appliedEffects.filter(({ isTemporary, statuses }) => isTemporary || statuses.size > 0) ?? [];
    const effects = passing.filter(({ img, statuses }) => img && !statuses.has(DEFEATED));
    const marks = effects.map(({ name, img }) =>
      h("span", { title: name, style: `background-image: url(${JSON.stringify(img)})` }),
    );
    return marks.length > 0 && h(".effects", {}, ...marks);
  }

  /** Marks what shows only under the pointer, and withholds what this user may not see. */
  #display(mode: number, element: HTMLElement): HTMLElement | false {
    const onHover = mode === DISPLAY.HOVER || (mode === DISPLAY.OWNER_HOVER && this.isOwner);
    const always =
      mode === DISPLAY.ALWAYS ||
      (mode === DISPLAY.OWNER && this.isOwner) ||
      (mode === DISPLAY.CONTROL && this.controlled);
    element.classList.toggle("on-hover", onHover);
    return !this.document.isSecret && (onHover || always) && element;
  }

  #bar(name: string): HTMLElement | false {
    const bar = this.document.getBarAttribute(name);
    if (bar?.type !== "bar" || !bar.max) return false;
    const data = { "data-value": bar.value, "data-max": bar.max, style: `--fill: ${(100 * bar.value) / bar.max}%` };
    return this.#display(this.document.displayBars, h(`.bar.${name}`, data));
  }

  refresh(): void {
    const { element, document } = this;
    const defeated = this.actor?.statuses.has(host.CONFIG.specialStatusEffects.DEFEATED) ?? false;
    place(element, this.scene, document.x, document.y, this.w, this.h);
    Object.assign(element, { hidden: !this.isVisible, ariaLabel: this.name, ariaPressed: String(this.controlled) });
    element.dataset.disposition = String(document.disposition);
    const states = { targeted: this.isTargeted, defeated, concealed: document.hidden, secret: document.isSecret };
    for (const [state, on] of Object.entries(states)) element.classList.toggle(state, on);
    // The image stays in place, so that a press and its release land on the same element.
    const image = element.querySelector("img") ?? element.appendChild(h("img", { alt: "", draggable: "false" }));
    if (document.texture.src) image.setAttribute("src", document.texture.src);
    while (image.nextSibling) image.nextSibling.remove();
    const name = this.#display(document.displayName, h("span.nameplate", {}, this.name));
    element.append(
      ...[this.#bar("bar1"), this.#bar("bar2"), this.#effects(), defeated && icon("skull"), name].filter(
        (part) => part !== false,
      ),
    );
  }
}
