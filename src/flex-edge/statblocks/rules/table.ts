// Finds the rows under a header such as "Name | Health | Level", and labels each of their cells.
// oxlint-disable-next-line typescript/triple-slash-reference -- Only a reference carries the declaration into every project.
/// <reference path="./papaparse.d.ts" />
import Papa from "papaparse";
import { isList, isProse, isStat, piecesOf } from "./classify.ts";
import type { Line } from "./clean.ts";
import { MAX_ACTORS, type Report } from "./problems.ts";
import { keyOf, quote, tidy, unquote } from "./text.ts";
import { any, isNothing, labelOf, termAmong } from "./vocabulary.ts";

interface Header {
  delimiter: string;
  /** Blank for a column that is no field of a statblock. */
  titles: string[];
  /** The place of the names' column. */
  names: number;
}

const MAX_CELL_LINES = 40;
const namesColumn = termAmong("name", "character", "opponent", "vehicle");
const isForeign = termAmong("foreignStat");
const NAMES = new RegExp(any("name", "character", "opponent", "vehicle"));
const TOTAL = new RegExp(`^${any("total")}(?: ${any("health", "foreignStat")}| ?\\(.*\\))?(?:$| ?[:=])`);

/** Whether these words open a row or a line of totals. */
export function isTotal(text: string): boolean {
  return TOTAL.test(keyOf(text));
}

function parse(text: string, delimiter: string, fastMode?: boolean) {
  // People type a space before a quoted cell, where spreadsheets put none.
  return Papa.parse(text.replace(/(?<=^|[,;|\t]) +(?="[^"])/g, ""), { delimiter, newline: "\n", fastMode });
}

/** The cells of the row that starts at a line, and how many lines it takes: a quoted cell may hold line breaks. */
function rowAt(lines: Line[], start: number, delimiter: string): { cells: string[]; length: number } {
  const trimmed = ([cells = []]: string[][]): string[] => cells.map((cell) => cell.trim());
  let text = "";
  for (const [place, { raw, gap }] of lines.slice(start, start + MAX_CELL_LINES).entries()) {
    text += place ? "\n".repeat(gap + 1) + raw : raw;
    if (place && !raw.includes('"')) continue;
    const { data, errors } = parse(text, delimiter);
    if (!errors.length) return { cells: trimmed(data), length: place + 1 };
    if (errors[0]?.code !== "MissingQuotes") break;
  }
  // Its quotes are part of the words, as in `"Big" Joe`.
  return { cells: trimmed(parse(lines[start]?.raw ?? "", delimiter, true).data), length: 1 };
}

/** "HP (max)", "Shield?" and "Skill 2" without their trimmings. */
function titleOf(cell: string): string {
  const short = unquote(cell).slice(0, 60);
  const title = tidy(short.replace(/^[-#• ]+| ?(\(.*\)|\?)$/g, ""));
  const unnumbered = title.replace(/ ?\d$/, "");
  return isList(labelOf(unnumbered)) ? unnumbered : title;
}

/** A line of labels, one of them the name's. Labels and their values, as in "Name | Ada | Role | Scout", are none. */
function headerOf(line: Line): Header | undefined {
  const delimiter = /[\t|;,]/.exec(line.raw.trim())?.[0];
  if (!delimiter || /[:=]/.test(line.text) || !NAMES.test(keyOf(line.raw.replaceAll('"', "")))) return undefined;
  const all = rowAt([line], 0, delimiter).cells.map(titleOf);
  const named = all.findIndex((title) => labelOf(title) === "name");
  const names = named < 0 ? all.findIndex(namesColumn) : named;
  const titles = all.map((title, place) => (place === names || labelOf(title) ? title : ""));
  const known = all.filter(Boolean).map((title) => !!(labelOf(title) ?? namesColumn(title) ?? isForeign(title)));
  const isPairs = known.length % 2 === 0 && known.every((is, place) => is === (place % 2 === 0));
  const isHeader = names >= 0 && titles.filter(Boolean).length > 1 && !isPairs && !/\d/.test(all.join(""));
  return isHeader ? { delimiter, titles, names } : undefined;
}

function isRow(line: Line, cells: string[], { titles }: Header, afterGap: boolean): boolean {
  if (cells.length < 2 || labelOf(line.text.split(/ ?[:=]/, 1)[0] ?? "")) return false;
  if (!afterGap) return true;
  // After an empty row the table goes on, unless the line is a footer or a one-line opponent.
  const namesAStat = piecesOf(line.text).some((piece) => isStat(piece.label) && piece.value !== piece.text);
  const fits = cells.length === titles.length || /^\d+$/.test(cells[1] ?? "");
  return fits && !namesAStat && (isTotal(cells[0] ?? "") || !/[:=(]/.test(cells[0] ?? ""));
}

function labelled(title: string, cell: string): string[] {
  const label = labelOf(title);
  const text = unquote(cell);
  if (isProse(label)) return [`${title}: ${quote(text)}`];
  if (label === "role" || label === "species") return [`${title}: ${quote(tidy(text))}`];
  return text.split("\n").map((part) => `${title}: ${part.replace(/^[-•] /, "")}`);
}

function labelCells(line: Line, all: string[], { titles, names }: Header, report: Report): string[] {
  // Copying can trim the empty cells before the header, and leave those before the rows.
  const cells = all.slice(Math.max(Math.min(all.length - titles.length, all.findIndex(Boolean)), 0));
  const name = unquote(tidy(cells[names] ?? "")).replace(/\s+/g, " ");
  // A lost cell has moved a number under the names.
  if (/^\d+$/.test(name)) report("unread", line);
  const fields = cells.flatMap((cell, place) => {
    if (place === names || isNothing(unquote(cell))) return [];
    if (titles[place]) return labelled(titles[place], cell);
    report("unread", { line: line.line, text: cell });
    return [];
  });
  // A column of monsters says what its rows are.
  const typed = labelOf(titles[names] ?? "") || titles.some((title) => labelOf(title) === "type");
  const type = typed || namesColumn(titles[names] ?? "") === "character" ? [] : [`type: ${titles[names]}`];
  return [`name: ${quote(name)}`, ...type, ...fields];
}

/** The lines without the tables' headers, and with `cells` on their rows. A row of totals has none. */
export function readTables(lines: Line[], report: Report): Line[] {
  const result: Line[] = [];
  let header: Header | undefined;
  let rows = 0;
  for (let index = 0; index < lines.length && rows <= MAX_ACTORS; index++) {
    const line = lines[index] as Line;
    // A spreadsheet may announce its separator.
    if (/^sep=.$/i.test(line.raw)) continue;
    const opened = line.text ? headerOf(line) : undefined;
    header = opened ?? header;
    if (opened) continue;
    result.push(line);
    if (!header || !line.text) continue;
    const { cells, length } = rowAt(lines, index, header.delimiter);
    if (!cells.some(Boolean)) line.text = "";
    else if (!isRow(line, cells, header, line.gap > 0 || /^[,;]+$/.test(lines[index - 1]?.prose ?? "")))
      header = undefined;
    else {
      const isSum = isTotal(cells[header.names] || (cells.find(Boolean) ?? ""));
      line.cells = isSum ? [] : labelCells(line, cells, header, report);
      index += length - 1;
      rows += Number(!isSum);
    }
  }
  return result;
}
