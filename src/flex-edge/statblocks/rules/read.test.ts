import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { cases } from "../../../../tests/cases/statblocks.json";
import { MAX_ACTORS, MAX_BYTES, PROBLEM_CODES } from "./problems.ts";
import { readPaste, readStatblocks } from "./read.ts";
import { writeStatblock } from "./write.ts";

describe("readStatblocks", () => {
  it.each(cases)("$about", ({ text, actors, problemLines }) => {
    const read = readStatblocks(text);
    expect(read.actors).toMatchObject(actors);
    expect([...new Set(read.problems.map(({ line }) => line))]).toEqual(problemLines);
  });

  it.each([
    ["Name: A\nHealth: 2,5", { line: 2, code: "badNumber", text: "2,5", min: 1, max: 999 }],
    ["Name: A\nHealth: 1.000", { line: 2, code: "badNumber" }],
    ["Name: A\nHealth: -3", { line: 2, code: "badNumber" }],
    ["Name: A\nHealth: 3/5", { line: 2, code: "wounded", max: 5 }],
    ["Name: A\nHealth: 4\nHealth: 6", { line: 3, code: "conflict", text: "6", other: "4" }],
    ["Name: A\nLevel: Expert", { line: 2, code: "badNumber" }],
    ["Name: A\nDifficulty: Deadly", { line: 2, code: "unread" }],
    ["Name: A\nType: Character\nLevel: 2", { line: 3, code: "conflict" }],
    ["Name: A\nSkills: Lore", { line: 2, code: "noRank", text: "Lore" }],
    ["Name: A\nSkills: Lore -1", { line: 2, code: "badNumber" }],
    ["Name: A\nSkills: Lore 1.5", { line: 2, code: "badNumber" }],
    ["Name: A\nSkills: Lore 1, lore 2", { line: 2, code: "conflict" }],
    ["Name: A\nGear: Axe (+4 Edge dice)", { line: 2, code: "badNumber", max: 3 }],
    ["Name: A\nGear: Next-Level Armor", { line: 2, code: "badNumber", max: 2 }],
    ["Name: A\nGear: Basic Axe (Advanced)", { line: 2, code: "contradiction" }],
    ["Name: A\nGear: Axe (weapon, for Axes)", { line: 2, code: "unknownSkill", text: "Axes" }],
    ["Name: A\nAlignment: Good", { line: 2, code: "unread", text: "Alignment: Good" }],
    ["Name: A\nGear:\n- Axe\nAlignment: Good", { line: 4, code: "unread" }],
    ["Name: A\nGear: Axe\n\nShe owes the guild money.", { line: 4, code: "unread" }],
    ["Name: A\nGear: Axe, Good Luck\nCharm, Rope", { line: 3, code: "unread" }],
    ["Role: Thief\nHealth: 5", { line: 1, code: "noName" }],
    ["Ogre: Health lots, Beginner", { line: 1, code: "badNumber" }],
    ["Goblin: Easy\nOgre: Club\nWolf: Easy", { line: 2, code: "unread" }],
    ["Orc: Club, Shield\nWolf: Easy", { line: 1, code: "unread" }],
    ["Goblin: Easy, Beginner x3", { line: 1, code: "unread", text: "Beginner x3" }],
    ["Orc: Esy\nWolf: Easy", { line: 1, code: "unread" }],
    ["Goblin: Easy, Beginner, Advanced", { line: 1, code: "conflict" }],
    ["# Elaran\nBlack Arrow\nHealth: 5", { line: 2, code: "unread" }],
    ["Name,Health\nElk,4,7", { line: 2, code: "unread", text: "7" }],
    ["Name;Health\nElk;4\nWolf,5", { line: 3, code: "unread" }],
    ["Name;Notes\nElk;Shy\nIt bolts.", { line: 3, code: "unread" }],
    ["Health: 7\nName,Level\nElk,2", { line: 1, code: "noName" }],
    ["", { line: 1, code: "noStatblock" }],
  ])("names the cause in %j", (text, problem) => {
    expect(readStatblocks(text).problems).toMatchObject([problem]);
  });

  it("refuses what is past a limit, and takes what is at it", () => {
    const refusal = (code: string, max: number) => ({ actors: [], problems: [{ line: 1, code, max }] });
    expect(readStatblocks("a".repeat(MAX_BYTES + 1))).toEqual(refusal("tooLong", MAX_BYTES));
    expect(readStatblocks("é".repeat(MAX_BYTES / 2 + 1))).toEqual(refusal("tooLong", MAX_BYTES));
    expect(readStatblocks("Rat: Easy".padEnd(MAX_BYTES)).actors).toHaveLength(1);
    expect(readStatblocks("Rat: Easy\n".repeat(MAX_ACTORS + 1))).toEqual(refusal("tooMany", MAX_ACTORS));
    expect(readStatblocks("Rat: Easy\n".repeat(MAX_ACTORS)).actors).toHaveLength(MAX_ACTORS);
  });

  it("tells guesses from statements, and lists what it passed over", () => {
    const { readings, skipped } = readPaste(
      "# Heroes\nName: A\nSkills: Swords 2, Axes 1 (combat), Lore 1\nGear: Sword, Axe (weapon, for Axes), Shield",
    );
    expect(readings[0].skills.map(({ guessed }) => guessed)).toEqual([true, false, false]);
    expect(readings[0].gear.map(({ guessed }) => guessed)).toEqual([["weapon", "skills"], [], ["shield"]]);
    expect(skipped).toEqual([{ line: 1, text: "Heroes" }]);
  });

  it("gives repeated gear its own objects, and its own problems", () => {
    const { actors, problems } = readStatblocks("Name: A\nSkills: Axes 1\nGear:\n- Axe\n- Axe\n- X (+7)\n- X (+7)");
    const [first, second] = actors[0]!.gear;
    first!.skills.pop();
    expect(second!.skills).toEqual(["Axes"]);
    expect(problems.map(({ line }) => line)).toEqual([6, 7]);
  });

  it("gives legal actors and well-formed problems for any text", () => {
    const words = cases.flatMap(({ text }) => text.split(/(?=[\s:,()])/));
    const noise = [
      ...'\n\n\n\t|;=-"“”«»()[]*#\\\x01\x02'.split(""),
      "&#0;",
      "<li>",
      "constructor",
      "__proto__",
      "Armor:",
      "9e99",
    ];
    const token = fc.oneof(fc.constantFrom(...words), fc.constantFrom(...noise), fc.string({ unit: "binary" }));
    fc.assert(
      fc.property(fc.array(token, { maxLength: 60, size: "max" }), (tokens) => {
        const { actors, problems } = readStatblocks(`Name: A\n${tokens.join("")}`);
        for (const { line, code } of problems) {
          expect(line).toBeGreaterThan(0);
          expect(PROBLEM_CODES).toContain(code);
        }
        for (const actor of actors.filter(({ name }) => name.trim())) {
          expect(readStatblocks(writeStatblock(actor))).toEqual({ actors: [actor], problems: [] });
        }
      }),
      { numRuns: 500 },
    );
  });
});
