import { findDocument, sortedItems } from "../base/actors.ts";
import { isRepeat } from "../base/controls.ts";
import { openRules } from "../base/packs.ts";
import { attempt } from "../base/refusal.ts";
import type { WindowOptions } from "../base/system.ts";
import { render, template } from "../base/templates.ts";
import { clickCard } from "../cards/card-view.ts";
import { followWaiting, viewWaiting } from "../cards/questions.ts";
import { type Dependency, Watcher } from "../cards/redraw.ts";
import { openPage } from "../log/evening.ts";
import { changesOf, undoChange } from "../log/recent-changes.ts";
import { hasStory, strikeLine, viewStory } from "../log/story.ts";
import { describe, type Parts, SystemActorSheet } from "./base-sheet.ts";
import { deleteIfConfirmed } from "./detached.ts";
import { viewPhoneCards } from "./phone.ts";

const followed: ((actor: Actor.Implementation) => Dependency[])[] = [];

/** Registers other things that sheets depend on. Foundry redraws a sheet only when its own actor changes. */
export function redrawSheetsFor(dependencies: (actor: Actor.Implementation) => Dependency[]): void {
  followed.push(dependencies);
}

/** What a sheet's action is told of a click. `item` is the item whose row holds the button. */
export interface SheetClick {
  data: DOMStringMap;
  item: Item.Implementation | undefined;
  button: HTMLElement;
  event: PointerEvent;
}

/** Makes an ApplicationV2 action that only owners can run, and that shows any refusal as a notification. */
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
      toggleEditing: ownerAction((sheet) => sheet.#toggleEditing()),
      toggleChanges: ownerAction((sheet) => sheet.#toggleChanges()),
      toggleStory(this: BaseActorSheet) {
        return this.#toggleStory();
      },
      strikeLine: ownerAction(({ actor }, { data }) => strikeLine(actor, data.line ?? "", data.struck === "true")),
      openEvening: (_event: Event, { dataset }: HTMLElement) => attempt(() => openPage(dataset.evening)),
      undoChange: ownerAction(({ actor }, { data }) => undoChange(actor, data.change ?? "")),
      unfoldItem(this: BaseActorSheet, event: PointerEvent, button: HTMLElement) {
        return this.#toggleUnfolded(this.clickOn(event, button).item?.id ?? "");
      },
      openItem: ownerAction((_sheet, { item }) => openSheet(item)),
      removeItem: ownerAction((_sheet, { item }) => deleteIfConfirmed(item)),
      moveItem: ownerAction((sheet, { item, data }) => item && sheet.#move(item, Number(data.by))),
      toggleEffect: ownerAction((_sheet, { data }) => toggleEffect(data)),
      removeEffect: ownerAction((_sheet, { data }) => deleteIfConfirmed(findDocument(data.uuid ?? "", ActiveEffect))),
      openRules: (_event: Event, { dataset }: HTMLElement) => attempt(() => openRules(dataset.page ?? "")),
    },
  };

  /** The ids of the items whose rows are unfolded. Such a row shows its description, or its editor under Edit. */
  readonly #unfolded = new Set<string>();
  /** The Edit switch. It is set as the sheet opens: on for a blank actor, off for any other. */
  #editing: boolean | undefined;
  /** Whether the list of recent changes is unfolded. It is computed only then. */
  #showsChanges = false;
  #showsStory = false;

  readonly #watcher = new Watcher(() => this.render());

  /** The context of the full sheet, for observers and owners. */
  protected abstract prepareActor(): object | Promise<object>;

  get #isEditing(): boolean {
    this.#editing ??= this.actor.items.size === 0 && !(this.actor.system as { tactics?: string }).tactics;
    return this.isEditable && this.#editing;
  }

  /** Adding a skill or a critical by hand is not part of play, so players find it under Edit. */
  protected get showsManualTools(): boolean {
    return this.#isEditing || (this.isEditable && game.user.isGM);
  }

  /** Whether an item's row shows its editor. */
  protected edits({ id }: Item.Implementation): boolean {
    return this.#isEditing && this.#unfolded.has(id ?? "");
  }

  /** The description under an item's row, if the row is unfolded and Edit is off. */
  protected async about(item: Item.Implementation): Promise<false | { description: string }> {
    if (this.#isEditing || !this.#unfolded.has(item.id ?? "")) return false;
    return { description: (await describe(item, false)).description.enriched };
  }

  /** Describes a click for an action. */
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
    const { actor } = this;
    this.#watcher.dependOn([
      followWaiting(actor),
      ...viewPhoneCards(actor).dependsOn,
      // A change's cause may be a hidden roll or an unseen token, which can be revealed.
      this.#showsChanges ? { among: ["ChatMessage", "Token"], read: () => JSON.stringify(changesOf(actor)) } : null,
      this.#showsStory
        ? { among: ["ChatMessage", "Evening"], read: () => JSON.stringify(viewStory(actor, true)) }
        : null,
      ...followed.flatMap((dependencies) => dependencies(actor)),
    ]);
    const editing = this.#isEditing;
    const mode = { editing, playing: !editing, mayEdit: this.isEditable, manual: this.showsManualTools };
    return this.actor.limited ? {} : { ...mode, effects: viewEffects(this.actor), ...(await this.prepareActor()) };
  }

  /** Every actor's sheet starts with what waits on the user, and ends with its story and its recent changes. */
  protected override async _renderHTML(context: never, options: never): Promise<Record<string, HTMLElement>> {
    const parts = (await super._renderHTML(context, options)) as Record<string, HTMLElement>;
    const { actor } = this;
    const cards = viewWaiting(actor);
    const { offers, lastRoll } = viewPhoneCards(actor);
    const count = cards.flatMap(({ lines }) => lines).length + offers.length;
    if (count > 0 || lastRoll) {
      const html = await render(template("foundry/waiting"), { cards, offers, lastRoll, count, name: actor.name });
      parts.sheet?.insertAdjacentHTML("afterbegin", html);
    }
    if (!actor.limited && hasStory(actor)) {
      const unfolded = this.#showsStory;
      const story = { unfolded, evenings: unfolded && viewStory(actor, this.#isEditing), editable: this.isEditable };
      const html = await render(template("foundry/story"), { ...story, name: actor.name });
      parts.sheet?.querySelector(".fe-foot")?.insertAdjacentHTML("beforebegin", html);
    }
    if (this.isEditable) {
      const unfolded = this.#showsChanges;
      const changes = unfolded ? changesOf(actor) : [];
      const html = await render(template("foundry/changes"), { unfolded, changes });
      parts.sheet?.querySelector(".fe-foot")?.insertAdjacentHTML("beforebegin", html);
    }
    return parts;
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("click", (event) => {
      const id = (event.target as Element).closest<HTMLElement>("[data-card-id]")?.dataset.cardId;
      if (id) void clickCard(id, event);
    });
    // A line that unfolds at the bottom of its list would open out of sight. The event does not bubble.
    const showUnfolded = ({ target }: Event): void => {
      const line = target as HTMLElement;
      if (line.matches(".fe-waiting-line[open]")) line.scrollIntoView({ block: "nearest" });
    };
    this.element.addEventListener("toggle", showUnfolded, { capture: true });
  }

  /** Drops each Item of the folder and its subfolders in turn, so that a refused one does not stop the others. */
  protected override async _onDropFolder(event: DragEvent, folder: Folder.Implementation): Promise<null> {
    if (folder.type !== "Item") return null;
    for (const { uuid } of entriesIn(folder)) {
      const item = await foundry.utils.fromUuid(uuid);
      if (item instanceof Item) await attempt(() => this._onDropItem(event, item));
    }
    return null;
  }

  protected override _onClose(options: never): void {
    super._onClose(options);
    this.#editing = undefined;
    this.#showsChanges = this.#showsStory = false;
    this.#unfolded.clear();
    this.#watcher.dependOn([]);
  }

  async #toggleEditing(): Promise<void> {
    this.#editing = !this.#editing;
    this.#unfolded.clear();
    await this.render();
  }

  async #toggleChanges(): Promise<void> {
    this.#showsChanges = !this.#showsChanges;
    await this.render();
    this.element?.querySelector('[data-key="changes"]')?.scrollIntoView({ block: "nearest" });
  }

  async #toggleStory(): Promise<void> {
    this.#showsStory = !this.#showsStory;
    await this.render();
    this.element?.querySelector(".fe-story")?.scrollIntoView({ block: "nearest" });
  }

  async #toggleUnfolded(id: string): Promise<void> {
    if (!this.#unfolded.delete(id)) this.#unfolded.add(id);
    await this.render();
  }

  /** Moves an item up or down its list, for users who cannot drag. */
  async #move(item: Item.Implementation, by: number): Promise<void> {
    const siblings = sortedItems(this.actor).filter(({ type }) => type === item.type);
    const from = siblings.indexOf(item);
    if (!siblings[from + by]) return;
    const order = siblings.toSpliced(from, 1).toSpliced(from + by, 0, item);
    const updates = order.map(({ id }, place) => ({ _id: id, sort: (place + 1) * CONST.SORT_INTEGER_DENSITY }));
    await this.actor.updateEmbeddedDocuments("Item", updates);
  }
}

/** A compendium's folder holds only index entries, and `getSubfolders` is not known to look in a compendium. */
function entriesIn(folder: Folder.Implementation): { uuid: string }[] {
  const folders: Folder.Implementation[] = (game.packs.get(folder.pack ?? "")?.folders ?? game.folders).contents;
  const inner = folders.filter(({ _source }) => _source.folder === folder.id);
  return [...(folder.contents as { uuid: string }[]), ...inner.flatMap(entriesIn)];
}

export async function openSheet(
  document: Actor.Implementation | Item.Implementation | JournalEntry.Implementation | null | undefined,
): Promise<void> {
  await (document?.sheet as foundry.applications.api.ApplicationV2.Any | undefined)?.render({ force: true });
}

// Active Effects come from modules and macros. A sheet lists them, and an owner can switch one off or remove it.

/** The context of the `effects` partial. It leaves out the defeated mark, and effects that the game shows elsewhere. */
export function viewEffects(
  actor: Actor.Implementation,
  isShownElsewhere: (effect: ActiveEffect.Implementation) => boolean = () => false,
) {
  return [...actor.allApplicableEffects()]
    .filter(({ statuses }) => !statuses.has(CONFIG.specialStatusEffects.DEFEATED))
    .filter((effect) => !effect.active || !isShownElsewhere(effect))
    .map(({ uuid, name, img, disabled, parent }) => ({
      uuid,
      name,
      img,
      disabled,
      from: parent !== actor && parent?.name,
    }));
}

async function toggleEffect({ uuid = "" }: DOMStringMap): Promise<void> {
  const effect = findDocument(uuid, ActiveEffect);
  await effect?.update({ disabled: !effect.disabled });
}
