import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { GENRES } from "../../../common/rules/genres.ts";
import { characterFromDraft, type Draft, type DraftField, emptyDraft, isOverEquipped } from "./draft.ts";
import { ownSuggestions, suggestionsFor, surprise, textsOf, typedPart } from "./surprise.ts";
import { LANGUAGES } from "../../../common/rules/languages.ts";
import en from "../../../../lang/en.json";
import fr from "../../../../lang/fr.json";

const randoms = fc.infiniteStream(fc.noBias(fc.nat(9999))).map((stream) => () => Number(stream.next().value) / 10_000);
const fields = fc.constantFrom<DraftField>(
  "name",
  "role",
  "species",
  "skills.0",
  "skills.2",
  "belongings.0",
  "belongings.3",
);
const lookUp = (strings: object) => (key: string) =>
  key.split(".").reduce((node: unknown, part) => (node as Record<string, unknown>)[part], strings) as string;

function expectReady(draft: Draft) {
  const { skills, gear } = characterFromDraft(draft);
  const combat = skills.filter((skill) => skill.combat).map(({ name }) => name);
  expect(gear.some((item) => item.weapon && item.skills.some((name) => combat.includes(name)))).toBe(true);
  expect(isOverEquipped(gear)).toBe(false);
}

describe.each(
  Object.entries({ en, fr }).flatMap(([language, strings]) =>
    GENRES.map((setting) => ({ language, setting, suggestions: suggestionsFor(setting, lookUp(strings)) })),
  ),
)("$setting in $language", ({ suggestions }) => {
  it("makes legal, armed characters, who stay so when a field is drawn again", () => {
    fc.assert(
      fc.property(randoms, fields, (random, field) => {
        const draft = surprise(emptyDraft(), "all", suggestions, random);
        expectReady(draft);
        expectReady(surprise(draft, field, suggestions, random));
      }),
      { numRuns: 8 },
    );
  });

  it.each(suggestions.roles)("keeps what is typed, and fits the role $name", (role) => {
    fc.assert(
      fc.property(randoms, (random) => {
        const draft = surprise({ ...emptyDraft(), name: "Ida", role: role.name }, "all", suggestions, random);
        expect(draft).toMatchObject({ name: "Ida", role: role.name });
        expect(role.skills).toEqual(expect.arrayContaining(draft.skills));
        expect(role.belongings).toEqual(expect.arrayContaining(draft.belongings));
        expectReady(draft);
      }),
      { numRuns: 1 },
    );
  });
});

it("finds the role that fits a skill, changes one field alone, and leaves a full draft as it is", () => {
  const suggestions = suggestionsFor("fantasy", lookUp(en));
  const draft = surprise({ ...emptyDraft(), skills: ["music", "", "", ""] }, "all", suggestions, () => 0);
  expect(draft.role).toBe("Bard");
  expect(surprise(draft, "name", suggestions, () => 0)).toEqual({ ...draft, name: suggestions.names[1] });
  expect(surprise(draft, "all", suggestions, () => 0.5)).toEqual(draft);
});

it("tells what was typed from what was drawn, even where a drawn text was then edited", () => {
  const draft = surprise(emptyDraft(), "all", suggestionsFor("fantasy", lookUp(en)), () => 0);
  const edited = { ...draft, name: "Ida", skills: draft.skills.with(1, "Knots") };
  expect(typedPart(edited, textsOf(draft))).toEqual({ ...emptyDraft(), name: "Ida", skills: ["", "Knots", "", ""] });
});

it("fills a pasted setting's missing lists from a shipped one, apart from species", () => {
  const shipped = suggestionsFor("modern", lookUp(en));
  const skills = Array.from({ length: 500 }, (_, place) => `Art ${place}`);
  const own = ownSuggestions({ names: [], roles: ["Medium"], species: [], skills, belongings: [] }, shipped);
  fc.assert(
    fc.property(randoms, (random) => {
      const draft = surprise(emptyDraft(), "all", own, random);
      expect(draft).toMatchObject({ role: "Medium", species: "" });
      expect(skills).toEqual(expect.arrayContaining(draft.skills));
      expect([...shipped.names, ...shipped.belongings]).toEqual(
        expect.arrayContaining([draft.name, ...draft.belongings]),
      );
    }),
    { numRuns: 1 },
  );
});

it.each(LANGUAGES.filter((code) => code !== "en"))(
  "suggests skills and belongings in %s, and not in English",
  (code) => {
    const strings = JSON.parse(readFileSync(`lang/${code}.json`, "utf8"));
    for (const genre of GENRES) {
      const [own = [], english = []] = [strings, en].map((each) => {
        const { skills, belongings } = suggestionsFor(genre, lookUp(each));
        return [...skills, ...belongings];
      });
      // A few words, such as Radio, are the same in many languages.
      expect(own.filter((name) => english.includes(name)).length).toBeLessThan(own.length / 5);
    }
  },
);
