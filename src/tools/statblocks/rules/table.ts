import type { Line } from "./lines.ts";
import { isList, isStat, piecesOf } from "./pieces.ts";
import type { Report } from "./problems.ts";
import { unquote } from "./quotes.ts";
import { LABEL_NAMES, placeAmong, termOf } from "../../../flex-edge/guessing/rules/vocabulary.ts";
import { isNothing } from "./words.ts";

interface Header {
  separator: string;
  /** Blank for a column that is no field of a statblock. */
  titles: string[];
  /** The place of the names' column. */
  names: number;
}

const placeOfLabel = placeAmong(LABEL_NAMES);

function cellsOf({ text, prose }: Line, separator: string): string[] {
  // The separators after empty first cells were taken for a bullet.
  return `${/^[,;]*/.exec(prose)?.[0]}${text}`.split(separator).map((cell) => cell.trim());
}

/** A line of labels, one of them the name's. Most must be known: "Name | Ada | Role | Scout" is no header. */
function headerOf(line: Line): Header | undefined {
  const { text } = line;
  const separator = /[|;,]/.exec(text)?.[0];
  if (!separator || /[\d:=]/.test(text)) return undefined;
  const all = cellsOf(line, separator).map(unquote);
  const names = all.findIndex((title) => /^(name|character|opponent)$/.test(termOf(title) ?? ""));
  const titles = all.map((title, place) => (place === names || placeOfLabel(title) >= 0 ? title : ""));
  const known = titles.filter(Boolean).length;
  return names >= 0 && known > Math.max(all.filter(Boolean).length / 2, 1) ? { separator, titles, names } : undefined;
}

function isRow(line: Line, { separator, titles }: Header): boolean {
  const { text, gap } = line;
  if (!text.includes(separator) || placeOfLabel(text.split(/ ?[:=]/, 1)[0] ?? "") >= 0) return false;
  if (!gap) return true;
  // After an empty row the table goes on, unless the line is a footer or a one-line opponent.
  const cells = cellsOf(line, separator);
  const namesAStat = piecesOf(text).some((piece) => isStat(piece.label) && piece.value !== piece.text);
  const fits = cells.length === titles.length || /^\d+$/.test(cells[1] ?? "");
  return fits && !namesAStat && !/[:=(]/.test(cells[0] ?? "");
}

/** Rewrites each row under a header such as "Name | Health | Level" as lines of one field each, its name first. */
export function unfoldTables(lines: Line[], report: Report): Line[] {
  let header: Header | undefined;
  return lines.flatMap((line) => {
    const opened = headerOf(line);
    header = opened ?? (header && isRow(line, header) ? header : undefined);
    if (opened) return [];
    if (!header) return line;

    const { separator, titles, names } = header;
    const cells = cellsOf(line, separator);
    // A lost first cell has moved a number under the names.
    if (/^\d+$/.test(cells[names] ?? "")) report("unread", line);
    const fields = cells.flatMap((cell, place) => {
      const title = titles[place];
      const term = title ? termOf(title) : undefined;
      // A spreadsheet quotes whole cells. Only a text keeps its quotes, which shield its punctuation.
      const bare = unquote(cell);
      const value = isList(term) || isStat(term) || !bare ? bare : cell;
      if (place === names || isNothing(value)) return [];
      if (title) return `${title}: ${value}`;
      report("unread", { ...line, text: cell });
      return [];
    });
    return [`name: ${cells[names] ?? ""}`, ...fields].map((text, cell) => ({ ...line, text, cell }));
  });
}
