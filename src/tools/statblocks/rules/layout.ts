// Sorts lines into statblocks, judging each from the lines around it.
import { add, type Block, fill } from "./block.ts";
import { bracketed, describesGear } from "./gear.ts";
import type { Line } from "./lines.ts";
import { type Field, isList, isProse, isProtection, isStat, piecesOf, splitOneLiner } from "./pieces.ts";
import { type Entry, MAX_ACTORS, type Report } from "./problems.ts";
import { remembered } from "./remembered.ts";
import { type Label, lower } from "../../../flex-edge/guessing/rules/vocabulary.ts";
import { isNothing, numberOf, tidy } from "./words.ts";

/** The rest of a header such as "Skill | Rank". */
const COLUMNS = /^[a-z]+ \| (ran[kg]|qualit|level|niveau|notes|effe)[a-z| ]*$/;
const FOOTER =
  /^(copyright|https?:|www\.|(source|credit|licen[cs]e)s? ?:|(generated|exported|printed|last updated|sent from|genere|exporte|imprime|envoye|(the )?end|fin)\b|\d+$|.*\d:\d\d( ?[ap]m)?$)/;

const firstField = remembered((text): Field => piecesOf(text, 1)[0] ?? { value: "" });

/** How many stats follow the name, if the line is read as a one-line opponent. */
const statCount = remembered(
  (text): number => piecesOf(splitOneLiner(text)[1]).filter(({ label }) => isStat(label)).length,
);

/** The statblocks, up to one past the limit, and the lines that were decoration. */
export function readBlocks(lines: Line[], report: Report): { blocks: Block[]; skipped: Entry[] } {
  const blocks: Block[] = [];
  const skipped: Entry[] = [];
  let block: Block | undefined;
  /** The line of the open label, and the last line filed under it. */
  let opener: Line | undefined;
  let latest: Line | undefined;
  /** The block's name, if a heading gave it. */
  let headed: string | undefined;
  let nextField = firstField(lines[0]?.text ?? "");

  const start = (line: number, name?: string): Block => {
    blocks.push((block = { line }));
    if (name) add(block, "name", line, name);
    headed = undefined;
    return block;
  };
  const hasSeen = (label: Label): boolean => !!block?.[label] && !isProse(label) && !isProtection(label);

  for (const [index, row] of lines.entries()) {
    if (blocks.length > MAX_ACTORS) break;
    const { line, text, prose, depth, heading, gap, afterRule, cell } = row;
    const { label, value, certain } = nextField;
    const next = lines[index + 1];
    nextField = firstField(next?.text ?? "");
    const beforeName = nextField.label === "name";
    const { open, waiting, loose, oneLiner } = block ?? {};
    /** Short, and no sentence. */
    const isTitle = text.length < 80 && !/[.!?]$/.test(text);
    const wrapped = /(,| and| et)$/i.test(latest?.text.slice(-4) ?? "");
    const indented = depth > (opener?.depth ?? 0);

    const continuesList = (): boolean => {
      if (waiting || wrapped) return true;
      if (!latest || latest === opener) return indented;
      if (latest.depth) return indented || depth >= latest.depth || (open === "skills" && !gap && numberOf(text) >= 0);
      return (!gap || (gap <= latest.gap && isTitle)) && (!heading || latest.heading);
    };
    const inList = isList(open) && continuesList();
    const inProse = isProse(open) && (waiting || !afterRule);

    /** Whether the line's label is one, and not the first word of an entry or a sentence. */
    const startsField = (): unknown => {
      if (inList && indented && (opener?.depth || !certain)) {
        return label === "name" ? certain : (label === "skills" || label === "gear") && (certain || !value);
      }
      if (certain) return true;
      if (!value) return !(isProtection(label) && (inList || inProse));
      if (inProse || (waiting && !inList)) return false;
      if (isStat(label)) return !inList || label !== "level";
      return !inList && isTitle && !heading && (block || label === "name");
    };
    /** Whether the line is the name of a statblock that has no label for it. */
    const namesNext = ({ label, value, certain }: Field): unknown => {
      const apart = gap || heading;
      if (!label || beforeName || !isTitle || inList || waiting) return false;
      if ((!certain && value && !isStat(label)) || (inProse && !apart)) return false;
      return (
        !block || hasSeen(label) || (apart && (oneLiner || (!isList(label) && !isProse(label) && hasSeen("gear"))))
      );
    };
    /** Whether a line that is part of no statblock is a title or a footer, and so no problem. */
    const isDecoration = (): unknown => {
      const beforeOneLiner = statCount(next?.text ?? "");
      const leads = !block || beforeOneLiner || beforeName || next?.heading;
      if (FOOTER.test(lower(text)) || prose[0] === "©" || (heading && (leads || gap || nextField.label))) return true;
      // "Orc: Esy" is a statblock gone wrong, but "Campaign: The Vale" on top of the page is not.
      const valued = /(?<!\d)[:=] ?\S/.test(text) && (block || (beforeOneLiner && !next?.gap));
      return isTitle && !depth && !valued && (leads ? !block || gap : afterRule && !next);
    };

    const isField = label && startsField();
    const [name, rest] = splitOneLiner(text);
    const statsNeeded = inList || (inProse && !gap) ? 2 : 1;
    if (rest && !(isField && (certain || firstField(name).label)) && statCount(text) >= statsNeeded) {
      fill(Object.assign(start(line, name), { oneLiner: true, loose: true }), line, rest, report);
      // "Ogre (Hard)" goes on as if it ended with a comma.
      opener = latest = rest.endsWith(",") ? { ...row, text: rest } : row;
    } else if (isField) {
      const named = label === "name";
      const leadsName = beforeName && !next?.gap && !isProse(label);
      // A heading may give the name that a label then repeats.
      const isNew = named ? block?.name && value !== headed : gap && !isList(label) && (leadsName || hasSeen(label));
      const target = !block || isNew || cell === 0 ? start(line) : block;
      if (named) headed = undefined;
      if (!inList || isList(label)) target.open = target.waiting = undefined;
      fill(target, line, isList(label) && COLUMNS.test(lower(text)) ? label : text, report);
      if (target.open !== open || isList(label)) opener = row;
      if (cell !== undefined) target.open = target.waiting = undefined;
      latest = row;
    } else if (namesNext(nextField)) {
      // Right under a heading, a plain line is a subtitle and not the name.
      const above = lines[index - 1];
      const title = above?.heading && above === skipped.at(-1) && !heading && !gap ? above : row;
      if (title !== row && skipped.pop()) report("unread", row);
      start(title.line, tidy(title.text));
      headed = tidy(title.text);
    } else {
      const isEntry = inList
        ? open === "skills" || !/^[^(]*:/.test(text)
        : !inProse && !heading && (waiting || (loose && (wrapped || (depth && !oneLiner))));
      // A bullet holds one piece of gear, such as "Rope, 50 ft", unless it is plainly a list.
      const isOneItem =
        inList &&
        open !== "skills" &&
        (bracketed(text) !== text || (depth && !piecesOf(text, 3)[2] && !describesGear(text)));
      if (block && open && inProse && !(heading && beforeName)) {
        add(block, open, line, "\n".repeat(waiting ? 0 : gap) + prose);
      } else if (block && open && isOneItem) add(block, open, line, isNothing(text) ? "" : tidy(text));
      else if (block && open && isEntry) fill(block, line, text, report);
      else {
        if (isDecoration()) skipped.push(row);
        else report("unread", row);
        if (block) block.open = block.waiting = undefined;
      }
      if (latest === opener || !latest?.depth || depth) latest = row;
    }
  }
  return { blocks, skipped };
}
