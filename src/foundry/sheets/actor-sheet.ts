import { sortedItems } from "../actors.ts";
import { openRules } from "../packs.ts";
import { attempt } from "../refusal.ts";
import { SYSTEM_ID } from "../system.ts";
import { partialsLoaded, template } from "../templates.ts";
import { HandlebarsActorSheet, type Parts } from "./bases.ts";
import { type Control, isRepeat } from "./controls.ts";
import { describe, isSecretBlock, listenToKeyboard, pickedImage, saveControl, saveUnsavedText } from "./editing.ts";
import { patchParts } from "./patch.ts";

type Context = foundry.applications.sheets.ActorSheetV2.RenderContext;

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
export abstract class BaseActorSheet extends HandlebarsActorSheet {
  static override DEFAULT_OPTIONS: object = {
    classes: [SYSTEM_ID, "fe-window"],
    window: { resizable: true },
    form: { submitOnChange: true },
    actions: {
      unfoldItem: ownerAction((sheet, { item }) => sheet.#toggleUnfolded(item?.id ?? "")),
      openItem: ownerAction((_sheet, { item }) => openSheet(item)),
      removeItem: ownerAction((_sheet, { item }) => item?.delete()),
      moveItem: ownerAction((sheet, { item, data }) => item && sheet.#move(item, Number(data.by))),
      openRules: (_event: Event, { dataset }: HTMLElement) => attempt(() => openRules(dataset.page ?? "")),
    },
  };

  /** The items whose rows are open for editing. */
  protected readonly unfolded = new Set<string>();

  /** The context of the full sheet, for observers and owners. */
  protected abstract prepareSheet(): object | Promise<object>;

  clickOn(event: PointerEvent, button: HTMLElement): SheetClick {
    const item = this.actor.items.get(button.closest<HTMLElement>("[data-item-id]")?.dataset.itemId ?? "");
    return { data: button.dataset, item, button, event };
  }

  protected override _configureRenderParts(options: never): Parts {
    return this.actor.limited
      ? { sheet: { template: template("common/limited") } }
      : super._configureRenderParts(options);
  }

  protected override async _prepareContext(options: never): Promise<Context> {
    await partialsLoaded();
    return {
      ...(await super._prepareContext(options)),
      ...(await describe(this.actor, this.isEditable)),
      ...(!this.actor.limited && (await this.prepareSheet())),
    };
  }

  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: never): void {
    if (!patchParts(this.parts, parts)) super._replaceHTML(parts, content, options);
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    listenToKeyboard(this.element);
  }

  protected override _toggleDisabled(disabled: boolean): void {
    super._toggleDisabled(disabled);
    // Foundry disables every button of a read-only sheet, even those that only read.
    for (const button of this.element.querySelectorAll<HTMLButtonElement>("[data-for-readers]"))
      button.disabled = false;
  }

  protected override _onChangeForm(config: unknown, event: Event): void {
    if (isSecretBlock(event)) super._onChangeForm(config as never, event);
    else if (this.isEditable) void saveControl(this.actor, event.target as Control);
  }

  protected override _processFormData(
    _event: unknown,
    _form: unknown,
    data: foundry.applications.ux.FormDataExtended,
  ): object {
    return pickedImage(this.actor, data);
  }

  protected override async _preClose(options: never): Promise<void> {
    await super._preClose(options);
    if (this.isEditable && this.element) await saveUnsavedText(this.actor, this.element);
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
  for (const sheet of foundry.applications.instances.values()) {
    if (sheet instanceof BaseActorSheet && sheet.rendered && which(sheet.actor)) void sheet.render();
  }
}

export async function openSheet(
  document: Actor.Implementation | Item.Implementation | null | undefined,
): Promise<void> {
  await (document?.sheet as foundry.applications.api.ApplicationV2.Any | undefined)?.render({ force: true });
}
