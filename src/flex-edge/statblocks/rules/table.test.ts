import { describe, expect, it } from "vitest";
import { readStatblocks } from "./read.ts";

const HEADER = "Name,Health,Level,Gear";
const OGRE = "Ogre,9,Intermediate,Basic Club";
const GOBLIN = "Goblin,2,Beginner,Knife";
const { actors } = readStatblocks("Ogre: Health 9, Intermediate, Basic Club\nGoblin: Health 2, Beginner, Knife");
const read = (...lines: string[]) => readStatblocks(lines.join("\n"));
const each = (change: (line: string) => string) => [HEADER, OGRE, GOBLIN].map(change);

describe("a table from a spreadsheet", () => {
  it.each<[string, string[]]>([
    ["as it is", [HEADER, OGRE, GOBLIN]],
    ["with its separator announced", ["sep=,", HEADER, OGRE, GOBLIN]],
    ["with numbers in other formats", [`${HEADER},Armor`, "Ogre,9E+00,2.0,Basic Club,0.0", GOBLIN]],
    ["with a blank line", [HEADER, OGRE, "  ", GOBLIN]],
    ["with an empty row", [HEADER, ",,,", OGRE, ",,,", GOBLIN]],
    ["with tabs and an empty row", [HEADER, OGRE, "", GOBLIN].map((line) => line.replaceAll(",", "\t"))],
    ["with a separator at each line's end", each((line) => `${line},`)],
    ["with an empty column", each((line) => line.replace(",", ",,"))],
    [
      "with tabs and empty first cells",
      [`Role,${HEADER}`, `,${OGRE}`, `,${GOBLIN}`].map((line) => line.replaceAll(",", "\t")),
    ],
    ["with a row of totals", [HEADER, OGRE, GOBLIN, ",,,", "TOTAL:,11,,"]],
    ["with an empty first column", each((line) => `,${line}`)],
    ["with empty first cells", [`Role,${HEADER}`, `,${OGRE}`, `,${GOBLIN}`]],
    ["with every cell in quotes", each((line) => `"${line.replaceAll(",", '","')}",""`)],
    ["with an unknown column that is empty", [`${HEADER},Source`, `${OGRE},`, `${GOBLIN},`]],
    ["before a one-line opponent", [HEADER, OGRE, "", "Goblin, Health 2, Beginner, Knife"]],
    ["before a footer", [HEADER, OGRE, GOBLIN, "", "Printed on Monday, in the tavern"]],
  ])("reads %s", (_, lines) => {
    expect(actors.map(({ health }) => health)).toEqual([9, 2]);
    expect(read(...lines)).toEqual({ actors, problems: [] });
  });

  it("reports the cells of an unknown column, and reads the others", () => {
    expect(read(`${HEADER},Source`, `${OGRE},Cave`, GOBLIN)).toEqual({
      actors,
      problems: [{ line: 2, code: "unread", text: "Cave" }],
    });
  });

  it("reports a number that has lost its header, and makes no gear of it", () => {
    const { actors, problems } = read(OGRE);
    expect(problems).toEqual([{ line: 1, code: "unread", text: "9" }]);
    expect(actors[0].gear.map(({ name }) => name)).toEqual(["Basic Club"]);
  });

  it("reports a row with no name, and one whose cells have moved", () => {
    expect(read(HEADER, ",9,Intermediate,Club").problems).toMatchObject([{ line: 2, code: "noName" }]);
    expect(read("Role\tName\tHealth", "Ogre\t9").problems).toMatchObject([{ line: 2, code: "unread" }]);
  });

  it("does not take labels and their values for a header", () => {
    expect(read("Name | Ada | Role | Scout").actors).toMatchObject([{ name: "Ada", role: "Scout" }]);
  });
});
