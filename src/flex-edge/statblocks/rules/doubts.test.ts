import { afterEach, describe, expect, it } from "vitest";
import { setCatalog } from "../../guessing/rules/catalog.ts";
import { readPaste, readStatblocks } from "./read.ts";
import { writeStatblock } from "./write.ts";

function read(text: string) {
  const { actors, problems } = readStatblocks(text);
  const gear = actors[0].gear.map(({ name, armor }) => (armor ? `${name}=${armor}` : name));
  return { gear, unread: problems.map(({ text }) => text) };
}

describe("words from other games", () => {
  it.each(["Greenhorn", "Journeyman", "Master Swordsman", "Compagnon", "Héroïque"])(
    "reports %s where a level would stand",
    (word) => {
      expect(read(`Thug: HP 4, ${word}, dagger`)).toEqual({ gear: ["dagger"], unread: [word] });
      expect(read(`Thug\nHP 4\n${word}\ndagger`)).toEqual({ gear: ["dagger"], unread: [word] });
    },
  );

  it.each([
    "Thug: HP 4, Beginner, Torch, dagger",
    "Thug: HP 4, Torch, dagger, Beginner",
    'Thug: HP 4, "Torch", dagger',
    "Thug: HP 4\nGear: Torch, dagger",
  ])("keeps the gear of %j", (text) => {
    expect(read(text)).toEqual({ gear: ["Torch", "dagger"], unread: [] });
  });

  it.each([
    "lost his armor",
    "minus shield",
    "former shield",
    "shields down",
    "boucliers désactivés",
    "armor II",
    "armor-free",
    "refuses armor",
    "plate",
    "cuir",
    "immune to poison",
  ])("reports %j, and makes no gear of it", (words) => {
    expect(read(`Orc: HP 5, Beginner, axe, ${words}`)).toEqual({ gear: ["axe"], unread: [words] });
  });

  it.each([
    ["body armor (rating 2)", ["body armor=2"]],
    ["two points of armor", ["armor=2"]],
    ["armure naturelle de 2 points", ["armure naturelle=2"]],
    ["armor two", ["armor=2"]],
    ["plate mail (Mk 2)", ["plate mail (Mk 2)=1"]],
    ["sword as well as a shield", ["sword", "a shield"]],
    ["sword n shield", ["sword", "shield"]],
    ["lance ainsi qu'un bouclier", ["lance", "un bouclier"]],
    ["lance, privé de bouclier, rien d'autre, nothing else", ["lance"]],
    ["chain shirt", ["chain shirt=1"]],
    ["Armor: Plate", ["Plate=1"]],
    ["chain", ["chain"]],
    ["Cloak and Dagger, Vial", ["Cloak and Dagger", "Vial"]],
    ["cloak and sword, Vial", ["cloak", "sword", "Vial"]],
  ])("reads %j", (words, gear) => {
    expect(read(`Orc: HP 5, Beginner, ${words}`)).toEqual({ gear, unread: [] });
  });
});

it.each(["AV 2", "2/2"])("reports armor's %j, which may be its points", (words) => {
  expect(read(`Orc: HP 5, Beginner, plate mail (${words})`).unread).toEqual([words]);
});

it("says which health and level are only defaults", () => {
  const { readings } = readPaste("Name,HP,Level,Difficulty\nImp,,1,\nRat,n/a,,\nOrc,5,0,\nElk,-,2,Hard");
  expect(readings.map(({ defaulted }) => defaulted)).toEqual([
    { health: true, level: false },
    { health: true, level: true },
    { health: false, level: false },
    { health: false, level: false },
  ]);
});

describe("a skill under its names in two languages", () => {
  afterEach(() => setCatalog([], "en"));

  it("is a repeat, unless it is in quotes as the writer puts it", () => {
    const entry = (language, name) => ({
      type: "skill" as const,
      language,
      name,
      img: "",
      system: { slug: "stealth" },
    });
    setCatalog([entry("en", "Stealth"), entry("fr", "Discrétion")], "en");
    const { actors, problems } = readStatblocks("Name: Mira\nSkills: Stealth 2, Discrétion 1");
    expect(problems).toEqual([{ line: 2, code: "conflict", text: "Discrétion 1", other: "Stealth 2" }]);
    expect(readStatblocks(writeStatblock(actors[0]))).toEqual({ actors, problems: [] });
  });
});
