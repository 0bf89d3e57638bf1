// What a line is, judged from the lines around it.
import { type Block, isList, isProse } from "./block.ts";
import { isStat, type Field, oneLiner } from "./fields.ts";
import type { Line } from "./lines.ts";
import { type Label, lower, numberOf } from "./words.ts";

/** A line, with the field that it seems to start with. */
export interface Row extends Line {
  field?: Field;
}

export interface Place {
  row: Row;
  next?: Row;
  block?: Block;
  inList: boolean;
  inProse: boolean;
  /** Whether its bullet puts it under the open list's label. */
  nested: boolean;
}

const FOOTER =
  /^(?:©|copyright|https?:|www\.|(?:source|credit|licen[cs]e)s? ?:|(?:generated|exported|printed|last updated|sent from|genere|exporte|imprime|envoye|(?:the )?end|fin)\b|\d+$|.*\d:\d\d(?: ?[ap]m)?$)/;

/** Short, and no sentence. */
function isTitle({ text }: Row): boolean {
  return text.length < 80 && !/[.!?]$/.test(text);
}

/** `opener` is the line of the open list's label, and `latest` the list's last line so far. */
export function continuesList(row: Row, block: Block, opener: Row, latest: Row): boolean {
  if (block.waiting || /,$| (?:and|et)$/i.test(latest.text)) return true;
  if (latest === opener) return row.depth > opener.depth;
  if (latest.depth) return row.depth >= latest.depth || row.depth > opener.depth || isRankAlone(row, block);
  return (!row.gap || (row.gap <= latest.gap && isTitle(row))) && (!row.heading || latest.heading);
}

function isRankAlone({ text, gap }: Row, { open }: Block): boolean {
  return open === "skills" && !gap && numberOf(text) >= 0;
}

/** Whether the line's label is one, and not the first word of an entry or a sentence. */
export function startsField({ row, block, inList, inProse, nested }: Place): boolean {
  if (!row.field) return false;
  const { label, value, certain } = row.field;
  if (nested) return label === "name" ? certain : (label === "skills" || label === "gear") && (certain || !value);
  if (certain) return true;
  if (!value) return !(label === "protection" && (inList || inProse));
  if (inProse || (block?.waiting && !inList)) return false;
  if (isStat(label)) return !inList || label !== "level";
  return !inList && isTitle(row) && !row.heading && (!!block || label === "name");
}

export function hasSeen(block: Block | undefined, label: Label): boolean {
  return !!block?.entries[label] && !isProse(label) && label !== "protection";
}

/** Whether the line is the name of a statblock that has no label for it. */
export function namesNext({ row, next, block, inList, inProse }: Place): boolean {
  if (!next?.field || !isTitle(row) || inList || block?.waiting) return false;
  const { label, certain, value } = next.field;
  const apart = row.gap > 0 || row.heading;
  if (label === "name" || (!certain && value && !isStat(label)) || (inProse && !apart)) return false;
  if (!block || hasSeen(block, label)) return true;
  return apart && (!!block.oneLiner || (!isList(label) && !isProse(label) && hasSeen(block, "gear")));
}

/** Whether a line that is part of no statblock is a title or a footer, and so no problem. */
export function isDecoration({ row, next, block }: Place): boolean {
  if (FOOTER.test(lower(row.text)) || row.prose.startsWith("©")) return true;
  const beforeOneLiner = !!next && !!oneLiner(next.text, 1);
  const leads = !block || beforeOneLiner || next?.field?.label === "name" || !!next?.heading;
  if (row.heading && (leads || row.gap || next?.field)) return true;
  // "Orc: Esy" is a statblock gone wrong, but "Campaign: The Vale" on top of the page is not.
  const valued = /(?<!\d)[:=] ?\S/.test(row.text) && (!!block || (beforeOneLiner && !next.gap));
  return isTitle(row) && !row.depth && !valued && (leads ? !block || row.gap > 0 : row.afterRule && !next);
}
