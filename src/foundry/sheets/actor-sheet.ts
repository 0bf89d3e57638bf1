import { sortedItems } from "../base/actors.ts";
import { isRepeat } from "../base/controls.ts";
import { openRules } from "../base/packs.ts";
import { attempt } from "../base/refusal.ts";
import type { WindowOptions } from "../base/system.ts";
import { template } from "../base/templates.ts";
import { type Parts, SystemActorSheet } from "./base-sheet.ts";
import { removeEffect, toggleEffect, viewEffects } from "./effects.ts";

/** The sheets that are open or opening. Foundry lists a sheet only once it is drawn. */
const open = new Set<BaseActorSheet>();

/** What a click on `[data-action]` is given. `item` is the one in whose row the button stands. */
export interface SheetClick {
  data: DOMStringMap;
  item: Item.Implementation | undefined;
  button: HTMLElement;
  event: PointerEvent;
}

/** Makes an ApplicationV2 action for owners alone, which tells the user of any refusal. */
export function ownerAction<Owned extends BaseActorSheet>(
  action: (sheet: Owned, click: SheetClick) => unknown,
): (event: PointerEvent, button: HTMLElement) => Promise<void> {
  return async function (this: Owned, event, button) {
    if (this.isEditable && !isRepeat(event)) await attempt(() => action(this, this.clickOn(event, button)));
  };
}

/** What every actor's sheet does. A subclass gives one part, named `sheet`, and its context. */
export abstract class BaseActorSheet extends SystemActorSheet {
  static override DEFAULT_OPTIONS: WindowOptions = {
    window: { resizable: true },
    actions: {
      unfoldItem: ownerAction((sheet, { item }) => sheet.#toggleUnfolded(item?.id ?? "")),
      openItem: ownerAction((_sheet, { item }) => openSheet(item)),
      removeItem: ownerAction((_sheet, { item }) => item?.delete()),
      moveItem: ownerAction((sheet, { item, data }) => item && sheet.#move(item, Number(data.by))),
      toggleEffect: ownerAction((_sheet, { data }) => toggleEffect(data)),
      removeEffect: ownerAction((_sheet, { data }) => removeEffect(data)),
      openRules: (_event: Event, { dataset }: HTMLElement) => attempt(() => openRules(dataset.page ?? "")),
    },
  };

  /** The items whose rows are open for editing. */
  protected readonly unfolded = new Set<string>();

  /** The context of the full sheet, for observers and owners. */
  protected abstract prepareActor(): object | Promise<object>;

  clickOn(event: PointerEvent, button: HTMLElement): SheetClick {
    const item = this.actor.items.get(button.closest<HTMLElement>("[data-item-id]")?.dataset.itemId ?? "");
    return { data: button.dataset, item, button, event };
  }

  protected override _configureRenderParts(options: never): Parts {
    return this.actor.limited
      ? { sheet: { template: template("foundry/limited") } }
      : super._configureRenderParts(options);
  }

  protected override async prepareSheet(): Promise<object> {
    open.add(this);
    return this.actor.limited ? {} : { effects: viewEffects(this.actor), ...(await this.prepareActor()) };
  }

  protected override _toggleDisabled(disabled: boolean): void {
    super._toggleDisabled(disabled);
    // Foundry disables every button of a read-only sheet, even those that only read.
    for (const button of this.element.querySelectorAll<HTMLButtonElement>("[data-for-readers]"))
      button.disabled = false;
  }

  protected override _onClose(options: never): void {
    super._onClose(options);
    open.delete(this);
  }

  async #toggleUnfolded(id: string): Promise<void> {
    if (!this.unfolded.delete(id)) this.unfolded.add(id);
    await this.render();
  }

  /** Sorting for those who do not drag. */
  async #move(item: Item.Implementation, by: number): Promise<void> {
    const siblings = sortedItems(this.actor).filter(({ type }) => type === item.type);
    const from = siblings.indexOf(item);
    if (!siblings[from + by]) return;
    const order = siblings.toSpliced(from, 1).toSpliced(from + by, 0, item);
    const updates = order.map(({ id }, place) => ({ _id: id, sort: (place + 1) * CONST.SORT_INTEGER_DENSITY }));
    await this.actor.updateEmbeddedDocuments("Item", updates);
  }
}

/** Redraws open sheets whose actor has not changed, but something else that they show has. */
export function redrawSheets(which: (actor: Actor.Implementation) => boolean = () => true): void {
  for (const sheet of open) if (which(sheet.actor)) void sheet.render();
}

export async function openSheet(
  document: Actor.Implementation | Item.Implementation | JournalEntry.Implementation | null | undefined,
): Promise<void> {
  await (document?.sheet as foundry.applications.api.ApplicationV2.Any | undefined)?.render({ force: true });
}
