import { embeddedIn, listOf } from "../../../common/documents.ts";
import { type Data, deepClone, getProperty, setProperty } from "../../../common/objects.ts";
import { type Find, LEVELS, mayWrite, type Stored, userLevel } from "../../../common/permissions.ts";
import type { Action } from "../../../common/protocol.ts";
import { applyUpdate } from "../../../common/updates.ts";
import { EmbeddedCollection } from "../collections/documents.ts";
import { readChanges, showDiff } from "../data/diff.ts";
import { DataModel, hide, type ModelContext } from "../data/model.ts";
import { game, getDocumentClass } from "../state.ts";
import type { ClientDocument } from "./client-document.ts";
import { createDocuments, deleteDocuments, type Operation, updateDocuments } from "./requests.ts";
import type { User } from "./user.ts";

const find: Find = (type, id) => game.collections.get(type)?.get(id as string)?._source;

function assertScope(scope: string): void {
  if (!["core", "world", game.system.id].includes(scope) && !game.modules.has(scope)) {
    throw new Error(`Flag scope "${scope}" is not valid or not currently active`);
  }
}

/** A document's identity, permissions, flags and writes. */
export class Document extends DataModel {
  declare ["constructor"]: typeof ClientDocument;
  declare parent: ClientDocument | null;
  declare pack: string | null;
  declare collections: Record<string, EmbeddedCollection>;
  /** Null until the document is saved, although typed as a saved one's. */
  declare _id: string;
  declare name: string;
  declare type: string;
  declare flags: Data;

  static documentName = "Document";

  static get metadata(): Data {
    return { name: this.documentName, label: `DOCUMENT.${this.documentName}`, embedded: embeddedIn(this.documentName) };
  }

  static get implementation(): typeof ClientDocument {
    return getDocumentClass(this.documentName);
  }

  static get TYPES(): string[] {
    return [...(game.documentTypes[this.documentName] ?? [])];
  }

  static get hasTypeData(): boolean {
    return this.schema.has("system");
  }

  get documentName(): string {
    return this.constructor.documentName;
  }

  get id(): string {
    return this._id;
  }

  get isEmbedded(): boolean {
    return this.parent !== null;
  }

  get inCompendium(): boolean {
    return this.pack !== null;
  }

  get uuid(): string {
    const prefix = this.parent ? `${this.parent.uuid}.` : this.pack ? `Compendium.${this.pack}.` : "";
    return `${prefix}${this.documentName}.${this.id}`;
  }

  protected override _configure({ pack }: ModelContext): void {
    hide(this, "pack", pack ?? this.parent?.pack ?? null);
    const collections = Object.entries(embeddedIn(this.documentName)).map(([type, field]) => [
      field,
      new EmbeddedCollection(type, this as Document as ClientDocument),
    ]);
    hide(this, "collections", Object.fromEntries(collections));
  }

  protected override _initialize(context: ModelContext = {}): void {
    super._initialize(context);
    for (const [field, collection] of Object.entries(this.collections))
      collection._sync(this._source[field], context.stored ?? true);
  }

  override _after(diff: Data): Data {
    return applyUpdate(this.documentName, deepClone(this._source), diff);
  }

  override _plan(changes: Data): ReturnType<DataModel["_plan"]> {
    if (this.constructor.hasTypeData && (changes.type ?? this.type) !== this.type && !("==system" in changes)) {
      throw new Error("The type of a Document can be changed only if the system field is force-replaced.");
    }
    const plan = super._plan(changes);
    for (const [type, field] of Object.entries(embeddedIn(this.documentName))) {
      const touched = new Set(listOf(plan.diff[field] ?? plan.diff[`==${field}`]).map(({ _id }) => _id));
      // Building a changed child is what validates it.
      const children = listOf(plan.next[field]).filter(({ _id }) => touched.has(_id));
      for (const child of children) new (getDocumentClass(type))(child, { parent: this, unprepared: true });
    }
    return plan;
  }

  get _stored(): Stored {
    return { type: this.documentName, source: this._source, parent: this.parent?._stored };
  }

  getUserLevel(user: User = game.user): number {
    return game.packs.get(this.pack)?.getUserLevel(user) ?? userLevel(user._source, this._stored, find);
  }

  testUserPermission(user: User, permission: keyof typeof LEVELS | number, { exact = false } = {}): boolean {
    const level = user.isGM ? LEVELS.OWNER : this.getUserLevel(user);
    const wanted = typeof permission === "string" ? LEVELS[permission] : permission;
    return exact ? level === wanted : level >= wanted;
  }

  canUserModify(user: User, action: Action, data: Data = {}): boolean {
    return mayWrite(user._source, action, this._stored, readChanges(data), find);
  }

  static canUserCreate(user: User): boolean {
    return mayWrite(user._source, "create", { type: this.documentName, source: { author: user.id } }, {}, find);
  }

  static createDocuments(data: (Data | Document)[] = [], operation: Operation = {}): Promise<ClientDocument[]> {
    return createDocuments(this.implementation, data, operation);
  }

  static updateDocuments(updates: Data[] = [], operation: Operation = {}): Promise<ClientDocument[]> {
    return updateDocuments(this.implementation, updates, operation);
  }

  static deleteDocuments(ids: string[] = [], operation: Operation = {}): Promise<ClientDocument[]> {
    return deleteDocuments(this.implementation, ids, operation);
  }

  static async create(data: Data | Document | Data[], operation: Operation = {}): Promise<unknown> {
    const created = await this.implementation.createDocuments(Array.isArray(data) ? data : [data], operation);
    return Array.isArray(data) ? created : created[0];
  }

  async update(changes: Data = {}, operation: Operation = {}): Promise<ClientDocument | undefined> {
    const context = { ...operation, parent: this.parent, pack: this.pack };
    return (await this.constructor.updateDocuments([{ ...changes, _id: this.id }], context))[0];
  }

  async delete(operation: Operation = {}): Promise<ClientDocument | undefined> {
    return (
      await this.constructor.deleteDocuments([this.id], { ...operation, parent: this.parent, pack: this.pack })
    )[0];
  }

  override clone(changes: Data = {}, { save, keepId, addSource, ...context }: Operation = {}): unknown {
    const data = this._after(readChanges(changes));
    if (!keepId) delete data._id;
    if (addSource) setProperty(data, "_stats.duplicateSource", this.uuid);
    const placed = { parent: this.parent, pack: this.pack, ...context };
    return save ? this.constructor.create(data, { ...placed, keepId }) : new this.constructor(data, placed);
  }

  getFlag(scope: string, key: string): unknown {
    assertScope(scope);
    return getProperty(this.flags[scope], key);
  }

  async setFlag(scope: string, key: string, value: unknown): Promise<ClientDocument | undefined> {
    assertScope(scope);
    return this.update({ flags: { [scope]: { [key]: value } } });
  }

  async unsetFlag(scope: string, key: string): Promise<ClientDocument | undefined> {
    assertScope(scope);
    const changes = {};
    setProperty(changes, `flags.${scope}.${key.replace(/[^.]+$/, "-=$&")}`, null);
    return this.update(showDiff(changes));
  }

  getEmbeddedCollection(name: string): EmbeddedCollection {
    const collection = this.collections[embeddedIn(this.documentName)[name] ?? name];
    if (!collection)
      throw new Error(`${name} is not a valid embedded Document within the ${this.documentName} Document`);
    return collection;
  }
}
