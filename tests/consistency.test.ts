// The manifest, the source, the templates, the styles, the built files and both languages must agree.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import Handlebars from "handlebars";
import { describe, expect, it } from "vitest";

const read = (path) => readFileSync(path, "utf8");
const filesIn = (folder, ending) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((name) => `${folder}/${name.replaceAll("\\", "/")}`)
    .filter((path) => path.endsWith(ending) && !path.endsWith(".test.ts"));
const matches = (text, pattern): string[] => [...new Set([...text.matchAll(pattern)].map((match) => match[1]))];
const flatten = (tree, path = ""): [string, string][] =>
  Object.entries(tree).flatMap(([key, value]) =>
    typeof value === "string" ? [[path + key, value]] : flatten(value, `${path}${key}.`),
  );

const manifest = JSON.parse(read("system.json"));
const templates = filesIn("templates", ".hbs");
const source = filesIn("src", ".ts").map(read).join("\n");
const markup = templates.map(read).join("\n");
const types = Object.entries(manifest.documentTypes).flatMap(([document, subtypes]) =>
  Object.keys(subtypes).map((type) => `${document}.${type}`),
);

describe("the languages", () => {
  const [en, fr] = ["en", "fr"].map((code) =>
    manifest.languages
      .filter(({ lang }) => lang === code)
      .flatMap(({ path }) => flatten(JSON.parse(read(`dist/${path}`)))),
  );
  const keys = en.map(([key]) => key);

  // A key is named whole, or with a part filled in: `A.${b}.c`, "A.{{b}}" or (concat "A." b).
  const named = matches(`${source}\n${markup}`, /(FLEXEDGE\.(?:[\w.-]|\$\{[^}]*\}|\{\{[^}]*\}\})+)/g).map((name) => {
    const pattern = name
      .replace(/\$\{[^}]*\}|\{\{[^}]*\}\}/g, "*")
      .replace(/\.\*?$/, ".**")
      .replaceAll(".", "\\.")
      .replaceAll("**", ".+")
      .replaceAll("*", "[^.]+");
    return { name, pattern: new RegExp(`^${pattern}(\\.one|\\.other)?$`) };
  });

  it("hold the same keys, each once", () => {
    expect(fr.map(([key]) => key).sort()).toEqual(keys.toSorted());
    expect(keys).toEqual([...new Set(keys)]);
  });

  it("fill the same placeholders, and leave nothing blank", () => {
    const placeholders = (entries) =>
      Object.fromEntries(entries.map(([key, text]) => [key, matches(text, /\{(\w+)\}/g).sort()]));
    expect(placeholders(fr)).toEqual(placeholders(en));
    expect([...en, ...fr].filter(([, text]) => !text.trim())).toEqual([]);
  });

  it("hold every key that the system names", () => {
    expect(named.filter(({ pattern }) => !keys.some((key) => pattern.test(key))).map(({ name }) => name)).toEqual([]);
  });

  it("hold no key that the system never names", () => {
    const own = keys.filter((key) => !key.startsWith("TYPES."));
    expect(own.filter((key) => !named.some(({ pattern }) => pattern.test(key)))).toEqual([]);
  });

  it("label exactly the manifest's subtypes", () => {
    expect(keys.filter((key) => key.startsWith("TYPES.")).sort()).toEqual(types.map((type) => `TYPES.${type}`).sort());
  });
});

describe("the templates", () => {
  const used = matches(source, /\btemplate\(\s*"([^"]+)"/g).map((name) => `templates/${name}.hbs`);

  it("are exactly those that the source names", () => {
    expect(templates.toSorted()).toEqual(used.toSorted());
  });

  it.each(templates)("%s compiles", (path) => {
    expect(() => Handlebars.precompile(read(path))).not.toThrow();
  });

  it("never indent the description, whose stored text would be indented with it", () => {
    expect(markup).not.toContain('{{> "flex-edge.description"');
  });

  it("include only partials that are loaded, and each of those", () => {
    const calls = matches(source, /\bloadPartials\(((?:\s*template\("[^"]+"\),?)+)\s*\)/g).join();
    const loaded = [...calls.matchAll(/([\w-]+)"\)/g)].map((match) => match[1]);
    expect(matches(markup, /\{\{[#~]?> "flex-edge\.([\w-]+)"/g).sort()).toEqual(loaded.sort());
  });
});

describe("the styles", () => {
  const sheets = filesIn("styles", ".css").filter((path) => path !== "styles/main.css");
  const css = sheets.map(read).join("\n");

  it("are all imported", () => {
    expect(
      matches(read("styles/main.css"), /@import "([^"]+)"/g)
        .map((name) => `styles/${name}`)
        .sort(),
    ).toEqual(sheets.sort());
  });

  it("style no class that nothing has", () => {
    const classes = new Set(matches(`${source}\n${markup}`, /\b(fe-[\w-]+)/g));
    expect(matches(css, /\.(fe-[\w-]+)/g).filter((name) => !classes.has(name))).toEqual([]);
  });

  it("read no variable that they do not set", () => {
    const set = new Set(matches(`${css}\n${markup}`, /(--[\w-]+):/g));
    expect(matches(css, /var\((--[\w-]+)/g).filter((name) => !set.has(name))).toEqual([]);
  });
});

describe("the manifest", () => {
  it("has the package's version", () => {
    expect(manifest.version).toBe(JSON.parse(read("package.json")).version);
  });

  it("names only files that are built", () => {
    const files = [
      ...manifest.esmodules,
      ...manifest.styles.map(({ src }) => src),
      ...manifest.languages.map(({ path }) => path),
      ...manifest.packs.map(({ path }) => `${path}/CURRENT`),
      manifest.license,
      manifest.readme,
      ...templates,
    ];
    expect(files.filter((path) => !existsSync(`dist/${path}`))).toEqual([]);
  });

  it("lists every pack that is built, each in one folder", () => {
    const names = manifest.packs.map(({ name }) => name).sort();
    expect(readdirSync("dist/packs").sort()).toEqual(names);
    expect(manifest.packFolders.flatMap(({ packs }) => packs).sort()).toEqual(names);
  });
});
