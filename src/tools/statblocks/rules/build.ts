// Stage 5: turns the filed words of a statblock into an actor.
import { guessCombat, nameKey } from "../../../flex-edge/guessing/rules/guess.ts";
import { MAX_RANK, MIN_RANK } from "../../../flex-edge/rules/pool.ts";
import { readAbility } from "./abilities.ts";
import { type StatblockActor, withoutUsual } from "./actor.ts";
import { GEAR } from "./classify.ts";
import type { Correction, MendedEntry } from "./corrections.ts";
import { type GearGuess, gearReader } from "./gear.ts";
import type { Report } from "./problems.ts";
import { splitSkill } from "./skills.ts";
import { readFields } from "./stats.ts";
import { remembered, startsQuoted, unquote } from "./text.ts";
import { checked } from "./values.ts";

/** An actor, and for each of its skills and pieces of gear, the entry that gave it and what was guessed of it. */
export interface Reading {
  line: number;
  actor: StatblockActor;
  correction?: Correction;
  skills: { entry: MendedEntry; guessed: boolean }[];
  gear: { entry: MendedEntry; guessed: GearGuess[] }[];
}

function addSkills({ actor, skills }: Reading, entries: MendedEntry[], report: Report): void {
  const seen = new Map<string, string>();
  for (const entry of entries) {
    const stated = { ...splitSkill(entry.text), ...entry.mended?.values };
    const name = entry.mended?.values.name ?? unquote(stated.name);
    const other = seen.get(nameKey(name));
    const unranked = Number.isNaN(stated.rank);
    if (unranked && !entry.mended?.label) report("noRank", entry, { min: MIN_RANK, max: MAX_RANK });
    const rank = unranked ? MIN_RANK : checked("rank", stated.rank, entry, report);
    const combat = stated.combat ?? guessCombat(name);
    // Quotes say that a second skill of the same name is meant.
    if (other && !startsQuoted(entry.text)) report("conflict", entry, { other });
    seen.set(nameKey(name), entry.text);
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
  const readers = GEAR.map((label) => remembered((text) => read(text, label)));
  const placeOf = ({ label }: MendedEntry): number => (GEAR as readonly unknown[]).indexOf(label);
  // Within a line, as in a table's row, the order is that of the labels.
  for (const entry of entries
    .filter((each) => placeOf(each) >= 0)
    .sort((a, b) => a.line - b.line || placeOf(a) - placeOf(b))) {
    const reading =
      (!entry.mended && readers[placeOf(entry)]?.(entry.text)) || read(entry.text, entry.label, entry.mended?.values);
    for (const [code, { text }, values] of reading.faults) report(code, { ...entry, text }, values);
    if (!reading.gear) continue;
    actor.gear.push({ ...reading.gear, skills: [...reading.gear.skills] });
    gear.push({ entry, guessed: reading.guessed });
  }
}

export function build(
  { line, oneLiner }: { line: number; oneLiner: boolean },
  entries: MendedEntry[],
  report: Report,
  correction?: Correction,
  characterHealth?: number,
): Reading {
  const fields = readFields(entries, oneLiner, report, correction?.fields, characterHealth);
  const actor: StatblockActor = { ...fields, skills: [], gear: [] };
  const reading: Reading = { line, actor, correction, skills: [], gear: [] };
  if (!actor.name.trim()) report("noName", { line, text: "", label: "name" });
  if (actor.type !== "vehicle")
    addSkills(
      reading,
      entries.filter(({ label }) => label === "skills"),
      report,
    );
  addGear(reading, entries, report);
  for (const entry of entries.filter(({ label }) => label === "abilities")) {
    const ability = readAbility(entry, report);
    if (ability.name.trim()) (actor.abilities ??= []).push(ability);
    else report("unread", entry);
  }
  return reading;
}
