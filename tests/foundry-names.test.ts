// Nothing here is run in Foundry, so whatever the system uses of it must be checked and listed in foundry-names.yaml.
import { readdirSync, readFileSync } from "node:fs";
import Handlebars from "handlebars";
import { transformWithOxc } from "vite";
import { expect, it } from "vitest";
import { parse } from "yaml";

const BUILT_IN = ["inline", "if", "unless", "each", "with", "lookup"];

const read = (path: string) => readFileSync(path, "utf8");
const filesIn = (folder: string, ending: string) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(ending) && !name.endsWith(".test.ts"))
    .map((name) => `${folder}/${name}`);
const matches = (text: string, pattern: RegExp) => Array.from(text.matchAll(pattern), ([, found = ""]) => found);

/** A file as the build sees it, without types and comments. Unlike the bundle, it still has its own names. */
async function script(path: string) {
  const { code } = await transformWithOxc(read(path), path);
  return code.replace(/\/\*[^]*?\*\/|^\s*\/\/.*$/gm, "").replaceAll("?.", ".");
}

/** Spells out the names that `const { a, b } = foundry.c` shortens. */
function membersIn(code: string) {
  let spelt = code;
  for (const [line, names = "", path] of code.matchAll(/const \{([^}]*)\} = (foundry[\w.]*);/g)) {
    spelt = spelt.replace(line, "");
    for (const name of matches(names, /(\w+)/g)) {
      spelt = spelt.replace(new RegExp(`(?<![\\w.])${name}\\b`, "g"), `${path}.${name}`);
    }
  }
  return [
    ...matches(spelt, /(?<![\w./])(foundry(?:\.[a-z]\w*)+(?:\.[A-Z]\w*)?)/g),
    ...matches(spelt, /(?<![\w.])((?:game|ui|canvas|CONFIG|CONST)\.\w+)/g),
  ].map((path) => path.replace(/(\.instances)\.\w+$/, "$1"));
}

/** A name that is not written out is reported as it stands, and so is never listed. */
function hooksIn(code: string) {
  return matches(code, /\bHooks\.(?:on|once)\(\s*["`]?([^"`,]+)/g).flatMap((name) =>
    ["create", "update", "delete"].map((verb) => name.replace("${verb}", verb)),
  );
}

function helpersIn(node): string[] {
  if (typeof node !== "object" || !node) return [];
  const isCall = node.path && (node.params.length > 0 || node.hash);
  return [...(isCall ? [node.path.original] : []), ...Object.values(node).flatMap(helpersIn)];
}

const scripts = await Promise.all(filesIn("src", ".ts").map(script));
const sections: Record<string, { names: string[] }[]> = parse(read("tests/foundry-names.yaml"));

/** `.b` stands for a member of the namespace that the last whole path was in. */
const listed = Object.values(sections)
  .flat()
  .flatMap(({ names }) => {
    let namespace = "";
    return names.map((name) => {
      if (name.startsWith(".")) return namespace + name;
      namespace = name.replace(/\.\w+$/, "");
      return name;
    });
  });
const unlisted = (names: string[]) => [...new Set(names)].filter((name) => !listed.includes(name));

it("lists every member of Foundry's namespaces that the system uses", () => {
  const members = scripts.flatMap(membersIn);
  expect(members).toEqual(expect.arrayContaining(["foundry.data.fields.NumberField", "game.user"]));
  expect(unlisted(members)).toEqual([]);
});

it("lists every hook that the system listens to", () => {
  const hooks = scripts.flatMap(hooksIn);
  expect(hooks).toEqual(expect.arrayContaining(["init", "deleteActor"]));
  expect(unlisted(hooks)).toEqual([]);
});

it("lists every core helper that the templates call", () => {
  const helpers = filesIn("templates", ".hbs").flatMap((path) => helpersIn(Handlebars.parse(read(path))));
  expect(helpers).toEqual(expect.arrayContaining(["localize", "concat"]));
  expect(unlisted(helpers.filter((name) => !BUILT_IN.includes(name) && !name.startsWith("flexEdge")))).toEqual([]);
});
