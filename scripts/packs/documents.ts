import { createHash } from "node:crypto";
import { COLORS, type Tint } from "./art.ts";
import { type Content, type Folder, STARTER } from "./content.ts";

export const SYSTEM_ID = "flex-edge";

/** Each pack exists once per language, as `<name>-<language>`. */
export const PACK_TYPES = {
  characters: "Actor",
  opponents: "Actor",
  vehicles: "Actor",
  skills: "Item",
  gear: "Item",
  abilities: "Item",
  criticals: "Item",
  decks: "RollTable",
  rules: "JournalEntry",
  adventure: "Adventure",
  "more-adventures": "Adventure",
} as const;
export type PackName = keyof typeof PACK_TYPES;

/** The language being built, and all the sources in it. */
export interface Edition {
  content: Content;
  language: string;
  /** The slug of the adventure being built, whose cast and chapters `content` then holds. */
  adventure?: string;
}

/** A document's source data, in the shape that V13 stores. */
export interface Doc {
  _id: string;
  name: string;
  [field: string]: unknown;
}

export interface Pack {
  documents: Doc[];
  folders: Doc[];
}

/** The same in every language and every release, since worlds link to it. */
export function idOf(...path: string[]): string {
  const digest = createHash("sha256").update(path.join("/")).digest("base64");
  return digest.replace(/[^A-Za-z0-9]/g, "").slice(0, 16);
}

/** An id that is the adventure's own, so that two may use one slug. The starter's released ids do not name it. */
export function idIn({ adventure = STARTER }: Edition, ...path: string[]): string {
  return adventure === STARTER ? idOf(...path) : idOf("adventures", adventure, ...path);
}

export function uuidOf(pack: PackName, slug: string, language: string): string {
  return `Compendium.${SYSTEM_ID}.${pack}-${language}.${PACK_TYPES[pack]}.${idOf(pack, slug)}`;
}

/** Rising values with Foundry's own spacing, so that a drag finds room between two. */
export function inOrder(documents: Doc[]): Doc[] {
  return documents.map((document, index) => ({ ...document, sort: (index + 1) * 100_000 }));
}

export function folderDocument(_id: string, name: string, type: string, color: string): Doc {
  return { _id, name, type, color, folder: null, sorting: "a" };
}

/** A pack of one document per entry, in the folders that the entries' files name. */
export function packOf<T extends { slug: string; folder?: Folder }>(
  pack: PackName,
  entries: readonly T[],
  edition: Edition,
  toDocument: (entry: T, id: string, edition: Edition) => Doc,
  folderTint: (entry: T) => Tint = () => "journal",
): Pack {
  const folders = new Map<string, Doc>();
  const documents = entries.map((entry) => {
    const document = toDocument(entry, idOf(pack, entry.slug), edition);
    if (!entry.folder) return { ...document, folder: null };
    const folder = idOf(pack, "folders", entry.folder.slug);
    const name = entry.folder.name;
    folders.set(folder, folderDocument(folder, name, PACK_TYPES[pack], COLORS[folderTint(entry)]));
    return { ...document, folder };
  });
  return { documents: inOrder(documents), folders: inOrder([...folders.values()]) };
}
