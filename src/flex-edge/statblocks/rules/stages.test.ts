import { describe, expect, it, vi } from "vitest";
import { Block } from "./block.ts";
import { piecesOf, splitOneLiner } from "./classify.ts";
import { cleanLines, closeUp } from "./clean.ts";
import { groupLines } from "./group.ts";
import { readBlock } from "./read.ts";
import { readTables } from "./table.ts";

describe("each stage of the reader", () => {
  it("cleans: decoration goes, quotations stay, and rules become gaps", () => {
    expect(closeUp(cleanLines('## Orc\n  * **HP:**\t5\n---\nPage 2\n> Notes: "a  *b*"'))).toMatchObject([
      { line: 1, text: "Orc", heading: true, depth: 0 },
      { line: 2, text: "HP: | 5", depth: 3, gap: 0 },
      { line: 5, text: 'Notes: "a  *b*"', gap: 1, afterRule: true },
    ]);
  });

  it("finds tables: each row's cells get their labels", () => {
    const lines = readTables(cleanLines('Foes\nHP;Name;Notes\n5;Orc;"Big;\nloud"\n5;Total;'), vi.fn());
    expect(lines.map(({ cells }) => cells)).toEqual([undefined, ['name: "Orc"', "HP: 5", 'Notes: "Big;\\nloud"'], []]);
  });

  it("classifies: a line is cut outside brackets and quotes, and its fields are labelled", () => {
    const [name, rest] = splitOneLiner('Orc: 5 HP, Level: 2, Axe (Basic, broken), "Salt, HP 2"');
    expect(name).toBe("Orc");
    expect(piecesOf(rest).map(({ label, value }) => [label, value])).toEqual([
      ["health", "5 HP"],
      ["level", "2"],
      [undefined, "Axe (Basic, broken)"],
      [undefined, '"Salt, HP 2"'],
    ]);
  });

  it("groups: lines become entries of statblocks, or are passed over", () => {
    const { blocks, skipped } = groupLines(
      closeUp(cleanLines("Bestiary\n\nOrc\nHP 5\nAxe and shield\nRat: Easy, Bite")),
      vi.fn(),
    );
    expect(skipped).toMatchObject([{ text: "Bestiary" }]);
    expect(blocks.map(({ entries }) => entries.map(({ label, text }) => `${label} ${text}`))).toEqual([
      ["name Orc", "health 5", "gear Axe", "gear shield"],
      ["name Rat", "difficulty Easy", "gear Bite"],
    ]);
  });

  it("builds: entries become an actor, and those that cannot are reported", () => {
    const report = vi.fn();
    const entries = Object.entries({ name: "Orc", level: "2", weapon: "Rock", gear: "AC 15" }).map(([label, text]) => ({
      line: 1,
      label,
      text,
    }));
    const { actor } = readBlock(Object.assign(new Block(1, report), { entries }), report, {});
    expect(actor).toMatchObject({ type: "opponent", name: "Orc", level: 2, gear: [{ name: "Rock", weapon: true }] });
    expect(report.mock.calls).toMatchObject([["unread", { text: "AC 15" }, undefined]]);
  });
});
