import { type Control, readControl } from "../base/controls.ts";
import { patchParts } from "../base/patch.ts";
import { attempt } from "../base/refusal.ts";
import { SYSTEM_ID, type WindowOptions } from "../base/system.ts";
import { partialsLoaded, template } from "../base/templates.ts";
import { Watcher } from "../cards/redraw.ts";
import { detachedInUse } from "./detached.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

/** Makes an ApplicationV2 action that shows any refusal as a notification, and then redraws the window. */
export function windowAction<Window extends ToolWindow>(
  action: (window: Window, data: DOMStringMap) => unknown,
): (event: PointerEvent, button: HTMLElement) => Promise<void> {
  return async function (this: Window, _event, button) {
    await attempt(() => action(this, button.dataset));
    await this.render();
  };
}

/**
 * A window that keeps its own state and shows the effect of each change at once.
 * A subclass gives one part, its context, and what a change and the submit button do.
 */
export abstract class ToolWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS: WindowOptions = {
    tag: "form",
    classes: [SYSTEM_ID, "fe-window"],
    position: { width: 420, height: "auto" },
    form: {
      handler(this: ToolWindow) {
        return this.#submit();
      },
    },
  };

  /** Redraws the window. A subclass calls `dependOn` in `prepareWindow` with the documents that it shows. */
  protected readonly watcher = new Watcher(() => this.render());
  #placed = false;
  #submitting = false;
  readonly #opener = (detachedInUse()?.element.ownerDocument ?? document).querySelector<HTMLElement>(":focus");

  /** Opens this kind of window, or brings the open one to the front, keeping what was typed in it. */
  static open(this: new () => ToolWindow): Promise<unknown> {
    const shown = [...foundry.applications.instances.values()].find(({ constructor }) => constructor === this);
    return ((shown as ToolWindow | undefined) ?? new this()).render({ force: true });
  }

  /** Opens beside the window that the user is working in, which V14 may have detached from the main one. */
  override async render(options?: object | boolean): Promise<this> {
    const parent = !this.#placed && detachedInUse();
    this.#placed = true;
    if (!parent) return super.render(options as never);
    await parent.renderChild(this, options);
    return this;
  }

  protected abstract prepareWindow(): object | Promise<object>;

  /** Called when a control changes, with its `name` and its new value. */
  protected onChange(_name: string, _value: string | number | boolean, _control: Control): void {}

  /** The window closes when this resolves. After a refusal it stays open, with its fields as they were. */
  protected async onSubmit(): Promise<void> {}

  protected override async _prepareContext(
    options: never,
  ): Promise<foundry.applications.api.ApplicationV2.RenderContext> {
    await partialsLoaded();
    return { ...(await super._prepareContext(options)), ...(await this.prepareWindow()) };
  }

  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: never): void {
    if (!patchParts(this.parts, parts)) super._replaceHTML(parts, content, options);
  }

  /** A browser heeds `autofocus` only while nothing has the focus, and the button that opened this window has it. */
  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.querySelector<HTMLElement>("[autofocus]")?.focus();
  }

  /** The focus goes back to where it came from, unless the user has since taken it elsewhere. */
  protected override _onClose(options: never): void {
    super._onClose(options);
    this.watcher.dependOn([]);
    if (!this.#opener?.ownerDocument.querySelector(":focus")) this.#opener?.focus({ preventScroll: true });
  }

  protected override _onChangeForm(_config: unknown, event: Event): void {
    const control = event.target as Control;
    void attempt(async () => {
      this.onChange(control.getAttribute("name") ?? "", readControl(control), control);
      await this.render();
    });
  }

  async #submit(): Promise<void> {
    // A double click submits twice.
    if (this.#submitting) return;
    this.#submitting = true;
    await attempt(async () => {
      await this.onSubmit();
      await this.close();
    });
    this.#submitting = false;
  }
}

export interface Option<Value> {
  value: Value;
  label: string;
  img?: string | null;
  /** Shown at the end of the row, such as a chance. */
  note?: string;
  /** The UUID of the actor whose token is marked while the row is pointed at. */
  marks?: string;
}

/** Asks for one of a list, in one click. Resolves to null if the window is closed. `title` is translated text. */
export function choose<Value>(title: string, options: Option<Value>[]): Promise<Value | null> {
  return new Promise((resolve) => {
    const answer = (index: number): void => resolve(options[index]?.value ?? null);
    void new ChoiceWindow(title, options, answer).render({ force: true });
  });
}

/** The list that `choose` shows. */
class ChoiceWindow extends ToolWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    position: { width: 380 },
    actions: {
      pick: windowAction(async (window: ChoiceWindow, { index }) => {
        window.answer(Number(index));
        await window.close();
      }),
    },
  };

  static override PARTS = { window: { template: template("foundry/choose") } };

  constructor(
    private readonly heading: string,
    private readonly choices: Option<unknown>[],
    private readonly answer: (index: number) => void,
  ) {
    super();
  }

  override get title(): string {
    return this.heading;
  }

  protected override prepareWindow() {
    return { options: this.choices };
  }

  protected override _onClose(options: never): void {
    super._onClose(options);
    this.answer(-1);
  }
}
