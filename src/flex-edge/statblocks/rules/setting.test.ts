import { readFileSync } from "node:fs";
import fc from "fast-check";
import { afterEach, describe, expect, it } from "vitest";
import { packEntries } from "../../../../scripts/packs/catalog.ts";
import { want } from "../../../../tests/cases/setting.json";
import { type PackEntry, setCatalog } from "../../guessing/rules/catalog.ts";
import { ABILITY_ROLLS, RECOVERIES } from "../../rules/ability.ts";
import { HINDRANCE_COVERS } from "../../rules/hindrance.ts";
import { CARD_SEVERITIES, requireSetting, type SettingInput, STATBLOCK_TYPES } from "./actor.ts";
import { MAX_ACTORS, MAX_BYTES } from "./problems.ts";
import { readPaste } from "./read.ts";
import { isSetting, readSetting, readSettingPaste } from "./setting.ts";
import { STATBLOCK_LANGUAGES, writeSetting } from "./write.ts";

const PAGE = readFileSync("tests/cases/setting.md", "utf8");
const PACKS = packEntries() as PackEntry[];
const GASLIGHT = readSetting(PAGE);
const swap = (from: string | RegExp, to: string) => PAGE.replaceAll(from, to);
const wrapped = (width: number) => swap(new RegExp(`(?=.{${width + 1}})(.{1,${width}}) `, "g"), "$1\n");

afterEach(() => setCatalog([], "en"));

describe("readSetting", () => {
  it("reads the example", () => {
    expect(GASLIGHT).toMatchObject({ ...want, description: "Occult investigators in a port city, in 1924." });
  });

  it.each([
    ["bold headings", swap(/^#+ (.*)/gm, "**$1**")],
    ["headings in capitals", PAGE.replace(/^## (.*)/gm, (_, name) => name.toUpperCase())],
    ["headings with a colon", swap(/^## (.*)/gm, "$1:")],
    ["no marks at all", swap(/^(#+|-) /gm, "")],
    ["underlined headings", swap(/^## (.*)/gm, "$1\n-----")],
    ["numbered headings", swap(/^## /gm, "## 1. ")],
    ["lists on their headings' lines", swap(/^## (Names|Roles)\n/gm, "$1: ")],
    ["no blank lines", swap("\n\n", "\n")],
    ["a blank after every line", swap("\n", "\n\n")],
    ["Windows line ends and a byte order mark", `\ufeff${swap("\n", "\r\n")}`],
    ["a quoted post", swap(/^/gm, "> ")],
    ["a code fence", `\`\`\`md\n${PAGE}\`\`\``],
    ["numbered entries", swap(/^- /gm, "1. ")],
    ["bold names", swap(/^- ([\w ]*\w)/gm, "* **$1**")],
    ["bullets on the opponents", swap(/^(?=Drowned|Harbour)/gm, "- ")],
    ["square brackets", swap("(", "[").replaceAll(")", "]")],
    ["dashes for colons", swap(": ", " — ")],
    ["HTML", swap(/^#+ (.*)/gm, "<h2>$1</h2>").replace(/^- (.*)/gm, "<li>$1</li>")],
    ["a forum's tags", swap(/^#+ (.*)/gm, "[b]$1[/b]").replace(/^- /gm, "[*]")],
    ["a wrapped description", swap("was standing", "was\n  standing")],
    ["the gear after the opponents", PAGE.replace(/(## Gear[^#]*)(## Opp[^#]*)/, "$2$1")],
    ["German headings", swap("Skills", "Fertigkeiten").replace("Minor cards", "Leichte Karten")],
  ])("reads the example with %s", (_, text) => {
    expect(readSetting(text)).toEqual(GASLIGHT);
  });

  it.each([
    ...["Names", "Roles", "Skills", "Gear", "Opponents", "Minor cards"].flatMap((name) => [
      swap(`## ${name}`, "## Rumours"),
      swap(`## ${name}`, "Rumours:"),
      swap(`## ${name}`, "RUMOURS"),
    ]),
    ...[20, 30, 40, 50, 60, 70].map(wrapped),
    swap(/\n(?=.)/g, " "),
    swap("- Firearms", "Firearms"),
    swap("- Firearms", "    - Firearms"),
    swap("for Occult", "for Ocult"),
    swap("1 Check die", "2 Check dice"),
    swap("on attacks", "on Tuesdays"),
    swap("- Occult", "- Occult 2"),
    swap("- Occult", "- Occult\n- Ask before choosing."),
    swap(", Ines", " and Ines"),
    swap(" (1 Check die fewer on attacks): They will not close.", ": 1 Check die fewer on attacks"),
    swap("- Occult", "- Occult\n- occult"),
    swap("(armor 1)", "(armor 1"),
    swap("Health 4", "Heath 3"),
    swap("Harbour Master", "Drowned Sailor"),
  ])("reads the same, or reports a problem, in mangled copy %#", (text) => {
    const read = JSON.parse(JSON.stringify(readSetting(text)).replaceAll("\\n", " "));
    if (!read.problems.length) expect(read, text).toEqual(GASLIGHT);
    else for (const { line } of read.problems) expect(text.split("\n")[line - 1]).toMatch(/\S/);
  });

  it("tells a statblock's labels from headings, and gives its entries the setting's rules", () => {
    const { actors, gear, problems } = readSetting(
      "# T\n## Opponents\n### Ghoul\nHP: 4\n\nSkills: Howl 2\nGear:\n- Hook (Vicious 2)\nAbilities: Drag\n## Skills\nHowl (combat)\n## Gear\nHook (Advanced, weapon, Vicious 1)\n## Abilities\nDrag (attack): Pulls.",
    );
    expect(problems).toEqual([]);
    expect(gear).toHaveLength(1);
    expect(actors).toMatchObject([
      {
        type: "opponent",
        skills: [{ combat: true }],
        gear: [{ edge: 2, weapon: true, vicious: 2 }],
        abilities: [{ roll: "attack", description: "Pulls." }],
      },
    ]);
  });

  it("says where each entry is and what it stated, and takes the rest from a known item", () => {
    const known = (_: string, name: string) =>
      /^Tommy Gun$|Board/.test(name) ? { edge: 3, disruptor: true } : undefined;
    const { setting, sources, readings } = readSettingPaste(PAGE, { known });
    expect(sources.skills[0]).toEqual({ line: 12, stated: ["combat"] });
    expect(sources.gear.slice(2)).toEqual([
      { line: 21, stated: ["armor"] },
      { line: 22, stated: [] },
    ]);
    expect(setting.gear).toMatchObject([{}, { edge: 1, disruptor: true }, {}, { edge: 3 }]);
    expect(readings.map(({ line }) => line)).toEqual([25, 26]);
  });

  it.each([
    ["", "noStatblock"],
    ["a".repeat(MAX_BYTES + 1), "tooLong"],
    ["Opponents\nRat: Easy\n".repeat(MAX_ACTORS + 1), "tooMany"],
    [`Gear\n${"- Rope\n".repeat(MAX_ACTORS + 1)}`, "tooMany"],
  ])("refuses text %# whole", (text, code) => {
    expect(readSetting(text)).toMatchObject({ gear: [], actors: [], problems: [{ line: 1, code }] });
  });
});

describe("isSetting", () => {
  const tell = (text: string) => isSetting(readSettingPaste(text), readPaste(text));

  it.each(STATBLOCK_LANGUAGES)("tells the paste window's two examples apart in %s, and reads both", (language) => {
    const { Paste, Setting } = JSON.parse(readFileSync(`lang/${language}.json`, "utf8")).FLEXEDGE;
    expect([tell(Paste.example), tell(Setting.example)]).toEqual([false, true]);
    expect(readPaste(Paste.example).problems).toEqual([]);
    expect(readSetting(Setting.example)).toMatchObject({ problems: [], gear: [{ edge: 2 }], actors: [{ level: 1 }] });
  });

  it.each([
    [swap("for Occult", "for Ocult"), true],
    ["# Gaslight\n## Skills\n- Occult\n## Gear\n- Camera", true],
    ["Ida\nSkills: Lore 2\nGear: Rope", false],
    ["Name: Ida\nSpecies: Elf\nAC 15\nGear: Rope", false],
    ["# Bestiary\n## Opponents\nRat: Easy", false],
  ])("takes text %# for a setting: %s", (text, wanted) => expect(tell(text)).toBe(wanted));
});

describe("writeSetting", () => {
  const tokens = (
    "Gear,Skills,Names,Opponents,Minor cards,Gegner,Basic,Hook,Hook,Plate Armor,Cloak of Elvenkind,Stealth,Sigilo,Shield," +
    "sword,and,y,mit,no,sem,two,Health,Beginner,Page,2,+1,Check die,when,for,fears,Name: B,Ogre: Easy,[[/heal 2]],<b>"
  ).split(",");
  const token = fc.oneof(
    { weight: 3, arbitrary: fc.constantFrom(...tokens.flatMap((word) => [word, ` ${word}`])) },
    { weight: 1, arbitrary: fc.constantFrom(...'\n ,:;|()[]"“*#-..'.split(""), "\n- ", "\n\n## ") },
  );
  const text = fc.array(token, { maxLength: 5 }).map((parts) => parts.join(""));
  const name = fc.oneof(text, fc.constantFrom(...tokens)).filter((value) => value.trim() !== "");
  const some = (model: object) => fc.array(fc.record({ name, ...model }, { requiredKeys: ["name"] }), { maxLength: 3 });
  const [flag, names, oneOf] = [fc.boolean(), fc.array(name, { maxLength: 2 }), fc.constantFrom];
  const rules = { edge: fc.nat(3), armor: fc.nat(2), vicious: fc.nat(2), quantity: fc.nat(3), when: text };
  const gear = { ...rules, weapon: flag, shield: flag, disruptor: flag, heals: flag, natural: flag };
  const roll = oneOf(...ABILITY_ROLLS);
  const abilities = some({ description: text, uses: fc.nat(3), recovers: oneOf(...RECOVERIES), roll, edge: fc.nat(3) });
  const hindrance = fc.oneof(
    fc.record({ kind: oneOf("check", "edge"), covers: oneOf(...HINDRANCE_COVERS) }),
    fc.constant({ kind: "armor" }),
  );
  const settings = fc.record({
    title: text,
    description: text,
    names,
    roles: names,
    species: names,
    skills: some({ combat: flag, heals: flag, description: text }),
    gear: some({ ...gear, skills: names, description: text }),
    abilities,
    actors: fc.oneof(
      some({ type: oneOf(...STATBLOCK_TYPES), description: text, gear: some(gear), abilities }),
      some({ level: fc.nat(3), tactics: text, skills: some({ combat: flag, heals: flag }) }),
    ),
    cards: some({ severity: oneOf(...CARD_SEVERITIES), effect: text, hindrance }),
  }) as fc.Arbitrary<SettingInput>;

  it.each(STATBLOCK_LANGUAGES)("reads back the same in %s, with the packs and without", (language) => {
    const readsBack = (input: SettingInput) => {
      const setting = requireSetting(input);
      for (const actor of setting.actors) if (!actor.abilities?.length) delete actor.abilities;
      const written = writeSetting(input, language);
      expect(readSetting(written), written).toEqual({ ...setting, problems: [] });
    };
    for (const [seed, catalog] of [[], PACKS].entries()) {
      setCatalog(catalog, "en");
      readsBack(GASLIGHT);
      readsBack({ gear: [{ name: "Coat", armor: 1 }], actors: [{ name: "Ida", gear: [{ name: "Coat", edge: 1 }] }] });
      fc.assert(fc.property(settings, readsBack), { numRuns: 40, seed });
    }
  });

  it("is plain for an ordinary setting", () => {
    const written = writeSetting(GASLIGHT);
    expect(written).not.toContain('"');
    expect(written).toContain("## Minor cards\n- Cold Hands (−1 Check die on attacks): They will not close.\n");
  });

  it.each([
    [null, "en", "setting"],
    [{}, "xx", "language"],
    [{ names: [" "] }, "en", "setting.names[0]"],
    [{ cards: [{ name: "A", severity: "final" }] }, "en", "setting.cards[0].severity"],
    [{ actors: [{ name: "A", health: 0 }] }, "en", "setting.actors[0].health"],
  ])("refuses %j in %s, naming %s", (setting, language, argument) => {
    expect(() => writeSetting(setting as SettingInput, language)).toThrow(`${argument} must`);
  });
});
