import { isId } from "../../../common/documents.ts";
import { type Data, isPlainObject } from "../../../common/objects.ts";
import { DataField, type FieldOptions } from "./field.ts";

type Choices = unknown[] | Data | (() => unknown[] | Data) | undefined;

function assertChoice(choices: Choices, value: string | number): void {
  const given = typeof choices === "function" ? choices() : choices;
  if (given && !(Array.isArray(given) ? given.includes(value) : Object.hasOwn(given, value))) {
    throw new Error(`${value} is not a valid choice`);
  }
}

export class BooleanField extends DataField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true, initial: false };
  }

  protected override _cast(value: unknown): boolean {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }
}

export class NumberField extends DataField {
  declare min: number | undefined;
  declare max: number | undefined;
  declare step: number | undefined;
  declare integer: boolean;
  declare positive: boolean;
  declare choices: Choices;

  static override get _defaults(): FieldOptions {
    const limits = { min: undefined, max: undefined, step: undefined, choices: undefined };
    return { ...super._defaults, ...limits, nullable: true, integer: false, positive: false };
  }

  constructor(options: FieldOptions = {}) {
    super(options);
    if (this.choices) this.nullable = options.nullable ?? false;
  }

  protected override _cast(value: unknown): number | null {
    return value === "" && this.nullable ? null : Number(value);
  }

  protected override _cleanType(value: unknown): unknown {
    if (typeof value !== "number") return value;
    const stepped = this.step ? Number((Math.round(value / this.step) * this.step).toFixed(8)) : value;
    return Math.min(
      Math.max(this.integer ? Math.round(stepped) : stepped, this.min ?? -Infinity),
      this.max ?? Infinity,
    );
  }

  protected override _validateType(value: unknown): void {
    if (typeof value !== "number" || !Number.isFinite(value)) throw new Error("must be a finite number");
    if (this.integer && !Number.isInteger(value)) throw new Error("must be an integer");
    if (this.positive && value <= 0) throw new Error("must be a positive number");
    if (value < (this.min ?? -Infinity)) throw new Error(`cannot be less than ${this.min}`);
    if (value > (this.max ?? Infinity)) throw new Error(`cannot be greater than ${this.max}`);
    assertChoice(this.choices, value);
  }
}

export class StringField extends DataField {
  declare blank: boolean;
  declare trim: boolean;
  declare choices: Choices;

  static override get _defaults(): FieldOptions {
    return { ...super._defaults, blank: true, trim: true, choices: undefined, textSearch: false };
  }

  constructor(options: FieldOptions = {}) {
    super(options);
    if (this.choices) Object.assign(this, { nullable: options.nullable ?? false, blank: options.blank ?? false });
  }

  protected override _empty(): unknown {
    return this.blank ? "" : super._empty();
  }

  protected override _cast(value: unknown): string | null {
    const text = this.trim ? String(value).trim() : String(value);
    return text === "" && !this.blank && this.nullable ? null : text;
  }

  protected override _validateType(value: unknown): void {
    if (typeof value !== "string") throw new Error("must be a string");
    if (value === "" && !this.blank) throw new Error("may not be a blank string");
    if (value !== "") assertChoice(this.choices, value);
  }
}

export class HTMLField extends StringField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true };
  }
}

const OPTIONAL_TEXT = { nullable: true, blank: false, initial: null };

const EXTENSIONS: Record<string, RegExp> = {
  IMAGE: /^data:image\/|\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(\?|$)/i,
  VIDEO: /\.(m4v|mp4|ogv|webm)(\?|$)/i,
  AUDIO: /\.(aac|flac|m4a|mid|mp3|ogg|opus|wav|webm)(\?|$)/i,
};

export class FilePathField extends StringField {
  declare categories: string[];

  static override get _defaults(): FieldOptions {
    return { ...super._defaults, ...OPTIONAL_TEXT, categories: [] };
  }

  protected override _validateType(value: unknown): void {
    super._validateType(value);
    if (value !== "" && !this.categories.some((category) => EXTENSIONS[category]?.test(String(value)))) {
      throw new Error("does not have a valid file extension");
    }
  }
}

export class DocumentIdField extends StringField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, ...OPTIONAL_TEXT, required: true };
  }

  protected override _cast(value: unknown): string | null {
    return super._cast((value as { _id?: unknown })._id ?? value);
  }

  protected override _validateType(value: unknown): void {
    if (value !== "" && !isId(value)) throw new Error("must be a valid 16-character alphanumeric ID");
  }
}

export class DocumentUUIDField extends StringField {
  declare type: string | undefined;
  declare embedded: boolean | undefined;

  static override get _defaults(): FieldOptions {
    return { ...super._defaults, ...OPTIONAL_TEXT, required: true, type: undefined, embedded: undefined };
  }

  protected override _validateType(value: unknown): void {
    if (value === "") return super._validateType(value);
    const parts = String(value)
      .replace(/^Compendium\.[^.]+\.[^.]+\./, "")
      .split(".");
    if (parts.length % 2 !== 0 || !isId(parts.at(-1))) throw new Error("must be a valid Document UUID");
    if (this.type && parts.at(-2) !== this.type) throw new Error(`must be the UUID of a ${this.type}`);
    if (this.embedded === (parts.length === 2)) throw new Error(`must ${this.embedded ? "" : "not "}be embedded`);
  }
}

export class ObjectField extends DataField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true };
  }

  protected override _empty(): unknown {
    return {};
  }

  protected override _cast(value: unknown): Data {
    const data = (value as { toObject?: () => unknown }).toObject?.() ?? value;
    return isPlainObject(data) ? data : {};
  }

  protected override _validateType(value: unknown, _options: object): void {
    if (!isPlainObject(value)) throw new Error("must be an object");
  }
}

/** Any value, stored as JSON text. */
export class JSONField extends DataField {
  protected override _cast(value: unknown): string {
    return typeof value === "string" ? value : JSON.stringify(value);
  }

  protected override _validateType(value: unknown): void {
    JSON.parse(String(value));
  }

  override initialize(value: unknown): unknown {
    return typeof value === "string" ? JSON.parse(value) : value;
  }

  override toObject(value: unknown): unknown {
    return JSON.stringify(value);
  }
}
