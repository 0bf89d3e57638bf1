import { type Data, expandObject, isEmpty } from "../../../common/objects.ts";
import type { Action } from "../../../common/protocol.ts";
import { sendWrite } from "../connection.ts";
import { readChanges, showDiff } from "../data/diff.ts";
import { DataModel } from "../data/model.ts";
import { generation } from "../generation.ts";
import { Hooks } from "../hooks.ts";
import { frame, game } from "../state.ts";
import { violation, Violation } from "../strict.ts";
import type { ClientDocument } from "./client-document.ts";

export interface Operation extends Data {
  parent?: ClientDocument | null;
  pack?: string | null;
}

type DocumentClass = typeof ClientDocument;

function begin(action: Action, { documentName }: DocumentClass, given: Operation): Operation {
  const pack = given.pack ?? given.parent?.pack;
  if (pack) throw new Error(`You may not ${action} documents in the locked compendium "${pack}".`);
  if (!game.ready) violation(`A ${documentName} was written before the game was ready.`);
  const defaults = action === "update" ? { diff: true, recursive: true } : {};
  return { ...defaults, render: true, ...given, action, parent: given.parent ?? null, modifiedTime: Date.now() };
}

/** Invalid data is shown and skipped: the call still resolves. */
function attempt<T>(step: () => T): T | undefined {
  try {
    return step();
  } catch (error) {
    if (error instanceof Violation) throw error;
    frame.ui.notifications.error((error as Error).message);
    console.error(error);
    return undefined;
  }
}

function lookUp({ documentName }: DocumentClass, id: unknown, { parent }: Operation): ClientDocument {
  const document = parent
    ? parent._child(documentName, String(id))
    : game.collections.get(documentName)?.get(String(id));
  if (!document) throw new Error(`${documentName} "${String(id)}" does not exist!`);
  return document;
}

async function send(
  action: Action,
  { documentName }: DocumentClass,
  data: Data[],
  operation: Operation,
): Promise<ClientDocument[]> {
  if (data.length === 0) return [];
  const { parent, pack: _, ...options } = operation;
  try {
    return (await sendWrite({
      action,
      type: documentName,
      parentUuid: parent?.uuid ?? null,
      data,
      options,
    })) as ClientDocument[];
  } catch (error) {
    frame.ui.notifications.error((error as Error).message);
    throw error;
  }
}

function allowedByHooks(hook: string, options: Operation, ...args: unknown[]): boolean {
  return Boolean(options.noHook) || Hooks.call(hook, ...args, options, game.userId);
}

export async function createDocuments(
  Class: DocumentClass,
  list: (Data | DataModel)[],
  given: Operation,
): Promise<ClientDocument[]> {
  const options = begin("create", Class, given);
  const documents: ClientDocument[] = [];
  for (const entry of list) {
    const data = entry instanceof DataModel ? entry.toObject() : expandObject(entry);
    if (!options.keepId) delete data._id;
    const document = attempt(() => new Class(data, { parent: options.parent }));
    if (!document || (await document._preCreate(data, options, game.user)) === false) continue;
    if (allowedByHooks(`preCreate${Class.documentName}`, options, document, data)) documents.push(document);
  }
  return send(
    "create",
    Class,
    documents.map((document) => document.toObject()),
    options,
  );
}

export async function updateDocuments(
  Class: DocumentClass,
  updates: Data[],
  given: Operation,
): Promise<ClientDocument[]> {
  const options = begin("update", Class, given);
  const diffs: Data[] = [];
  for (const update of updates) {
    if (!update._id) throw new Error("You must provide an _id for every object in the update data Array.");
    const document = lookUp(Class, update._id, options);
    // V14 cleans the changes before anyone sees them.
    const changes =
      generation >= 14 ? attempt(() => showDiff(document._clean(readChanges(update)))) : expandObject(update);
    if (!changes || (await document._preUpdate(changes, options, game.user)) === false) continue;
    if (!allowedByHooks(`preUpdate${Class.documentName}`, options, document, changes)) continue;
    const plan = attempt(() => document._plan(readChanges(changes, options.recursive !== false)));
    const diff = options.diff === false ? plan?.cleaned : plan?.diff;
    if (!isEmpty(diff)) diffs.push({ ...diff, _id: document.id });
  }
  return send("update", Class, diffs, options);
}

export async function deleteDocuments(
  Class: DocumentClass,
  ids: string[],
  given: Operation,
): Promise<ClientDocument[]> {
  const { deleteAll = false, ...options } = begin("delete", Class, given);
  const collection =
    options.parent?.getEmbeddedCollection(Class.documentName) ?? game.collections.get(Class.documentName);
  const documents: ClientDocument[] = [];
  for (const id of deleteAll ? [...(collection?.keys() ?? [])] : ids) {
    const document = lookUp(Class, id, options);
    const allowed =
      (await document._preDelete(options, game.user)) !== false &&
      allowedByHooks(`preDelete${Class.documentName}`, options, document);
    if (allowed) documents.push(document);
  }
  const operation = { ...options, deleteAll, ids: documents.map(({ id }) => id) };
  if (documents.length > 0 && (await Class._preDeleteOperation(documents, operation, game.user)) === false) return [];
  // No source says that a document's veto holds under `deleteAll`, so here it does not.
  const { ids: chosen, ...sent } = operation;
  const doomed = sent.deleteAll ? [...(collection?.keys() ?? [])] : chosen;
  return send(
    "delete",
    Class,
    doomed.map((_id) => ({ _id })),
    sent,
  );
}
