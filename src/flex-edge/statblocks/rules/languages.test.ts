import { afterEach, describe, expect, it } from "vitest";
import { packEntries } from "../../../../scripts/packs/catalog.ts";
import { LANGUAGES, WORDS } from "../../../common/rules/languages.ts";
import { type PackEntry, sameSkill, setCatalog } from "../../guessing/rules/catalog.ts";
import { readGearList, readStatblocks } from "./read.ts";

const PACKS = packEntries() as PackEntry[];

describe.each([
  ["no armor", "sword and shield", "Cloak (+1 Edge die when hiding)", "Stealth"],
  ["sans armure", "épée et bouclier", "Cape (+1 dé d’Atout quand on se cache)", "Discrétion"],
  ["keine Rüstung", "Schwert und Schild", "Umhang (+1 Trumpf beim Verstecken)", "Heimlichkeit"],
  ["sin armadura", "espada y escudo", "Capa (+1 dado de Bono al esconderse)", "Sigilo"],
  ["sem armadura", "espada e escudo", "Capa (+1 dado de Trunfo ao se esconder)", "Furtividade"],
  ["bez zbroi", "miecz i tarcza", "Płaszcz (+1 kość Atutu przy ukrywaniu się)", "Skradanie"],
])("the language of %j", (denial, pair, cloak, stealth) => {
  it("reads a denial, a pair and an Edge die", () => {
    expect([denial, pair, cloak].map((text) => readGearList(text, [stealth]))).toMatchObject([
      { gear: [], problems: [] },
      { gear: [{ weapon: true }, { shield: true }], problems: [] },
      { gear: [{ name: cloak.split(" ")[0], edge: 1, skills: [stealth] }], problems: [] },
    ]);
  });

  it("has Stealth under its own name", () => {
    expect([sameSkill("Stealth", stealth), sameSkill("Sneaking", stealth)]).toEqual([true, false]);
  });
});

it.each(["Con Artist Kit", "Com Link", "I Ching", "E Reader", "O Ring", "Sin Blade", "Cruel Whip", "Casco"])(
  "keeps the name %s, whatever its words mean in another language",
  (name) => expect(readGearList(name, [])).toMatchObject({ gear: [{ name }], problems: [] }),
);

it("takes studded leather for armor", () => {
  expect(readGearList("Studded leather", [])).toMatchObject({ gear: [{ armor: 1 }], problems: [] });
});

describe("the packs", () => {
  afterEach(() => setCatalog([], "en"));

  it.each(LANGUAGES)("have each of their skills named in %s, and no two alike", (language) => {
    const names = Object.entries(WORDS[language].skills);
    const skills = PACKS.filter((entry) => entry.type === "skill" && entry.language === "en");
    expect(names.map(([slug]) => slug).sort()).toEqual(skills.map(({ system }) => system.slug).sort());
    for (const { name, system } of skills) expect(sameSkill(name, WORDS[language].skills[system.slug])).toBe(true);
    for (const entry of PACKS.filter((each) => each.type === "skill" && each.language === language))
      expect(names).toContainEqual([entry.system.slug, entry.name]);
  });

  it("give Plate Armor its 2 points, unless the text says otherwise", () => {
    setCatalog(PACKS, "en");
    const lines = ["Gear: Plate Armor", "Armor: Plate Armor", "Gear: Plate Armor (1)", "Gear: Plate Armor (Basic)"];
    expect(lines.map((line) => readStatblocks(`Name: A\n${line}`).actors[0].gear[0].armor)).toEqual([2, 2, 1, 1]);
    expect(readGearList("plate armor", []).gear).toMatchObject([{ armor: 2 }]);
  });
});
