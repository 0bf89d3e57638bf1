import { applyDiff, type Data, deepClone, expandObject, isEmpty, isPlainObject } from "../../../common/objects.ts";
import { generation } from "../generation.ts";
import { violation } from "../strict.ts";
import { type Schema, SchemaField } from "./compound-fields.ts";
import { effective, readChanges, readOperators, showDiff } from "./diff.ts";
import type { CleanOptions } from "./field.ts";

export interface ModelContext {
  parent?: DataModel | null | undefined;
  pack?: string | null | undefined;
  /** The data comes from storage, not from a caller. */
  stored?: boolean;
  /** The data is a clean part of the parent's source, and stays one. */
  shared?: boolean;
  /** The parent will prepare this document. */
  unprepared?: boolean;
}

export interface UpdateSourceOptions {
  dryRun?: boolean;
  recursive?: boolean;
}

const schemas = new WeakMap<object, SchemaField>();

/** Sets a property that `Object.keys`, spreading and JSON pass over. */
export function hide(owner: object, key: string, value: unknown): void {
  Object.defineProperty(owner, key, { value, writable: true, configurable: true, enumerable: false });
}

// A subclass's own fields are set after this constructor has run, so core's subclasses only `declare` theirs.
export class DataModel {
  declare _source: Data;
  declare parent: DataModel | null;
  declare ["constructor"]: typeof DataModel;

  constructor(data: Data | DataModel = {}, context: ModelContext = {}) {
    hide(this, "parent", context.parent ?? null);
    this._configure(context);
    hide(this, "_source", context.shared ? data : this._initializeSource(data, context));
    if (!context.shared) this._assertValid(this._source);
    this._initialize({ ...context, stored: context.stored ?? false });
  }

  static defineSchema(): Schema {
    throw new Error(`The ${this.name} subclass of DataModel must define its Document schema`);
  }

  static get schema(): SchemaField {
    const schema = schemas.get(this) ?? new SchemaField(this.defineSchema());
    schemas.set(this, schema);
    return schema;
  }

  get schema(): SchemaField {
    return this.constructor.schema;
  }

  static fromSource(source: Data, context: ModelContext = {}): DataModel {
    return new this(source, { ...context, stored: true });
  }

  static cleanData(source: Data = {}, options: CleanOptions = {}): Data {
    return this.schema.clean(source, { ...options, source: { ...options.source, ...source } }) as Data;
  }

  static validateJoint(_data: Data): void {}

  static migrateData(source: Data): Data {
    this.schema.migrateSource(source, source);
    return source;
  }

  /** Migrates in place. V13 ignores what `migrateData` returns, and V14 goes on with nothing else. */
  static migrateDataSafe(source: Data): Data {
    try {
      const result: unknown = this.migrateData(source);
      if (!isPlainObject(result) && generation >= 14) violation(`${this.name}.migrateData must return the data.`);
      if (isPlainObject(result) && result !== source && generation >= 14) replaceContents(source, result);
    } catch (error) {
      console.error(`Failed data migration for ${this.name}:`, error);
    }
    return source;
  }

  protected _configure(_context: ModelContext): void {}

  protected _initializeSource(data: Data | DataModel, { stored }: ModelContext): Data {
    const source = data instanceof DataModel ? data.toObject() : expandObject(data);
    return this.constructor.cleanData(this.constructor.migrateDataSafe(source), { stored });
  }

  protected _initialize(_context: ModelContext = {}): void {
    for (const [name, field] of this.schema.entries()) {
      const value = field.initialize(this._source[name], this);
      const holder =
        typeof value === "function" ? { get: value as () => unknown, set: () => {} } : { value, writable: true };
      Object.defineProperty(this, name, { ...holder, configurable: true, enumerable: typeof value !== "function" });
    }
  }

  protected _assertValid(source: Data): void {
    const failure = this.schema.validate(source, { source });
    if (failure) throw new Error(`${this.constructor.name} validation errors:${failure.message}`);
    this.constructor.validateJoint(source);
  }

  validate({ changes }: { changes?: Data } = {}): boolean {
    this._plan(readChanges(changes ?? {}));
    return true;
  }

  reset(): void {
    this._initialize();
  }

  /** Takes on new stored data, keeping the identity of `_source`, which a parent may share. */
  _adopt(source: Data, context: ModelContext = {}): void {
    if (source !== this._source) replaceContents(this._source, this._initializeSource(source, { stored: true }));
    this._initialize({ ...context, stored: true });
  }

  /** The source as it would be after a diff. */
  _after(diff: Data): Data {
    return applyDiff(deepClone(this._source), diff);
  }

  /** Migrates and cleans some changes. */
  _clean(changes: Data): Data {
    // A typed document's migration has to know the type, which a diff seldom holds.
    const typed = "system" in changes && !("type" in changes) && this.schema.has("type");
    // A guess: on V14 the migration is given `_del` and `_replace` as they are.
    const shown = showDiff(typed ? { ...changes, type: this._source.type } : changes);
    const migrated = readOperators(this.constructor.migrateDataSafe(shown));
    if (typed) delete migrated.type;
    return this.constructor.cleanData(migrated, { partial: true, source: this._source });
  }

  /** Cleans and validates some changes, and works out what they would alter. */
  _plan(changes: Data): { cleaned: Data; diff: Data; next: Data } {
    const cleaned = this._clean(changes);
    const diff = effective(this._source, cleaned);
    const next = this.constructor.cleanData(this._after(diff));
    this._assertValid(next);
    return { cleaned, diff, next };
  }

  updateSource(changes: Data = {}, { dryRun, recursive }: UpdateSourceOptions = {}): Data {
    if (generation >= 14 && Object.isFrozen(changes)) violation("V14 writes to the changes given to updateSource.");
    const { diff, next } = this._plan(readChanges(changes, recursive));
    if (!dryRun && !isEmpty(diff)) {
      replaceContents(this._source, next);
      this._initialize();
    }
    return showDiff(diff);
  }

  clone(changes: Data = {}, context: ModelContext = {}): unknown {
    return new this.constructor(this._after(readChanges(changes)), { parent: this.parent, ...context });
  }

  toObject(source = true): Data {
    return source ? deepClone(this._source) : (this.schema.toObject(this) as Data);
  }

  toJSON(): Data {
    return this.toObject();
  }
}

function replaceContents(target: Data, source: Data): void {
  for (const key of Object.keys(target)) delete target[key];
  Object.assign(target, source);
}

export class TypeDataModel extends DataModel {
  static override get schema(): SchemaField {
    return Object.assign(super.schema, { name: "system" });
  }

  prepareBaseData(): void {}
  prepareDerivedData(): void {}
  async _preCreate(_data: Data, _options: Data, _user: unknown): Promise<boolean | void> {}
  async _preUpdate(_changes: Data, _options: Data, _user: unknown): Promise<boolean | void> {}
  async _preDelete(_options: Data, _user: unknown): Promise<boolean | void> {}
  _onCreate(_data: Data, _options: Data, _userId: string): void {}
  _onUpdate(_changed: Data, _options: Data, _userId: string): void {}
  _onDelete(_options: Data, _userId: string): void {}
}
