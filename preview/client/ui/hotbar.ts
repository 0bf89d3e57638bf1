import { declareHooks, Hooks } from "../core/hooks.ts";
import type { Data } from "../core/utils.ts";
import { Panel } from "./api/panel.ts";
import { attachContextMenu, menuEntry } from "./context-menu.ts";
import { allowDrop, h, iconButton } from "./dom.ts";
import { host } from "./host.ts";
import { TextEditor } from "./text/editor.ts";

const SLOTS = 10;

declareHooks("hotbarDrop");

export class Hotbar extends Panel {
  static override DEFAULT_OPTIONS: Data = { id: "hotbar", tag: "aside", window: { frame: false, positioned: false } };

  get locked(): boolean {
    return host.game.settings.get("core", "hotbarLock") === true;
  }

  protected build(): HTMLElement[] {
    const onclick = (): Promise<unknown> => host.game.settings.set("core", "hotbarLock", !this.locked);
    const state = { "data-action": "lock", "aria-pressed": String(this.locked), onclick };
    const lock = iconButton("Lock Hotbar", this.locked ? "lock" : "unlock", state);
    return [...Array.from({ length: SLOTS }, (_, index) => this.#slot(index + 1)), lock];
  }

  #slot(slot: number): HTMLElement {
    const macro = host.game.macros.get(host.game.user.hotbar[slot]);
    const label = { "aria-label": macro?.name ?? `Empty slot ${slot}`, "data-tooltip-text": macro?.name };
    const drop = { ondragover: allowDrop, ondrop: (event: DragEvent) => this.#onDrop(event, slot) };
    return h(
      `button.slot.${macro ? "full" : "open"}`,
      { type: "button", "data-slot": slot, ...label, ...drop, onclick: () => macro?.execute() },
      macro?.img && h("img.slot-icon", { src: macro.img, alt: "" }),
      h("span.key", {}, String(slot % SLOTS)),
    );
  }

  override async _onFirstRender(): Promise<void> {
    const clear = ({ dataset }: HTMLElement): Promise<unknown> =>
      host.game.user.assignHotbarMacro(null, Number(dataset.slot));
    attachContextMenu(this.element, ".slot.full", [menuEntry("Remove Macro", "xmark", true, clear)]);
  }

  /** Unless a hook returns `false` at once, a document becomes a macro that opens its sheet. A lock stops only that. */
  async #onDrop(event: DragEvent, slot: number): Promise<void> {
    event.preventDefault();
    const data = TextEditor.getDragEventData(event);
    if (!Hooks.call("hotbarDrop", this, data, slot) || this.locked || typeof data.uuid !== "string") return;
    const dropped = await host.fromUuid(data.uuid);
    if (!dropped) return;
    const command = `(await fromUuid(${JSON.stringify(dropped.uuid)}))?.sheet.render({ force: true });`;
    const opener = { name: `Display ${dropped.name}`, type: "script", img: dropped.img, command };
    const macro = dropped.documentName === "Macro" ? dropped : await host.getDocumentClass("Macro").create(opener);
    if (macro) await host.game.user.assignHotbarMacro(macro, slot);
  }
}
