// What a GM has mended in the paste window. It is tied to words and not to lines, so it survives edits around them.
import type { StatblockActor, StatblockGear, StatblockSkill } from "./actor.ts";
import type { Block } from "./block.ts";
import type { Reading } from "./read.ts";
import type { Entry } from "./problems.ts";
import { quote } from "./text.ts";
import { any } from "./vocabulary.ts";

export type List = "skills" | "gear";

interface EntryCorrection {
  values: Partial<StatblockGear & StatblockSkill>;
  /** The list that it is moved to. */
  label?: List;
  /** The names of the entries that are split off it. */
  others: string[];
}

export interface Correction {
  fields: Partial<Pick<StatblockActor, "type" | "name">>;
  /** By the key of each entry. */
  entries: Map<string, EntryCorrection>;
}

export interface MendedEntry extends Entry {
  /** The entry's text and its occurrence index. */
  key?: string;
  mended?: EntryCorrection;
}

/** A function that tells equal texts apart by counting them. */
function numbering(): (text: string) => string {
  const counts = new Map<string, number>();
  return (text) => `${counts.set(text, (counts.get(text) ?? 0) + 1).get(text)} ${text}`;
}

/** The entries with their corrections: moved to another list, or followed by what was split off them. */
export function mendEntries(entries: Entry[], { entries: corrections }: Correction): MendedEntry[] {
  const numbered = numbering();
  const expand = (entry: Entry, key: string): MendedEntry[] => {
    const mended = corrections.get(key);
    const own = { ...entry, label: mended?.label ?? entry.label, key, mended };
    const [label, rank] = own.label === "skills" ? (["skills", " 1"] as const) : (["gear", ""] as const);
    const others = mended?.others.flatMap((name) =>
      expand({ line: entry.line, label, text: quote(name) + rank }, `${key}+${name}`),
    );
    return [own, ...(others ?? [])];
  };
  return entries.flatMap((entry) => expand(entry, numbered(entry.text)));
}

function correctionAt(reading: Reading, list: List, place: number): EntryCorrection {
  const { key = "" } = reading[list][place]?.entry ?? {};
  const correction = reading.correction?.entries.get(key) ?? { values: {}, others: [] };
  reading.correction?.entries.set(key, correction);
  return correction;
}

/** Gives a skill or a piece of gear other values. Gear stays linked to a skill that is renamed. */
export function mend(reading: Reading, list: List, place: number, values: EntryCorrection["values"]): void {
  Object.assign(correctionAt(reading, list, place).values, values);
  const [old, name] = [reading.actor.skills[place]?.name, values.name];
  if (list !== "skills" || !old || !name) return;
  for (const [piece, { skills }] of reading.actor.gear.entries()) {
    if (skills.includes(old))
      mend(reading, "gear", piece, { skills: skills.map((link) => (link === old ? name : link)) });
  }
}

/** Makes a skill of gear, or gear of a skill. Of its corrections, only its name goes with it. */
export function move(reading: Reading, list: List, place: number): void {
  const correction = correctionAt(reading, list, place);
  const { name } = correction.values;
  Object.assign(correction, { label: list === "gear" ? "skills" : "gear", values: name ? { name } : {} });
}

/** Makes two entries of one. The first keeps the rules that the text stated. */
export function split(reading: Reading, list: List, place: number): void {
  const [name, other] = halves(reading.actor[list][place]?.name ?? "") ?? [];
  if (!other) return;
  correctionAt(reading, list, place).others.unshift(other);
  mend(reading, list, place, { name });
}

type Known = { name: string; words: string; correction: Correction };

/** The corrections to the statblocks of a text that is being edited. */
export class Corrections {
  #known: Known[] = [];

  /** The correction of each block: the one that it had with the same text, else under its name, else with its other words. */
  follow(blocks: Block[]): Correction[] {
    const join = (entries: Entry[]): string => entries.map(({ text }) => text).join("\n");
    const now = blocks.map(({ entries }) => ({
      name: join(entries.filter(({ label }) => label === "name")),
      words: join(entries.filter(({ label }) => label !== "name")),
      correction: { fields: {}, entries: new Map() },
    }));
    const [fresh, left] = [new Set<Known>(now), new Set(this.#known)];
    for (const keys of [["name", "words"], ["name"], ["words"]] as const) {
      for (const block of fresh) {
        const match = [...left].find((known) => keys.every((key) => known[key] === block[key]));
        if (match && left.delete(match) && fresh.delete(block)) block.correction = match.correction;
      }
    }
    // A statblock that is unreadable for a moment, while it is typed in, keeps its corrections.
    const isMended = ({ correction }: Known): unknown =>
      correction.entries.size || Object.keys(correction.fields).length;
    this.#known = [...now, ...[...left].filter(isMended)];
    return now.map(({ correction }) => correction);
  }
}

/** A name in two: at its first comma or slash, or else around a short word such as "and", or else before its last word. */
export function halves(name: string): [string, string] | undefined {
  const [, first, second] =
    [/^(.+?) ?[,;/+&] ?(.+)$/, new RegExp(`^(.+?) ${any("and", "with", "or")} (.+)$`, "i"), /^(.+) (.+)$/]
      .map((pattern) => pattern.exec(name.slice(0, 200)))
      .find(Boolean) ?? [];
  return first && second && name.length <= 200 ? [first, second] : undefined;
}
