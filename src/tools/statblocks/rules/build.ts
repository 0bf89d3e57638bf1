// Stage 5: turns the filed words of a statblock into an actor.
import { skillKey } from "../../../flex-edge/guessing/rules/catalog.ts";
import { guessCombat, guessNatural } from "../../../flex-edge/guessing/rules/guess.ts";
import { MAX_RANK, MIN_RANK } from "../../../flex-edge/rules/pool.ts";
import { readAbility } from "./abilities.ts";
import { type StatblockActor, withoutUsual } from "./actor.ts";
import { GEAR } from "./classify.ts";
import type { Correction, MendedEntry } from "./corrections.ts";
import { armsOf, isDenial } from "./doubts.ts";
import { type GearGuess, gearReader } from "./gear.ts";
import type { Report } from "./problems.ts";
import { splitSkill } from "./skills.ts";
import { type Defaulted, readFields } from "./stats.ts";
import { remembered, startsQuoted, unquote } from "./text.ts";
import { checked } from "./values.ts";
import type { Label } from "./vocabulary.ts";

/** An actor, and for each of its skills and pieces of gear, the entry that gave it and what was guessed of it. */
export interface Reading {
  line: number;
  actor: StatblockActor;
  defaulted?: Defaulted;
  correction?: Correction;
  skills: { entry: MendedEntry; guessed: boolean }[];
  gear: { entry: MendedEntry; guessed: GearGuess[] }[];
}

const under = (label: Label, entries: MendedEntry[]): MendedEntry[] => entries.filter((each) => each.label === label);

function addSkills({ actor, skills }: Reading, entries: MendedEntry[], report: Report): void {
  const seen = new Map<string, string>();
  for (const entry of entries) {
    const stated = { ...splitSkill(entry.text), ...entry.mended?.values };
    const name = entry.mended?.values.name ?? unquote(stated.name);
    const other = seen.get(skillKey(name));
    const unranked = Number.isNaN(stated.rank);
    if (unranked && !entry.mended?.label) report("noRank", entry, { min: MIN_RANK, max: MAX_RANK });
    const rank = unranked ? MIN_RANK : checked("rank", stated.rank, entry, report);
    const combat = stated.combat ?? guessCombat(name);
    // Quotes say that a second skill of the same name is meant.
    if (other && !startsQuoted(entry.text)) report("conflict", entry, { other });
    seen.set(skillKey(name), entry.text);
    if (name.trim()) {
      actor.skills.push(withoutUsual({ name, rank, combat, heals: !!stated.heals }));
      skills.push({ entry, guessed: combat && !stated.combat });
    } else report("unread", entry);
  }
}

/** Reads the entries that are gear into a reading whose skills are known. */
export function addGear({ actor, skills, gear }: Reading, entries: MendedEntry[], report: Report): void {
  const typedNames = skills.map(({ entry }) => (entry.mended ? unquote(splitSkill(entry.text).name) : ""));
  const read = gearReader(actor.type === "vehicle" ? undefined : actor.skills.map(({ name }) => name), typedNames);
  // Within a line, as in a table's row, the order is that of the labels.
  const readings = GEAR.flatMap((label) => {
    const readAsTyped = remembered((text) => read(text, label));
    return under(label, entries).map((entry) => {
      return { entry, ...(entry.mended ? read(entry.text, label, entry.mended.values) : readAsTyped(entry.text)) };
    });
  });
  for (const { entry, gear: piece, guessed, faults } of readings.sort((a, b) => a.entry.line - b.entry.line)) {
    for (const [code, { text }, values] of faults) report(code, { ...entry, text }, values);
    if (!piece) continue;
    actor.gear.push({ ...piece, skills: [...piece.skills] });
    gear.push({ entry, guessed });
  }
}

/** In "Thug: HP 4, Greenhorn, knife", the lone word before the weapon stands where a level would. */
function strayLevel(entries: MendedEntry[]): MendedEntry | undefined {
  const [first, second] = under("gear", entries);
  if (!first?.loose || !second || armsOf(second.text) !== "weapon" || !/^\p{L}+$/u.test(first.text)) return undefined;
  return armsOf(first.text) || guessNatural(first.text) || isDenial(first.text) || first.mended ? undefined : first;
}

export function build(
  { line, oneLiner }: { line: number; oneLiner: boolean },
  entries: MendedEntry[],
  report: Report,
  correction?: Correction,
  characterHealth?: number,
): Reading {
  const { fields, defaulted } = readFields(entries, oneLiner, report, correction?.fields, characterHealth);
  const actor: StatblockActor = { ...fields, skills: [], gear: [] };
  const reading: Reading = { line, actor, defaulted, correction, skills: [], gear: [] };
  if (!actor.name.trim()) report("noName", { line, text: "", label: "name" });
  if (actor.type !== "vehicle") addSkills(reading, under("skills", entries), report);
  const stray = defaulted.level && !actor.role && !actor.species && strayLevel(entries);
  if (stray) report("unread", { ...stray, label: "level" });
  const others = entries.filter((entry) => entry !== stray);
  addGear(reading, others, report);
  for (const entry of under("abilities", entries)) {
    const ability = readAbility(entry, report);
    if (ability.name.trim()) (actor.abilities ??= []).push(ability);
    else report("unread", entry);
  }
  return reading;
}
