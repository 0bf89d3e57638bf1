// Reads the built packs back, as Foundry will: run `npm run build` first.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { commandWords, PACK_LANGUAGES, WORDS } from "../../src/common/rules/languages.ts";
import { fold } from "../../src/common/rules/text.ts";
import { takeRecipient } from "../../src/common/rules/words.ts";
import { readCriticalWords } from "../../src/critical-cards/rules/command-words.ts";
import { readCondition, readHarmWords } from "../../src/flex-edge/rules/command-words.ts";
import { MAX_HEALTH } from "../../src/flex-edge/rules/limits.ts";
import { readFudgeWords } from "../../src/roll-for-fudge/rules/command-words.ts";
import { MAX_NEEDS, readTestWords } from "../../src/tools/calls/rules/words.ts";
import { artInCode } from "./art.ts";
import { PACK_TYPES } from "./documents.ts";
import { readPack } from "./read.ts";
import manifest from "../../system.json" with { type: "json" };

const packs = Object.fromEntries(
  await Promise.all(manifest.packs.map(async ({ name }) => [name, await readPack(name)])),
);
const EMBEDDED = { items: "Item", results: "TableResult", pages: "JournalEntryPage" };
const INLINE = { actors: "Actor", journal: "JournalEntry", scenes: "Scene", folders: "Folder" };

/** A document and all that it holds, each with its UUID. An Adventure's contents have their world UUIDs. */
function walk(document, uuid) {
  const children = (fields, prefix) =>
    Object.entries<string>(fields).flatMap(([field, type]) =>
      (document[field] ?? []).flatMap((child) => walk(child, `${prefix}${type}.${child._id}`)),
    );
  return [{ uuid, document }, ...children(EMBEDDED, `${uuid}.`), ...children(INLINE, "")];
}

function everythingIn(name, language) {
  const { documents, folders } = packs[`${name}-${language}`];
  const prefix = `Compendium.flex-edge.${name}-${language}`;
  return [
    ...documents.flatMap((document) => walk(document, `${prefix}.${PACK_TYPES[name]}.${document._id}`)),
    ...folders.flatMap((folder) => walk(folder, `${prefix}.Folder.${folder._id}`)),
  ];
}

function matches(value, pattern) {
  return Array.from(JSON.stringify(value).matchAll(pattern), ([, match]) => match);
}

const isUpTo = (max, amount) => Number.isInteger(amount) && amount >= 1 && amount <= max;
const isHarm = ({ amount, unknown }) => !unknown && isUpTo(MAX_HEALTH, amount);

/** For each command, whether it understands all of these words. */
const READS = {
  test(words) {
    const { unknown, needs = 1, damage, direct } = readTestWords(words);
    return !unknown && isUpTo(MAX_NEEDS, needs) && (damage === undefined ? !direct : isUpTo(MAX_HEALTH, damage));
  },
  damage: (words) => isHarm(readHarmWords(words, "damage")),
  heal: (words) => isHarm(readHarmWords(words, "heal")),
  condition: readCondition,
  fudge: (words) => !words || readFudgeWords(words).level !== undefined,
  critical: (words) => !readCriticalWords(words).unknown,
};

test("the manifest declares exactly the packs that are built", () => {
  const built = PACK_LANGUAGES.flatMap((language) =>
    Object.entries(PACK_TYPES).map(([name, type]) => [`${name}-${language}`, type, `packs/${name}-${language}`]),
  );
  expect(manifest.packs.map(({ name, type, path }) => [name, type, path])).toEqual(built);
});

test.each(Object.keys(PACK_TYPES))("%s has the same ids and numbers in every language", (name) => {
  const [en, ...others] = PACK_LANGUAGES.map((language) =>
    everythingIn(name, language).map(({ document }) => [
      document._id,
      JSON.stringify(document, (_, value) => (typeof value === "string" ? undefined : value)),
    ]),
  );
  expect(en.length).toBeGreaterThan(0);
  for (const other of others) expect(other).toEqual(en);
});

test("an id never changes, since worlds link to it", () => {
  expect(packs["characters-fr"].documents.find(({ system }) => system.slug === "elaran")._id).toBe("67xRdf7XcCt68ERp");
});

test("every picture that the code names is built", async () => {
  for (const art of await artInCode("src")) expect(readFileSync(`dist/art/${art}.svg`, "utf8")).toContain("<path");
});

describe.each(PACK_LANGUAGES)("in %s", (language) => {
  const all = Object.keys(PACK_TYPES).flatMap((name) => everythingIn(name, language));
  const documents = all.map(({ document }) => document);
  const skills = packs[`skills-${language}`].documents;

  test("every document has an id of its own, a name and the oldest core's stamp", () => {
    expect(new Set(all.map(({ uuid }) => uuid)).size).toBe(all.length);
    for (const { _id, name, _stats } of documents) {
      expect(_id).toMatch(/^[A-Za-z0-9]{16}$/);
      expect(name).toMatch(/\S/);
      expect(_stats.coreVersion).toBe("13.351");
    }
  });

  test.each(Object.keys(PACK_TYPES))("%s uses its own folders, and no name twice", (name) => {
    const { documents, folders } = packs[`${name}-${language}`];
    expect(new Set(documents.map(({ folder }) => folder).filter(Boolean))).toEqual(new Set(folders.map((f) => f._id)));
    for (const folder of folders) expect(folder.type).toBe(PACK_TYPES[name]);
    expect(new Set(documents.map(({ name }) => fold(name))).size).toBe(documents.length);
  });

  test("every content link and table result leads to a document of this language", () => {
    const links = [...matches(documents, /@UUID\[(.*?)\]/g), ...matches(documents, /"documentUuid":"(.*?)"/g)];
    const uuids = new Set(all.map(({ uuid }) => uuid));
    expect(links.length).toBeGreaterThan(100);
    expect(links.filter((link) => !uuids.has(link))).toEqual([]);
  });

  test("the rules, which need no import, link to no world document and no hidden pack", () => {
    const links = matches(packs[`rules-${language}`], /@UUID\[(.*?)\]/g);
    expect(
      links.filter((link) => !/^Compendium\.flex-edge\.(?!opponents|abilities|adventure|more-adventures)/.test(link)),
    ).toEqual([]);
  });

  test("every skill link names a skill of the pack, and the carrier's own if it has that skill", () => {
    const carriers = [{ items: packs[`gear-${language}`].documents }, ...documents.filter(({ items }) => items)];
    for (const { items } of carriers) {
      for (const link of items.flatMap(({ system }) => system.links ?? [])) {
        const isIt = ({ type, system }) => type === "skill" && system.slug === link.slug;
        expect(link).toEqual({ id: items.find(isIt)?._id ?? "", slug: link.slug, name: skills.find(isIt).name });
      }
    }
  });

  test("every test link names a skill of the pack, in this language", () => {
    const named = matches(documents, /\[\[\/test(.*?)\]\]/g).map((words) => readTestWords(words.trim()).skill);
    expect(named.length).toBeGreaterThan(5);
    expect(named.filter((skill) => skill && !skills.some(({ name }) => name === skill))).toEqual([]);
  });

  test("every command link is one that the system reads whole", () => {
    const lines = matches(documents, /\[\[\/(.*?)\]\]/g);
    const commandOf = (line) =>
      Object.keys(READS).find((name) => commandWords(({ names }) => names[name]).includes(fold(line.split(" ")[0])));
    const isRead = (line) => READS[commandOf(line)]?.(takeRecipient(line).line.replace(/^\S+ ?/, ""));
    expect(lines.filter((line) => !isRead(line))).toEqual([]);
    expect(new Set(lines.map(commandOf))).toEqual(new Set(Object.keys(WORDS.en.commands.names)));
  });

  test("every actor, item and table has a picture that is built, with a size for the canvas", () => {
    const pictured = documents.filter(({ system, results, documentUuid }) => system || results || documentUuid);
    const paths = pictured.flatMap(({ img, prototypeToken }) => [img, prototypeToken?.texture.src ?? img]);
    for (const path of new Set(paths)) {
      const svg = readFileSync(path.replace("systems/flex-edge/", "dist/"), "utf8");
      expect(svg).toMatch(/^<svg [^>]*width="512" height="512"[^]*<path /);
    }
  });

  test("no Markdown or placeholder is left in any text", () => {
    expect(matches(documents, /(\*\*|\{\{\w|\]\(|\| |undefined|&#39;)/g)).toEqual([]);
  });
});

test("French text has its no-break spaces and curled apostrophes", () => {
  const french = Object.keys(PACK_TYPES).map((name) => packs[`${name}-fr`]);
  expect(matches(french, /(.{0,20}(?: [:;?!»]|« |'))/g)).toEqual([]);
});
