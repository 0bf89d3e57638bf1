import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { parse } from "yaml";
import { z } from "zod";
import * as schemas from "./schemas.ts";
import { type Language, type Text, text, typeset } from "./text.ts";

/** One source file's entries share a compendium folder, if the file names one. */
export interface Folder {
  slug: string;
  name: Text;
}

/** Where an entry came from, for messages. */
export interface Origin {
  file: string;
  slug: string;
}

export type Entry<T> = T & Origin & { folder?: Folder };

export interface PageSource extends Origin {
  markdown: string;
}

export interface Page {
  slug: string;
  name: Text;
  sources: Record<Language, PageSource>;
}

export type Content = ReturnType<typeof loadContent>;
export type Kind = keyof Content;
export type EntryOf<K extends Kind> = Content[K][number];

export function fail({ file, slug }: Origin, problem: string): never {
  throw new Error(`${file}: ${slug}: ${problem}`);
}

/** The entry that another one names. */
export function find<K extends Kind>(content: Content, kind: K, slug: string, from: Origin): EntryOf<K> {
  const entries: EntryOf<K>[] = content[kind];
  return entries.find((entry) => entry.slug === slug) ?? fail(from, `there is no "${slug}" among the ${kind}`);
}

function readYaml<T>(file: string, schema: z.ZodType<T>): T {
  let source: unknown;
  try {
    source = parse(readFileSync(file, "utf8"));
  } catch (cause) {
    throw new Error(`${file}: ${(cause as Error).message}`, { cause });
  }
  const result = schema.safeParse(source);
  if (result.success) return result.data;
  const problems = result.error.issues.map((issue) => {
    const path = issue.path.filter((key, index) => index > 0 || key !== "entries").join(".");
    const { message } = (issue.code === "invalid_key" && issue.issues[0]) || issue;
    return [file, path, message].filter(Boolean).join(": ");
  });
  throw new Error(problems.join("\n"));
}

function readEntries<T extends object>(file: string, schema: z.ZodType<T>): Entry<T>[] {
  const source = readYaml(file, z.strictObject({ folder: text.optional(), entries: z.record(schemas.slug, schema) }));
  const folder = source.folder && { slug: basename(file, ".yaml"), name: source.folder };
  return Object.entries(source.entries).map(([slug, entry]) => ({ ...entry, slug, file, folder }));
}

function readFolder<T extends object>(folder: string, schema: z.ZodType<T>): Entry<T>[] {
  const files = readdirSync(folder).filter((file) => file.endsWith(".yaml"));
  const entries = files.toSorted().flatMap((file) => readEntries(join(folder, file), schema));
  for (const entry of entries) {
    const first = entries.find(({ slug }) => slug === entry.slug);
    if (first !== entry) fail(entry, `this slug is already used in ${first?.file}`);
  }
  return entries;
}

function readPage(folder: string, slug: string): Page {
  function read(language: Language): PageSource & { name: string } {
    const file = join(folder, `${slug}.${language}.md`);
    const [, name, markdown] = /^# (.+)\r?\n([^]+)/.exec(typeset(readFileSync(file, "utf8"), language)) ?? [];
    return name && markdown ? { file, slug, name, markdown } : fail({ file, slug }, 'a page starts with "# Its title"');
  }
  const [en, fr] = [read("en"), read("fr")];
  return { slug, name: { en: en.name, fr: fr.name }, sources: { en, fr } };
}

/** Reads and checks every source. The return type is left to the schemas, which are its one definition. */
export function loadContent(root: string) {
  const at = (path: string): string => join(root, path);
  const journals = readEntries(at("rules/journal.yaml"), schemas.journal);
  const adventures = readEntries(at("adventure/adventure.yaml"), schemas.adventure);
  return {
    skills: readFolder(at("skills"), schemas.skill),
    gear: readFolder(at("gear"), schemas.gear),
    characters: readFolder(at("characters"), schemas.character),
    opponents: readFolder(at("opponents"), schemas.opponent),
    vehicles: readFolder(at("vehicles"), schemas.vehicle),
    criticals: readFolder(at("criticals"), schemas.critical),
    decks: readEntries(at("decks.yaml"), schemas.table),
    journals,
    rules: journals.flatMap(({ pages }) => pages.map((slug) => readPage(at("rules"), slug))),
    adventures,
    cast: readEntries(at("adventure/cast.yaml"), schemas.opponent),
    chapters: adventures.flatMap(({ pages }) => pages.map((slug) => readPage(at("adventure"), slug))),
  };
}
