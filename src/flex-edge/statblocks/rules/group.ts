// Sorts lines into statblocks. A new one starts only at a table's row, a "Name:" label, a name with stats after it,
// or a name above a field.
import { Block, isOneItem } from "./block.ts";
import { type Field, isList, isProse, isProtection, isStat, piecesOf, splitOneLiner } from "./classify.ts";
import type { Line } from "./clean.ts";
import { armsOf, isDenial, isForeignStat, looksLikeRule } from "./doubts.ts";
import { type Entry, MAX_ACTORS, type Report } from "./problems.ts";
import { isTotal } from "./table.ts";
import { isSentence, keyOf, outline, remembered, tidy } from "./text.ts";
import { any, isNothing, isYes, type Label, numberOf, termAmong, word } from "./vocabulary.ts";

/** The rest of a header such as "Skill | Rank". */
const COLUMNS = new RegExp(`^[a-z]+ \\| (?:${any("rank", "quality", "level", "description")}|effe)[a-z| ]*$`);
const FOOTER = new RegExp(`^(?:https?:|www\\.|${any("footer")}(?![a-z])|\\d+$|.*\\d:\\d\\d( ?[ap]m)?$)`);
const WRAPPED = new RegExp(`(?:,| ${any("and")})$`);
const TITLE = new RegExp(`${word("title")}|:$`);
const KIND = new RegExp(`${word("kind")}|^${any("article")} [a-z]+ `);
const isOtherLabel = termAmong("rank", "foreignStat");
/** How many lines with no label may stand between a name and its first field. */
const MAX_SUBTITLES = 3;

/** "AC 15" and "no armor" are no names, though they stand where one could. */
const isNoName = (text: string): boolean => isForeignStat(text) || isDenial(text);
const isShort = ({ text }: Line): boolean => text.length < 80 && !/[.!?]$/.test(text);
const isApart = ({ gap, heading }: Line): boolean => gap > 0 || heading;
/** Whether a line with no label is still a fact about someone, such as "Big club". */
const isFact = ({ text }: Line): boolean => !!armsOf(text) || isDenial(text);
/** Whether a line says what a creature is, as "Small humanoid" does, where a name would have capitals. */
const isSubtitle = ({ text }: Line): boolean => KIND.test(keyOf(text)) || /^\p{Ll}|^\S+ \p{Ll}{4}|,|\.$/u.test(text);

const firstField = remembered((text): Field => {
  const [first] = piecesOf(text, 1);
  if (!first) return { value: "" };
  const stat = !first.label && isNoName(first.text) && piecesOf(text).find(({ label }) => isStat(label));
  return stat ? { ...stat, certain: true } : first;
});

/** The stats that follow the name, if the line is read as a one-line opponent. */
export const statsAfterName = remembered((text): Label[] =>
  piecesOf(splitOneLiner(text)[1]).flatMap(({ label }) => (label && isStat(label) ? label : [])),
);

/** Stands for the line before the first, and the one after the last. */
const NO_LINE: Line = { line: 0, text: "", prose: "", raw: "", depth: 0, heading: false, gap: 0, afterRule: false };

/** The statblocks of some lines, up to one past the limit, and the lines that were titles, totals or footers. */
export function groupLines(lines: Line[], report: Report): { blocks: Block[]; skipped: Entry[] } {
  const blocks: Block[] = [];
  const skipped: Entry[] = [];
  let index = 0;
  /** The statblock being read. Before the first, it is an empty one that is not kept. */
  let block = new Block(0, report);
  /** The line of the open label, and the last line filed under it. */
  let opener = NO_LINE;
  let latest = NO_LINE;

  const next = (): Line => lines[index + 1] ?? NO_LINE;
  const nextLabel = (): Label | undefined => firstField(next().text).label;
  const hasSeen = (label: Label): boolean => block.seen.has(label) && !isProse(label) && !isProtection(label);
  const isIndented = ({ depth }: Line): boolean => depth > opener.depth;
  const isWrapped = (): boolean => WRAPPED.test(keyOf(latest.text.slice(-8)));
  const inProse = ({ afterRule }: Line): boolean => isProse(block.open) && (!!block.waiting || !afterRule);

  function start(line: number, name?: string): Block {
    blocks.push((block = new Block(line, report)));
    if (name) block.add("name", line, name);
    return block;
  }

  function inList(row: Line): boolean {
    const { depth, gap, heading, text } = row;
    if (!isList(block.open)) return false;
    if (block.waiting || isWrapped()) return true;
    if (latest === opener) return isIndented(row);
    if (!latest.depth) return (!gap || (gap <= latest.gap && isShort(row))) && (!heading || latest.heading);
    return isIndented(row) || depth >= latest.depth || (block.open === "skills" && !gap && numberOf(text) >= 0);
  }

  /** Whether the line's label is one, and not the first word of an entry or a sentence. */
  function isField(row: Line, label: Label, { value, certain }: Field): boolean {
    const listed = inList(row);
    // Attack may be a skill, and only a vehicle's description is ended by "Crew:" or "Size:".
    if (label === "attack" && block.open === "skills" && listed && numberOf(value) >= 0) return false;
    if (["crew", "size"].includes(label) && inProse(row) && !hasSeen("hull") && !hasSeen("type")) return false;
    if (listed && isIndented(row) && (opener.depth || !certain))
      return label === "name" ? !!certain : ["skills", "gear"].includes(label) && (certain || !value);
    return certain || isFieldWithNoColon(row, label, value, listed);
  }

  function isFieldWithNoColon(row: Line, label: Label, value: string, listed: boolean): boolean {
    if (!value) return !(isProtection(label) && (listed || inProse(row)));
    if (block.waiting && !listed) return false;
    if (inProse(row)) return isStat(label) && !isSentence(row.text) && (label !== "health" || /\d/.test(value));
    if (isStat(label)) return !listed || label !== "level";
    return !listed && isShort(row) && !row.heading && (blocks.length > 0 || label === "name");
  }

  function takeRow(row: Line, cells: string[]): void {
    if (!cells.length) return void skipped.push(row);
    start(row.line);
    for (const cell of cells) {
      block.fill(row.line, cell);
      block.close();
    }
    opener = latest = row;
  }

  function isAbility(row: Line, { label, value, certain }: Field): boolean {
    if (isIndented(row) && !certain) return true;
    if ((label && (certain || !value || isStat(label))) || statsAfterName(row.text).length > 1) return false;
    return !!block.waiting || (!isApart(row) && nextLabel() !== "name" && !linesUnderName(row));
  }

  /** Each line under "Abilities:" is one, or goes on with the one before. */
  function takeAbility(row: Line): void {
    const previous = block.entries.at(-1);
    const runsOn = !block.waiting && !row.depth && (/^\p{Ll}/u.test(row.text) || latest.depth);
    if (previous && runsOn && !keyOf(row.text).includes(":")) previous.text += ` ${row.prose}`;
    else block.add("abilities", row.line, isNothing(row.text) ? "" : row.text);
    latest = row;
  }

  /** "Rat: Easy" has the form of "Rank: Beginner". It is a statblock only if it cannot be a field of one around it. */
  function standsAlone(row: Line, stat: Label): boolean {
    const above = lines[index - 1];
    if (row.gap || !above) return true;
    if (!blocks.length || above === skipped.at(-1)) return !nextLabel() || TITLE.test(keyOf(above.text));
    return block.oneLiner && (stat === "level" ? hasSeen(stat) : hasSeen("health") || hasSeen("difficulty"));
  }

  function takeOneLiner(row: Line): boolean {
    const [name, rest] = splitOneLiner(row.text);
    const [stat] = statsAfterName(row.text);
    if (!stat || isOtherLabel(name)) return false;
    const pieces = piecesOf(rest);
    const fields = pieces.filter(({ label, certain }) => certain || isStat(label));
    if (!fields[1] && (inList(row) || (inProse(row) && !row.gap))) return false;
    if (!pieces[1] && !standsAlone(row, stat)) return false;
    Object.assign(start(row.line, name), { oneLiner: true, loose: true }).fill(row.line, rest);
    // "Ogre (Hard)" goes on as if it ended with a comma.
    opener = latest = rest.endsWith(",") && !isList(block.open) ? { ...row, text: rest } : row;
    return true;
  }

  /** Whether a field with no name above it begins a new statblock. */
  function startsBlock(row: Line, label: Label, value: string): boolean {
    if (!blocks.length) return true;
    // A heading may give the name that a label then repeats.
    if (label === "name") return hasSeen("name") && (block.entries.length > 1 || block.entries[0]?.text !== value);
    const leadsName = nextLabel() === "name" && !next().gap && !isProse(label);
    return row.gap > 0 && !isList(label) && (leadsName || hasSeen(label));
  }

  function takeField(row: Line, label: Label, value: string): void {
    const { open } = block;
    const keepsList = inList(row) && !isList(label);
    if (startsBlock(row, label, value)) start(row.line);
    if (!keepsList) block.close();
    // "Shield" is a label if the next line answers it.
    const isAnswer = (text: string): boolean => isNothing(text) || isYes(text) || (numberOf(text) < 10 && !nextLabel());
    if (isList(label) && COLUMNS.test(keyOf(row.text))) block.fill(row.line, label);
    else if (isProtection(label) && !value && isAnswer(next().text || "?")) block.fill(row.line, `${tidy(row.text)}:`);
    else block.fill(row.line, row.text);
    // "Shield: no" may be one of a list's bullets.
    if (keepsList && row.depth && isProtection(block.open) && !block.waiting) block.open = open;
    if (block.open !== open || isList(label)) opener = row;
    latest = row;
  }

  /** Whether the field under a would-be name belongs to a new statblock. A heading such as "In a fight" is no name. */
  function opensBlock(row: Line, { label, value, certain }: Field): boolean {
    if (!label || label === "name" || (!certain && value && !isStat(label))) return false;
    const isOver = block.oneLiner || (isStat(label) && (!row.heading || hasSeen("gear")));
    return !blocks.length || hasSeen(label) || (isApart(row) && isOver);
  }

  /** If the line is a name with no label: the lines between it and its first field. */
  function linesUnderName(row: Line): Line[] | undefined {
    if (!isShort(row) || (inProse(row) && !isApart(row)) || isNoName(row.text)) return undefined;
    const below = lines.slice(index + 1, index + MAX_SUBTITLES + 2);
    const length = below.findIndex(({ text, cells }) => cells ?? firstField(text).label);
    const first = below[length];
    if (!first || first.cells || !opensBlock(row, firstField(first.text))) return undefined;
    const between = below.slice(0, length);
    const speaksOfIt = (line: Line): boolean =>
      !line.heading && (!line.gap || (row.heading && isSubtitle(line))) && statsAfterName(line.text).length < 2;
    const mayLead = !TITLE.test(keyOf(row.text)) && !FOOTER.test(keyOf(row.text)) && (!blocks.length || isApart(row));
    return !length || (mayLead && between.every(speaksOfIt)) ? between : undefined;
  }

  /** A line between a name and its fields is gear or a description. One that could be the name itself is a problem. */
  function takeName(row: Line): boolean {
    const between = !inList(row) && !block.waiting && linesUnderName(row);
    if (!between) return false;
    start(row.line, tidy(row.text));
    for (const each of between) {
      const isKind = KIND.test(keyOf(each.text));
      if (isFact(each) && !isKind && !isSentence(each.text)) block.addListed("gear", each.line, each.text);
      else if (isSubtitle(each) && !/[\d:]/.test(each.text) && (isKind || !looksLikeRule(each.text, false)))
        block.add("description", each.line, each.prose);
      else report("unread", each);
    }
    index += between.length;
    return true;
  }

  /** A line that goes on with the open list or description. */
  function takeEntry(row: Line, open: Label): boolean {
    const { line, text } = row;
    if (inProse(row)) {
      if (row.heading && nextLabel() === "name") return false;
      block.add(open, line, "\n".repeat(block.waiting ? 0 : row.gap) + row.prose);
    }
    // In a list, a few words and a full stop are still an entry.
    else if (!block.waiting && /^[^:,_]*$/.test(outline(text)) && isSentence(text, 6)) block.addSentence(line, text);
    else if (open !== "skills" && isOneItem(text, row.depth > 0)) block.addListed(open, line, tidy(text));
    else if (open === "skills" || !outline(text).includes(":")) block.fill(line, text);
    else return false;
    return true;
  }

  /** A line outside any list that answers a label, is a sentence, or is one more fact of the statblock above it. */
  function takeLoose(row: Line): boolean {
    const { line, text } = row;
    const { open, loose, waiting } = block;
    const isFactLine = (): boolean =>
      latest.line !== block.line && isShort(row) && (loose || isFact(row)) && (isStat(open) || isProtection(open));
    if (!blocks.length || row.heading || latest.cells || (!waiting && isTitle(row))) return false;
    if (waiting || (loose && (isWrapped() || (row.depth && !block.oneLiner)))) block.fill(line, text);
    else if (row.gap || keyOf(text).includes(":")) return false;
    else if (isSentence(text)) block.addSentence(line, text);
    else if (isDenial(text)) block.add("gear", line, text);
    else if (isFactLine()) block.fill(line, text);
    else return false;
    return true;
  }

  /** Whether a line is a title or a footer, and so no problem if it is part of no statblock. */
  function isTitle(row: Line): boolean {
    const key = keyOf(row.text);
    const { text, gap, cells, heading } = next();
    const isFirst = !blocks.length;
    const leads = [isFirst, nextLabel() === "name", cells, heading, statsAfterName(text)[0]].some(Boolean);
    if (row.heading ? leads || row.gap || nextLabel() : FOOTER.test(key) || row.prose[0] === "©") return true;
    if (!isShort(row) || row.depth || (!isFirst && !row.gap)) return false;
    // "Orc: Esy" is a statblock gone wrong, but "Campaign: The Vale" on top of the page is not.
    if (/(?<!\d)[:=] ?\S/.test(key)) return isFirst && (!statsAfterName(text)[0] || gap > 0);
    return leads || (text ? TITLE.test(key) && !nextLabel() : row.afterRule);
  }

  function takeRest(row: Line): void {
    if (!(block.open && (inProse(row) || inList(row)) ? takeEntry(row, block.open) : takeLoose(row))) {
      if (isTitle(row)) skipped.push(row);
      else report("unread", row);
      block.close();
    }
    if (latest === opener || !latest.depth || row.depth) latest = row;
  }

  function take(row: Line): void {
    const field = firstField(row.text);
    if (block.open === "abilities" && isAbility(row, field)) return takeAbility(row);
    // A label that stays unanswered has no value.
    if (block.open === "abilities" || (row.gap && isProtection(block.open))) block.close();
    const isSum = isTotal(row.text) && /\d/.test(row.text) && !inProse(row) && !(row.depth && inList(row));
    if (isSum) return void skipped.push(row);
    const label = field.label && isField(row, field.label, field) && field.label;
    // "Health Inspector: Easy" begins with a label, but is a name.
    if (!(label && (field.certain || firstField(splitOneLiner(row.text)[0]).label)) && takeOneLiner(row)) return;
    if (label) takeField(row, label, field.value);
    else if (!takeName(row)) takeRest(row);
  }

  for (let row; (row = lines[index]) && blocks.length <= MAX_ACTORS; index++) {
    if (row.cells) takeRow(row, row.cells);
    else take(row);
  }
  return { blocks, skipped };
}
