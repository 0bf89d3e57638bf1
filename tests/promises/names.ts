// Gathers the public names of the built system.
import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { loadPackage } from "../../preview/server/packages.ts";
import { WORDS } from "../../src/common/rules/languages.ts";
import type { Seat } from "../support/table.ts";
import { column, listedFields } from "./page.ts";

export type Names = Record<string, string[]>;

const ROOT = new URL("../../", import.meta.url);
export const NAMES_FILE = new URL("public-names.json", import.meta.url);

export function promisedNames(): Names {
  return JSON.parse(readFileSync(NAMES_FILE, "utf8"));
}

function matchesIn(folder: string, pattern: RegExp): string[] {
  const base = new URL(folder, ROOT);
  const files = readdirSync(base, { recursive: true, encoding: "utf8" }).filter((file) => /(?<!test)\.ts$/.test(file));
  return files.flatMap((file) => [...readFileSync(new URL(file, base), "utf8").matchAll(pattern)].map(([, it]) => it));
}

/** Runs in the page. Commands and fields cannot be listed there, so each candidate is tried. */
async function registered({ commands, fields }): Promise<Names> {
  const ours = (keys) => [...keys].filter((key) => key.startsWith("flex-edge."));
  const typesOf = (name) => game.documentTypes[name].filter((type) => CONFIG[name].dataModels[type]);
  const perType = (names, list) => names.flatMap((name) => typesOf(name).flatMap((type) => list(name, type)));
  const { TextEditor } = foundry.applications.ux;
  const links = await Promise.all(commands.map((name) => TextEditor.implementation.enrichHTML(`[[${name}]]`)));

  function hasField(field) {
    const [name, type, ...path] = field.split(".");
    if (!typesOf(name).includes(type)) return false;
    const step = (parent, key) =>
      key.endsWith("[]") ? parent?.fields[key.slice(0, -2)]?.element : parent?.fields[key];
    if (path.reduce(step, CONFIG[name].dataModels[type].schema)) return true;
    // A derived list of rows shows its fields only if the card has a row.
    const data = { type, ...(name !== "ChatMessage" && { name: type }) };
    if (CONFIG[name].dataModels[type].schema.fields.hits) data.system = { hits: [{ target: "" }] };
    const { system } = new CONFIG[name].documentClass(data);
    const into = (parent, key) => (key.endsWith("[]") ? parent?.[key.slice(0, -2)]?.[0] : parent?.[key]);
    return path.at(-1) in (path.slice(0, -1).reduce(into, system) ?? {});
  }

  const { steps, ...config } = CONFIG.FLEX_EDGE;
  // These hold work under way, and are the system's own.
  const settings = ours(game.settings.settings.keys()).filter(
    (key) => !/\.(deletedStacks|endedFights|evening|giftsUnderWay)$/.test(key),
  );
  return {
    api: Object.keys(game.system.api),
    "api.rules": Object.keys(game.system.api.rules),
    commands: commands.filter((_, place) => links[place].includes("data-command")),
    config: [...Object.keys(config), ...Object.keys(steps).map((step) => `steps.${step}`)],
    settings,
    choices: settings.flatMap((key) =>
      Object.keys(game.settings.settings.get(key).choices ?? {}).map((choice) => `${key}=${choice}`),
    ),
    types: perType(["Actor", "Item", "ChatMessage"], (name, type) => `${name}.${type}`),
    fields: fields.filter(hasField),
    rolls: CONFIG.Dice.rolls.filter((each) => each !== Roll).map(({ name }) => name),
    sheets: perType(["Actor", "Item"], (name, type) =>
      ours(Object.keys(CONFIG[name].sheetClasses[type] ?? {})).map((id) => `${name}.${type} ${id}`),
    ),
  };
}

/** What a link can lead to inside a pack's document. An actor's items and a deck's results may change. */
const LINKABLE = {
  pages: "JournalEntryPage",
  actors: "Actor",
  journal: "JournalEntry",
  scenes: "Scene",
  tables: "RollTable",
};

function* withContents(type: string, data, path: string = data._id) {
  yield { type, path, flags: data.flags?.["flex-edge"] ?? {}, slug: data.system?.slug };
  for (const [key, inner] of Object.entries(LINKABLE))
    for (const child of data[key] ?? []) yield* withContents(inner, child, `${path}.${inner}.${child._id}`);
}

async function packed(): Promise<Names> {
  const { packs } = await loadPackage("system", fileURLToPath(new URL("dist", ROOT)));
  const names = { packs: packs.map(({ metadata }) => metadata.name), flags: [] };
  for (const { metadata, documents } of packs) {
    const all = documents.flatMap((data) => [...withContents(metadata.type, data)]);
    names.flags.push(...all.flatMap(({ type, flags }) => Object.keys(flags).map((flag) => `${type}.${flag}`)));
    // With its slug, so that an id cannot pass to something else.
    names[`ids in ${metadata.name}`] = all.map(({ path, flags, slug }) =>
      `${path} ${slug ?? flags.slug ?? flags.deck ?? flags.page ?? ""}`.trim(),
    );
  }
  return names;
}

export async function currentNames(gm: Seat): Promise<Names> {
  // Each command's English name, and the other names that the API page promises.
  const english = Object.values(WORDS.en.commands.names).map((all) => all.split("|")[0]);
  const commands = [...english, ...column("Chat commands").map((name) => name.slice(1))];
  const declarations = readFileSync(new URL("dist/types/rules.d.ts", ROOT), "utf8");
  const exported = [...declarations.matchAll(/{([^}]+)} from/g)].flatMap(([, list]) => list.match(/\w+(?=\s*(,|$))/g));
  const names = {
    rules: Object.keys(await import(new URL("dist/rules.mjs", ROOT).href)),
    "rules types": exported.filter((name) => /^[A-Z]/.test(name)),
    // These are the hooks that are declared. api.spec.ts hears each of them.
    hooks: matchesIn("src/", /"(flex-edge\.\w+)": \(/g),
    ...(await gm.run(registered, { commands: commands.map((name) => `/${name}`), fields: listedFields() })),
    ...(await packed()),
  };
  return Object.fromEntries(Object.entries(names).map(([kind, list]) => [kind, [...new Set<string>(list)].sort()]));
}

/** The names in the first that the second lacks, each as `kind: name`. */
export function namesBeyond(names: Names, others: Names): string[] {
  return Object.entries(names).flatMap(([kind, list]) =>
    list.filter((name) => !others[kind]?.includes(name)).map((name) => `${kind}: ${name}`),
  );
}
