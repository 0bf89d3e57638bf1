// Reads a setting: a title, a paragraph, and sections whose entries are written as in a statblock.
import { itemKey } from "../../guessing/rules/catalog.ts";
import {
  CARD_SEVERITIES,
  type KnownItems,
  NAME_LISTS,
  type NameList,
  requireText,
  type Setting,
  type SettingCard,
  STATBLOCK_TYPES,
} from "./actor.ts";
import { gearEntries } from "./block.ts";
import { piecesOf, takeRules } from "./classify.ts";
import { cleanLines, closeUp, type Line } from "./clean.ts";
import { isWordy, looksLikeMark } from "./doubts.ts";
import { bracketed, type GearReader, gearReader } from "./gear.ts";
import { groupLines, statsAfterName } from "./group.ts";
import {
  type Entry,
  isTooLong,
  MAX_ACTORS,
  MAX_BYTES,
  type Report,
  reportTo,
  type StatblockProblem,
} from "./problems.ts";
import { type Paste, readBlock, type ReadOptions } from "./read.ts";
import { readAbility, skillOf, splitSkill } from "./skills.ts";
import { readTables } from "./table.ts";
import { isSentence, keyOf, outline, rewrite, splitEntry, startsQuoted, tidy, unquote } from "./text.ts";
import {
  any,
  COVERS_TERMS,
  HINDRANCE_TERMS,
  labelOf,
  NUMBER_WORDS,
  type Section,
  sectionOf,
  word,
} from "./vocabulary.ts";

type Listed = "skills" | "gear" | "abilities" | "cards";

/** All that a screen shows of a pasted setting. */
export interface SettingPaste extends Omit<Paste, "skipped"> {
  setting: Setting;
  /** Whether it has a heading that could not be a statblock's label, as a plain "Gear:" could. */
  hasHeading: boolean;
  /** For each entry of these lists: its line, and the keys of the rules that the text stated. */
  sources: Record<Listed, { line: number; stated: string[] }[]>;
}

const groups = (terms: Record<string, Parameters<typeof any>[0]>): string =>
  Object.entries(terms)
    .map(([name, term]) => `(?<${name}>${any(term)})`)
    .join("|");
/** "−1 Check die", "1 Edge die fewer on attacks". */
const HINDRANCE = new RegExp(
  `^(?:- ?|(?=.* ${any("fewer")}))(?:1|${NUMBER_WORDS[1]}) (?:${groups(HINDRANCE_TERMS)})(?: ${any("fewer")})?(?: (?:${groups(COVERS_TERMS)}))?$`,
);
const LIKE_HINDRANCE = new RegExp(`\\d|${word(...Object.values({ ...HINDRANCE_TERMS, ...COVERS_TERMS }), "fewer")}`);
const LAST_AND = new RegExp(`(?<=,[^,]{0,99}) ${any("and")} (?=[^,]{1,99}$)`, "g");
const LONE_BRACKET = /^[^(]*\)|\([^()]*$/;
const isAmong = <T extends string>(list: readonly T[], value?: string): value is T => list.includes(value as T);

/** How far down a heading is: 1 for "#", 2 for "##", and lowest for bold, capitals, a colon or no mark. */
const headingLevel = ({ prose }: Line): number => /^#+/.exec(prose)?.[0].length ?? Infinity;

/** The lines before the first heading, and those under each. */
function sectionsOf(lines: Line[]): {
  intro: Line[];
  sections: { name: Section; level: number; lines: Line[] }[];
  hasHeading: boolean;
} {
  const result: ReturnType<typeof sectionsOf> = { intro: [], sections: [], hasHeading: false };
  for (const line of lines) {
    const open = result.sections.at(-1);
    const [, head = "", rest = ""] = /^([^:]*):?([^]*)$/.exec(line.text) ?? [];
    const [name, level] = [line.depth || line.cells ? undefined : sectionOf(tidy(head)), headingLevel(line)];
    // Among statblocks, "Gear" is a heading only if it is marked as highly as theirs and cannot be a label of the last.
    const isClear = (): unknown => level < Infinity || line.gap || statsAfterName(open?.lines.at(-1)?.text ?? "")[1];
    const isLabel = open && isAmong(STATBLOCK_TYPES, open.name) && labelOf(tidy(head));
    if (name && (!isLabel || (level <= open.level && !rest && isClear()))) {
      result.hasHeading ||= !rest && (level < Infinity || !labelOf(tidy(head)));
      result.sections.push({ name, level, lines: rest ? [{ ...line, text: tidy(rest), heading: false }] : [] });
    } else (open?.lines ?? result.intro).push(line);
  }
  return result;
}

/** Whether a line in a list could be a heading of no section, a remark, or the end of a name that the margin cut. */
function isNoEntry(line: Line, above?: Line, below?: Line): boolean {
  const { text, depth, gap } = line;
  if (line.cells || (isSentence(text, 3) && !splitEntry(text)[1] && !/[([]/.test(text))) return true;
  if (depth) return false;
  if (line.heading || below?.depth || text.endsWith(":")) return true;
  return !!above && (gap > 0 || (/,.*[^,.]$/.test(outline(above.text.slice(-200))) && !splitEntry(above.text)[1]));
}

/** One line for each entry, with the lines that go on with its description. */
function entriesOf(lines: Line[], report: Report): Line[] {
  const entries: Line[] = [];
  for (const [place, line] of lines.entries()) {
    const [previous, above] = [entries.at(-1), lines[place - 1]];
    const listDepth = previous?.depth ?? 0;
    const isAstray = listDepth > 0 && (!line.depth || line.depth > listDepth + 1);
    const isUnder = above && !/[.!?"]$/.test(above.text) && !line.gap && !line.depth && !line.heading;
    const isCut = previous && isUnder && (isAstray || /^\p{Ll}/u.test(line.text));
    if (isCut && splitEntry(previous.text.slice(0, 300))[1]) previous.text += ` ${line.prose}`;
    else if (isAstray || isNoEntry(line, above, lines[place + 1])) report("unread", line);
    else entries.push({ ...line });
  }
  return entries;
}

function readCard(entry: Entry, head: string, report: Report): Pick<SettingCard, "name" | "hindrance"> {
  const hindrance: SettingCard["hindrance"] = { kind: "none", covers: "all" };
  const name = takeRules(head, (text) => {
    const found = Object.entries(HINDRANCE.exec(keyOf(text))?.groups ?? {}).filter(([, words]) => words);
    const [kind, covers = "all"] = found.map(([group]) => group);
    if (kind && hindrance.kind === "none" && (kind !== "armor" || covers === "all"))
      Object.assign(hindrance, { kind, covers });
    else if (LIKE_HINDRANCE.test(keyOf(text))) report("unread", { ...entry, text });
    else return false;
    return true;
  });
  return { name: unquote(name), hindrance };
}

/** A setting's own items, whose rules its actors take. */
export function settingItems(setting: Setting, others?: KnownItems): KnownItems {
  const lists = ["skills", "gear", "abilities"] as const;
  const items = new Map(
    lists.flatMap((list) => setting[list].map((item) => [itemKey(list, item.name), item] as const)).reverse(),
  );
  return (list, name) => items.get(itemKey(list, name)) ?? others?.(list, name);
}

/** `knownToActors` replaces `known` for the setting's statblocks. */
export function readSettingPaste(
  text: string,
  { health, known, knownToActors = known }: Omit<ReadOptions, "corrections"> & { knownToActors?: KnownItems } = {},
): SettingPaste {
  const lists = (): Record<Listed, never[]> => ({ skills: [], gear: [], abilities: [], cards: [] });
  const blank = (): SettingPaste => {
    const setting = { title: "", description: "", names: [], roles: [], species: [], actors: [], ...lists() };
    return { setting, sources: lists(), readings: [], problems: [], hasHeading: false };
  };
  const refusal = (problem: Omit<StatblockProblem, "line">): SettingPaste => ({
    ...blank(),
    problems: [{ line: 1, ...problem }],
  });
  if (isTooLong(requireText("text", text))) return refusal({ code: "tooLong", max: MAX_BYTES });
  const paste = blank();
  const { setting, sources } = paste;
  const report = reportTo(paste.problems);
  const { intro, sections, hasHeading } = sectionsOf(closeUp(readTables(cleanLines(text), report)));
  paste.hasHeading = hasHeading;
  const [title, ...paragraph] = intro;
  if (!title && !sections[0]) return refusal({ code: "noStatblock" });

  // An entry or a heading in the opening paragraph is most likely under a misspelt heading.
  const isEntry = (line: Line): unknown => line.depth || line.cells || statsAfterName(line.text)[1];
  const isLabel = (line: Line): unknown => line.heading || /^[^ .!?"]*( \S*:)?$|:$/.test(line.text);
  for (const line of intro.filter((each) => isEntry(each) || (each !== title && isLabel(each)))) report("unread", line);
  setting.title = unquote(title?.text ?? "");
  setting.description = unquote(
    paragraph.map(({ gap, prose }, place) => (place && gap ? "\n" : "") + prose).join("\n"),
  );

  // Importing updates by name, so a second entry of one name is a problem, unless quotes say that it is meant.
  const firsts = new Map<string, string>();
  function claim(list: string, entry: Entry, { name }: { name: string }): void {
    const other = firsts.get(itemKey(list, name));
    if (other === undefined) firsts.set(itemKey(list, name), entry.text);
    else if (!startsQuoted(entry.text)) report("conflict", entry, { other });
  }
  function add<List extends Listed>(list: List, entry: Entry, value: Setting[List][number], stated: string[]): void {
    const [head, description] = splitEntry(entry.text);
    const isDoubtful = !startsQuoted(head) && ((!description && isWordy(value.name)) || sectionOf(value.name));
    if (!value.name.trim() || isDoubtful || LONE_BRACKET.test(keyOf(head))) return report("unread", entry);
    claim(list, entry, value);
    (setting[list] as (typeof value)[]).push(value);
    sources[list].push({ line: entry.line, stated });
  }
  const entriesUnder = (...names: Section[]): (Line & { section: Section })[] =>
    sections.flatMap(({ name: section, lines }) => {
      return names.includes(section) ? entriesOf(lines, report).map((line) => ({ ...line, section })) : [];
    });

  function addNames(list: NameList, line: Line): void {
    for (const { text } of piecesOf(rewrite(line.text, LAST_AND, () => ", "))) {
      if (/[:=]/.test(outline(text)) || isWordy(text)) report("unread", { ...line, text });
      else setting[list].push(unquote(text));
    }
  }
  function addSkills(line: Line): void {
    const [head, description] = splitEntry(line.text);
    for (const { text } of description ? [{ text: head }] : piecesOf(head)) {
      const { name, rank, ...marks } = splitSkill(text);
      const isRule = !Number.isNaN(rank) || /^\d+$/.test(description) || takeRules(name, looksLikeMark) !== name;
      const skill = { ...skillOf(unquote(name), marks, known), description: unquote(description) };
      if (isRule) report("unread", line);
      else add("skills", { ...line, text }, skill, Object.keys(marks));
    }
  }
  function addGear(line: Line, read: GearReader): void {
    // After the colon of "Sword: Basic" come rules, and not a description.
    const [head, description] = splitEntry(line.text.endsWith(".") ? line.text : bracketed(line.text));
    for (const text of description ? [head] : gearEntries(head, line.depth > 0)) {
      const { gear, stated, faults } = read(text, "gear");
      for (const [code, fault, values] of faults) report(code, { ...fault, line: line.line, label: "gear" }, values);
      if (gear) add("gear", { ...line, text }, { ...gear, description: unquote(description) }, stated);
      else if (!faults.length) report("unread", line);
    }
  }
  function addCard(line: Line & { section: Section }): void {
    const [head, effect] = splitEntry(line.text);
    const card = { ...readCard(line, head, report), severity: line.section, effect: unquote(effect) } as SettingCard;
    // A hindrance belongs in the brackets.
    if (/^\P{L}/u.test(effect) && HINDRANCE.test(keyOf(tidy(effect)))) report("unread", line);
    add("cards", line, card, card.hindrance.kind === "none" ? [] : ["hindrance"]);
  }
  function addActors({ name: type, level, lines }: (typeof sections)[number], own: KnownItems): void {
    if (!isAmong(STATBLOCK_TYPES, type) || setting.actors.length > MAX_ACTORS) return;
    // A heading as high as the section's is no statblock's name.
    const stray = lines.find((line) => level < Infinity && headingLevel(line) <= level);
    const { blocks, skipped } = groupLines(stray ? lines.slice(0, lines.indexOf(stray)) : lines, report);
    for (const line of [...skipped, ...(stray ? [stray] : [])]) report("unread", line);
    for (const block of blocks) {
      const reading = readBlock(block, report, { health, known: own, type });
      const name = block.entries.find(({ label }) => label === "name");
      if (name) claim("actors", name, reading.actor);
      paste.readings.push(reading);
      setting.actors.push(reading.actor);
    }
  }

  // Skills come first and actors last, since each list may use the names of those before it.
  for (const list of NAME_LISTS) for (const line of entriesUnder(list)) addNames(list, line);
  for (const line of entriesUnder("skills")) addSkills(line);
  const readGear = gearReader(setting.skills, { known, anySkill: true });
  for (const line of entriesUnder("gear")) addGear(line, readGear);
  for (const line of entriesUnder("abilities")) {
    const read = readAbility(line, report, known);
    if (read) add("abilities", line, read.ability, read.stated);
  }
  for (const line of entriesUnder(...CARD_SEVERITIES)) addCard(line);
  const own = settingItems(setting, knownToActors);
  for (const section of sections) addActors(section, own);
  paste.problems.sort((a, b) => a.line - b.line);
  return [setting.actors, ...Object.values(sources)].some(({ length }) => length > MAX_ACTORS)
    ? refusal({ code: "tooMany", max: MAX_ACTORS })
    : paste;
}

/** Whether a text is better read as a setting than as statblocks, given both readings. */
export function isSetting({ hasHeading, problems }: SettingPaste, asStatblocks: Paste): boolean {
  return hasHeading && problems.length < asStatblocks.problems.length;
}

/** The setting on a page of text, and what is wrong with it. No string makes it throw. */
export function readSetting(text: string): Setting & { problems: StatblockProblem[] } {
  const { setting, problems } = readSettingPaste(text);
  for (const problem of problems) delete problem.label;
  return { ...setting, problems };
}
