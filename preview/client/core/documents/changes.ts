import { embeddedIn } from "../../../common/documents.ts";
import type { Data } from "../../../common/objects.ts";
import type { Change } from "../../../common/protocol.ts";
import { showDiff } from "../data/diff.ts";
import { Hooks } from "../hooks.ts";
import { game, getDocumentClass } from "../state.ts";
import { fromUuidSync } from "../uuid.ts";
import type { ClientDocument } from "./client-document.ts";
import type { Operation } from "./requests.ts";
import { TokenDocument } from "./token.ts";

type Applied = [document: ClientDocument, data: Data];

const EVENTS = { create: "Create", update: "Update", delete: "Delete" } as const;

const lineage = (document: ClientDocument | null): ClientDocument[] =>
  document ? [document, ...lineage(document.parent)] : [];

/** One document's faulty handler must not stop the others, nor the hooks. */
function safely(step: () => void): void {
  try {
    step();
  } catch (error) {
    console.error(error);
  }
}

function applyOne({ action, type }: Change, data: Data, parent: ClientDocument | null): ClientDocument | undefined {
  const embedded = parent?.getEmbeddedCollection(type);
  const collection = embedded ?? game.collections.get(type);
  if (action === "create") {
    const created = collection?._load(data, { parent });
    embedded?._source.push(created?._source ?? data);
    return created;
  }
  const document = collection?.get(String(data._id));
  if (!document) return undefined;
  if (action === "update") document._adopt(document._after(data));
  else {
    collection?.delete(document.id);
    embedded?._source.splice(embedded._source.indexOf(document._source), 1);
  }
  return document;
}

function apply(change: Change, parent: ClientDocument | null): (ClientDocument | undefined)[] {
  const token = lineage(parent).find((document) => document instanceof TokenDocument);
  if (change.delta && token) {
    const targets = (): (ClientDocument | undefined)[] =>
      change.data.map(({ _id }) => parent?._child(change.type, String(_id)));
    const before = targets();
    token._adopt({ ...token._source, delta: change.delta });
    return change.action === "delete" ? before : targets();
  }
  const documents = change.data.map((data) => applyOne(change, data, parent));
  const root = lineage(parent).at(-1);
  // A scene derives nothing from its tokens.
  if (root?.documentName !== "Scene") root?.reset();
  for (const changed of root ? [root] : documents) changed?._refreshDependents();
  return documents;
}

function announce({ action, type, userId }: Change, [document, data]: Applied, options: Operation): void {
  const shown = showDiff(data);
  safely(() => {
    if (action === "delete") document._onDelete(options, userId);
    else document[`_on${EVENTS[action]}`](shown, options, userId);
  });
  Hooks.callAll(`${action}${type}`, document, ...(action === "update" ? [shown] : []), options, userId);
}

/** Applies a write that the server has accepted, on whichever tab asked for it, and fires its events. */
export async function applyChange(change: Change): Promise<ClientDocument[]> {
  const { action, type, userId } = change;
  const parent = fromUuidSync(change.parentUuid) as ClientDocument | null;
  if (change.parentUuid && !parent) return [];
  const options = { ...change.options, parent, pack: null };
  const applied = apply(change, parent).flatMap((document, at): Applied[] =>
    document ? [[document, change.data[at] ?? {}]] : [],
  );
  for (const entry of applied) announce(change, entry, options);

  const documents = applied.map(([document]) => document);
  const field = embeddedIn(parent?.documentName ?? "")[type];
  const details = applied.map(([{ id }, data]) => (action === "delete" ? id : showDiff(data)));
  if (parent && field) {
    for (const ancestor of lineage(parent)) {
      safely(() =>
        ancestor[`_on${EVENTS[action]}DescendantDocuments`](parent, field, documents, details, options, userId),
      );
    }
  }
  if (!parent && change.options.render !== false)
    game.collections.get(type)?.render(false, { renderContext: `${action}${type}` });
  if (action === "delete") {
    await getDocumentClass(type)._onDeleteOperation(documents, options, game.users.get(userId) ?? game.user);
  }
  return documents;
}
