import type { Data } from "../../../common/objects.ts";
import type { EmbeddedCollection } from "../collections/documents.ts";
import { type Schema, SchemaField } from "../data/compound-fields.ts";
import * as fields from "../data/document-fields.ts";
import { BooleanField, NumberField } from "../data/simple-fields.ts";
import { generation } from "../generation.ts";
import { track } from "../pending.ts";
import { frame, game } from "../state.ts";
import { ClientDocument } from "./client-document.ts";
import type { Operation } from "./requests.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

export class Scene extends ClientDocument {
  static override documentName = "Scene";
  declare active: boolean;
  declare width: number;
  declare height: number;
  declare padding: number;
  declare grid: { size: number; distance: number };
  declare tokens: EmbeddedCollection<TokenDocument>;

  static override defineSchema(): Schema {
    return {
      ...fields.directoryFields(),
      active: new BooleanField(),
      navigation: new BooleanField({ initial: true }),
      width: fields.integerField(4000, { positive: true }),
      height: fields.integerField(3000, { positive: true }),
      padding: new NumberField({ required: true, nullable: false, min: 0, max: 0.5, step: 0.05, initial: 0.25 }),
      grid: new SchemaField({
        type: fields.integerField(1),
        size: fields.integerField(100, { min: 20 }),
        distance: new NumberField({ required: true, positive: true, initial: () => game.system.grid?.distance ?? 1 }),
        units: fields.textField(),
        ...fields.opaqueFields("style thickness color alpha"),
      }),
      tokens: new fields.EmbeddedCollectionField("Token"),
      journal: new fields.ForeignDocumentField("JournalEntry"),
      ...fields.opaqueFields(`navOrder navName thumb initial tokenVision fog environment drawings lights notes sounds
        regions tiles walls playlist playlistSound journalEntryPage weather`),
      ...fields.opaqueFields(
        generation >= 14 ? "levels" : "background backgroundColor foreground foregroundElevation templates",
      ),
    };
  }

  /** Token positions count from the corner of the padding, not of the scene. */
  get dimensions(): Record<string, number> {
    const { size, distance } = this.grid;
    const [sceneX = 0, sceneY = 0] = [this.width, this.height].map(
      (length) => Math.ceil((this.padding * length) / size) * size,
    );
    const [width, height] = [this.width + 2 * sceneX, this.height + 2 * sceneY];
    return { width, height, size, distance, sceneX, sceneY, sceneWidth: this.width, sceneHeight: this.height };
  }

  /** V14's levels are plain data here, and a scene opens on its first. */
  get initialLevel(): { id: string } | undefined {
    const [first] = (this._source.levels ?? []) as { _id: string }[];
    return first && { id: first._id };
  }

  get isView(): boolean {
    return frame.canvas.scene === this;
  }

  async activate(): Promise<unknown> {
    return this.active ? this : this.update({ active: true });
  }

  async view(): Promise<this> {
    if (!this.isView) await track(frame.canvas.draw(this));
    return this;
  }

  override async _preCreate(data: Data, options: Operation, user: User): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (!game.scenes.active && !("active" in data)) this.updateSource({ active: true });
  }

  override _onCreate(data: Data, options: Operation, userId: string): void {
    super._onCreate(data, options, userId);
    if (this.active) void this.view();
  }

  override _onUpdate(changed: Data, options: Operation, userId: string): void {
    super._onUpdate(changed, options, userId);
    if (changed.active) void this.view();
  }

  override _onDelete(options: Operation, userId: string): void {
    super._onDelete(options, userId);
    if (this.isView) void track(frame.canvas.draw(null));
  }
}
