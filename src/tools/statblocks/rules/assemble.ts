// Turns the filed words of a statblock into an actor.
import { guessCombat, nameKey } from "../../../flex-edge/guessing/rules/guess.ts";
import { DIFFICULTIES, DIFFICULTY_HEALTH, difficultyOf } from "../../../flex-edge/rules/opponent.ts";
import { MAX_RANK, MIN_RANK } from "../../../flex-edge/rules/pool.ts";
import {
  OPPONENTS_ONLY,
  PLAIN_ACTOR,
  STATBLOCK_TYPES,
  type StatblockActor,
} from "../../../flex-edge/guessing/rules/actor.ts";
import type { Block } from "./block.ts";
import { type GearGuess, gearReader } from "./gear.ts";
import { STATS } from "./pieces.ts";
import type { Entry, Report } from "./problems.ts";
import { startsQuoted, unquote } from "./quotes.ts";
import { remembered } from "./remembered.ts";
import { splitSkill } from "./skills.ts";
import { type Label, placeAmong } from "../../../flex-edge/guessing/rules/vocabulary.ts";
import { checked, difficultyOfWord, isNothing, levelOf, numberOf, tidy } from "./words.ts";

/** The marks and links that the text did not state, by the place of each skill and piece of gear. */
interface Guesses {
  combat: boolean[];
  gear: GearGuess[][];
}

export interface Reading {
  line: number;
  actor: StatblockActor;
  guesses: Guesses;
}

const typeOf = placeAmong(STATBLOCK_TYPES);

function entriesOf(block: Block, label: Label): Entry[] {
  return block[label]?.filter(({ text }) => text) ?? [];
}

/** All of an actor but its skills and gear. */
function readFields(block: Block, report: Report): typeof PLAIN_ACTOR {
  const values: Partial<Record<Label, string | number>> = {};
  const sources: Partial<Record<Label, Entry>> = {};
  const conflict = (entry: Entry, label: Label): void =>
    report("conflict", entry, { other: sources[label]?.text ?? "" });
  /** The first value of a field stands. */
  const state = (label: Label, value: string | number, entry: Entry): void => {
    if (Number.isNaN(value)) return;
    sources[label] ??= entry;
    if ((values[label] ??= value) !== value) conflict(entry, label);
  };

  for (const label of STATS) {
    for (const entry of entriesOf(block, label)) {
      // "9 (Hard)" and "Intermediate (2)" say two things.
      for (const part of entry.text.split(/[()]/).map(tidy).filter(Boolean)) {
        const stat = label === "difficulty" ? "health" : label;
        const [current = "", most = current] = stat === "health" ? part.split(/ ?\/ ?| (?:of|sur) /i) : [part];
        const value = stat !== "health" && isNothing(part) ? 0 : numberOf(most);
        if (difficultyOfWord(part) >= 0) state("difficulty", difficultyOfWord(part), entry);
        else if (levelOf(part) >= 0) state("level", levelOf(part), entry);
        else if (stat !== label && part === entry.text) report("unread", entry);
        else {
          if (value > 0 && numberOf(current) !== value) report("wounded", entry, { max: value });
          state(stat, checked(stat, value, entry, report), entry);
        }
      }
    }
  }
  for (const label of ["name", "role", "species", "type"] as const) {
    for (const entry of entriesOf(block, label)) {
      const text = unquote(entry.text);
      // "Type: Undead".
      if (label === "type") state(typeOf(text) < 0 ? "species" : label, STATBLOCK_TYPES[typeOf(text)] ?? text, entry);
      else state(label, text, entry);
    }
  }
  for (const label of ["description", "tactics"] as const) {
    values[label] = unquote(
      entriesOf(block, label)
        .map(({ text }) => text)
        .join("\n"),
    );
  }

  const { difficulty, ...fields } = values;
  const band = DIFFICULTIES[Number(difficulty)];
  if (band && sources.difficulty && difficultyOf(Number((fields.health ??= DIFFICULTY_HEALTH[band].health))) !== band) {
    conflict({ ...sources.difficulty, line: Math.max(sources.difficulty.line, sources.health?.line ?? 0) }, "health");
  }
  const [opposing] = [...OPPONENTS_ONLY, "difficulty" as const].flatMap((label) => entriesOf(block, label));
  if (opposing || band || (block.oneLiner && !fields.role && !fields.species)) fields.type ??= "opponent";
  if (fields.type !== "opponent") {
    if (opposing) conflict(opposing, "type");
    for (const label of OPPONENTS_ONLY) delete fields[label];
  }
  return Object.assign({ ...PLAIN_ACTOR }, fields);
}

export function assemble(block: Block, report: Report): Reading {
  const { line } = block;
  const actor: StatblockActor = { ...readFields(block, report), skills: [], gear: [] };
  const guesses: Guesses = { combat: [], gear: [] };
  if (!actor.name.trim()) report("noName", { line, text: "" });

  const seen = new Map<string, string>();
  for (const entry of entriesOf(block, "skills")) {
    const split = splitSkill(entry.text);
    const name = unquote(split.name);
    const key = nameKey(name);
    const other = seen.get(key);
    const unranked = Number.isNaN(split.rank);
    if (unranked) report("noRank", entry, { min: MIN_RANK, max: MAX_RANK });
    const rank = unranked ? MIN_RANK : checked("rank", split.rank, entry, report);
    const combat = split.combat ?? guessCombat(name);
    // Quotes say that a second skill of the same name is meant.
    if (other && !startsQuoted(entry.text)) report("conflict", entry, { other });
    seen.set(key, entry.text);
    if (name.trim()) {
      actor.skills.push({ name, rank, combat });
      guesses.combat.push(combat && !split.combat);
    } else report("unread", entry);
  }

  const read = gearReader(actor.skills.map(({ name }) => name));
  const readGear = remembered(read);
  const readWeapon = remembered((text) => read(text, { weapon: true }));
  const weapons = new Set(block.weapon);
  const entries = [
    ...entriesOf(block, "gear"),
    ...entriesOf(block, "weapon"),
    ...entriesOf(block, "armor"),
    ...entriesOf(block, "shield"),
  ];
  for (const entry of entries.sort((a, b) => a.line - b.line)) {
    const { gear, guessed, faults } = (weapons.has(entry) ? readWeapon : readGear)(entry.text);
    for (const [code, { text }, values] of faults) report(code, { ...entry, text }, values);
    // "Beginner x3" counts goblins, and a bare "9" has lost its label. Neither is a piece of gear.
    const counted = /^(.{1,30}?) \(?[x×] ?\d+\)?$/i.exec(entry.text)?.[1] ?? "";
    if (gear.name.trim() && !/^\d+$/.test(entry.text) && levelOf(counted) < 0 && difficultyOfWord(counted) < 0) {
      actor.gear.push({ ...gear, skills: [...gear.skills] });
      guesses.gear.push([...guessed]);
    } else report("unread", entry);
  }
  return { line, actor, guesses };
}
