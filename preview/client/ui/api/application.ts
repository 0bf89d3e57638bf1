import { generation } from "../../core/generation.ts";
import type { Data } from "../../core/utils.ts";
import { menuEntry, openContextMenu } from "../context-menu.ts";
import { closest, h } from "../dom.ts";
import { localize } from "../host.ts";
import { asError, notifications } from "../notifications.ts";
import { FormDataExtended } from "./form-data.ts";
import { Lifecycle } from "./lifecycle.ts";
import type { FormOptions, HeaderControl, Position, RenderOptions } from "./options.ts";
import { buildWindow, placeWindow, type WindowParts } from "./window.ts";

let topZ = 100;

export class ApplicationV2 extends Lifecycle {
  #window: WindowParts = {};

  get window(): WindowParts {
    return this.#window;
  }

  get title(): string {
    return localize(this.options.window.title);
  }

  get hasFrame(): boolean {
    return this.options.window.frame;
  }

  get classList(): DOMTokenList {
    return this.element.classList;
  }

  get form(): HTMLFormElement | null {
    return [this.element, this.#window.content].find((each) => each instanceof HTMLFormElement) ?? null;
  }

  get minimized(): boolean {
    return this.rendered && this.classList.contains("minimized");
  }

  /** The title is read at the first render only: later ones must ask for it to change. */
  _configureRenderOptions(options: RenderOptions): void {
    if (options.isFirstRender && this.hasFrame) {
      options.window = { title: this.title, icon: this.options.window.icon, ...options.window };
    }
  }

  async _prepareContext(_options: RenderOptions): Promise<Data> {
    return {};
  }

  async _renderFrame(_options: RenderOptions): Promise<HTMLElement> {
    const { tag, classes, window } = this.options;
    const root = h(tag, { id: this.id, class: classes.join(" "), autocomplete: tag === "form" && "off" });
    if (this.hasFrame) this.#window = buildWindow(root, window, this);
    return root;
  }

  _updateFrame({ window = {} }: RenderOptions): void {
    const { title, icon, controls } = this.#window;
    if (title && window.title !== undefined) title.textContent = window.title;
    if (icon && window.icon !== undefined) icon.className = `window-icon ${window.icon || "hidden"}`;
    if (generation >= 14 && "windowId" in window) {
      this.#window.windowId = window.windowId;
      if (window.windowId) this.element.dataset.windowId = window.windowId;
      else delete this.element.dataset.windowId;
    }
    if (controls) controls.hidden = this.#visibleControls().length === 0;
  }

  _getHeaderControls(): HeaderControl[] {
    return [...this.options.window.controls];
  }

  protected showsControl({ visible = true }: HeaderControl): boolean {
    return typeof visible === "function" ? visible.call(this) : visible;
  }

  #visibleControls(): HeaderControl[] {
    const controls = this._getHeaderControls();
    this.callHooks("getHeaderControls", controls);
    return controls.filter((control) => this.showsControl(control));
  }

  protected settle({ position, force }: RenderOptions): void {
    this.setPosition(position);
    if (!force || !this.hasFrame) return;
    void this.maximize();
    this.bringToFront();
  }

  setPosition(position: Position = {}): Position {
    Object.assign(this.position, position);
    if (!this.options.window.positioned) return this.position;
    return Object.assign(this.position, placeWindow(this.element, this.position));
  }

  bringToFront(): void {
    if (this.position.zIndex !== topZ) this.position.zIndex = ++topZ;
    this.element.style.zIndex = String(topZ);
  }

  async minimize(): Promise<void> {
    if (this.options.window.minimizable) this.classList.add("minimized");
  }

  async maximize(): Promise<void> {
    this.classList.remove("minimized");
  }

  _attachFrameListeners(): void {
    const { element, form, options } = this;
    const onClick = (event: MouseEvent): void => {
      const target = closest(event, "[data-action]");
      if (target) this.#act(target.dataset.action ?? "", event, target);
    };
    element.addEventListener("click", onClick);
    element.addEventListener("auxclick", onClick);
    if (this.hasFrame) element.addEventListener("pointerdown", () => this.bringToFront(), { capture: true });
    this.#window.title?.addEventListener("dblclick", () => void (this.minimized ? this.maximize() : this.minimize()));
    form?.addEventListener("submit", (event) => void this._onSubmitForm(options.form, event));
    form?.addEventListener("change", (event) => this._onChangeForm(options.form, event));
  }

  #act(name: string, event: MouseEvent, target: HTMLElement): void {
    const action = this.options.actions[name];
    if (name === "close") void this.close();
    else if (name === "toggleControls") this.#openControls(event, target);
    else if (!action) this._onClickAction(event, target);
    else {
      const { handler, buttons } = typeof action === "function" ? { handler: action, buttons: [0] } : action;
      if (buttons.includes(event.button)) handler.call(this, event, target);
    }
  }

  #openControls(event: MouseEvent, toggle: HTMLElement): void {
    const entries = this.#visibleControls().map(({ label, icon, action, onClick }) =>
      menuEntry(label, icon, true, () =>
        onClick ? onClick(event) : this.#act(action, event, h("li", { "data-action": action })),
      ),
    );
    openContextMenu(event, toggle, entries);
  }

  _onClickAction(_event: MouseEvent, _target: HTMLElement): void {}

  _onChangeForm(config: FormOptions, event: Event): void {
    if (config.submitOnChange) void this._onSubmitForm(config, event);
  }

  async _onSubmitForm({ handler, closeOnSubmit }: FormOptions, event: Event): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    try {
      await handler?.call(this, event, form, new FormDataExtended(form));
    } catch (error) {
      notifications.error(asError(error));
      return;
    }
    if (closeOnSubmit) await this.close({ submitted: true });
  }

  async submit(options: Data = {}): Promise<void> {
    const { form } = this;
    const { handler } = this.options.form;
    if (!form || !handler) throw new Error(`${this.constructor.name} has no top-level form with a handler.`);
    await handler.call(
      this,
      new SubmitEvent("submit", { cancelable: true }),
      form,
      new FormDataExtended(form),
      options,
    );
  }
}
