import type { Patch, Schema, Values } from "./fields.ts";
import { isOperator } from "../base/generation.ts";

/** The changes and options of an update, as a model's `_preUpdate` gets them. Options reach every client. */
export type Changes<System = object> = { name?: string; system?: System };
export type WriteOptions<Note = object> = { flexEdge?: Note };

/** `rolls` is for a card: new dice to append in the same write. */
export type SaveOptions = WriteOptions & { rolls?: Roll[] };

/** The base of every data model. A subclass adds its fields with `withFields`. */
export class SystemModel<Parent extends foundry.abstract.Document.Any> extends foundry.abstract.TypeDataModel<
  {},
  Parent
> {
  static override defineSchema(): Schema {
    return {};
  }

  static override migrateData(source: Record<string, unknown>, ...more: []): Record<string, unknown> {
    dropUnreadable(this.schema, source);
    return super.migrateData(source, ...more);
  }

  /** What `save` does, without its types. */
  protected async store(system: object, options?: SaveOptions): Promise<void> {
    await write(this.parent, { system }, options);
  }
}

type ModelClass<Model = object> = abstract new (...args: never[]) => Model;
type ModelOf<Class> = Class extends ModelClass<infer Model> ? Model : never;

/** The values that a model stores, without what it derives. */
export type Stored<Model> = Model extends { readonly stored: infer Fields } ? Fields : unknown;

interface Saving<Fields> {
  /** The values as they are stored, before effects and preparation. Whatever is written starts from these. */
  readonly stored: Fields;
  /** Writes fields of this model. */
  save(changes: Patch<Fields>, options?: SaveOptions): Promise<void>;
}

type WithFields<Base extends ModelClass, Fields> = Omit<Base, "prototype"> &
  (abstract new (...args: never[]) => ModelOf<Base> & Fields & Saving<Stored<ModelOf<Base>> & Fields>);

/**
 * The class to extend for a model with more fields than `base`. Their types, and those of `save`, follow from the
 * schema. It is given as a function, since each of Foundry's fields can serve one model alone.
 */
export function withFields<Base extends ModelClass, Fields extends Schema>(
  base: Base,
  schema: () => Fields,
): WithFields<Base, Values<Fields>> {
  class Model extends (base as unknown as typeof SystemModel<foundry.abstract.Document.Any>) {
    static override defineSchema(): Schema {
      return { ...super.defineSchema(), ...schema() };
    }

    get stored(): object {
      return this._source;
    }

    save(changes: object, options?: SaveOptions): Promise<void> {
      return this.store(changes, options);
    }
  }
  return Model as unknown as WithFields<Base, Values<Fields>>;
}

/** `update`, for the changes and options that the typings cannot follow: dotted paths, flags, the system's own notes. */
export async function write(
  document: foundry.abstract.Document.Any,
  changes: object,
  options: WriteOptions = {},
): Promise<void> {
  await (document as unknown as { update(changes: object, options: object): Promise<unknown> }).update(
    changes,
    options,
  );
}

const { fields } = foundry.data;

type Field = foundry.data.fields.DataField.Any;
type Source = Record<string, unknown>;

/**
 * Removes the values that would fail validation, so that one bad field never costs a whole document.
 * Foundry calls this on updates too, so it never fills in a default: a stored value then stays as it is,
 * and on loading the field takes its initial value.
 */
function dropUnreadable(schema: { fields: Record<string, Field> }, source: Source): void {
  for (const [key, field] of Object.entries(schema.fields)) {
    if (source[key] !== undefined && !isReadable(field, source[key])) delete source[key];
  }
}

function isReadable(field: Field, value: unknown): boolean {
  if (value === null) return field.nullable === true;
  if (typeof value === "object" && isOperator(value)) return true;
  if (field instanceof fields.SchemaField) {
    const isGroup = typeof value === "object" && !Array.isArray(value);
    if (isGroup) dropUnreadable(field, value as Source);
    return isGroup;
  }
  if (field instanceof fields.ObjectField) return typeof value === "object" && !Array.isArray(value);
  if (field instanceof fields.ArrayField) {
    if (!Array.isArray(value)) return false;
    const kept = value.filter((entry) => isReadable(field.element as Field, entry));
    if (kept.length < value.length) value.splice(0, value.length, ...kept);
    return true;
  }
  if (field instanceof fields.NumberField) {
    return Number.isFinite(typeof value === "string" && value.trim() ? Number(value) : value);
  }
  const { choices } = field as { choices?: unknown };
  return Array.isArray(choices) ? choices.includes(value) : typeof value !== "object";
}
