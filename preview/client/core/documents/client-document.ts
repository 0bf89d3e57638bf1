import { embeddedIn, VERSIONS } from "../../../common/documents.ts";
import { type Data, getProperty, setProperty } from "../../../common/objects.ts";
import { LEVELS } from "../../../common/permissions.ts";
import type { DocumentCollection } from "../collections/documents.ts";
import { hide, type ModelContext, TypeDataModel } from "../data/model.ts";
import { generation } from "../generation.ts";
import { type Application, configOf, frame, game } from "../state.ts";
import { saveDataToFile } from "../utils.ts";
import { fromUuid } from "../uuid.ts";
import { Document } from "./document.ts";
import type { Operation } from "./requests.ts";
import type { User } from "./user.ts";

const modelOf = ({ system }: ClientDocument): TypeDataModel | undefined =>
  system instanceof TypeDataModel ? system : undefined;

/** A document in a tab: its preparation, its windows, and the events of its life. */
export class ClientDocument extends Document {
  declare apps: Record<string, Application>;
  declare system: unknown;
  declare _sheet: Application | null;

  protected override _configure(context: ModelContext): void {
    super._configure(context);
    hide(this, "apps", {});
    hide(this, "_sheet", null);
  }

  protected override _initialize(context: ModelContext = {}): void {
    super._initialize(context);
    if (!context.unprepared) this._safePrepareData();
  }

  _safePrepareData(): void {
    try {
      this.prepareData();
    } catch (error) {
      console.error(`Failed data preparation for ${this.uuid}:`, error);
    }
  }

  prepareData(): void {
    modelOf(this)?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    modelOf(this)?.prepareDerivedData();
    this.prepareDerivedData();
  }

  prepareBaseData(): void {}
  prepareDerivedData(): void {}

  prepareEmbeddedDocuments(): void {
    for (const collection of Object.values(this.collections)) for (const child of collection) child._safePrepareData();
  }

  get collection(): DocumentCollection | undefined {
    if (this.parent) return this.parent.collections[embeddedIn(this.parent.documentName)[this.documentName] ?? ""];
    return this.compendium ?? game.collections.get(this.documentName);
  }

  get compendium(): DocumentCollection | undefined {
    return game.packs.get(this.pack);
  }

  get permission(): number {
    return game.user.isGM ? LEVELS.OWNER : this.getUserLevel();
  }

  get isOwner(): boolean {
    return this.testUserPermission(game.user, "OWNER");
  }

  get hasPlayerOwner(): boolean {
    return game.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  get limited(): boolean {
    return this.testUserPermission(game.user, "LIMITED", { exact: true });
  }

  get visible(): boolean {
    return this.parent?.visible ?? this.testUserPermission(game.user, "LIMITED");
  }

  get link(): string {
    return `@UUID[${this.uuid}]{${this.name}}`;
  }

  get sheet(): Application | null {
    const { sheetClasses } = configOf(this.documentName);
    const sheets = Object.values(sheetClasses[this.constructor.hasTypeData ? this.type : "base"] ?? {});
    const Sheet = (sheets.find((sheet) => sheet.default) ?? sheets.at(-1))?.cls;
    return (this._sheet ??= Sheet ? new Sheet({ document: this }) : null);
  }

  render(force = false, context: Data = {}): void {
    for (const app of Object.values(this.apps)) app.render({ ...context, force });
  }

  toDragData(): Data {
    return { type: this.documentName, ...(this.id ? { uuid: this.uuid } : { data: this.toObject() }) };
  }

  static async fromDropData({ uuid, data }: { uuid?: string; data?: Data }): Promise<ClientDocument> {
    const document = data ? new this.implementation(data) : await fromUuid(uuid);
    if (document?.documentName !== this.documentName)
      throw new Error("Failed to resolve Document from provided DragData.");
    if (document.pack && this.documentName !== "Folder" && !getProperty(document._source, "_stats.compendiumSource")) {
      document.updateSource({ "_stats.compendiumSource": document.uuid });
    }
    return document;
  }

  toCompendium(_pack?: unknown, { keepId = false } = {}): Data {
    const { _id, folder: _, sort: __, ownership: ___, ...data } = this.toObject();
    return keepId ? { ...data, _id } : data;
  }

  exportToJSON(options: { keepId?: boolean } = {}): void {
    const data = this.toCompendium(null, options);
    const { id: systemId, version: systemVersion } = game.system;
    const source = { worldId: "preview", uuid: this.uuid, coreVersion: VERSIONS[generation], systemId, systemVersion };
    setProperty(data, "_stats.exportSource", source);
    saveDataToFile(JSON.stringify(data, null, 2), "text/json", `fvtt-${this.documentName}-${this.id}.json`);
  }

  /** Replaces all but the document's id, ownership and place in its directory. */
  async importFromJSON(json: string): Promise<this> {
    const data = this.constructor.fromSource(JSON.parse(json) as Data).toObject();
    for (const key of ["_id", "sort", "ownership", "folder"]) if (key in this._source) data[key] = this._source[key];
    await this.update(data, { diff: false, recursive: false, noHook: true });
    frame.ui.notifications.info(`${this.documentName} ${this.name} has been imported.`);
    return this;
  }

  static defaultName({ type, parent }: { type?: string; parent?: ClientDocument } = {}): string {
    const label = configOf(this.documentName).typeLabels[type ?? ""] ?? `DOCUMENT.${this.documentName}`;
    const base = game.i18n.localize(label);
    const siblings = parent?.getEmbeddedCollection(this.documentName) ?? game.collections.get(this.documentName);
    let name = base;
    for (let count = 2; siblings?.getName(name); count++) name = `${base} (${count})`;
    return name;
  }

  /** The child that a UUID names. */
  _child(type: string, id: string): ClientDocument | undefined {
    return this.collections[embeddedIn(this.documentName)[type] ?? ""]?.get(id);
  }

  getEmbeddedDocument(name: string, id: string, options: { strict?: boolean } = {}): ClientDocument | undefined {
    return this.getEmbeddedCollection(name).get(id, options);
  }

  async createEmbeddedDocuments(name: string, data: Data[] = [], operation: Operation = {}): Promise<ClientDocument[]> {
    return this.getEmbeddedCollection(name).documentClass.createDocuments(data, { ...operation, parent: this });
  }

  async updateEmbeddedDocuments(
    name: string,
    updates: Data[] = [],
    operation: Operation = {},
  ): Promise<ClientDocument[]> {
    return this.getEmbeddedCollection(name).documentClass.updateDocuments(updates, { ...operation, parent: this });
  }

  async deleteEmbeddedDocuments(
    name: string,
    ids: string[] = [],
    operation: Operation = {},
  ): Promise<ClientDocument[]> {
    return this.getEmbeddedCollection(name).documentClass.deleteDocuments(ids, { ...operation, parent: this });
  }

  async _preCreate(data: Data, options: Operation, user: User): Promise<boolean | void> {
    return modelOf(this)?._preCreate(data, options, user);
  }

  async _preUpdate(changes: Data, options: Operation, user: User): Promise<boolean | void> {
    return modelOf(this)?._preUpdate(changes, options, user);
  }

  async _preDelete(options: Operation, user: User): Promise<boolean | void> {
    return modelOf(this)?._preDelete(options, user);
  }

  _onCreate(data: Data, options: Operation, userId: string): void {
    if (options.renderSheet && userId === game.userId) this.sheet?.render({ force: true });
    modelOf(this)?._onCreate(data, options, userId);
  }

  _onUpdate(changed: Data, options: Operation, userId: string): void {
    if (options.render !== false)
      this.render(false, { renderContext: `update${this.documentName}`, renderData: changed });
    modelOf(this)?._onUpdate(changed, options, userId);
  }

  _onDelete(options: Operation, userId: string): void {
    this._closeApps();
    modelOf(this)?._onDelete(options, userId);
  }

  _closeApps(): void {
    for (const app of Object.values(this.apps)) app.close({ submit: false });
    for (const collection of Object.values(this.collections)) for (const child of collection) child._closeApps();
  }

  static async _preDeleteOperation(
    _documents: ClientDocument[],
    _operation: Operation,
    _user: User,
  ): Promise<boolean | void> {}

  static async _onDeleteOperation(_documents: ClientDocument[], _operation: Operation, _user: User): Promise<void> {}

  _onCreateDescendantDocuments(...[, collection, , , options]: DescendantEvent): void {
    if (options.render !== false) this.render(false, { renderContext: `create${collection}` });
  }

  _onUpdateDescendantDocuments(...[, collection, , , options]: DescendantEvent): void {
    if (options.render !== false) this.render(false, { renderContext: `update${collection}` });
  }

  _onDeleteDescendantDocuments(...[, collection, , , options]: DescendantEvent): void {
    if (options.render !== false) this.render(false, { renderContext: `delete${collection}` });
  }

  /** Called on a world document once it, or anything in it, has changed. */
  _refreshDependents(): void {}
}

export type DescendantEvent = [
  parent: ClientDocument,
  collection: string,
  documents: ClientDocument[],
  dataOrIds: unknown[],
  options: Operation,
  userId: string,
];
