import { isId, listOf, VERSIONS } from "../../../common/documents.ts";
import { type Data, equals, getProperty, setProperty } from "../../../common/objects.ts";
import { LEVELS, packLevel } from "../../../common/permissions.ts";
import type { PackSummary } from "../../../common/protocol.ts";
import { request } from "../connection.ts";
import type { ClientDocument } from "../documents/client-document.ts";
import type { User } from "../documents/user.ts";
import { generation } from "../generation.ts";
import { track } from "../pending.ts";
import { game } from "../state.ts";
import { violation } from "../strict.ts";
import { isNewerVersion } from "../utils.ts";
import { Collection } from "./collection.ts";
import { DocumentCollection } from "./documents.ts";

/** A record from a newer core, embedded or not, fails Foundry's migration. */
function checkVersions(value: unknown, uuid: string): void {
  if (typeof value !== "object" || value === null) return;
  const version = getProperty(value, "_stats.coreVersion");
  if (typeof version === "string" && isNewerVersion(version, VERSIONS[generation])) {
    violation(`${uuid} was written by core ${version}, which is newer than this one.`);
  }
  for (const inner of Object.values(value)) checkVersions(inner, uuid);
}

/** A package's pack. It is always locked, and holds only the documents that have been asked for. */
export class CompendiumCollection extends DocumentCollection {
  readonly metadata: PackSummary["metadata"];
  readonly index = new Collection<Data>();
  readonly folders = new DocumentCollection("Folder");
  readonly locked = true;
  #records: Promise<Data[]> | undefined;

  constructor({ metadata, index, folders }: PackSummary) {
    super(metadata.type);
    this.metadata = metadata;
    for (const entry of index) {
      if (!isId(entry._id)) violation(`The compendium ${metadata.id} has a malformed id: ${String(entry._id)}.`);
      this.index.set(entry._id, { ...entry, uuid: this.getUuid(entry._id) });
    }
    for (const folder of folders) this.folders._load(folder, { pack: metadata.id });
  }

  get collection(): string {
    return this.metadata.id;
  }

  get title(): string {
    return this.metadata.label;
  }

  get ownership(): Record<string, string> | undefined {
    return this.metadata.ownership;
  }

  get visible(): boolean {
    return this.getUserLevel() >= LEVELS.OBSERVER;
  }

  getUserLevel(user: User = game.user): number {
    return packLevel(user._source, this.ownership);
  }

  testUserPermission(user: User, permission: keyof typeof LEVELS | number): boolean {
    return user.isGM || this.getUserLevel(user) >= (typeof permission === "string" ? LEVELS[permission] : permission);
  }

  getUuid(id: string): string {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  async getIndex({ fields = [] }: { fields?: string[] } = {}): Promise<Collection<Data>> {
    for (const record of fields.length > 0 ? await this.#read() : []) {
      const entry = this.index.get(String(record._id)) ?? {};
      for (const path of fields) {
        if (getProperty(record, path) !== undefined)
          setProperty(entry, path, structuredClone(getProperty(record, path)));
      }
    }
    return this.index;
  }

  async getDocument(id: string): Promise<ClientDocument | undefined> {
    return this.get(id) ?? (await this.getDocuments({ _id: id }))[0];
  }

  /** A query gives the value of each field, or a list of values under `field__in`. */
  async getDocuments(query: Data = {}): Promise<ClientDocument[]> {
    const matches = (record: Data): boolean =>
      Object.entries(query).every(([key, wanted]) => {
        const value = getProperty(record, key.replace(/__in$/, ""));
        return (key.endsWith("__in") ? listOf(wanted) : [wanted]).some((option) => equals(option, value));
      });
    return (await this.#read()).filter(matches).flatMap((record) => {
      const id = String(record._id);
      checkVersions(record, this.getUuid(id));
      return this.get(id) ?? this._load(record, { pack: this.collection }) ?? [];
    });
  }

  #read(): Promise<Data[]> {
    return (this.#records ??= track(request({ kind: "pack", pack: this.collection })).then(listOf));
  }
}
