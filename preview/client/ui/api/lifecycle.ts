import { declareHooks, Hooks } from "../../core/hooks.ts";
import { track } from "../../core/pending.ts";
import { type Data, Semaphore } from "../../core/utils.ts";
import { asError, notifications } from "../notifications.ts";
import { BASE_OPTIONS, mergeOptions, type Options, type Position, type RenderOptions } from "./options.ts";

export const instances = new Map<string, Lifecycle>();
const STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 };
let lastId = 0;

// Applications name these hooks after their classes. The jQuery hook for messages is obsolete, and never fires.
declareHooks(/^(render|close|getHeaderControls)(?!ChatMessage$)[A-Z]/);

/** The half of ApplicationV2 that knows the order of rendering and closing, and nothing of windows or forms. */
export abstract class Lifecycle extends EventTarget {
  static DEFAULT_OPTIONS: Data = BASE_OPTIONS;
  static readonly RENDER_STATES = STATES;

  readonly options: Options;
  readonly position: Position;
  readonly #queue = new Semaphore(1);
  #state = STATES.NONE;
  #element: HTMLElement | null = null;
  #content: HTMLElement | null = null;

  constructor(options: Data = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
  }

  static *inheritanceChain(): Generator<typeof Lifecycle> {
    if (this === Lifecycle) return;
    yield this;
    yield* (Object.getPrototypeOf(this) as typeof Lifecycle).inheritanceChain();
  }

  get #chain(): (typeof Lifecycle)[] {
    return [...(this.constructor as typeof Lifecycle).inheritanceChain()];
  }

  get id(): string {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }

  /** Null while the application is closed, although Foundry's typings do not say so. */
  get element(): HTMLElement {
    return this.#element as HTMLElement;
  }

  get state(): number {
    return this.#state;
  }

  get rendered(): boolean {
    return this.#state === STATES.RENDERED;
  }

  _initializeApplicationOptions(options: Data): Options {
    const own = [...this.#chain, Lifecycle].reverse().filter((each) => Object.hasOwn(each, "DEFAULT_OPTIONS"));
    const merged = [...own.map((each) => each.DEFAULT_OPTIONS), options].reduce(mergeOptions, {}) as Options;
    merged.uniqueId = String(++lastId);
    merged.classes = [...new Set([...(merged.window.frame ? ["application"] : []), ...merged.classes])];
    return merged;
  }

  /** Fires a hook for each class in the chain: `renderActorSheetV2`, `renderDocumentSheetV2`... */
  protected callHooks(prefix: string, ...args: unknown[]): void {
    for (const { name } of this.#chain) Hooks.callAll(`${prefix}${name}`, this, ...args);
  }

  render(options: boolean | RenderOptions = {}, more: RenderOptions = {}): Promise<this> {
    const given = typeof options === "boolean" ? { ...more, force: options } : { ...options };
    return track(this.#queue.add(() => this.#render(given)));
  }

  async #render(options: RenderOptions): Promise<this> {
    options.isFirstRender = this.#state <= STATES.NONE;
    if (options.isFirstRender && !options.force) return this;
    try {
      if (this._canRender(options) === false) return this;
    } catch (error) {
      notifications.warn(asError(error).message);
      return this;
    }
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (options.isFirstRender) await this._preFirstRender(context, options);
    await this._preRender(context, options);
    await this.#draw(context, options);
    if (options.isFirstRender) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.callHooks("render", this.element, context, options);
    this.dispatchEvent(new Event("render"));
    this.settle(options);
    await this._postRender(context, options);
    return this;
  }

  async #draw(context: Data, options: RenderOptions): Promise<void> {
    this.#state = STATES.RENDERING;
    try {
      if (options.isFirstRender) {
        this.#element = await this._renderFrame(options);
        this.#content = this.#element.querySelector(":scope > .window-content");
        this._attachFrameListeners();
      }
      this._replaceHTML(await this._renderHTML(context, options), this.#content ?? this.element, options);
    } catch (error) {
      this._tearDown({});
      this.#state = STATES.ERROR;
      throw new Error(`Failed to render Application "${this.id}": ${asError(error).message}`, { cause: error });
    }
    if (options.isFirstRender) {
      instances.set(this.id, this);
      this._insertElement(this.element);
    }
    this._updateFrame(options);
    this.#state = STATES.RENDERED;
  }

  close(options: Data = {}): Promise<this> {
    return track(this.#queue.add(() => this.#close(options)));
  }

  async #close(options: Data): Promise<this> {
    if (!this.#element) return this;
    await this._preClose(options);
    this.#state = STATES.CLOSING;
    this._tearDown(options);
    this.#state = STATES.CLOSED;
    this._onClose(options);
    this.callHooks("close");
    this.dispatchEvent(new Event("close"));
    return this;
  }

  _insertElement(element: HTMLElement): void {
    const existing = document.getElementById(element.id);
    if (existing) existing.replaceWith(element);
    else document.body.append(element);
  }

  _removeElement(element: HTMLElement): void {
    element.remove();
  }

  _tearDown(_options: Data): void {
    if (this.#element) this._removeElement(this.#element);
    this.#element = this.#content = null;
    instances.delete(this.id);
  }

  async _renderHTML(_context: Data, _options: RenderOptions): Promise<unknown> {
    throw new Error(`${this.constructor.name} must implement _renderHTML and _replaceHTML.`);
  }

  _replaceHTML(_result: unknown, _content: HTMLElement, _options: RenderOptions): void {
    throw new Error(`${this.constructor.name} must implement _renderHTML and _replaceHTML.`);
  }

  _canRender(_options: RenderOptions): false | void {}
  async _preFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _preRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _onRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _postRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _preClose(_options: Data): Promise<void> {}
  _onClose(_options: Data): void {}

  abstract _configureRenderOptions(options: RenderOptions): void;
  abstract _prepareContext(options: RenderOptions): Promise<Data>;
  abstract _renderFrame(options: RenderOptions): Promise<HTMLElement>;
  abstract _attachFrameListeners(): void;
  abstract _updateFrame(options: RenderOptions): void;
  /** Places the application once its content is complete. */
  protected abstract settle(options: RenderOptions): void;
}
