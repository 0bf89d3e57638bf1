// Files the words of one statblock under their labels.
import { type Field, fieldOf, isStat, type Piece, piecesOf } from "./fields.ts";
import { describesGear } from "./gear.ts";
import type { Entry, Report } from "./problems.ts";
import { rankOf, splitSkill } from "./skills.ts";
import { isNothing, type Label, lower, numberOf } from "./words.ts";

export interface Block {
  line: number;
  entries: Partial<Record<Label, Entry[]>>;
  oneLiner?: boolean;
  /** Whether words with no label are gear and skills, as among the stats of a one-line opponent. */
  loose?: boolean;
  /** The name, if a heading gave it. */
  headed?: string;
  /** The word of the last Armor or Shield label. */
  protection?: string;
  /** The label that words without one belong to. */
  open?: Label;
  /** Whether that label still waits for its first value. */
  waiting?: boolean;
  /** Whether its last line ended with a comma. */
  wraps?: boolean;
}

export function isList(label: Label | undefined): boolean {
  return label === "skills" || label === "gear" || label === "weapons";
}

export function isProse(label: Label | undefined): boolean {
  return label === "description" || label === "tactics";
}

export function add(block: Block, label: Label, entry: Entry): void {
  (block.entries[label] ??= []).push(entry);
  block.waiting = false;
}

const AND = / (?:and|et|&) /gi;
const PAIRS =
  /\b(?:flint|bow|arc|mortar|mortier|needle|ball|pen|ink|plume|black) (?:and|et|&) (?!(?:a |une? )?(?:shield|bouclier|dag|knife|sword|epee))/;

/** "Swords 2 and Lore 1" is two skills, and "Hide and Seek 2" is one. A Flint and Steel is one thing. */
function splitAtAnd(label: Label, text: string): string[] {
  if (text.search(AND) < 0) return [text];
  const found = [...text.replace(/\([^()]*\)/g, (inside) => "_".repeat(inside.length)).matchAll(AND)].at(-1);
  if (!found) return [text];
  const parts = [text.slice(0, found.index), text.slice(found.index + found[0].length)];
  const apart = label === "skills" ? parts.every((part) => splitSkill(part).rank >= 0) : !PAIRS.test(lower(text));
  return apart ? parts : [text];
}

/** The field that a piece is, given what the block is in the middle of. */
function fieldAt({ open, waiting }: Block, piece: Piece, first: boolean, next?: Piece): Field | undefined {
  const field = fieldOf(piece.text);
  if (!field) return undefined;
  const { label, value, certain } = field;
  // Tactics can be a skill.
  if (open === "skills" && !isStat(label) && label !== "protection" && rankOf(value) >= 0) return undefined;
  if (certain) return field;
  if (waiting && !isList(open)) return first && !value ? field : undefined;
  if (!value) {
    const beforeValue = /[-–—|]/.test(next?.separator ?? "");
    if (label !== "protection") return first || beforeValue ? field : undefined;
    // Armor or Shield with nothing after it is the thing itself.
    return first && !isList(open) ? { ...field, value: beforeValue ? "" : "yes" } : undefined;
  }
  // In a list, "Advanced" alone is a rank or a quality.
  if (isList(open)) return isStat(label) && (value !== piece.text || (first && label !== "level")) ? field : undefined;
  return first || isStat(label) ? field : undefined;
}

/** Adds the entries of a list's piece. `last` says that it ends a run of pieces, where "and" can be a comma. */
function addEntries(block: Block, label: Label, { line, text }: Entry, last: boolean): void {
  const entry = text.replace(/^(?:and|et|&) /i, "");
  const split = label === "skills" || (last && entry === text);
  for (const part of split ? splitAtAnd(label, entry) : [entry]) {
    if (!isNothing(part)) add(block, label, { line, text: part });
  }
  block.waiting = false;
}

/** Reads a line of fields and list entries into the block. */
export function fill(block: Block, { line, text }: Entry, report: Report): void {
  const pieces = piecesOf(text);
  const commas = text.includes(",");
  for (const [index, piece] of pieces.entries()) {
    const next = pieces[index + 1];
    const field = fieldAt(block, piece, !index, next);
    const value = field?.value ?? piece.text;
    if (field) {
      Object.assign(block, { open: field.label, waiting: true });
      block.entries[field.label] ??= [];
      if (field.label === "protection") block.protection = /^\p{L}*/u.exec(piece.text)?.[0];
      block.loose = block.line === line && block.oneLiner ? true : isStat(field.label) && !field.certain && !!value;
    }
    if (!value) continue;
    const { open, waiting } = block;
    const entry = { line, text: value };
    const previous = open && !waiting && block.entries[open]?.at(-1);
    const ends = !next || !!fieldOf(next.text)?.certain;
    const joined = `${piece.separator.trimEnd() || ":"} ${value}`;

    if (open && isProse(open)) {
      const start = text.indexOf(value, piece.start + piece.text.length - value.length);
      return add(block, open, { line, text: text.slice(start) });
    } else if (open && isList(open)) {
      const describes =
        open === "skills"
          ? rankOf(value) >= 0 || (/^combat$/i.test(value) && /^ ?\|/.test(piece.separator))
          : describesGear(value);
      if (previous && (describes || (commas && /[-–—/]/.test(piece.separator)))) previous.text += joined;
      else addEntries(block, open, entry, ends && (index > 0 || !!field));
    } else if (open && waiting) {
      add(block, open, open === "protection" ? { line, text: protection(block.protection ?? "", value) } : entry);
    } else if (block.loose)
      addEntries(block, /^(?!armo?u?re? )\D+ [1-3]$/i.test(value) ? "skills" : "gear", entry, ends);
    else if (previous && index && !isStat(open) && open !== "protection") previous.text += joined;
    else report("unread", entry);
  }
  block.wraps = text.endsWith(",");
}

/** "Armor: 2", "Armor: Chain Mail" and "Shield: yes" as gear, or nothing for "Armor: none". */
function protection(kind: string, value: string): string {
  if (isNothing(value) || numberOf(value) === 0) return "";
  if (/^(?:yes|oui)$/i.test(value)) return kind;
  if (numberOf(value) >= 0) return /^a/i.test(kind) ? `${kind} (${kind} ${numberOf(value)})` : kind;
  return describesGear(value) ? `${kind} (${value})` : `${value} (${kind})`;
}
