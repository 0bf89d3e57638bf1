import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { buildPacks } from "./build.ts";
import { readPack } from "./read.ts";

let root;
const at = (path) => join(root, path);
const build = (languages?) => buildPacks({ source: at("content"), code: at("src"), dist: at("dist"), languages });

function edit(file, from, to) {
  const source = readFileSync(at(`content/${file}`), "utf8");
  expect(source).toContain(from);
  writeFileSync(at(`content/${file}`), source.replace(from, to));
}

beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), "flex-edge-content-"));
  cpSync("content", at("content"), { recursive: true });
  mkdirSync(at("src"));
});
afterEach(() => rmSync(root, { recursive: true }));

test.each([
  ["an unknown icon", "skills/combat.yaml", "icon: archer", "icon: archr", /archery\.icon: .*"archr"/],
  ["a translation of no entry", "skills/combat.fr.yaml", "  archery:", "  archry:", /archry: the original has nothing/],
  ["a rule in a translation", "skills/combat.fr.yaml", "name: Tir", "icon: Tir", /archery: .*"icon"/],
  ["a mistyped field", "skills/combat.yaml", "combat: true", "combta: true", /archery: .*"combta"/],
  ["a malformed slug", "skills/combat.yaml", "  archery:", "  Archery:", /Archery: a slug is/],
  ["broken YAML", "skills/combat.yaml", "  axes:", "  archery:", /Map keys must be unique at line \d+/],
  ["a slug used twice", "skills/general.yaml", "  acrobatics:", "  archery:", /archery: .*used in .*combat\.yaml/],
  ["a rank past the rules", "characters/ready.yaml", "archery: 2", "archery: 4", /elaran\.skills\.archery: .*3/],
  ["unknown gear", "characters/ready.yaml", "[longbow,", "[longbw,", /elaran: .*"longbw" among the gear/],
  ["an unknown linked skill", "gear/fantasy.yaml", "[stealth]", "[stelth]", /cloak-of-elvenkind: .*"stelth"/],
  ["armor with dice", "gear/fantasy.yaml", "armor: 2", "armor: 2\n    edge: 1", /plate-armor: .*no Edge dice/],
  ["a broken link", "rules/tests.fr.md", "(rules:odds)", "(rules:od)", /tests: .*"od" among the rules/],
  ["a link of no kind", "rules/tests.en.md", "(rules:odds)", "(odds.html)", /tests: the link "odds.html"/],
  ["a page with no title", "rules/tests.en.md", "# Tests", "Tests", /tests: a page starts with/],
  ["an unknown odds table", "rules/odds.en.md", "{{passing}}", "{{pasing}}", /odds: "pasing" is not one of/],
  [
    "an unknown token",
    "adventures/starter/adventure.yaml",
    "goblin-hauler:",
    "goblin:",
    /starter: .*"goblin" among the cast/,
  ],
  [
    "a map of another size",
    "adventures/starter/adventure.yaml",
    "[16, 11]",
    "[16, 12]",
    /map\.svg with width="1600" height="1200"/,
  ],
  [
    "a quantity of gear that is not carried",
    "adventures/halfpenny/cast.yaml",
    "gold-bar: 6",
    "gold-bars: 6",
    /cashier: "gold-bars" has a quantity/,
  ],
  [
    "a link to gear in no pack",
    "adventures/halfpenny/med-bay.en.md",
    "trauma-kit",
    "gold-bar",
    /"gold-bar" among the gear/,
  ],
  ["a link into an adventure", "rules/tests.en.md", "(rules:odds)", "(cast:mill-eel)", /"mill-eel" among the cast/],
])("%s fails the build, naming the file and the entry", async (_, file, from, to, message) => {
  edit(file, from, to);
  const error = await build().catch((error) => error);
  expect(error.message).toContain(join("content", file));
  expect(error.message).toMatch(message);
  expect(existsSync(at("dist"))).toBe(false);
});

test("a missing deck fails the build, naming it", async () => {
  for (const file of ["decks.yaml", "decks.fr.yaml"]) edit(file, "  creature-major:", "  creature-mayor:");
  await expect(build()).rejects.toThrow(/decks\.yaml: .*"creature-major" among the decks/);
});

test("art that the code names is drawn, and a comment is not code", async () => {
  writeFileSync(at("src/actor.ts"), '/** Call art("tint/name"). */\nexport const img = art("fudge/sonic-shoes");');
  await build();
  expect(readFileSync(at("dist/art/fudge/sonic-shoes.svg"), "utf8")).toContain("#5b4a9e");
});

test.each(["fudge/no-such-icon", "mauve/sonic-shoes"])("code that names %s fails the build", async (art) => {
  writeFileSync(at("src/actor.ts"), `art("${art}");`);
  await expect(build()).rejects.toThrow(`actor.ts: "${art}" is not`);
});

test("a rebuild keeps a renamed entry's id and drops a deleted entry", async () => {
  const names = async () => (await readPack("skills-fr", at("dist"))).documents.map(({ _id, name }) => [name, _id]);
  writeFileSync(
    at("content/skills/more.yaml"),
    "entries: { juggling: { name: Jonglage, icon: juggler, description: Up. } }",
  );
  await build();
  const before = Object.fromEntries(await names());
  rmSync(at("content/skills/more.yaml"));
  edit("skills/combat.fr.yaml", "Tir à l'arc", "Archerie");
  await build();
  const after = Object.fromEntries(await names());
  expect(before).toHaveProperty("Jonglage");
  expect(after).not.toHaveProperty("Jonglage");
  expect(after.Archerie).toBe(before["Tir à l’arc"] ?? "missing");
});

test("a second adventure has its own map, ids and links, though it uses the starter's slugs", async () => {
  cpSync(at("content/adventures/starter"), at("content/adventures/sequel"), { recursive: true });
  for (const file of ["adventure.yaml", "adventure.fr.yaml"]) edit(`adventures/sequel/${file}`, "starter:", "sequel:");
  await build(["en"]);
  const [starter, ...besideIt] = (await readPack("adventure-en", at("dist"))).documents;
  const { documents } = await readPack("more-adventures-en", at("dist"));
  const sequel = documents.find(({ flags }) => flags["flex-edge"].slug === "sequel");
  expect(besideIt).toEqual([]);
  const ids = (adventure) => Array.from(JSON.stringify(adventure).matchAll(/"_id":"(\w+)"/g), ([, id]) => id);
  expect(ids(starter)).toEqual(ids((await readPack("adventure-en")).documents.find(({ _id }) => _id === starter._id)));
  expect(ids(starter).filter((id) => JSON.stringify(sequel).includes(id))).toEqual([]);
  expect(sequel.journal[0].pages[0].text.content).toContain(`@UUID[Actor.${sequel.actors.at(-1)._id}]`);
  expect(sequel.scenes[0].background.src).toBe("systems/flex-edge/maps/sequel.svg");
  expect(existsSync(at("dist/maps/sequel.svg"))).toBe(true);
});

test("a language takes from English each text and page that it lacks", async () => {
  writeFileSync(at("content/skills/combat.pt-BR.yaml"), "entries: { archery: { name: Arco e flecha } }");
  writeFileSync(at("content/rules/tests.pt-BR.md"), "# Testes\n\nRole os dados.");
  await build(["pt-BR"]);
  const skills = (await readPack("skills-pt-BR", at("dist"))).documents;
  const english = (await readPack("skills-en")).documents;
  const texts = ({ name, system }) => [name.replace("Arco e flecha", "Archery"), system.description];
  expect(skills.map(({ name }) => name)).toContain("Arco e flecha");
  expect(skills.map(texts)).toEqual(english.map(texts));
  const [{ pages }] = (await readPack("rules-pt-BR", at("dist"))).documents;
  expect(pages.map(({ name }) => name)).toEqual(expect.arrayContaining(["Testes", "Vehicles"]));
});
