import { listOf } from "../../../common/documents.ts";
import { type Data, isPlainObject, randomID } from "../../../common/objects.ts";
import type { ClientDocument } from "../documents/client-document.ts";
import { configOf, game } from "../state.ts";
import { type Schema, SchemaField } from "./compound-fields.ts";
import { type CleanOptions, DataField, type FieldOptions } from "./field.ts";
import { DataModel } from "./model.ts";
import { DocumentIdField, FilePathField, NumberField, ObjectField, StringField } from "./simple-fields.ts";

export class EmbeddedDataField extends SchemaField {
  constructor(
    readonly model: typeof DataModel,
    options: FieldOptions = {},
  ) {
    super(model.defineSchema(), options);
  }

  override initialize(value: unknown, parent: DataModel): unknown {
    return isPlainObject(value) ? new this.model(value, { parent, shared: true }) : value;
  }

  override migrateSource(_source: Data, value: unknown): void {
    if (isPlainObject(value)) this.model.migrateDataSafe(value);
  }
}

/** The `system` field, whose model depends on the document's type. */
class TypeDataField extends ObjectField {
  constructor(readonly documentName: string) {
    super();
  }

  #model(source: Data | undefined): typeof DataModel | undefined {
    return configOf(this.documentName).dataModels[String(source?.type)];
  }

  protected override _empty(source?: Data): unknown {
    return this._cleanType({}, { source });
  }

  protected override _cleanType(value: unknown, { source, ...options }: CleanOptions): unknown {
    return this.#model(source)?.cleanData(value as Data, options) ?? value;
  }

  protected override _validateType(value: unknown, { source }: CleanOptions): void {
    const failure = this.#model(source)?.schema.validate(value, { source: value as Data });
    if (failure) throw failure;
    this.#model(source)?.validateJoint(value as Data);
  }

  override initialize(value: unknown, parent: DataModel): unknown {
    const Model = this.#model(parent._source);
    return Model ? new Model(value as Data, { parent, shared: true }) : super.initialize(value, parent);
  }

  override toObject(value: unknown): unknown {
    return value instanceof DataModel ? value.toObject(false) : super.toObject(value);
  }

  override migrateSource(source: Data, value: unknown): void {
    if (isPlainObject(value)) this.#model(source)?.migrateDataSafe(value);
  }
}

/** Each embedded document cleans and validates itself. This field only sees that it has an id. */
export class EmbeddedCollectionField extends DataField {
  constructor(readonly documentName: string) {
    super({ required: true, initial: () => [] });
  }

  protected override _cast(value: unknown): Data[] {
    const given = isPlainObject(value) ? [] : listOf(Array.from(value as Iterable<unknown>));
    const sources = given.map((child) => (child instanceof DataModel ? child.toObject() : child));
    return sources.map((source) => (source._id ? source : { ...source, _id: randomID() }));
  }

  protected override _validateType(value: unknown): void {
    if (new Set(listOf(value).map(({ _id }) => _id)).size < listOf(value).length)
      throw new Error("has a duplicate _id");
  }

  override initialize(_value: unknown, model: DataModel): unknown {
    return (model as ClientDocument).getEmbeddedCollection(this.documentName);
  }

  override toObject(value: unknown): unknown {
    return Array.from(value as Iterable<DataModel>, (document) => document.toObject(false));
  }
}

/** Stores an id, and shows the document. */
export class ForeignDocumentField extends DocumentIdField {
  constructor(
    readonly documentName: string,
    options: FieldOptions = {},
  ) {
    super(options);
  }

  override initialize(id: unknown, model: DataModel): unknown {
    return () => {
      const pack = game.packs.get((model as ClientDocument).pack);
      const collection =
        pack && this.documentName === "Folder" ? pack.folders : game.collections.get(this.documentName);
      return collection?.get(id as string | null) ?? null;
    };
  }

  override toObject(value: unknown): unknown {
    return (value as ClientDocument | null)?.id ?? null;
  }
}

export const nameField = (): DataField => new StringField({ required: true, blank: false });
export const textField = (): DataField => new StringField({ required: true });
export const imageField = (initial: unknown = null): DataField => new FilePathField({ categories: ["IMAGE"], initial });

export const integerField = (initial: number, options: FieldOptions = {}): DataField =>
  new NumberField({ required: true, nullable: false, integer: true, initial, ...options });

/** Fields of features that the preview does not show: kept as they are given. */
export const opaqueFields = (names: string): Schema =>
  Object.fromEntries(names.split(/\s+/).map((name) => [name, new DataField({ nullable: true })]));

export function typeField(documentName: string, initial?: string): DataField {
  return new StringField({ required: true, initial, choices: () => game.documentTypes[documentName] ?? [] });
}

export function typedFields(documentName: string, initial?: string): Schema {
  return { type: typeField(documentName, initial), system: new TypeDataField(documentName) };
}

export function commonFields(): Schema {
  const stats =
    "coreVersion systemId systemVersion createdTime modifiedTime lastModifiedBy compendiumSource duplicateSource exportSource";
  const fields = stats.split(" ").map((name) => [name, new DataField({ required: true, nullable: true })] as const);
  return { _id: new DocumentIdField(), flags: new ObjectField(), _stats: new SchemaField(Object.fromEntries(fields)) };
}

export const ownershipField = (level = 0): DataField => new ObjectField({ initial: { default: level } });

/** What every document that is listed in a sidebar directory has. */
export function directoryFields(): Schema {
  const listing = { folder: new ForeignDocumentField("Folder"), sort: integerField(0), ownership: ownershipField() };
  return { ...commonFields(), name: nameField(), ...listing };
}
