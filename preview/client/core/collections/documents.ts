import { listOf } from "../../../common/documents.ts";
import type { Data } from "../../../common/objects.ts";
import type { ModelContext } from "../data/model.ts";
import type { ClientDocument } from "../documents/client-document.ts";
import { getDocumentClass } from "../state.ts";
import { Collection } from "./collection.ts";

export class DocumentCollection<D extends ClientDocument = ClientDocument> extends Collection<D> {
  /** A stored document that fails validation is left out of its collection, and listed here. */
  readonly invalidDocumentIds = new Set<string>();

  constructor(readonly documentName: string) {
    super();
  }

  get documentClass(): typeof ClientDocument {
    return getDocumentClass(this.documentName);
  }

  get documentsByType(): Record<string, D[]> {
    const byType = this.documentClass.TYPES.map((type) => [type, this.filter((document) => document.type === type)]);
    return Object.fromEntries(byType) as Record<string, D[]>;
  }

  /** Adds a stored document. One that is invalid is reported and left out, and its data stays on the server. */
  _load(source: Data, context: ModelContext = {}): D | undefined {
    try {
      const document = this.documentClass.fromSource(source, context) as D;
      this.set(document.id, document);
      return document;
    } catch (error) {
      const id = String(source._id);
      if (!this.invalidDocumentIds.has(id)) console.error(`Failed to initialize ${this.documentName} [${id}]:`, error);
      this.invalidDocumentIds.add(id);
      return undefined;
    }
  }

  toObject(source = true): Data[] {
    return this.map((document) => document.toObject(source));
  }
}

export class EmbeddedCollection<D extends ClientDocument = ClientDocument> extends DocumentCollection<D> {
  _source: Data[] = [];

  constructor(
    documentName: string,
    readonly model: ClientDocument,
  ) {
    super(documentName);
  }

  /** Matches the documents to the parent's source, keeping their instances. Each shares its source with the parent. */
  _sync(sources: unknown, stored: boolean): void {
    const previous = new Map(this.entries());
    this.clear();
    this._source = listOf(sources);
    for (const [index, source] of this._source.entries()) {
      const context = { parent: this.model, unprepared: true };
      let document = previous.get(String(source._id));
      if (document) document._adopt(source, context);
      else document = stored ? this._load(source, context) : (new this.documentClass(source, context) as D);
      if (!document) continue;
      this.set(document.id, document);
      this._source[index] = document._source;
    }
  }
}
