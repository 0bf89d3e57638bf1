import { defaultLevels } from "../../../common/documents.ts";
import { type Data, expandObject, getProperty, isEmpty } from "../../../common/objects.ts";
import type { EmbeddedCollection } from "../collections/documents.ts";
import { type Schema, SchemaField } from "../data/compound-fields.ts";
import * as fields from "../data/document-fields.ts";
import { DataModel, type ModelContext } from "../data/model.ts";
import { BooleanField, DocumentIdField, FilePathField, NumberField } from "../data/simple-fields.ts";
import { generation } from "../generation.ts";
import { track } from "../pending.ts";
import { frame, game } from "../state.ts";
import { ClientDocument } from "./client-document.ts";
import type { Operation } from "./requests.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

/** What V14 keeps on a level, and V13 on the scene. */
const PICTURES = ["background", "backgroundColor", "foreground", "foregroundElevation"];

const backgroundField = (others: string): SchemaField =>
  new SchemaField({
    src: new FilePathField({ required: true, categories: ["IMAGE", "VIDEO"] }),
    ...fields.opaqueFields(others),
  });

/** One floor of a V14 scene. */
export class Level extends ClientDocument {
  static override documentName = "Level";

  static override defineSchema(): Schema {
    return {
      ...fields.commonFields(),
      name: fields.nameField(),
      background: backgroundField("color tint alphaThreshold"),
      sort: fields.integerField(0),
      ...fields.opaqueFields("elevation foreground fog textures visibility"),
    };
  }

  /** No source says what `base` is for a level with no bottom. */
  override prepareBaseData(): void {
    const elevation = (this._source.elevation ?? {}) as Data;
    Object.assign(this, { elevation: { ...elevation, base: elevation.bottom ?? 0 } });
  }
}

/** Stores an id, and shows that level, or else the first. */
class InitialLevelField extends DocumentIdField {
  override initialize(id: unknown, scene: Scene): unknown {
    return () => scene.levels.get(id as string | null) ?? scene.levels.contents[0] ?? null;
  }

  override toObject(level: unknown): unknown {
    return (level as Level | null)?.id ?? null;
  }
}

export class Scene extends ClientDocument {
  static override documentName = "Scene";
  declare active: boolean;
  declare width: number;
  declare height: number;
  declare padding: number;
  declare grid: { size: number; distance: number };
  declare levels: EmbeddedCollection<Level>;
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
      ...(generation >= 14
        ? { levels: new fields.EmbeddedCollectionField("Level"), initialLevel: new InitialLevelField() }
        : {
            background: backgroundField(
              "anchorX anchorY offsetX offsetY fit scaleX scaleY rotation tint alphaThreshold",
            ),
            ...fields.opaqueFields("backgroundColor foreground foregroundElevation templates"),
          }),
    };
  }

  /** V14 gives a scene without levels the default one. Only a stored V13 scene's image is moved there. */
  protected override _initializeSource(data: Data | DataModel, context: ModelContext): Data {
    if (generation < 14 || data instanceof DataModel) return super._initializeSource(data, context);
    const given = expandObject(data);
    const source = Object.fromEntries(Object.entries(given).filter(([key]) => !PICTURES.includes(key)));
    const src = context.stored ? getProperty(given, "background.src") : null;
    if (!source.levels || (!context.stored && isEmpty(source.levels))) source.levels = defaultLevels(source.name, src);
    return super._initializeSource(source, context);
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
