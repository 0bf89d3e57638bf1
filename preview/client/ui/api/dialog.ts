import { type Data, mergeObject } from "../../core/utils.ts";
import { h, icon, withHTML } from "../dom.ts";
import { localize } from "../host.ts";
import { cleanHTML } from "../text/clean.ts";
import { ApplicationV2 } from "./application.ts";
import { FormDataExtended } from "./form-data.ts";
import type { Options } from "./options.ts";

interface Button {
  action: string;
  label: string;
  icon?: string;
  class?: string;
  type?: string;
  default?: boolean;
  disabled?: boolean;
  callback?: (event: Event, button: HTMLButtonElement, dialog: DialogV2) => unknown;
}

interface Behaviour {
  modal?: boolean;
  submit?: (result: unknown, dialog: DialogV2) => unknown;
}

interface DialogConfig extends Behaviour, Data {
  buttons?: Button[];
  content?: string | HTMLElement;
  rejectClose?: boolean;
  render?: (event: Event, dialog: DialogV2) => unknown;
  close?: (event: Event, dialog: DialogV2) => unknown;
  yes?: Partial<Button>;
  no?: Partial<Button>;
  ok?: Partial<Button>;
}

/** A string is cleaned. An element is trusted, but only its markup is kept: its listeners are lost. */
function contentOf(content: string | HTMLElement): string {
  if (typeof content === "string") return cleanHTML(content);
  if (content.tagName !== "DIV" || content.attributes.length > 0) {
    throw new Error("A dialog's content element must be a <div> with no attributes.");
  }
  return content.innerHTML;
}

export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "dialog-{id}",
    classes: ["dialog"],
    tag: "dialog",
    form: { closeOnSubmit: true },
    window: { minimizable: false },
  };

  declare readonly options: Options & Behaviour & { buttons: Record<string, Button>; content: string };

  override _initializeApplicationOptions(given: Data): Options {
    const options = super._initializeApplicationOptions(given);
    const { buttons = [], content = "" } = options as DialogConfig;
    if (buttons.length === 0) throw new Error("A dialog needs at least one button.");
    for (const { action } of buttons) {
      options.actions[action] = (event, target) => this._onSubmit(target as HTMLButtonElement, event);
    }
    const byAction = Object.fromEntries(buttons.map((button) => [button.action, button]));
    return Object.assign(options, { buttons: byAction, content: contentOf(content) });
  }

  override async _renderHTML(): Promise<HTMLElement> {
    const all = Object.values(this.options.buttons);
    const preferred = all.find((button) => button.default) ?? all[0];
    const buttons = all.map((button) => {
      const { action, type = "submit", disabled } = button;
      const attributes = {
        type,
        disabled,
        class: button.class,
        "data-action": action,
        autofocus: button === preferred,
      };
      return h("button", attributes, button.icon && icon(button.icon), h("span", {}, localize(button.label)));
    });
    return h(
      "form.dialog-form.standard-form",
      {
        autocomplete: "off",
        onsubmit: (event: SubmitEvent) => this._onSubmit(event.submitter as HTMLButtonElement, event),
      },
      this.options.content !== "" && withHTML(".dialog-content.standard-form", this.options.content),
      h("footer.form-footer", {}, ...buttons),
    );
  }

  override _replaceHTML(form: HTMLElement, content: HTMLElement): void {
    content.replaceChildren(form);
  }

  override async _onFirstRender(): Promise<void> {
    const dialog = this.element as HTMLDialogElement;
    if (this.options.modal) dialog.showModal();
    else dialog.show();
    dialog.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.preventDefault();
      event.stopPropagation();
      void this.close();
    });
  }

  /** A callback that gives nothing yields the button's action, so a Cancel button's result is truthy. */
  async _onSubmit(target: HTMLButtonElement, event: Event): Promise<this> {
    event.preventDefault();
    const button = this.options.buttons[target.dataset.action ?? ""];
    const result = (await button?.callback?.(event, target, this)) ?? button?.action;
    await this.options.submit?.(result, this);
    return this.options.form.closeOnSubmit ? this.close({ submitted: true }) : this;
  }

  static wait({ rejectClose = false, close, render, ...config }: DialogConfig): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const submit = async (result: unknown, dialog: DialogV2): Promise<void> => {
        await config.submit?.(result, dialog);
        resolve(result);
      };
      const dialog = new this({ ...config, submit });
      dialog.addEventListener("close", (event) => {
        const result = close?.(event, dialog);
        if (rejectClose) reject(new Error("The dialog was dismissed without a choice."));
        else resolve(result ?? null);
      });
      if (render) dialog.addEventListener("render", (event) => void render(event, dialog));
      dialog.render({ force: true }).catch(reject);
    });
  }

  static prompt({ ok, buttons = [], ...config }: DialogConfig = {}): Promise<unknown> {
    const confirm = { action: "ok", label: "Confirm", icon: "fa-solid fa-check", default: true, ...ok };
    return this.wait(mergeObject({ position: { width: 400 } }, { ...config, buttons: [confirm, ...buttons] }));
  }

  static input({ ok, ...config }: DialogConfig = {}): Promise<unknown> {
    const callback: Button["callback"] = (_event, button) =>
      new FormDataExtended(button.form as HTMLFormElement).object;
    return this.prompt({ ...config, ok: { callback, ...ok } });
  }

  static confirm({ yes, no, buttons = [], ...config }: DialogConfig = {}): Promise<unknown> {
    const pair = [
      { action: "yes", label: "Yes", icon: "fa-solid fa-check", callback: () => true, ...yes },
      { action: "no", label: "No", icon: "fa-solid fa-xmark", default: true, callback: () => false, ...no },
    ];
    return this.wait(mergeObject({ position: { width: 400 } }, { ...config, buttons: [...pair, ...buttons] }));
  }
}
