import { declareHooks, Hooks } from "../../core/hooks.ts";
import type { Data } from "../../core/utils.ts";
import type { RenderOptions } from "../api/options.ts";
import { closest, setDragData } from "../dom.ts";
import { type Actor, type Doc, host, type TokenDoc } from "../host.ts";
import { TextEditor } from "../text/editor.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";

const SORT_STEP = 100_000;

declareHooks("dropActorSheetData");

export class ActorSheetV2 extends DocumentSheetV2<Actor> {
  static override DEFAULT_OPTIONS: Data = { position: { width: 600 } };

  get actor(): Actor {
    return this.document;
  }

  get token(): TokenDoc | null {
    return this.document.token;
  }

  override get title(): string {
    return this.actor.isToken ? `[Token] ${super.title}` : super.title;
  }

  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    const canDrag = this._canDragStart(".draggable");
    for (const row of this.element.querySelectorAll<HTMLElement>(".draggable")) {
      row.draggable = canDrag;
      row.ondragstart = (event) => {
        if (canDrag) void this._onDragStart(event);
        if (event.dataTransfer?.items.length) event.stopPropagation();
      };
    }
    const onDrag = (handler: (event: DragEvent) => unknown): GlobalEventHandlers["ondrop"] =>
      this._canDragDrop("")
        ? (event) => {
            event.preventDefault();
            handler.call(this, event);
          }
        : null;
    this.element.ondragover = onDrag(this._onDragOver);
    this.element.ondrop = onDrag(this._onDrop);
  }

  _canDragStart(_selector: string): boolean {
    return this.isEditable;
  }

  _canDragDrop(_selector: string): boolean {
    return this.isEditable;
  }

  async _onDragStart(event: DragEvent): Promise<void> {
    if (closest(event, "[data-link]")) return;
    const { itemId, effectId } = (event.currentTarget as HTMLElement).dataset;
    const dragged = this.actor.effects.get(effectId) ?? this.actor.items.get(itemId);
    if (dragged) setDragData(event, dragged.toDragData());
  }

  _onDragOver(_event: DragEvent): void {}

  async _onDrop(event: DragEvent): Promise<void> {
    const data = TextEditor.getDragEventData(event);
    if (!Hooks.call("dropActorSheetData", this.actor, this, data) || typeof data.type !== "string") return;
    await this._onDropDocument(event, await host.getDocumentClass(data.type).fromDropData(data));
  }

  async _onDropDocument(event: DragEvent, document: Doc): Promise<Doc | null> {
    if (document.documentName === "Item") return this._onDropItem(event, document);
    if (document.documentName === "ActiveEffect") return this._onDropActiveEffect(event, document);
    if (document.documentName === "Actor") return this._onDropActor(event, document);
    return document.documentName === "Folder" ? this._onDropFolder(event, document) : null;
  }

  /** Copies an effect that does not already apply to this actor. */
  async _onDropActiveEffect(_event: DragEvent, effect: Doc): Promise<Doc | null> {
    if (!this.actor.isOwner || Reflect.get(effect, "target") === this.actor) return null;
    return (await host.getDocumentClass("ActiveEffect").create(effect.toObject(), { parent: this.actor })) ?? null;
  }

  async _onDropActor(_event: DragEvent, _actor: Doc): Promise<Doc | null> {
    return null;
  }

  async _onDropFolder(_event: DragEvent, _folder: Doc): Promise<Doc | null> {
    return null;
  }

  /** Sorts the actor's own item, and copies any other, under the same id if that is free. */
  async _onDropItem(event: DragEvent, item: Doc): Promise<Doc | null> {
    if (!this.actor.isOwner) return null;
    if (item.parent?.uuid === this.actor.uuid) return (await this._onSortItem(event, item))?.length ? item : null;
    const options = { parent: this.actor, keepId: !this.actor.items.get(item.id) };
    return (await host.getDocumentClass("Item").create(item.toObject(), options)) ?? null;
  }

  /** The item takes the place of the row that it is dropped on, among the rows that share that row's parent. */
  _onSortItem(event: DragEvent, item: Doc): Promise<Doc[]> | undefined {
    const row = closest(event, "[data-item-id]");
    const target = this.actor.items.get(row?.dataset.itemId);
    if (!row?.parentElement || !target || target.id === item.id) return undefined;
    const siblings = Array.from(row.parentElement.children as HTMLCollectionOf<HTMLElement>)
      .flatMap(({ dataset }) => this.actor.items.get(dataset.itemId) ?? [])
      .filter(({ id }) => id !== item.id)
      .sort((a, b) => a.sort - b.sort);
    const order = siblings.toSpliced(siblings.indexOf(target) + (item.sort > target.sort ? 0 : 1), 0, item);
    const changes = order.map(({ id }, index) => ({ _id: id, sort: (index + 1) * SORT_STEP }));
    return this.actor.updateEmbeddedDocuments("Item", changes);
  }
}
