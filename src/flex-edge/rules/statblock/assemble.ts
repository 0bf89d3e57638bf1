// Turns the filed words of a statblock into an actor.
import { nameKey } from "../creation/guess.ts";
import { CHARACTER_HEALTH, MAX_DURABLE, MAX_HEALTH } from "../limits.ts";
import { DIFFICULTIES, DIFFICULTY_HEALTH, difficultyOf, MAX_LEVEL, SCALINGS } from "../opponent.ts";
import { STATBLOCK_TYPES, type StatblockActor } from "./actor.ts";
import type { Block } from "./block.ts";
import { type GearGuess, gearReader } from "./gear.ts";
import type { Entry, Report } from "./problems.ts";
import { readSkill } from "./skills.ts";
import { checked, difficultyOfWord, isNothing, type Label, levelOf, numberOf, tidy, typeOf } from "./words.ts";

/** The marks and links that the text did not state, by the place of each skill and piece of gear. */
export interface Guesses {
  combat: boolean[];
  gear: GearGuess[][];
}

export interface Reading {
  line: number;
  actor: StatblockActor;
  guesses: Guesses;
}

/** The least and the most of each number. */
export const RANGES = {
  health: [1, MAX_HEALTH],
  level: [0, MAX_LEVEL],
  durable: [0, MAX_DURABLE],
  scaling: [0, SCALINGS.length - 1],
} as const;
type Stat = keyof typeof RANGES | "difficulty";

function readStats({ entries }: Block, report: Report): Partial<Record<Stat, number>> {
  const found: Partial<Record<Stat, Entry & { value: number }>> = {};
  for (const label of ["health", "level", "durable", "scaling", "difficulty"] as const) {
    for (const entry of entries[label] ?? []) {
      // "9 (Hard)" and "Intermediate (2)" say two things.
      for (const part of entry.text.split(/[()]/).map(tidy).filter(Boolean)) {
        const [current = "", most = current] = part.split(/ ?\/ ?| (?:of|sur) /i, 2);
        let stat: Stat = label === "difficulty" ? "health" : label;
        let value = numberOf(label === "health" ? most : part);
        if (difficultyOfWord(part) >= 0) [stat, value] = ["difficulty", difficultyOfWord(part)];
        else {
          if (levelOf(part) >= 0) [stat, value] = ["level", levelOf(part)];
          else if (label === "difficulty" && part === entry.text) {
            report("unread", entry);
            continue;
          }
          const [min, max] = RANGES[stat];
          if (stat === "health" && value > 0 && numberOf(current) !== value) report("wounded", entry, { max: value });
          value = checked(min || !isNothing(part) ? value : 0, min, max, entry, report, NaN);
        }
        const before = found[stat];
        if (before && before.value !== value) report("conflict", entry, { other: before.text });
        else if (value >= 0) found[stat] = { ...entry, value };
      }
    }
  }
  const { health, difficulty } = found;
  if (health && difficulty && difficultyOf(health.value) !== DIFFICULTIES[difficulty.value]) {
    report("conflict", { ...difficulty, line: Math.max(health.line, difficulty.line) }, { other: health.text });
  }
  return Object.fromEntries(Object.entries(found).map(([stat, { value }]) => [stat, value]));
}

export function assemble(block: Block, unmask: (text: string) => string, report: Report): Reading {
  const { line, entries } = block;
  const all = (label: Label): Entry[] => (entries[label] ?? []).filter(({ text }) => text);
  const one = (label: Label): string => {
    const [first, ...others] = all(label);
    for (const other of others) if (other.text !== first?.text) report("conflict", other, { other: first?.text });
    return unmask(first?.text ?? "");
  };
  const prose = (label: Label): string =>
    unmask(
      all(label)
        .map(({ text }) => text)
        .join("\n"),
    );
  const { difficulty, health, level = 0, durable = 0, scaling = 0 } = readStats(block, report);
  const [name, role, kind, tactics] = [one("name"), one("role"), one("type"), prose("tactics")];
  let species = one("species");
  if (!name.trim()) report("noName", { line, text: "" });

  const [opposing] = (["level", "difficulty", "scaling", "tactics"] as const).flatMap(all);
  const stated = STATBLOCK_TYPES[typeOf(kind)];
  const foe = opposing || difficulty !== undefined || (block.oneLiner && !role && !species);
  const type = stated ?? (foe ? "opponent" : "character");
  if (type === "character" && opposing) report("conflict", opposing, { other: kind });
  // "Type: Undead".
  if (kind && !stated && species)
    report("conflict", { line: all("type")[0]?.line ?? line, text: kind }, { other: species });
  else if (!stated) species ||= kind;

  const names = new Map<string, string>();
  const skills = all("skills").flatMap((entry) => {
    const read = readSkill(entry, unmask, report);
    const key = nameKey(read.skill.name);
    // Quotes say that a second skill of the same name is meant.
    if (names.has(key) && !entry.text.startsWith("\x01")) report("conflict", entry, { other: names.get(key) });
    names.set(key, entry.text);
    if (!read.skill.name.trim()) report("unread", entry);
    return read.skill.name.trim() ? [read] : [];
  });
  const readGear = gearReader(
    skills.map(({ skill }) => skill),
    unmask,
    report,
  );
  const gear = (["gear", "weapons", "protection"] as const)
    .flatMap((label) =>
      all(label).map((entry) => ({ entry, ...readGear(entry, label === "weapons" ? { weapon: true } : {}) })),
    )
    .filter(({ entry, gear }) => gear.name.trim() || report("unread", entry))
    .sort((a, b) => a.entry.line - b.entry.line);

  const band = DIFFICULTIES[difficulty ?? -1];
  const actor: StatblockActor = {
    type,
    name,
    role,
    species,
    description: prose("description"),
    health: health ?? (band ? DIFFICULTY_HEALTH[band].health : CHARACTER_HEALTH),
    durable,
    ...(type === "opponent" ? { level, scaling, tactics } : { level: 0, scaling: 0, tactics: "" }),
    skills: skills.map(({ skill }) => skill),
    gear: gear.map(({ gear }) => gear),
  };
  return {
    line,
    actor,
    guesses: { combat: skills.map(({ guessed }) => guessed), gear: gear.map(({ guessed }) => guessed) },
  };
}
