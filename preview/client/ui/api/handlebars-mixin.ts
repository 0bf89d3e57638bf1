import type { Data } from "../../core/utils.ts";
import { withHTML } from "../dom.ts";
import { asError } from "../notifications.ts";
import { loadTemplates, renderTemplate } from "../text/templates.ts";
import type { ApplicationV2 } from "./application.ts";
import type { RenderOptions } from "./options.ts";

interface Part {
  template: string;
  templates?: string[];
  scrollable?: string[];
}

interface PartState {
  focus?: string;
  scrollPositions?: [element: HTMLElement, top: number, left: number][];
}

function within(element: HTMLElement, selector: string): HTMLElement | null {
  return selector === "" || element.matches(selector) ? element : element.querySelector(selector);
}

export function HandlebarsApplicationMixin(Base: typeof ApplicationV2): typeof ApplicationV2 {
  return class HandlebarsApplication extends Base {
    static PARTS: Record<string, Part> = {};

    #descriptors: Record<string, Part> = {};
    #parts: Record<string, HTMLElement> = {};

    get parts(): Record<string, HTMLElement> {
      return this.#parts;
    }

    override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    _configureRenderParts(_options: RenderOptions): Record<string, Part> {
      const { PARTS } = this.constructor as typeof HandlebarsApplication;
      return Object.fromEntries(Object.entries(PARTS).map(([id, part]) => [id, { ...part }]));
    }

    override async _preRender(context: Data, options: RenderOptions): Promise<void> {
      await super._preRender(context, options);
      const parts = Object.values(this.#descriptors);
      await loadTemplates(parts.flatMap(({ template, templates = [] }) => [template, ...templates]));
    }

    async _preparePartContext(partId: string, context: Data, _options: RenderOptions): Promise<Data> {
      context.partId = `${this.id}-${partId}`;
      return context;
    }

    override async _renderHTML(context: Data, options: RenderOptions): Promise<Record<string, HTMLElement>> {
      const rendered: Record<string, HTMLElement> = {};
      for (const id of options.parts ?? []) {
        const part = this.#descriptors[id];
        if (!part) throw new Error(`Part "${id}" is not a supported template part of ${this.constructor.name}.`);
        try {
          const html = await renderTemplate(part.template, await this._preparePartContext(id, context, options));
          rendered[id] = this.#parse(id, html);
        } catch (error) {
          throw new Error(`Failed to render template part "${id}": ${asError(error).message}`, { cause: error });
        }
      }
      return rendered;
    }

    #parse(id: string, html: string): HTMLElement {
      const holder = withHTML("div", html);
      if (holder.children.length !== 1) throw new Error(`Template part "${id}" must render a single HTML element.`);
      const element = holder.firstElementChild as HTMLElement;
      element.dataset.applicationPart = id;
      return element;
    }

    /** A part that a later render leaves out stays where it is, and a new one goes last. */
    override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement): void {
      for (const [id, fresh] of Object.entries(result)) {
        const prior = content.querySelector<HTMLElement>(`[data-application-part="${id}"]`);
        if (prior) {
          const state: PartState = {};
          this._preSyncPartState(id, fresh, prior, state);
          prior.replaceWith(fresh);
          this._syncPartState(id, fresh, prior, state);
        } else content.append(fresh);
        this.#parts[id] = fresh;
      }
    }

    /** Keeps the focus, by id or name, and the listed scroll positions. What was being typed is lost. */
    _preSyncPartState(id: string, fresh: HTMLElement, prior: HTMLElement, state: PartState): void {
      const focused = prior.querySelector(":focus");
      const name = focused?.getAttribute("name");
      if (focused?.id) state.focus = `#${CSS.escape(focused.id)}`;
      else if (focused && name) state.focus = `${focused.tagName}[name="${name}"]`;
      state.scrollPositions = [];
      for (const selector of this.#descriptors[id]?.scrollable ?? []) {
        const [before, after] = [within(prior, selector), within(fresh, selector)];
        if (before && after) state.scrollPositions.push([after, before.scrollTop, before.scrollLeft]);
      }
    }

    _syncPartState(_id: string, fresh: HTMLElement, _prior: HTMLElement, state: PartState): void {
      if (state.focus) fresh.querySelector<HTMLElement>(state.focus)?.focus();
      for (const [element, top, left] of state.scrollPositions ?? []) element.scrollTo({ top, left });
    }

    override _tearDown(options: Data): void {
      super._tearDown(options);
      this.#parts = {};
    }
  };
}
