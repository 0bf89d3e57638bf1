import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { LANGUAGES } from "../../../common/rules/languages.ts";
import { Corrections, mend, move, split } from "./corrections.ts";
import { wayToWrite } from "./problems.ts";
import { readPaste, readStatblocks } from "./read.ts";

function editing(first: string) {
  const corrections = new Corrections();
  let text = first;
  return (next = text) => readPaste((text = next), { corrections });
}

describe("a correction", () => {
  const ORC = "Orc: HP 5, Beginner, Arrows 3, Pick Shovel Torch, Rope, Rope";

  it("moves, splits and renames entries, and survives edits around it", () => {
    const read = editing(ORC);
    move(read().readings[0], "skills", 0);
    split(read().readings[0], "gear", 1);
    split(read().readings[0], "gear", 1);
    mend(read().readings[0], "gear", 2, { name: "Axe" });
    mend(read().readings[0], "gear", 5, { edge: 2 });
    const gear = [
      { name: "Arrows 3" },
      { name: "Pick" },
      { name: "Axe", weapon: true },
      { name: "Torch" },
      { edge: 0 },
      { edge: 2 },
    ];
    expect(read().readings[0].actor).toMatchObject({ skills: [], gear });

    expect(read(`Rat: Easy\n${ORC.replace("HP 5", "HP 7")}`).readings[1].actor).toMatchObject({ health: 7, gear });
    expect(read(ORC.replace("Orc", "Grukk").replace("HP 5", "HP 7")).readings[0].actor).toMatchObject({
      name: "Grukk",
      gear,
    });
    expect(read("Rat: Easy\nGru").readings[0].actor.gear).toEqual([]);
    expect(read(ORC.replace("Orc", "Grukk")).readings[0].actor.gear).toMatchObject(gear);
  });

  it("stays with its own statblock among several of one name", () => {
    const read = editing("Rat: Easy, Bite\nRat: Hard, Bite");
    mend(read().readings[1], "gear", 0, { edge: 1 });
    expect(read("Rat: Hard, Bite\nRat: Easy, Bite").readings.map(({ actor }) => actor.gear[0].edge)).toEqual([1, 0]);
  });

  it("settles the problem that it mends", () => {
    const read = editing("Role: Thief\nSkills: Locks");
    expect(read().problems.map(({ code }) => code)).toEqual(["noName", "noRank"]);
    Object.assign(read().readings[0].correction!.fields, { name: "Vex", type: "opponent" });
    mend(read().readings[0], "skills", 0, { rank: 2 });
    expect(read()).toMatchObject({
      readings: [{ actor: { name: "Vex", type: "opponent", skills: [{ rank: 2 }] } }],
      problems: [],
    });
  });

  it("keeps gear linked to a skill that it renames", () => {
    const read = editing("Name: A\nSkills: Slings 2\nGear: Stone (Basic, for Slings), Rope");
    mend(read().readings[0], "gear", 1, { skills: ["Slings"] });
    mend(read().readings[0], "skills", 0, { name: "Throwing" });
    expect(read()).toMatchObject({
      readings: [{ actor: { gear: [{ name: "Stone", skills: ["Throwing"] }, { skills: ["Throwing"] }] } }],
      problems: [],
    });
  });
});

describe("the way to write a line that a problem shows", () => {
  it.each(
    LANGUAGES.map((code) => JSON.parse(readFileSync(`lang/${code}.json`, "utf8"))).flatMap(({ FLEXEDGE }) =>
      Object.entries<string>(FLEXEDGE.Paste.way),
    ),
  )("for %s is read: %s", (way, example) => {
    const isWhole = way === "name" || way === "statblock";
    const { actors, problems } = readStatblocks(isWhole ? example : `Name: A\n${example}`);
    expect(problems).toEqual([]);
    expect(actors).toHaveLength(1);
    expect(actors).not.toEqual(readStatblocks("Name: A").actors);
  });

  it.each([
    ["Troll: HP 12, Expert", "level"],
    ["Troll: HP 12, AC 15", "armor"],
    ["Troll: HP lots, Beginner", "health"],
    ["Troll: HP 12, Club (1d8)", "gear"],
    ["Name: A\nSkills: Lore", "skills"],
    ["Name: A\nAlignment: Good", "description"],
    ["Bring snacks.", "statblock"],
  ])("fits %j", (text, way) => {
    expect(readPaste(text).problems.map(wayToWrite)).toEqual([way]);
  });
});
