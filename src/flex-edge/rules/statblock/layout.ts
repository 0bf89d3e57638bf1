// Sorts lines into statblocks.
import { add, type Block, fill, isList, isProse } from "./block.ts";
import { fieldOf, oneLiner, piecesOf } from "./fields.ts";
import { bracketed, describesGear } from "./gear.ts";
import type { Line } from "./lines.ts";
import { continuesList, hasSeen, isDecoration, namesNext, type Place, type Row, startsField } from "./place.ts";
import { type Entry, MAX_ACTORS, type Report } from "./problems.ts";
import { fillRow, type Table, tableOf } from "./table.ts";
import { isNothing, type Label, lower, tidy } from "./words.ts";

/** The rest of a header such as "Skill | Rank". */
const COLUMNS = /^[a-z]+ \| (?:ran[kg]|qualit|level|niveau|notes|effe)[a-z| ]*$/;

/** Whether a field belongs to a new statblock. */
function startsBlock({ row, next, block }: Place, label: Label): boolean {
  if (label === "name") return !!block?.entries.name;
  const leadsName = next?.field?.label === "name" && !next.gap && !isProse(label);
  return row.gap > 0 && !isList(label) && (leadsName || hasSeen(block, label));
}

/** Files a line under the block's open label, if it belongs there. */
function extend({ row, next, block, inList, inProse }: Place, report: Report): boolean {
  if (!block?.open) return false;
  const { line, text, depth, heading } = row;
  const ruled = bracketed(text) !== text;
  if (inProse) {
    if (heading && next?.field?.label === "name") return false;
    add(block, block.open, { line, text: "\n".repeat(block.waiting ? 0 : row.gap) + row.prose });
  } else if (
    inList &&
    block.open !== "skills" &&
    (ruled || (depth && piecesOf(text).length < 3 && !describesGear(text)))
  ) {
    // A bullet holds one piece of gear, such as "Rope, 50 ft", unless it is plainly a list.
    if (!isNothing(text)) add(block, block.open, { line, text: tidy(text) });
  } else if (
    inList
      ? block.open === "skills" || !/^[^(]*:/.test(text)
      : !heading && (block.waiting || (block.loose && (block.wraps || (depth && !block.oneLiner))))
  ) {
    fill(block, row, report);
  } else return false;
  return true;
}

/** The statblocks, up to one past the limit, and the lines that were decoration. */
export function readBlocks(
  lines: Line[],
  unmask: (text: string) => string,
  report: Report,
): { blocks: Block[]; skipped: Entry[] } {
  const rows = lines.map((line): Row => Object.assign(line, { field: fieldOf(piecesOf(line.text)[0]?.text ?? "") }));
  const blocks: Block[] = [];
  const skipped: Entry[] = [];
  let table: Table | undefined;
  let opener: Row | undefined;
  let latest: Row | undefined;
  const start = ({ line }: Entry, name?: string): Block => {
    const block: Block = { line, entries: name ? { name: [{ line, text: name }] } : {} };
    blocks.push(block);
    return block;
  };

  for (const [index, row] of rows.entries()) {
    if (blocks.length > MAX_ACTORS) break;
    const { text, field } = row;
    const header = tableOf(text);
    if (!header && table && text.includes(table.separator) && !field?.certain && !row.gap) {
      fillRow(start(row), row, table, unmask, report);
      continue;
    }
    if ((table = header)) continue;

    const block = blocks.at(-1);
    const inList = !!(block && isList(block.open) && opener && latest && continuesList(row, block, opener, latest));
    const inProse = isProse(block?.open) && (!!block?.waiting || !row.afterRule);
    const nested = inList && !!opener && row.depth > opener.depth && (opener.depth > 0 || !field?.certain);
    const place: Place = { row, next: rows[index + 1], block, inList, inProse, nested };
    const isField = startsField(place);
    const short = !(isField && field?.certain) && oneLiner(text, inList || (inProse && !row.gap) ? 2 : 1);

    if (short && !(isField && fieldOf(short.name))) {
      fill(
        Object.assign(start(row, short.name), { oneLiner: true, loose: true }),
        { ...row, text: short.rest + (text.endsWith(",") ? "," : "") },
        report,
      );
      opener = latest = row;
    } else if (isField && field) {
      // A heading may give the name that a label then repeats.
      if (field.label === "name" && block?.headed === field.value) {
        delete block.entries.name;
        delete block.headed;
      }
      const target = !block || startsBlock(place, field.label) ? start(row) : block;
      const before = target.open;
      if (!inList || isList(field.label)) [target.open, target.waiting] = [undefined, false];
      fill(target, isList(field.label) && COLUMNS.test(lower(text)) ? { ...row, text: field.label } : row, report);
      if (target.open !== before || isList(field.label)) opener = row;
      latest = row;
    } else if (namesNext(place)) {
      // Right under a heading, a plain line is a subtitle and not the name.
      const above = rows[index - 1];
      const named = above?.heading && above === skipped.at(-1) && !row.heading && !row.gap ? above : row;
      if (named !== row && skipped.pop()) report("unread", row);
      start(named, tidy(named.text)).headed = tidy(named.text);
    } else if (extend(place, report)) {
      if (latest === opener || !latest?.depth || row.depth) latest = row;
    } else {
      if (isDecoration(place)) skipped.push(row);
      else report("unread", row);
      if (block) Object.assign(block, { open: undefined, waiting: false });
    }
  }
  return { blocks, skipped };
}
