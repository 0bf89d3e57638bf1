// Every listed language has every string that the system names, and its commands read their own labels.
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { range } from "../src/common/rules/numbers.ts";
import { BASE_LANGUAGE, closestLanguage, LANGUAGES, WORDS } from "../src/common/rules/languages.ts";
import { ASKED_COUNTS, readCriticalWords } from "../src/critical-cards/rules/command-words.ts";
import { SITUATIONS } from "../src/flex-edge/rules/pool.ts";
import { readFudgeWords } from "../src/roll-for-fudge/rules/command-words.ts";
import { LADDER, LADDER_LEVELS } from "../src/roll-for-fudge/rules/ladder.ts";
import { readTestWords } from "../src/tools/calls/rules/words.ts";
import manifest from "../system.json" with { type: "json" };
import { COMPUTED_KEYS } from "./computed-keys.ts";

const flatten = (tree, path = ""): [string, string][] =>
  Object.entries(tree).flatMap(([key, value]) =>
    typeof value === "object" ? flatten(value, `${path}${key}.`) : [[path + key, value]],
  );
const unique = (list) => [...new Set<string>(list)].sort();
const stringsOf = (code: string) => Object.fromEntries(flatten(JSON.parse(readFileSync(`lang/${code}.json`, "utf8"))));

const english = stringsOf(BASE_LANGUAGE);
const plurals = Object.keys(english).flatMap((key) => /^(.*)\.one$/.exec(key)?.[1] ?? []);
/** A key without its plural form. */
const stem = (key) => (plurals.includes(key.replace(/\.\w+$/, "")) ? key.replace(/\.\w+$/, "") : key);

describe("the system", () => {
  const code = ["src", "templates"]
    .flatMap((folder) => readdirSync(folder, { recursive: true, encoding: "utf8" }).map((name) => `${folder}/${name}`))
    .filter((path) => /(?<!\.test)\.(ts|hbs)$/.test(path))
    .map((path) => readFileSync(path, "utf8"))
    .join("\n")
    .replace(/\(concat (["'])(FLEXEDGE[\w.]*)\1 (?:[\w.@/]+|\([^()]*\))(?: ["']([\w.]*)["'])?/g, "$2{{}}$3");
  // A key is named whole, or with a part filled in: `A.${b}.c`, "A.{{b}}" or (concat "A." b ".c").
  const named = unique(
    Array.from(code.matchAll(/FLEXEDGE\.((?:[\w.-]|\$\{[^}]*\}|\{\{[^}]*\}\})+)/g), ([, name]) =>
      name.replace(/\$\{[^}]*\}|\{\{[^}]*\}\}/g, "*").replace(/\*(\.\*)+|(?<=\.)$/, "*"),
    ),
  );

  it("lists the members of each computed key in tests/computed-keys.ts", () => {
    expect(unique(Object.keys(COMPUTED_KEYS))).toEqual(named.filter((name) => name.includes("*")));
  });

  it("names exactly the strings that English holds", () => {
    const keys = named.flatMap((name) => COMPUTED_KEYS[name]?.map((member) => name.replace("*", member)) ?? name);
    const types = Object.entries(manifest.documentTypes).flatMap(([document, subtypes]) =>
      Object.keys(subtypes).map((type) => `TYPES.${document}.${type}`),
    );
    const wanted = [...keys.map((key) => stem(`FLEXEDGE.${key}`)), ...types];
    expect(unique(Object.keys(english).map(stem))).toEqual(unique(wanted));
  });

  it("has the same languages in its list, its manifest and lang/", () => {
    const listed = LANGUAGES.map((lang) => ({ lang, name: WORDS[lang].name, path: `lang/${lang}.json` }));
    expect(new Set(manifest.languages)).toEqual(new Set(listed));
    expect(readdirSync("lang").sort()).toEqual(unique([...LANGUAGES.map((lang) => `${lang}.json`), "words"]));
    expect(readdirSync("lang/words").sort()).toEqual(unique(LANGUAGES.map((lang) => `${lang}.json`)));
  });

  it.each([
    ["pt-BR", "pt-BR"],
    ["pt", "pt-PT"],
    ["fr-CA", "fr"],
    ["de", "en"],
    ["fry", "en"],
  ])("gives a reader of %s the packs in %s", (reader, packs) => {
    expect(closestLanguage(reader, ["en", "fr", "pt-PT", "pt-BR"])).toBe(packs);
  });
});

describe.each(LANGUAGES)("the language %s", (language) => {
  const strings = stringsOf(language);
  const say = (key, words = {}) =>
    strings[`FLEXEDGE.${key}`].replace(/\{(\w+)\}/g, (_, name) => words[name]).replace(/\s/g, " ");

  it("holds the same keys as English, with each plural form that its counts call for", () => {
    const rules = new Intl.PluralRules(language);
    const forms = unique(["other", ...range(0, 200).map((count) => rules.select(count))]);
    const keys = unique(Object.keys(english).map(stem));
    const wanted = keys.flatMap((key) => (plurals.includes(key) ? forms.map((form) => `${key}.${form}`) : key));
    expect(unique(Object.keys(strings))).toEqual(unique(wanted));
  });

  it("fills the same placeholders as English, and leaves nothing blank", () => {
    const placeholders = (text) => unique(text.match(/\{\w+\}/g) ?? []).join();
    const differs = ([key, text]) => placeholders(text) !== placeholders(english[key] ?? english[`${stem(key)}.other`]);
    expect(Object.entries(strings).filter((entry) => !entry[1].trim() || differs(entry))).toEqual([]);
  });

  it("has no blank among its words, which would match anything", () => {
    expect(flatten(WORDS[language]).filter(([, words]) => /^\s*$|^\||\|\||\|$/.test(words))).toEqual([]);
  });

  it.each(SITUATIONS)("reads the label of a /test link at %s", (situation) => {
    const label = (name) => say(`Command.test.label.${situation}`, { name });
    expect(readTestWords(label("Sleight of Hand"))).toEqual({ skill: "Sleight of Hand", situation });
    expect(readTestWords(label(say("Roll.test")))).toEqual({ skill: "", situation });
  });

  it.each([1, 2])("reads the stakes in the label of a /test link, with %i damage", (count) => {
    const test = say("Command.test.label.advantage", { name: "Agility" });
    const form = new Intl.PluralRules(language).select(count);
    const label = (harm) =>
      [test, say("Call.stakes.needs", { count: 3 }), say(`${harm}.${form}`, { count })].join(", ");
    const asked = { skill: "Agility", situation: "advantage", needs: 3, damage: count };
    expect(readTestWords(label("Call.stakes.damage"))).toEqual(asked);
    expect(readTestWords(label("Call.stakes.direct"))).toEqual({ ...asked, direct: true });
  });

  it("reads the labels of /fudge links", () => {
    const attempt = say("Fudge.Attempt.label", { roll: say("Ladder.great"), prompt: "Say: “hello”" });
    expect(readFudgeWords(attempt)).toMatchObject({ level: 2, prompt: "Say: “hello”" });
    expect(readFudgeWords(`${say("Ladder.good")} « Climb »`)).toMatchObject({ level: 1, prompt: "Climb" });
    const names = LADDER.map((rung) => say(`Ladder.${rung}`));
    expect(names.map((name) => readFudgeWords(name).level)).toEqual(LADDER_LEVELS);
    expect(names.map((level) => readFudgeWords(say("Command.fudge.against", { level })).level)).toEqual(LADDER_LEVELS);
    expect(readFudgeWords(say("Command.fudge.roll")).name).toBe("");
  });

  it("reads the labels of /critical links", () => {
    const card = say("Command.critical.label");
    const parts = ASKED_COUNTS.map((name, place) => `${say(`Critical.count.${name}`)} ${["+1", "+2", "−3"][place]}`);
    expect(readCriticalWords(card)).toEqual({ given: {} });
    expect(readCriticalWords([card, ...parts].join(", "))).toEqual({ given: { disruptor: 1, vicious: 2, other: -3 } });
  });
});
