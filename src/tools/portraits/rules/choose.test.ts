import { expect, it } from "vitest";
import { isIcon } from "../../../../scripts/packs/art.ts";
import { packPortraits } from "../../../../scripts/packs/portraits.ts";
import { WORDS } from "../../../common/rules/languages.ts";
import { allIcons, chooseIcon, FIGURES, fittingIcons, VEHICLES } from "./choose.ts";

const packs = packPortraits();
const iconOf = (subject, taken: string[] = []) =>
  chooseIcon({ tint: "character", name: "Ida", ...subject }, packs, (icon) => taken.includes(icon));

it.each([
  ["a species comes before a role", { species: "Dwarf", role: "Wizard" }, "dwarf-face"],
  ["a human goes by their role", { species: "Human", role: "hedge WIZARD" }, "wizard-face"],
  ["a role comes before a name", { name: "Wolf Larsen", role: "Pilot" }, "plane-pilot"],
  ["French is read without its accents", { role: "rodeuse" }, "robin-hood-hat"],
  ["a hyphen parts words", { species: "Demi-elfe" }, "woman-elf-face"],
  ["a giant spider is a spider", { tint: "opponent", name: "Giant Spiders" }, "long-legged-spider"],
  ["a werewolf is no wolf", { tint: "opponent", name: "Loup-garou" }, "werewolf"],
  ["a pirate holds no rat", { tint: "opponent", name: "Pirate" }, "pirate-captain"],
  ["a numbered name is still the packs'", { tint: "opponent", name: "sniper (2)" }, "dead-eye"],
  ["a vehicle goes by its own words", { tint: "vehicle", name: "Dragon Boat" }, "sailboat"],
  ["a space ship does not sail", { tint: "vehicle", name: "Space ship" }, "spaceship"],
])("%s", (_, subject, icon) => expect(iconOf(subject)).toBe(icon));

it("gives each name of the packs its entry's picture, in every language", () => {
  expect(Object.keys(packs.figures)).toEqual(expect.arrayContaining(["Mother Silt", "Mère Limon"]));
  for (const [name, icon] of Object.entries(packs.figures)) expect(iconOf({ name, role: "Cook" }), name).toBe(icon);
  for (const [name, icon] of Object.entries(packs.vehicles)) expect(iconOf({ name, tint: "vehicle" }), name).toBe(icon);
});

it("gives fifty alike characters fifty pictures, the fitting ones first", () => {
  const taken = [];
  while (taken.length < 50) taken.push(iconOf({ species: "Elf", role: "Ranger" }, taken));
  expect(taken.slice(0, 3)).toEqual(["woman-elf-face", "elf-helmet", "robin-hood-hat"]);
  expect(new Set(taken).size).toBe(50);
});

it("tells unknown opponents apart by name, but not by number", () => {
  const icons = (...names) => new Set(names.map((name) => iconOf({ tint: "opponent", name })));
  expect(icons("Grak", "Grak 2", "GRAK (3)").size).toBe(1);
  expect(icons("Grak", "Vex", "Morl", "Zed").size).toBeGreaterThan(1);
});

it.each(["character", "opponent", "vehicle"] as const)("offers a %s only icons that exist", (tint) => {
  expect(allIcons(tint, packs).filter((icon) => !isIcon(icon))).toEqual([]);
});

it.each(["en", "fr"])("has words in %s for every kind, and each word leads to its kind", (language) => {
  const none = { figures: {}, vehicles: {} };
  for (const [group, tint, table] of [
    ["figures", "opponent", FIGURES],
    ["vehicles", "vehicle", VEHICLES],
  ] as const) {
    const words = WORDS[language].portraits[group];
    expect(Object.keys(words)).toEqual(Object.keys(table));
    for (const [kind, icons] of Object.entries(table)) {
      for (const name of words[kind].split("|"))
        expect(fittingIcons({ tint, name }, none), name).toContain(icons.split(" ")[0]);
    }
  }
});
