import { dropUnreadable } from "./readable.ts";

/** What Foundry hands a model around a write. `options` travels with the write to every client. */
export type Changes<System = object> = { name?: string; system?: System };
export type WriteOptions<Note = object> = { flexEdge?: Note };

/**
 * The base of every data model. Subclasses `declare` the fields of their schema, which is also where each is explained.
 */
export class SystemModel<Parent extends foundry.abstract.Document.Any> extends foundry.abstract.TypeDataModel<
  {},
  Parent
> {
  static override migrateData(source: Record<string, unknown>, ...more: []): Record<string, unknown> {
    dropUnreadable(this.schema, source);
    return super.migrateData(source, ...more);
  }

  /** Writes fields of this model. */
  async save(system: object, options?: WriteOptions): Promise<void> {
    await write(this.parent, { system }, options);
  }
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
