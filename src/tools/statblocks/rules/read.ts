// The reader's stages, in order: clean, find tables, classify and group, build.
import { PLAIN_ACTOR, type StatblockActor, type StatblockGear } from "./actor.ts";
import { Block, isOneItem } from "./block.ts";
import { addGear, build, type Reading } from "./build.ts";
import { requireText } from "./check.ts";
import { piecesOf } from "./classify.ts";
import { cleanLines, closeUp } from "./clean.ts";
import { type Corrections, mendEntries } from "./corrections.ts";
import { Grouping } from "./group.ts";
import { type Entry, isTooLong, MAX_ACTORS, MAX_BYTES, type Report, type StatblockProblem } from "./problems.ts";
import { readTables } from "./table.ts";

export interface Statblocks {
  actors: StatblockActor[];
  problems: StatblockProblem[];
}

export interface Paste {
  readings: Reading[];
  /** With the field that each is about, where that is known. */
  problems: (StatblockProblem & Pick<Entry, "label">)[];
  /** The lines that were taken for titles, totals or footers. */
  skipped: Entry[];
}

const EXCERPT = 80;

function reportTo(problems: Paste["problems"]): Report {
  return (code, { line, text, label }, values) => {
    if (values?.other) values.other = values.other.slice(0, EXCERPT);
    problems.push({ line, code, text: text.slice(0, EXCERPT), label, ...values });
  };
}

function refusal(code: StatblockProblem["code"], values?: { max: number }): Paste {
  return { readings: [], problems: [{ line: 1, code, ...values }], skipped: [] };
}

/**
 * All that a screen shows of a paste: its actors, where each starts, and what was guessed or passed over.
 * `characterHealth` is for a character whose health is not stated.
 */
export function readPaste(text: string, corrections?: Corrections, characterHealth?: number): Paste {
  if (isTooLong(requireText("text", text))) return refusal("tooLong", { max: MAX_BYTES });
  const problems: Paste["problems"] = [];
  const report = reportTo(problems);
  const { blocks, skipped } = new Grouping(closeUp(readTables(cleanLines(text), report)), report);
  if (blocks.length > MAX_ACTORS) return refusal("tooMany", { max: MAX_ACTORS });
  if (!blocks.length) return refusal("noStatblock");
  const followed = corrections?.follow(blocks);
  const readings = blocks.map((block, place) => {
    const correction = followed?.[place];
    const entries = block.entries.filter(({ text }) => text);
    return build(block, correction ? mendEntries(entries, correction) : entries, report, correction, characterHealth);
  });
  return {
    readings,
    problems: problems.sort((a, b) => a.line - b.line),
    skipped: skipped.map(({ line, text }) => ({ line, text: text.slice(0, EXCERPT) })),
  };
}

/** The characters, opponents and vehicles in a text, and what is wrong with it. No string makes it throw. */
export function readStatblocks(text: string): Statblocks {
  const { readings, problems } = readPaste(text);
  for (const problem of problems) delete problem.label;
  return { actors: readings.map(({ actor }) => actor), problems };
}

/** The gear that one typed line names, for someone with these skills: none for "no armor", two for "sword and shield". */
export function readGearList(
  text: string,
  skillNames: string[],
): { gear: StatblockGear[]; problems: StatblockProblem[] } {
  const problems: StatblockProblem[] = [];
  const report = reportTo(problems);
  const line = text.trim().replace(/\s+/g, " ");
  const block = new Block(1, report);
  for (const piece of isOneItem(line, true) ? [line] : piecesOf(line).map((each) => each.text))
    block.addListed("gear", 1, piece);
  const actor = { ...PLAIN_ACTOR, skills: skillNames.map((name) => ({ name, rank: 1, combat: false })), gear: [] };
  addGear({ line: 1, actor, skills: [], gear: [] }, block.entries, report);
  return { gear: actor.gear, problems };
}
