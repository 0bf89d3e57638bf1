// From text to actors: the lines are cleaned, tables are found, lines are grouped, and each group becomes an actor.
import { skillKey } from "../../guessing/rules/catalog.ts";
import { guessNatural } from "../../guessing/rules/guess.ts";
import { MAX_RANK, MIN_RANK } from "../../rules/pool.ts";
import { checked, type KnownItems, requireText, type StatblockActor, type StatblockGear } from "./actor.ts";
import { type Block, gearEntries } from "./block.ts";
import { GEAR } from "./classify.ts";
import { cleanLines, closeUp } from "./clean.ts";
import { type Correction, type Corrections, type MendedEntry, mendEntries } from "./corrections.ts";
import { armsOf, isDenial } from "./doubts.ts";
import { gearReader, type GearReading } from "./gear.ts";
import { groupLines } from "./group.ts";
import {
  type Entry,
  excerpt,
  isTooLong,
  MAX_ACTORS,
  MAX_BYTES,
  type Report,
  reportTo,
  type StatblockProblem,
} from "./problems.ts";
import { readAbility, skillOf, splitSkill } from "./skills.ts";
import { type Defaulted, readFields } from "./stats.ts";
import { readTables } from "./table.ts";
import { remembered, startsQuoted, unquote } from "./text.ts";
import { isFalseFriend, type Label } from "./vocabulary.ts";

export interface Statblocks {
  actors: StatblockActor[];
  problems: StatblockProblem[];
}

/** An actor, and for each of its skills and pieces of gear, its entry and what was stated or guessed of it. */
export interface Reading {
  line: number;
  actor: StatblockActor;
  defaulted: Defaulted;
  correction?: Correction;
  skills: { entry: MendedEntry; stated: string[]; guessed: boolean }[];
  gear: ({ entry: MendedEntry } & Pick<GearReading, "stated" | "guessed">)[];
}

export interface Paste {
  readings: Reading[];
  /** With the field that each is about, where that is known. */
  problems: (StatblockProblem & Pick<Entry, "label">)[];
  /** The lines that were taken for titles, totals or footers. */
  skipped: Entry[];
}

/** What the reader is told besides the text. */
export interface ReadOptions {
  corrections?: Corrections;
  /** For a character whose health is not stated. */
  health?: number;
  known?: KnownItems;
}

const under = (label: Label, entries: MendedEntry[]): MendedEntry[] => entries.filter((each) => each.label === label);

function addSkills({ actor, skills }: Reading, entries: MendedEntry[], report: Report, known?: KnownItems): void {
  const seen = new Map<string, string>();
  for (const entry of entries) {
    const { name: typed, rank, ...marks } = { ...splitSkill(entry.text), ...entry.mended?.values };
    const name = entry.mended?.values.name ?? unquote(typed);
    const other = seen.get(skillKey(name));
    if (Number.isNaN(rank) && !entry.mended?.label) report("noRank", entry, { min: MIN_RANK, max: MAX_RANK });
    const skill = {
      ...skillOf(name, marks, known),
      rank: Number.isNaN(rank) ? MIN_RANK : checked("rank", rank, entry, report),
    };
    // Quotes say that a second skill of the same name is meant.
    if (other && !startsQuoted(entry.text)) report("conflict", entry, { other });
    seen.set(skillKey(name), entry.text);
    if (name.trim()) {
      actor.skills.push(skill);
      skills.push({ entry, stated: Object.keys(marks), guessed: skill.combat && !marks.combat });
    } else report("unread", entry);
  }
}

function addGear({ actor, skills, gear }: Reading, entries: MendedEntry[], report: Report, known?: KnownItems): void {
  const typedNames = skills.map(({ entry }) => (entry.mended ? unquote(splitSkill(entry.text).name) : ""));
  const read = gearReader(actor.skills, { typedNames, known, anySkill: actor.type === "vehicle" });
  // Within a line, as in a table's row, the order is that of the labels.
  const readings = GEAR.flatMap((label) => {
    const readAsTyped = remembered((text) => read(text, label));
    return under(label, entries).map((entry) => {
      return { entry, ...(entry.mended ? read(entry.text, label, entry.mended.values) : readAsTyped(entry.text)) };
    });
  });
  for (const { gear: piece, faults, ...source } of readings.sort((a, b) => a.entry.line - b.entry.line)) {
    for (const [code, { text }, values] of faults) report(code, { ...source.entry, text }, values);
    if (!piece) continue;
    actor.gear.push({ ...piece, skills: [...piece.skills] });
    gear.push(source);
  }
}

/** Words with no label that stand where a missing stat would: "Thug: HP 4, Greenhorn, knife", "Orc: Heath 3, Beginner". */
function strayStat({ actor, defaulted }: Reading, entries: MendedEntry[]): MendedEntry | undefined {
  const [first, second] = under("gear", entries);
  const lead = entries[1];
  if (defaulted.health && lead?.loose && lead.label === "skills" && !lead.mended) return lead;
  if (!defaulted.level || actor.role || actor.species || !first?.loose || first.mended) return undefined;
  const isLoneWord = /^\p{L}+$/u.test(first.text) && !armsOf(first.text) && !guessNatural(first.text);
  return isLoneWord && !isDenial(first.text) && armsOf(second?.text ?? "") === "weapon" ? first : undefined;
}

/** `type` is for a statblock that states none. */
export function readBlock(
  block: Block,
  report: Report,
  { correction, known, ...usual }: ReadOptions & { correction?: Correction; type?: StatblockActor["type"] },
): Reading {
  const typed = block.entries.filter(({ text }) => text);
  const all: MendedEntry[] = correction ? mendEntries(typed, correction) : typed;
  const { fields, defaulted } = readFields(
    { entries: all, oneLiner: block.oneLiner },
    report,
    usual,
    correction?.fields,
  );
  const actor: StatblockActor = { ...fields, skills: [], gear: [] };
  const reading: Reading = { line: block.line, actor, defaulted, correction, skills: [], gear: [] };
  if (!actor.name.trim()) report("noName", { line: block.line, text: "", label: "name" });
  for (const entry of under("level", all)) if (isFalseFriend(entry.text, block.fields)) report("unread", entry);
  const stray = strayStat(reading, all);
  if (stray) report("unread", { ...stray, label: stray.label === "gear" ? "level" : "health" });
  const entries = all.filter((entry) => entry !== stray);
  if (actor.type !== "vehicle") addSkills(reading, under("skills", entries), report, known);
  addGear(reading, entries, report, known);
  const abilities = under("abilities", entries).flatMap((entry) => readAbility(entry, report, known)?.ability ?? []);
  if (abilities.length) actor.abilities = abilities;
  return reading;
}

/** All that a screen shows of a paste: its actors, where each starts, and what was guessed or passed over. */
export function readPaste(text: string, options: ReadOptions = {}): Paste {
  const refusal = (code: StatblockProblem["code"], values?: { max: number }): Paste => {
    return { readings: [], problems: [{ line: 1, code, ...values }], skipped: [] };
  };
  if (isTooLong(requireText("text", text))) return refusal("tooLong", { max: MAX_BYTES });
  const problems: Paste["problems"] = [];
  const report = reportTo(problems);
  const { blocks, skipped } = groupLines(closeUp(readTables(cleanLines(text), report)), report);
  if (blocks.length > MAX_ACTORS) return refusal("tooMany", { max: MAX_ACTORS });
  if (!blocks.length) return refusal("noStatblock");
  const followed = options.corrections?.follow(blocks);
  const readings = blocks.map((block, place) =>
    readBlock(block, report, { ...options, correction: followed?.[place] }),
  );
  return { readings, problems: problems.sort((a, b) => a.line - b.line), skipped: skipped.map(excerpt) };
}

/** The characters, opponents and vehicles in a text, and what is wrong with it. No string makes it throw. */
export function readStatblocks(text: string): Statblocks {
  const { readings, problems } = readPaste(text);
  for (const problem of problems) delete problem.label;
  return { actors: readings.map(({ actor }) => actor), problems };
}

/** The gear that one typed line names, for someone with these skills: none for "no armor", two for "sword and shield". */
export function readGearList(
  text: string,
  skillNames: string[],
  known?: KnownItems,
): { gear: StatblockGear[]; problems: StatblockProblem[] } {
  const read = gearReader(
    skillNames.map((name) => ({ name })),
    { known },
  );
  const line = text.trim().replace(/\s+/g, " ");
  const readings = (known?.("gear", line) ? [line] : gearEntries(line, true)).map((each) => read(each, "gear"));
  const problems: StatblockProblem[] = [];
  for (const fault of readings.flatMap(({ faults }) => faults)) reportTo(problems)(...fault);
  return { gear: readings.flatMap(({ gear }) => gear ?? []), problems };
}
