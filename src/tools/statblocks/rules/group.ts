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

/** The statblocks of some lines, up to one past the limit, and the lines that were titles, totals or footers. */
export function groupLines(lines: Line[], report: Report): { blocks: Block[]; skipped: Entry[] } {
  const blocks: Block[] = [];
  const skipped: Entry[] = [];
  let index = 0;
  let block: Block | undefined;
  /** The line of the open label, and the last line filed under it. */
  let opener: Line | undefined;
  let latest: Line | undefined;

  const nextLabel = (): Label | undefined => firstField(lines[index + 1]?.text ?? "").label;
  const hasSeen = (label: Label): boolean => !!block?.seen.has(label) && !isProse(label) && !isProtection(label);
  const isIndented = ({ depth }: Line): boolean => depth > (opener?.depth ?? 0);
  const isWrapped = (): boolean => WRAPPED.test(keyOf(latest?.text.slice(-8) ?? ""));
  const inProse = ({ afterRule }: Line): boolean => isProse(block?.open) && (!!block?.waiting || !afterRule);

  function start(line: number, name?: string): Block {
    blocks.push((block = new Block(line, report)));
    if (name) block.add("name", line, name);
    return block;
  }

  function inList(row: Line): boolean {
    const { depth, gap, heading, text } = row;
    if (!block || !isList(block.open)) return false;
    if (block.waiting || isWrapped()) return true;
    if (!latest || latest === opener) return isIndented(row);
    if (!latest.depth) return (!gap || (gap <= latest.gap && isShort(row))) && (!heading || latest.heading);
    return isIndented(row) || depth >= latest.depth || (block.open === "skills" && !gap && numberOf(text) >= 0);
  }

  /** Whether the line's label is one, and not the first word of an entry or a sentence. */
  function isField(row: Line, { label, value, certain = false }: Field): boolean {
    const listed = inList(row);
    // Attack may be a skill, and only a vehicle's description is ended by "Crew:" or "Size:".
    if (!label || (label === "attack" && block?.open === "skills" && listed && numberOf(value) >= 0)) return false;
    if ((label === "crew" || label === "size") && inProse(row) && !hasSeen("hull") && !hasSeen("type")) return false;
    if (listed && isIndented(row) && (opener?.depth || !certain))
      return label === "name" ? certain : (label === "skills" || label === "gear") && (certain || !value);
    if (certain || !value) return certain || !(isProtection(label) && (listed || inProse(row)));
    if (block?.waiting && !listed) return false;
    if (inProse(row)) return isStat(label) && !isSentence(row.text) && (label !== "health" || /\d/.test(value));
    if (isStat(label)) return !listed || label !== "level";
    return !listed && isShort(row) && !row.heading && (!!block || label === "name");
  }

  function takeRow(row: Line, cells: string[]): void {
    const own = start(row.line);
    for (const cell of cells) {
      own.fill(row.line, cell);
      own.close();
    }
    opener = latest = row;
  }

  /** Each line under "Abilities:" is one, or goes on with the one before. */
  function takeAbility(row: Line, own: Block, { label, value, certain }: Field): boolean {
    const isOther = (label && (certain || !value || isStat(label))) || statsAfterName(row.text).length > 1;
    const follows = (): boolean => !!own.waiting || (!isApart(row) && nextLabel() !== "name" && !linesUnderName(row));
    if (!(isIndented(row) && !certain) && (isOther || !follows())) {
      own.close();
      return false;
    }
    const previous = own.entries.at(-1);
    const runsOn = !own.waiting && !row.depth && (/^\p{Ll}/u.test(row.text) || !!latest?.depth);
    if (previous && runsOn && !keyOf(row.text).includes(":")) previous.text += ` ${row.prose}`;
    else own.add("abilities", row.line, isNothing(row.text) ? "" : row.text);
    latest = row;
    return true;
  }

  /** "Rat: Easy" has the form of "Rank: Beginner". It is a statblock only if it cannot be a field of one around it. */
  function standsAlone(row: Line, stat: Label): boolean {
    const above = lines[index - 1];
    if (row.gap || !above) return true;
    if (!block || above === skipped.at(-1)) return !nextLabel() || TITLE.test(keyOf(above.text));
    return block.oneLiner && (stat === "level" ? hasSeen(stat) : hasSeen("health") || hasSeen("difficulty"));
  }

  function takeOneLiner(row: Line): boolean {
    const [name, rest] = splitOneLiner(row.text);
    const [stat] = statsAfterName(row.text);
    if (!stat || isOtherLabel(name)) return false;
    const fields = piecesOf(rest).filter(({ label, certain }) => certain || isStat(label)).length;
    if (fields < 2 && (inList(row) || (inProse(row) && !row.gap))) return false;
    if (!piecesOf(rest, 2)[1] && !standsAlone(row, stat)) return false;
    Object.assign(start(row.line, name), { oneLiner: true, loose: true }).fill(row.line, rest);
    // "Ogre (Hard)" goes on as if it ended with a comma.
    opener = latest = rest.endsWith(",") && !isList(block?.open) ? { ...row, text: rest } : row;
    return true;
  }

  function takeField(row: Line, label: Label, value: string): void {
    const open = block?.open;
    const keepsList = inList(row) && !isList(label);
    // A heading may give the name that a label then repeats.
    const isNewName = hasSeen("name") && (block?.entries.length !== 1 || block.entries[0]?.text !== value);
    const leadsName = nextLabel() === "name" && !lines[index + 1]?.gap && !isProse(label);
    const isNew = label === "name" ? isNewName : row.gap > 0 && !isList(label) && (leadsName || hasSeen(label));
    const own = !block || isNew ? start(row.line) : block;
    if (!keepsList) own.close();
    // "Shield" is a label if the next line answers it.
    const answer = lines[index + 1]?.text ?? "?";
    const isAnswered = isNothing(answer) || isYes(answer) || (numberOf(answer) < 10 && !nextLabel());
    if (isList(label) && COLUMNS.test(keyOf(row.text))) own.fill(row.line, label);
    else own.fill(row.line, isProtection(label) && !value && isAnswered ? `${tidy(row.text)}:` : row.text);
    // "Shield: no" may be one of a list's bullets.
    if (keepsList && row.depth && isProtection(own.open) && !own.waiting) own.open = open;
    if (own.open !== open || isList(label)) opener = row;
    latest = row;
  }

  /** If the line is a name with no label: the lines between it and its first field. */
  function linesUnderName(row: Line): Line[] | undefined {
    if (!isShort(row) || (inProse(row) && !isApart(row)) || isNoName(row.text)) return undefined;
    const below = lines.slice(index + 1, index + MAX_SUBTITLES + 2);
    const length = below.findIndex(({ text, cells }) => cells ?? firstField(text).label);
    const { label, value, certain } = firstField(below[length]?.text ?? "");
    if (!label || label === "name" || below[length]?.cells || (!certain && value && !isStat(label))) return undefined;
    const between = below.slice(0, length);
    const speaksOfIt = (line: Line): boolean =>
      !line.heading && (!line.gap || (row.heading && isSubtitle(line))) && statsAfterName(line.text).length < 2;
    const isNotName = TITLE.test(keyOf(row.text)) || FOOTER.test(keyOf(row.text));
    if (length && (isNotName || !between.every(speaksOfIt) || (block && !isApart(row)))) return undefined;
    // A heading inside a statblock, such as "In a fight", is no name.
    const isOver = block?.oneLiner || (isStat(label) && (!row.heading || hasSeen("gear")));
    return !block || hasSeen(label) || (isApart(row) && isOver) ? between : undefined;
  }

  /** A line between a name and its fields is gear or a description. One that could be the name itself is a problem. */
  function takeName(row: Line, between: Line[]): void {
    const own = start(row.line, tidy(row.text));
    for (const each of between) {
      const isKind = KIND.test(keyOf(each.text));
      if (isFact(each) && !isKind && !isSentence(each.text)) own.addListed("gear", each.line, each.text);
      else if (isSubtitle(each) && !/[\d:]/.test(each.text) && (isKind || !looksLikeRule(each.text, false)))
        own.add("description", each.line, each.prose);
      else report("unread", each);
    }
    index += between.length;
  }

  /** A line that goes on with the statblock above it. */
  function takeEntry(row: Line, own: Block): boolean {
    const { line, text } = row;
    const { open } = own;
    if (open && inProse(row)) {
      if (row.heading && nextLabel() === "name") return false;
      own.add(open, line, "\n".repeat(own.waiting ? 0 : row.gap) + row.prose);
    } else if (open && inList(row)) {
      // In a list, a few words and a full stop are still an entry.
      if (!own.waiting && /^[^:,_]*$/.test(outline(text)) && isSentence(text, 6)) own.addSentence(line, text);
      else if (open !== "skills" && isOneItem(text, row.depth > 0)) own.addListed(open, line, tidy(text));
      else if (open === "skills" || !outline(text).includes(":")) own.fill(line, text);
      else return false;
    } else if (row.heading || latest?.cells || (!own.waiting && isTitle(row))) return false;
    else if (own.waiting || (own.loose && (isWrapped() || (row.depth && !own.oneLiner)))) own.fill(line, text);
    else if (row.gap || keyOf(text).includes(":")) return false;
    else if (isSentence(text)) own.addSentence(line, text);
    // A statblock may have one fact a line.
    else if (isDenial(text)) own.add("gear", line, text);
    else if (latest?.line === own.line || !isShort(row) || !(own.loose || isFact(row))) return false;
    else if (isStat(open) || isProtection(open)) own.fill(line, text);
    else return false;
    return true;
  }

  /** Whether a line is a title or a footer, and so no problem if it is part of no statblock. */
  function isTitle(row: Line): boolean {
    const key = keyOf(row.text);
    const next = lines[index + 1];
    const leads = nextLabel() === "name" || !!next?.cells || !!next?.heading || !!statsAfterName(next?.text ?? "")[0];
    if (row.heading ? !block || leads || row.gap || nextLabel() : FOOTER.test(key) || row.prose[0] === "©") return true;
    if (!isShort(row) || row.depth || (block && !row.gap)) return false;
    // "Orc: Esy" is a statblock gone wrong, but "Campaign: The Vale" on top of the page is not.
    if (/(?<!\d)[:=] ?\S/.test(key)) return !block && (!statsAfterName(next?.text ?? "")[0] || !!next?.gap);
    return !block || leads || (next ? TITLE.test(key) && !nextLabel() : row.afterRule);
  }

  function take(row: Line): void {
    // A label that stays unanswered has no value.
    if (row.gap && isProtection(block?.open)) block?.close();
    if (row.cells) return row.cells.length ? takeRow(row, row.cells) : void skipped.push(row);
    const field = firstField(row.text);
    if (block?.open === "abilities" && takeAbility(row, block, field)) return;
    const isSum = isTotal(row.text) && /\d/.test(row.text) && !inProse(row) && !(row.depth && inList(row));
    if (isSum) return void skipped.push(row);
    const label = isField(row, field) && field.label;
    // "Health Inspector: Easy" begins with a label, but is a name.
    if (!(label && (field.certain || firstField(splitOneLiner(row.text)[0]).label)) && takeOneLiner(row)) return;
    if (label) return takeField(row, label, field.value);
    const between = !inList(row) && !block?.waiting && linesUnderName(row);
    if (between) return takeName(row, between);
    if (!block || !takeEntry(row, block)) {
      if (isTitle(row)) skipped.push(row);
      else report("unread", row);
      block?.close();
    }
    if (latest === opener || !latest?.depth || row.depth) latest = row;
  }

  for (; index < lines.length && blocks.length <= MAX_ACTORS; index++) take(lines[index] as Line);
  return { blocks, skipped };
}
