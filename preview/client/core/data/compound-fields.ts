import { type Data, isPlainObject } from "../../../common/objects.ts";
import { violation } from "../strict.ts";
import { assertValid, type CleanOptions, DataField, type FieldOptions } from "./field.ts";
import type { DataModel } from "./model.ts";
import { ObjectField } from "./simple-fields.ts";

export type Schema = Record<string, DataField>;

const mapValues = <T>(object: Record<string, T>, map: (value: T, key: string) => unknown): Data =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, map(value, key)]));

/** Cleans each entry of an object with its own field. A key may carry the prefix that deletes or replaces. */
function cleanEntries(data: Data, fieldFor: (name: string) => DataField | undefined, options: CleanOptions): Data {
  const cleaned: Data = {};
  for (const [key, value] of Object.entries(data)) {
    const field = fieldFor(key.replace(/^[-=]=/, ""));
    if (!field || (value === undefined && options.partial)) continue;
    if (key.startsWith("-=")) cleaned[key] = null;
    else cleaned[key] = field.clean(value, { ...options, partial: options.partial && !key.startsWith("==") });
  }
  return cleaned;
}

export class SchemaField extends ObjectField {
  readonly fields: Schema = {};

  constructor(fields: Schema, options: FieldOptions = {}) {
    super(options);
    for (const [name, field] of Object.entries(fields)) this.fields[name] = this._adopt(field, name);
  }

  *[Symbol.iterator](): Iterator<DataField> {
    yield* Object.values(this.fields);
  }

  keys(): string[] {
    return Object.keys(this.fields);
  }

  entries(): [string, DataField][] {
    return Object.entries(this.fields);
  }

  has(name: string): boolean {
    return Object.hasOwn(this.fields, name);
  }

  get(name: string): DataField | undefined {
    return this.has(name) ? this.fields[name] : undefined;
  }

  getField(path: string | string[]): DataField | undefined {
    const names = typeof path === "string" ? path.split(".") : path;
    return names.reduce<DataField | undefined>(
      (at, name) => (at instanceof SchemaField ? at.get(name) : undefined),
      this,
    );
  }

  protected override _empty(source?: Data): unknown {
    return this._cleanType({}, { source });
  }

  protected override _cleanType(value: unknown, options: CleanOptions): Data {
    const fieldFor = (name: string): DataField | undefined => {
      if (this.has(name) || options.stored) return this.get(name);
      return violation(
        `${[this.fieldPath, name].filter(Boolean).join(".")} is not a declared field: Foundry would drop it.`,
      );
    };
    const absent = options.partial ? {} : mapValues(this.fields, () => undefined);
    const cleaned = cleanEntries({ ...absent, ...(value as Data) }, fieldFor, options);
    return Object.fromEntries(Object.entries(cleaned).filter(([, inner]) => inner !== undefined));
  }

  protected override _validateType(value: unknown, options: CleanOptions): void {
    super._validateType(value, options);
    assertValid(this.entries().map(([name, field]) => [name, field.validate((value as Data)[name], options)]));
  }

  override initialize(value: unknown, model: DataModel): unknown {
    return isPlainObject(value) ? mapValues(this.fields, (field, name) => field.initialize(value[name], model)) : value;
  }

  override toObject(value: unknown): unknown {
    return value && mapValues(this.fields, (field, name) => field.toObject((value as Data)[name]));
  }

  override migrateSource(source: Data, value: unknown): void {
    if (isPlainObject(value)) for (const [name, field] of this.entries()) field.migrateSource(source, value[name]);
  }
}

export class ArrayField extends DataField {
  declare min: number;
  declare max: number;
  readonly element: DataField;

  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true, min: 0, max: Infinity };
  }

  constructor(element: DataField, options: FieldOptions = {}) {
    super(options);
    this.element = this._adopt(element, "element");
  }

  protected override _empty(): unknown {
    return [];
  }

  /** An update to `list.1.x` arrives as `{1: {x}}`, and becomes the whole array. */
  protected override _cast(value: unknown): unknown[] {
    if (Array.isArray(value) || value instanceof Set) return [...(value as Iterable<unknown>)];
    if (!isPlainObject(value)) return [value];
    const indexed = Object.entries(value).filter(([key]) => /^\d{1,5}$/.test(key));
    return Array.from(Object.assign([], Object.fromEntries(indexed)) as unknown[]);
  }

  protected override _cleanType(value: unknown, options: CleanOptions): unknown[] {
    return (value as unknown[]).map((inner) => this.element.clean(inner, { ...options, partial: false }));
  }

  protected override _validateType(value: unknown, options: CleanOptions): void {
    if (!Array.isArray(value)) throw new Error("must be an Array");
    if (value.length < this.min) throw new Error(`cannot have fewer than ${this.min} elements`);
    if (value.length > this.max) throw new Error(`cannot have more than ${this.max} elements`);
    assertValid(value.map((inner, index) => [index, this.element.validate(inner, options)]));
  }

  override initialize(value: unknown, model: DataModel): unknown {
    return Array.isArray(value) ? value.map((inner) => this.element.initialize(inner, model)) : value;
  }

  override toObject(value: unknown): unknown {
    return value && Array.from(value as Iterable<unknown>, (inner) => this.element.toObject(inner));
  }

  override migrateSource(source: Data, value: unknown): void {
    if (Array.isArray(value)) for (const inner of value) this.element.migrateSource(source, inner);
  }
}

export class SetField extends ArrayField {
  override initialize(value: unknown, model: DataModel): unknown {
    return value && new Set(super.initialize(value, model) as unknown[]);
  }
}
