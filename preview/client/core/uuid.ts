import type { Data } from "../../common/objects.ts";
import { CompendiumCollection } from "./collections/compendium.ts";
import type { DocumentCollection } from "./collections/documents.ts";
import type { ClientDocument } from "./documents/client-document.ts";
import { game } from "./state.ts";

interface UuidOptions {
  relative?: ClientDocument | undefined;
  strict?: boolean;
}

interface ResolvedUuid {
  uuid: string;
  collection: DocumentCollection | undefined;
  type: string | undefined;
  id: string | undefined;
  primaryType: string | undefined;
  primaryId: string | undefined;
  documentId: string | undefined;
  embedded: string[];
}

/** `.id` names a sibling of `relative`, and `.Type.id` its child, or else its sibling. */
function absolute(uuid: string, relative: ClientDocument): string {
  const [first = "", second] = uuid.slice(1).split(".");
  if (second === undefined) return relative.uuid.replace(/[^.]+$/, first);
  return `${(first === relative.documentName ? (relative.parent ?? relative) : relative).uuid}${uuid}`;
}

export function parseUuid(given: unknown, { relative }: UuidOptions = {}): ResolvedUuid | null {
  if (typeof given !== "string" || !given) return null;
  const uuid = relative && given.startsWith(".") ? absolute(given, relative) : given;
  const parts = uuid.split(".");
  const packId = parts[0] === "Compendium" ? parts.splice(0, 3).slice(1).join(".") : undefined;
  const [rootType, documentId, ...embedded] = parts;
  return {
    uuid,
    collection: packId === undefined ? game.collections.get(rootType) : game.packs.get(packId),
    type: parts.at(-2),
    id: parts.at(-1),
    primaryType: embedded.length > 0 ? rootType : undefined,
    primaryId: embedded.length > 0 ? documentId : undefined,
    documentId,
    embedded,
  };
}

function descend(document: ClientDocument | null | undefined, [type, id, ...rest]: string[]): ClientDocument | null {
  if (!document || type === undefined) return document ?? null;
  return descend(document._child(type, id ?? ""), rest);
}

export async function fromUuid(uuid: unknown, options: UuidOptions = {}): Promise<ClientDocument | null> {
  const { collection, documentId = "", embedded = [], type } = parseUuid(uuid, options) ?? {};
  if (collection instanceof CompendiumCollection && type === "Folder")
    return collection.folders.get(documentId) ?? null;
  const root =
    collection instanceof CompendiumCollection ? await collection.getDocument(documentId) : collection?.get(documentId);
  return descend(root, embedded);
}

/** For a compendium it gives the bare index entry, as Foundry does whenever its cache has expired. */
export function fromUuidSync(uuid: unknown, options: UuidOptions = {}): ClientDocument | Data | null {
  const { collection, documentId, embedded = [] } = parseUuid(uuid, options) ?? {};
  if (!(collection instanceof CompendiumCollection)) return descend(collection?.get(documentId), embedded);
  const entry = collection.index.get(documentId);
  if (embedded.length === 0) return entry ? { ...entry, pack: collection.collection } : null;
  if (options.strict === false) return null;
  throw new Error(`fromUuidSync cannot fetch ${String(uuid)}, which is embedded in a compendium document.`);
}
