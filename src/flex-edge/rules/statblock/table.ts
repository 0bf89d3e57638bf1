// A table with one statblock on each row.
import { type Block, fill, isList } from "./block.ts";
import { labelOf } from "./fields.ts";
import type { Entry, Report } from "./problems.ts";
import { isNothing, type Label } from "./words.ts";

export interface Table {
  separator: string;
  cells: string[];
  labels: Label[];
}

/** From a header such as "Name | Health | Level". */
export function tableOf(text: string): Table | undefined {
  const separator = /[|;,]/.exec(text)?.[0];
  if (!separator) return undefined;
  const cells = text.split(separator).map((cell) => cell.trim());
  if (/^(?:opponent|character|monster|adversaire|personnage)$/i.test(cells[0] ?? "")) cells[0] = "name";
  const labels = cells.map(labelOf);
  return labels.includes("name") && labels.every((label) => !!label) ? { separator, cells, labels } : undefined;
}

export function fillRow(
  block: Block,
  row: Entry,
  table: Table,
  unmask: (text: string) => string,
  report: Report,
): void {
  const { line, text } = row;
  for (const [column, cell] of text.split(table.separator).entries()) {
    const label = table.labels[column];
    const value = isList(label) ? unmask(cell.trim()) : cell.trim();
    if (isNothing(value)) continue;
    if (label) fill(block, { line, text: `${label === "protection" ? table.cells[column] : label}: ${value}` }, report);
    else report("unread", { line, text: value });
  }
  block.open = undefined;
}
