import { requireText } from "./check.ts";
import type { StatblockActor } from "../../../flex-edge/guessing/rules/actor.ts";
import { assemble, type Reading } from "./assemble.ts";
import { readBlocks } from "./layout.ts";
import { readLines } from "./lines.ts";
import { type Entry, isTooLong, MAX_ACTORS, MAX_BYTES, type Report, type StatblockProblem } from "./problems.ts";
import { reveal } from "./quotes.ts";
import { unfoldTables } from "./table.ts";

export interface Statblocks {
  actors: StatblockActor[];
  problems: StatblockProblem[];
}

export interface Paste {
  readings: Reading[];
  problems: StatblockProblem[];
  /** The lines that were taken for titles or footers. */
  skipped: Entry[];
}

const EXCERPT = 80;

function excerpt(text: string): string {
  // A hidden quotation takes twice its length.
  return reveal(text.slice(0, 2 * EXCERPT)).slice(0, EXCERPT);
}

function refusal(code: StatblockProblem["code"], values?: { max: number }): Paste {
  return { readings: [], problems: [{ line: 1, code, ...values }], skipped: [] };
}

/** All that a screen shows of a paste: its actors, where each starts, and what was guessed or passed over. */
export function readPaste(text: string): Paste {
  if (isTooLong(requireText("text", text))) return refusal("tooLong", { max: MAX_BYTES });
  const problems: StatblockProblem[] = [];
  const report: Report = (code, { line, text }, values) => {
    if (values?.other) values.other = excerpt(values.other);
    problems.push({ line, code, text: excerpt(text), ...values });
  };

  const { blocks, skipped } = readBlocks(unfoldTables(readLines(text), report), report);
  if (blocks.length > MAX_ACTORS) return refusal("tooMany", { max: MAX_ACTORS });
  if (!blocks.length) return refusal("noStatblock");
  const readings = blocks.map((block) => assemble(block, report));
  return {
    readings,
    problems: problems.sort((a, b) => a.line - b.line),
    skipped: skipped.map(({ line, text }) => ({ line, text: excerpt(text) })),
  };
}

/** The characters and opponents in a text, and what is wrong with it. No string makes it throw. */
export function readStatblocks(text: string): Statblocks {
  const { readings, problems } = readPaste(text);
  return { actors: readings.map(({ actor }) => actor), problems };
}
