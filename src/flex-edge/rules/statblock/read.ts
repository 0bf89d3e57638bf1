import { requireText } from "./check.ts";
import type { StatblockActor } from "./actor.ts";
import { assemble, type Reading } from "./assemble.ts";
import { readBlocks } from "./layout.ts";
import { readLines, unmask } from "./lines.ts";
import { type Entry, isTooLong, MAX_ACTORS, MAX_BYTES, type Report, type StatblockProblem } from "./problems.ts";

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

function refusal(code: StatblockProblem["code"], values?: { max: number }): Paste {
  return { readings: [], problems: [{ line: 1, code, ...values }], skipped: [] };
}

/** All that a screen shows of a paste: its actors, where each starts, and what was guessed or passed over. */
export function readPaste(text: string): Paste {
  if (isTooLong(requireText("text", text))) return refusal("tooLong", { max: MAX_BYTES });
  const quotes: string[] = [];
  const problems: StatblockProblem[] = [];
  const restore = (masked: string): string => unmask(masked, quotes);
  const excerpt = (masked: string): string =>
    masked
      .slice(0, EXCERPT)
      // oxlint-disable-next-line no-control-regex
      .replace(/\x01(\d*)\x02?/g, (_, index: string) => quotes[Number(index)]?.slice(0, EXCERPT) ?? "");
  const report: Report = (code, { line, text }, values) => {
    problems.push({
      line,
      code,
      text: excerpt(text),
      ...values,
      ...(values?.other && { other: excerpt(values.other) }),
    });
  };

  const { blocks, skipped } = readBlocks(readLines(text, quotes), restore, report);
  if (blocks.length > MAX_ACTORS) return refusal("tooMany", { max: MAX_ACTORS });
  if (!blocks.length) return refusal("noStatblock");
  const readings = blocks.map((block) => assemble(block, restore, report));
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
