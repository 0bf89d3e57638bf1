// The manifest, the source, the templates, the styles and the built files must agree.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import Handlebars from "handlebars";
import { describe, expect, it } from "vitest";

const read = (path) => readFileSync(path, "utf8");
const filesIn = (folder, ending) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((name) => `${folder}/${name.replaceAll("\\", "/")}`)
    .filter((path) => path.endsWith(ending) && !path.endsWith(".test.ts"));
const matches = (text, pattern): string[] => [...new Set([...text.matchAll(pattern)].map((match) => match[1]))];

const manifest = JSON.parse(read("system.json"));
const templates = filesIn("templates", ".hbs");
const source = filesIn("src", ".ts").map(read).join("\n");
const markup = templates.map(read).join("\n");

describe("the templates", () => {
  const used = matches(source, /\btemplate\(\s*"([^"]+)"/g).map((name) => `templates/${name}.hbs`);

  it("are exactly those that the source names", () => {
    expect(templates.toSorted()).toEqual(used.toSorted());
  });

  it.each(templates)("%s compiles", (path) => {
    expect(() => Handlebars.precompile(read(path))).not.toThrow();
  });

  it("write {{this.x}}, since any module's helper of that name would take over a bare {{x}}", () => {
    expect(matches(markup, /\{\{\{?~?(?!this\b|else\b)([\w-]+)~?\}\}/g)).toEqual([]);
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

  it("are all imported, except the one that is written into each printed page", () => {
    expect(
      matches(read("styles/main.css"), /@import "([^"]+)"/g)
        .map((name) => `styles/${name}`)
        .sort(),
    ).toEqual(sheets.filter((path) => path !== "styles/tools/print.css").sort());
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
