import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { parse } from "yaml";
import { z } from "zod";
import { BASE_LANGUAGE } from "../../src/common/rules/languages.ts";
import * as schemas from "./schemas.ts";
import { text, typeset } from "./text.ts";

/** The slug of the adventure that has a pack to itself. */
export const STARTER = "starter";

/** One source file's entries share a compendium folder, if the file names one. */
export interface Folder {
  slug: string;
  name: string;
}

/** Where an entry came from, for messages. */
export interface Origin {
  file: string;
  slug: string;
}

export type Entry<T> = T & Origin & { folder?: Folder };

export interface Page extends Origin {
  name: string;
  markdown: string;
}

/** What an adventure's pages can link to, and nothing outside it can. */
interface Contents {
  cast: Entry<{ name: string }>[];
  chapters: Page[];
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

/** A file's entries, with whatever texts its translation, `<name>.<language>.yaml`, gives. */
function readEntries<T extends object>(file: string, schema: z.ZodType<T>, language: string): Entry<T>[] {
  const source = readYaml(file, z.strictObject({ folder: text.optional(), entries: z.record(schemas.slug, schema) }));
  const translated = file.replace(/yaml$/, `${language}.yaml`);
  if (existsSync(translated)) translate(source, readYaml(translated, schemas.translation), translated);
  const folder = source.folder ? { slug: basename(file, ".yaml"), name: source.folder } : undefined;
  return Object.entries(source.entries).map(([slug, entry]) => ({ ...entry, slug, file, folder }));
}

function translate(source: object, texts: object, file: string, path: string[] = []): void {
  for (const [key, value] of Object.entries(texts)) {
    const original: unknown = Reflect.get(source, key);
    if (!original) fail({ file, slug: [...path.slice(1), key].join(".") }, "the original has nothing of this name");
    if (typeof value === "string") Reflect.set(source, key, value);
    else translate(original, value, file, [...path, key]);
  }
}

function readFolder<T extends object>(folder: string, schema: z.ZodType<T>, language: string): Entry<T>[] {
  const files = readdirSync(folder).filter((file) => /^[^.]+\.yaml$/.test(file));
  const entries = files.toSorted().flatMap((file) => readEntries(join(folder, file), schema, language));
  for (const entry of entries) {
    const first = entries.find(({ slug }) => slug === entry.slug);
    if (first !== entry) fail(entry, `this slug is already used in ${first?.file}`);
  }
  return entries;
}

function readPage(folder: string, slug: string, language: string): Page {
  const fileIn = (code: string): string => join(folder, `${slug}.${code}.md`);
  const file = fileIn(existsSync(fileIn(language)) ? language : BASE_LANGUAGE);
  const [, name, markdown] = /^# (.+)\r?\n([^]+)/.exec(typeset(readFileSync(file, "utf8"))) ?? [];
  return name && markdown ? { file, slug, name, markdown } : fail({ file, slug }, 'a page starts with "# Its title"');
}

/** An adventure is a folder, named after its slug, with its cast, pages and map, and what only they use. */
function readAdventure(folder: string, language: string) {
  const ifAny = <T extends object>(name: string, schema: z.ZodType<T>): Entry<T>[] =>
    existsSync(join(folder, name)) ? readEntries(join(folder, name), schema, language) : [];
  const [file, slug] = [join(folder, "adventure.yaml"), basename(folder)];
  const [adventure, another] = readEntries(file, schemas.adventure, language);
  if (adventure?.slug !== slug || another) fail({ file, slug }, "the one entry must have the name of its folder");
  return {
    ...adventure,
    cast: ifAny("cast.yaml", schemas.opponent),
    fudge: ifAny("fudge.yaml", schemas.fudge),
    vehicles: ifAny("vehicles.yaml", schemas.vehicle),
    gear: ifAny("gear.yaml", schemas.gear),
    abilities: ifAny("abilities.yaml", schemas.ability),
    chapters: adventure.pages.map((page) => readPage(folder, page, language)),
    map: join(folder, "map.svg"),
  };
}

/** Reads and checks every source, in one language. The return type is left to the schemas, which are its one definition. */
export function loadContent(root: string, language: string) {
  const at = (path: string): string => join(root, path);
  const journals = readEntries(at("rules/journal.yaml"), schemas.journal, language);
  const adventures = readdirSync(at("adventures"), { withFileTypes: true })
    .flatMap((entry) => (entry.isDirectory() ? entry.name : []))
    .toSorted()
    .map((slug) => readAdventure(at(`adventures/${slug}`), language));
  const outsideAdventures: Contents = { cast: [], chapters: [] };
  return {
    skills: readFolder(at("skills"), schemas.skill, language),
    gear: readFolder(at("gear"), schemas.gear, language),
    abilities: readFolder(at("abilities"), schemas.ability, language),
    characters: readFolder(at("characters"), schemas.character, language),
    opponents: readFolder(at("opponents"), schemas.opponent, language),
    vehicles: readFolder(at("vehicles"), schemas.vehicle, language),
    criticals: readFolder(at("criticals"), schemas.critical, language),
    decks: readEntries(at("decks.yaml"), schemas.table, language),
    journals,
    rules: journals.flatMap(({ pages }) => pages.map((slug) => readPage(at("rules"), slug, language))),
    adventures,
    ...outsideAdventures,
  };
}
