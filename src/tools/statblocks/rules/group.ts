// Stage 4: sorts lines into statblocks, judging each from the lines around it.
import { Block, isOneItem } from "./block.ts";
import { type Field, isList, isProse, isProtection, isStat, piecesOf, splitOneLiner, STATS } from "./classify.ts";
import type { Line } from "./clean.ts";
import { armsOf, isDenial, looksLikeRule } from "./doubts.ts";
import { type Entry, MAX_ACTORS, type Report } from "./problems.ts";
import { isTotal } from "./table.ts";
import { keyOf, remembered, tidy } from "./text.ts";
import { isNothing, isYes, numberOf } from "./values.ts";
import { any, type Label, word } from "./vocabulary.ts";

/** The rest of a header such as "Skill | Rank". */
const COLUMNS = new RegExp(`^[a-z]+ \\| (?:${any("rank", "quality", "level", "description")}|effe)[a-z| ]*$`);
const FOOTER = new RegExp(`^(?:https?:|www\\.|${any("footer")}(?![a-z])|\\d+$|.*\\d:\\d\\d( ?[ap]m)?$)`);
const WRAPPED = new RegExp(`(?:,| ${any("and")})$`);
const TITLE = new RegExp(`${word("title")}|:$`);
const KIND = new RegExp(`${word("kind")}|^${any("article")} [a-z]+ |,`);
const FOREIGN = new RegExp(`^${any("foreignStat")}:? ?[-+]?\\d`);
const ARTICLE = new RegExp(`^${word("article")}`);
/** How many lines with no label may stand between a name and its first field. */
const MAX_SUBTITLES = 3;

/** "AC 15" and "no armor" are no names, though they stand where one could. */
function isNoName(text: string): boolean {
  return FOREIGN.test(keyOf(text)) || isDenial(text);
}

const firstField = remembered((text): Field => {
  const [first, second] = piecesOf(text, 2);
  const stat =
    first && second && !first.label && isNoName(first.text) && piecesOf(text).find(({ label }) => isStat(label));
  return stat ? { ...stat, certain: true } : (first ?? { value: "" });
});

/** How many stats follow the name, if the line is read as a one-line opponent. */
const statCount = remembered(
  (text): number => piecesOf(splitOneLiner(text)[1]).filter(({ label }) => isStat(label)).length,
);

/** Short, and no sentence. */
function isShort({ text }: Line): boolean {
  return text.length < 80 && !/[.!?]$/.test(text);
}

function isApart({ gap, heading }: Line): boolean {
  return gap > 0 || heading;
}

/** Whether a line says what a creature is, as "Small humanoid" does, where a name would have capitals. */
function isSubtitle({ text }: Line): boolean {
  return KIND.test(keyOf(text)) || /^\p{Ll}|^\S+ \p{Ll}{4}/u.test(text) || text.endsWith(".");
}

/** Whether a line with no label is still a fact about someone. */
function isFact({ text }: Line): boolean {
  return !!armsOf(text) || isDenial(text);
}

/** The statblocks of some lines, up to one past the limit, and the lines that were decoration. */
export class Grouping {
  readonly blocks: Block[] = [];
  readonly skipped: Entry[] = [];
  readonly #lines: Line[];
  readonly #report: Report;
  #index = 0;
  #block: Block | undefined;
  /** The line of the open label, and the last line filed under it. */
  #opener: Line | undefined;
  #latest: Line | undefined;
  /** The block's name, if a line with no label gave it. */
  #headed: string | undefined;
  /** The place of the first field under such a name. */
  #firstField = 0;

  constructor(lines: Line[], report: Report) {
    this.#lines = lines;
    this.#report = report;
    for (; this.#index < lines.length && this.blocks.length <= MAX_ACTORS; this.#index++)
      this.#take(lines[this.#index] as Line);
  }

  get #open(): Label | undefined {
    return this.#block?.open;
  }

  get #isWaiting(): boolean {
    return !!this.#block?.waiting;
  }

  get #next(): Line | undefined {
    return this.#lines[this.#index + 1];
  }

  get #nextLabel(): Label | undefined {
    return firstField(this.#next?.text ?? "").label;
  }

  get #wrapped(): boolean {
    return WRAPPED.test(keyOf(this.#latest?.text.slice(-8) ?? ""));
  }

  /** Tries each kind of line in turn. A `#take` method that gives a boolean says whether the line was of its kind. */
  #take(row: Line): void {
    // A label that stays unanswered has no value.
    if (row.gap && isProtection(this.#open)) this.#block?.close();
    if (row.cells) return this.#takeRow(row, row.cells);
    if (this.#index < this.#firstField) return this.#takeSubtitle(row);
    const field = firstField(row.text);
    if (this.#takeAbility(row, field)) return;
    const isField = this.#startsField(row, field);
    if (this.#isTotal(row)) return void this.skipped.push(row);
    if (this.#takeOneLiner(row, field, isField)) return;
    if (isField) this.#takeField(row, field);
    else if (!this.#takeName(row)) this.#takeRest(row);
  }

  #start(line: number, name?: string): Block {
    this.blocks.push((this.#block = new Block(line, this.#report)));
    if (name) this.#block.add("name", line, name);
    this.#headed = undefined;
    return this.#block;
  }

  #hasSeen(label: Label): boolean {
    return !!this.#block?.seen.has(label) && !isProse(label) && !isProtection(label);
  }

  #isIndented({ depth }: Line): boolean {
    return depth > (this.#opener?.depth ?? 0);
  }

  #inProse({ afterRule }: Line): boolean {
    return isProse(this.#open) && (this.#isWaiting || !afterRule);
  }

  #inList(row: Line): boolean {
    const { depth, gap, heading, text } = row;
    const latest = this.#latest;
    if (!isList(this.#open)) return false;
    if (this.#isWaiting || this.#wrapped) return true;
    if (!latest || latest === this.#opener) return this.#isIndented(row);
    if (!latest.depth) return (!gap || (gap <= latest.gap && isShort(row))) && (!heading || latest.heading);
    return this.#isIndented(row) || depth >= latest.depth || (this.#open === "skills" && !gap && numberOf(text) >= 0);
  }

  #isTotal(row: Line): boolean {
    return isTotal(row.text) && /\d/.test(row.text) && !this.#inProse(row) && !(row.depth && this.#inList(row));
  }

  /** Whether the line's label is one, and not the first word of an entry or a sentence. */
  #startsField(row: Line, { label, value, certain = false }: Field): boolean {
    if (!label || this.#isBorrowed(row, label, value)) return false;
    if (this.#inList(row) && this.#isIndented(row) && (this.#opener?.depth || !certain)) {
      return label === "name" ? certain : (label === "skills" || label === "gear") && (certain || !value);
    }
    return certain || this.#startsBareField(row, label, value);
  }

  /** Attack may be a skill, and only a vehicle's description is ended by "Crew:" or "Size:". */
  #isBorrowed(row: Line, label: Label, value: string): boolean {
    const seen = this.#block?.seen;
    if (label === "crew" || label === "size") return this.#inProse(row) && !seen?.has("hull") && !seen?.has("type");
    return label === "attack" && this.#open === "skills" && this.#inList(row) && numberOf(value) >= 0;
  }

  #startsBareField(row: Line, label: Label, value: string): boolean {
    const inList = this.#inList(row);
    if (!value) return !(isProtection(label) && (inList || this.#inProse(row)));
    if (this.#inProse(row) || (this.#isWaiting && !inList)) return false;
    if (isStat(label)) return !inList || label !== "level";
    return !inList && isShort(row) && !row.heading && (!!this.#block || label === "name");
  }

  #takeRow(row: Line, cells: string[]): void {
    if (!cells.length) return void this.skipped.push(row);
    const block = this.#start(row.line);
    for (const cell of cells) {
      block.fill(row.line, cell);
      block.close();
    }
    this.#opener = this.#latest = row;
  }

  #isAbility(row: Line, { label, value, certain }: Field): boolean {
    if (this.#isIndented(row) && !certain) return true;
    if ((label && (certain || !value || isStat(label))) || statCount(row.text) > 1) return false;
    return this.#isWaiting || (!isApart(row) && this.#nextLabel !== "name" && this.#nameLength(row) < 0);
  }

  /** Each line under "Abilities:" is one, or goes on with the one before. */
  #takeAbility(row: Line, field: Field): boolean {
    const block = this.#block;
    if (block?.open !== "abilities") return false;
    if (!this.#isAbility(row, field)) {
      block.close();
      return false;
    }
    const previous = block.entries.at(-1);
    const runsOn = !block.waiting && !row.depth && (/^\p{Ll}/u.test(row.text) || !!this.#latest?.depth);
    if (previous && runsOn && !keyOf(row.text).includes(":")) previous.text += ` ${row.prose}`;
    else block.add("abilities", row.line, isNothing(row.text) ? "" : row.text);
    this.#latest = row;
    return true;
  }

  #takeOneLiner(row: Line, { certain }: Field, isField: boolean): boolean {
    const [name, rest] = splitOneLiner(row.text);
    if (!rest || (isField && (certain || firstField(name).label))) return false;
    if (statCount(row.text) < (this.#inList(row) || (this.#inProse(row) && !row.gap) ? 2 : 1)) return false;
    Object.assign(this.#start(row.line, name), { oneLiner: true, loose: true }).fill(row.line, rest);
    // "Ogre (Hard)" goes on as if it ended with a comma.
    this.#opener = this.#latest = rest.endsWith(",") ? { ...row, text: rest } : row;
    return true;
  }

  /** Whether a field with no name above it begins a new statblock. */
  #startsBlock(row: Line, label: Label, value: string): boolean {
    // A heading may give the name that a label then repeats.
    if (label === "name") return this.#hasSeen("name") && value !== this.#headed;
    const leadsName = this.#nextLabel === "name" && !this.#next?.gap && !isProse(label);
    return row.gap > 0 && !isList(label) && (leadsName || this.#hasSeen(label));
  }

  #takeField(row: Line, field: Field): void {
    const label = field.label as Label;
    const open = this.#open;
    const keepsList = this.#inList(row) && !isList(label);
    const block = !this.#block || this.#startsBlock(row, label, field.value) ? this.#start(row.line) : this.#block;
    if (label === "name") this.#headed = undefined;
    if (!keepsList) block.close();
    block.fill(row.line, this.#fieldText(row, field));
    // "Shield: no" may be one of a list's bullets.
    if (keepsList && row.depth && isProtection(block.open) && !block.waiting) block.open = open;
    if (block.open !== open || isList(label)) this.#opener = row;
    this.#latest = row;
  }

  /** The line as its block should read it. */
  #fieldText({ text }: Line, { label, value }: Field): string {
    if (isList(label) && COLUMNS.test(keyOf(text))) return String(label);
    // "Shield" is a label if the next line answers it.
    const answer = this.#next?.text ?? "?";
    const isAnswered = isNothing(answer) || isYes(answer) || (numberOf(answer) < 10 && !this.#nextLabel);
    return isProtection(label) && !value && isAnswered && /^[^:|]*$/.test(text) ? `${text}:` : text;
  }

  /** If the line is a name with no label: how many lines stand between it and its first field. Else -1. */
  #nameLength(row: Line): number {
    if (!isShort(row) || (this.#inProse(row) && !isApart(row)) || isNoName(row.text)) return -1;
    const below = this.#lines.slice(this.#index + 1, this.#index + MAX_SUBTITLES + 2);
    const length = below.findIndex(({ text, cells }) => cells ?? firstField(text).label);
    const first = below[length];
    if (!first || first.cells || (length && !this.#hasSubtitles(row, below.slice(0, length)))) return -1;
    const field = firstField(first.text);
    if (length && !field.certain && !firstField(splitOneLiner(first.text)[0]).label) return -1;
    return this.#opensBlock(row, field) ? length : -1;
  }

  /** Whether the lines under this one speak of it. Else it is a title, and the name comes later. */
  #hasSubtitles(row: Line, below: Line[]): boolean {
    const above = this.#lines[this.#index - 1];
    const key = keyOf(row.text);
    if (!isApart(row) && above && above !== this.skipped.at(-1)) return false;
    if (FOOTER.test(key) || (TITLE.test(key) && !looksLikeRule(below[0]?.text ?? "", false))) return false;
    return below.every((line) => {
      if (statCount(line.text) && !KIND.test(keyOf(line.text).split(",", 1)[0] ?? "")) return false;
      if (isApart(line)) return row.heading && !line.heading && isSubtitle(line);
      return row.heading || isSubtitle(line) || line.text.includes(" ") || !ARTICLE.test(key);
    });
  }

  /** Whether the field under a would-be name belongs to a new statblock. */
  #opensBlock(row: Line, { label, value, certain }: Field): boolean {
    if (!label || label === "name" || (!certain && value && !isStat(label))) return false;
    return !this.#block || this.#hasSeen(label) || (isApart(row) && this.#isComplete(this.#block, row, label));
  }

  /** Whether a block is over, though it has not had this label. */
  #isComplete({ oneLiner, seen }: Block, row: Line, label: Label): boolean {
    if (oneLiner || (!isList(label) && !isProse(label) && label !== "abilities" && seen.has("gear"))) return true;
    return !!this.#headed && !row.heading && isStat(label) && STATS.some((stat) => seen.has(stat));
  }

  #takeName(row: Line): boolean {
    const length = this.#inList(row) || this.#isWaiting ? -1 : this.#nameLength(row);
    if (length < 0) return false;
    this.#start(row.line, tidy(row.text));
    this.#headed = tidy(row.text);
    this.#firstField = this.#index + length + 1;
    return true;
  }

  /** A line between a name and its fields is a description or gear. One that could be the name itself is a problem. */
  #takeSubtitle(row: Line): void {
    const { line, text } = row;
    if (isFact(row) && !KIND.test(keyOf(text))) this.#block?.addListed("gear", line, text);
    else if (isSubtitle(row) && !/[\d:]/.test(text) && (KIND.test(keyOf(text)) || !looksLikeRule(text)))
      this.#block?.add("description", line, row.prose);
    else this.#report("unread", row);
  }

  #takeRest(row: Line): void {
    const block = this.#block;
    if (!block?.open || !this.#takeEntry(row, block, block.open)) {
      if (this.#isDecoration(row)) this.skipped.push(row);
      else if (block && !row.gap && isDenial(row.text)) block.add("gear", row.line, row.text);
      else this.#report("unread", row);
      block?.close();
    }
    if (this.#latest === this.#opener || !this.#latest?.depth || row.depth) this.#latest = row;
  }

  /** A line that goes on with the open label. */
  #takeEntry(row: Line, block: Block, open: Label): boolean {
    const { line, text } = row;
    const inList = this.#inList(row);
    if (this.#inProse(row)) {
      if (row.heading && this.#nextLabel === "name") return false;
      block.add(open, line, "\n".repeat(block.waiting ? 0 : row.gap) + row.prose);
    } else if (inList && open !== "skills" && isOneItem(text, row.depth > 0)) block.addListed(open, line, tidy(text));
    else if (inList ? open === "skills" || !/^[^(]*:/.test(keyOf(text)) : this.#isLoose(row, block))
      block.fill(line, text);
    else return false;
    return true;
  }

  /** Whether a line outside any list answers a label, or is one more fact in a statblock that has a fact a line. */
  #isLoose(row: Line, { waiting, loose, oneLiner, line }: Block): boolean {
    if (row.heading) return false;
    if (waiting || (loose && (this.#wrapped || (row.depth && !oneLiner)))) return true;
    const isPlain = !row.gap && isShort(row) && !keyOf(row.text).includes(":") && !this.#isDecoration(row);
    if (!isPlain || this.#latest?.line === line) return false;
    return (loose || isFact(row)) && (isStat(this.#open) || isProtection(this.#open));
  }

  /** Whether a line that is part of no statblock is a title or a footer, and so no problem. */
  #isDecoration(row: Line): boolean {
    const key = keyOf(row.text);
    const next = this.#next;
    const beforeOneLiner = statCount(next?.text ?? "") > 0;
    const leads = !this.#block || beforeOneLiner || this.#nextLabel === "name" || !!next?.heading || !!next?.cells;
    if (FOOTER.test(key) || row.prose[0] === "©") return true;
    if (row.heading && (leads || row.gap || this.#nextLabel)) return true;
    // "Orc: Esy" is a statblock gone wrong, but "Campaign: The Vale" on top of the page is not.
    const valued = /(?<!\d)[:=] ?\S/.test(key) && (this.#block ?? (beforeOneLiner && !next?.gap));
    return !valued && this.#standsApart(row, leads);
  }

  #standsApart(row: Line, leads: boolean): boolean {
    if (!isShort(row) || row.depth) return false;
    if (row.gap && TITLE.test(keyOf(row.text)) && this.#next && !this.#nextLabel) return true;
    return leads ? !this.#block || row.gap > 0 : row.afterRule && !this.#next;
  }
}
