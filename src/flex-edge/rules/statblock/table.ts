import type { Line } from "./lines.ts";
import type { Report } from "./problems.ts";
import { unquote } from "./quotes.ts";
import { LABEL_NAMES, placeAmong, termOf } from "./vocabulary.ts";
import { isList } from "./pieces.ts";
import { isNothing } from "./words.ts";

const placeOfLabel = placeAmong(LABEL_NAMES);

/** Rewrites each row under a header such as "Name | Health | Level" as lines of one field each, its name first. */
export function unfoldTables(lines: Line[], report: Report): Line[] {
  let header: string[] = [];
  let separator = "";
  let names = -1;
  return lines.flatMap((line) => {
    const { text, gap } = line;
    const cellsAt = (mark: string): string[] => text.split(mark).map((cell) => cell.trim());
    const mark = /[|;,]/.exec(text)?.[0];
    const titles = mark ? cellsAt(mark) : [];
    const column = titles.findIndex((title) => /^(name|character|opponent)$/.test(termOf(title) ?? ""));
    if (mark && column >= 0 && titles.every((title, index) => index === column || placeOfLabel(title) >= 0)) {
      [header, separator, names] = [titles, mark, column];
      return [];
    }
    if (gap || !text.includes(separator) || placeOfLabel(text.split(/ ?[:=]/, 1)[0] ?? "") >= 0) separator = "";
    if (!separator) return line;

    const cells = cellsAt(separator);
    const fields = cells.flatMap((cell, index) => {
      const title = header[index];
      if (index === names || isNothing(cell)) return [];
      if (title) return `${title}: ${isList(termOf(title)) ? unquote(cell) : cell}`;
      report("unread", { ...line, text: cell });
      return [];
    });
    return [`name: ${cells[names] ?? ""}`, ...fields].map((text, cell) => ({ ...line, text, cell }));
  });
}
