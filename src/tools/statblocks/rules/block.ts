// Files the words of one statblock under their labels.
import { describesGear } from "./gear.ts";
import { isList, isProse, isProtection, isStat, type Piece, piecesOf } from "./pieces.ts";
import type { Entry, Report } from "./problems.ts";
import { rankOf, splitSkill } from "./skills.ts";
import { type Label, lower } from "../../../flex-edge/guessing/rules/vocabulary.ts";
import { isNothing, numberOf } from "./words.ts";

export interface Block extends Partial<Record<Label, Entry[]>> {
  line: number;
  oneLiner?: boolean;
  /** Whether words with no label are gear and skills, as among the stats of a one-line opponent. */
  loose?: boolean;
  /** The label that words without one belong to. */
  open?: Label;
  /** That label's first word, while it waits for a value. */
  waiting?: string;
}

export function add(block: Block, label: Label, line: number, text: string): void {
  (block[label] ??= []).push({ line, text });
  block.waiting = "";
}

const AND = / (?:and|et|&) /gi;
const PAIRS =
  /\b(flint|bow|arc|mortar|mortier|needle|ball|pen|ink|plume|black) (and|et|&) (?!(a |une? )?(shield|bouclier|dag|knife|sword|epee))/;

/** "Swords 2 and Lore 1" is two skills, and "Hide and Seek 2" is one. A Flint and Steel is one thing. */
function splitAtAnd(label: Label, text: string): string[] {
  if (text.search(AND) < 0) return [text];
  const found = [...text.replace(/\([^()]*\)/g, (inside) => "_".repeat(inside.length)).matchAll(AND)].at(-1);
  if (!found) return [text];
  const parts = [text.slice(0, found.index), text.slice(found.index + found[0].length)];
  const apart = label === "skills" ? parts.every((part) => splitSkill(part).rank >= 0) : !PAIRS.test(lower(text));
  return apart ? parts : [text];
}

/** Whether a piece's label is one, given what the block is in the middle of. */
function isField(
  { open, waiting }: Block,
  { text, label, value, certain }: Piece,
  first: boolean,
  dashed: boolean,
): boolean {
  // Tactics can be a skill.
  if (open === "skills" && !isStat(label) && !isProtection(label) && rankOf(value) >= 0) return false;
  if (certain) return true;
  const inList = isList(open);
  if (waiting && !inList) return first && !value;
  if (!value) return isProtection(label) ? first && !inList : first || dashed;
  // In a list, "Advanced" alone is a rank or a quality.
  return inList ? isStat(label) && (value !== text || (first && label !== "level")) : first || isStat(label);
}

/** "Armor: 2", "Armor: Chain Mail" and "Shield: yes" as gear, or nothing for "Armor: none". */
function protection(label: Label, word: string, value: string): string {
  const points = numberOf(value);
  if (isNothing(value) || points === 0) return "";
  if (points > 0 && label === "armor") return `${word} (${label} ${points})`;
  if (points > 0 || /^(yes|oui)$/i.test(value)) return word;
  return describesGear(value) ? `${word} (${value})` : `${value} (${label})`;
}

/** Reads a line of fields and list entries into the block. */
export function fill(block: Block, line: number, source: string, report: Report): void {
  const pieces = piecesOf(source);
  const commas = source.includes(",");
  for (const [index, piece] of pieces.entries()) {
    const { label, certain, separator } = piece;
    const next = pieces[index + 1];
    const dashed = /[-–—|]/.test(next?.separator ?? "");
    const labelled = label && isField(block, piece, !index, dashed);
    let text = piece.text;
    if (labelled) {
      block[label] ??= [];
      block.open = label;
      block.waiting = /\p{L}+/u.exec(text)?.[0] ?? label;
      // Armor or Shield with nothing after it is the thing itself.
      text = piece.value || (isProtection(label) && !certain && !dashed ? "yes" : "");
      block.loose = (block.oneLiner && block.line === line) || (isStat(label) && !certain && !!text);
    }
    const { open, waiting, loose } = block;
    if (!text) continue;
    if (open && isProse(open)) {
      return add(block, open, line, source.slice(source.indexOf(text, piece.start + piece.text.length - text.length)));
    }

    const inList = isList(open);
    const previous = open && !waiting && block[open]?.at(-1);
    const describes = (): boolean =>
      (commas && /[-–—/]/.test(separator)) ||
      (open === "skills" ? rankOf(text) >= 0 || /\| ?combat$/i.test(separator + text) : describesGear(text));
    if (previous && (inList ? describes() : !loose && index && !isStat(open) && !isProtection(open))) {
      previous.text += `${separator.trimEnd() || ":"} ${text}`;
    } else if (open && waiting && !inList) {
      add(block, open, line, isProtection(open) ? protection(open, waiting, text) : text);
    } else if (inList || loose) {
      const list = open && inList ? open : /^(?!armo?u?re? )\D+ [1-3]$/i.test(text) ? "skills" : "gear";
      const entry = text.replace(/^(and|et|&) /i, "");
      // At the end of a run of pieces, "and" can be a comma.
      const last = entry === text && (!next || next.certain) && (index || labelled || !inList);
      for (const part of list === "skills" || last ? splitAtAnd(list, entry) : [entry]) {
        add(block, list, line, isNothing(part) ? "" : part);
      }
    } else report("unread", { line, text });
  }
}
