import { type Data, deepClone } from "../../../common/objects.ts";
import type { DataModel } from "./model.ts";

export interface FieldOptions extends Data {
  required?: boolean;
  nullable?: boolean;
  initial?: unknown;
}

export interface CleanOptions {
  /** Leave out what is absent, as in a diff. */
  partial?: boolean | undefined;
  /** The data was read from storage, so undeclared keys are dropped in silence. */
  stored?: boolean | undefined;
  /** The whole data of the model that holds the field. */
  source?: Data | undefined;
}

export class DataField {
  declare required: boolean;
  declare nullable: boolean;
  declare initial: unknown;
  declare label: string;
  declare hint: string;
  declare validationError: string;
  declare name: string | undefined;
  declare parent: DataField | undefined;
  readonly options: FieldOptions;

  static get _defaults(): FieldOptions {
    const text = { label: "", hint: "", validationError: "is not a valid value" };
    return { required: false, nullable: false, initial: undefined, readonly: false, gmOnly: false, ...text };
  }

  constructor(options: FieldOptions = {}) {
    this.options = options;
    for (const [key, value] of Object.entries(new.target._defaults)) {
      Reflect.set(this, key, key in options ? options[key] : value);
    }
  }

  get fieldPath(): string {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  /** Makes a field part of this one. A field has one parent only. */
  protected _adopt(field: DataField, name: string): DataField {
    if (!(field instanceof DataField))
      throw new Error(`The "${name}" field is not an instance of the DataField class.`);
    if (field.parent)
      throw new Error(`The "${field.fieldPath}" field already belongs to some other parent and may not be reused.`);
    return Object.assign(field, { name, parent: this });
  }

  getInitialValue(source?: Data): unknown {
    if (typeof this.initial === "function") return Reflect.apply(this.initial, this, [source]);
    if (this.initial !== undefined) return deepClone(this.initial);
    return this.required ? this._empty(source) : undefined;
  }

  /** What a required field with no `initial` starts as. */
  protected _empty(_source?: Data): unknown {
    return this.nullable ? null : undefined;
  }

  clean(value: unknown, options: CleanOptions = {}): unknown {
    if (value === null && this.nullable) return null;
    if (value === null || value === undefined) return this.getInitialValue(options.source);
    return this._cleanType(this._cast(value), options);
  }

  protected _cast(value: unknown): unknown {
    return value;
  }

  protected _cleanType(value: unknown, _options: CleanOptions): unknown {
    return value;
  }

  /** Gives the failure, or nothing if the value is valid. */
  validate(value: unknown, options: CleanOptions = {}): Error | undefined {
    try {
      if (value === null) return this.nullable ? undefined : new Error("may not be null");
      if (value === undefined) return this.required ? new Error("may not be undefined") : undefined;
      const custom = this.options.validate;
      const valid =
        this._validateType(value, options) !== false &&
        (typeof custom !== "function" || Reflect.apply(custom, this, [value, options]) !== false);
      return valid ? undefined : new Error(this.validationError);
    } catch (error) {
      return error as Error;
    }
  }

  protected _validateType(_value: unknown, _options: CleanOptions): boolean | void {}

  /** Turns a source value into what the model shows. A function becomes a getter. */
  initialize(value: unknown, _model: DataModel): unknown {
    return deepClone(value);
  }

  toObject(value: unknown): unknown {
    return deepClone(value);
  }

  /** Runs the migrations of any model inside this field. */
  migrateSource(_source: Data, _value: unknown): void {}
}

/** Throws one error that names each part that failed. */
export function assertValid(parts: [name: string | number, failure: Error | undefined][]): void {
  const lines = parts.flatMap(([name, failure]) => (failure ? [`\n${name}: ${failure.message}`] : []));
  if (lines.length > 0) throw new Error(lines.join("").replaceAll("\n", "\n  "));
}
