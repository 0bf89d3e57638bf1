// Reads all of an actor but its lists.
import { VEHICLE_HULL, VEHICLE_SIZES, type VehicleSize } from "../../rules/limits.ts";
import { DIFFICULTIES, DIFFICULTY_HEALTH, difficultyOf } from "../../rules/opponent.ts";
import { checked, LACKS, PLAIN_ACTOR, STATBLOCK_TYPES, withoutUsual } from "./actor.ts";
import { isStat, isVehicle, statParts } from "./classify.ts";
import { isDenial } from "./doubts.ts";
import type { Entry, Report } from "./problems.ts";
import { keyOf, rewrite, unquote } from "./text.ts";
import {
  any,
  DICE,
  difficultyOfWord,
  isNothing,
  type Label,
  levelOf,
  numberOf,
  SCALING,
  termAmong,
} from "./vocabulary.ts";

type Fields = typeof PLAIN_ACTOR;
/** Which of these the text does not give. */
export type Defaulted = Record<"health" | "level", boolean>;
type Stat = "health" | "level" | "durable" | "scaling" | "attacks";

const SAME_STAT: Partial<Record<Label, Stat>> = { hull: "health", difficulty: "health", crew: "level" };
const OF_OPPONENTS = ["level", "difficulty", "scaling", "tactics", "attacks"] as const;
const HIT_DICE = new RegExp(`^${DICE}$`);
const SCALED = new RegExp(`^${SCALING}$`);
const OUT_OF = new RegExp(` ?/ ?| ${any("of")} (?=\\d)`);
/** "Bandit x4" and "4x Bandit" count heads, which a statblock cannot hold. */
const HEAD_COUNT = /^\d{1,3} ?[x×] | \(?[x×] ?\d{1,3}\)?$/g;
const typeOf = termAmong(...STATBLOCK_TYPES);
const sizeOf = termAmong(...VEHICLE_SIZES);

/** `usual` holds the type of a statblock that states none, and the health of a character that states none. */
export function readFields(
  { entries, oneLiner }: { entries: Entry[]; oneLiner: boolean },
  report: Report,
  usual: Partial<Pick<Fields, "type" | "health">>,
  mended?: Partial<Fields>,
): { fields: Fields; defaulted: Defaulted } {
  const values: Partial<Record<Label, string | number>> = {};
  const sources: Partial<Record<Label, Entry>> = {};
  const conflict = (entry: Entry, other?: Entry): void => report("conflict", entry, { other: other?.text ?? "" });
  const count = (stat: Stat, value: number, entry: Entry): void =>
    state(stat, checked(stat, value, entry, report), entry);

  /** The first value of each field stands. */
  function state(label: Label, value: string | number, entry: Entry): void {
    if (Number.isNaN(value)) return;
    sources[label] ??= entry;
    if ((values[label] ??= value) !== value) conflict(entry, sources[label]);
  }

  function readStat(entry: Entry, label: Label, part: string, isAside: boolean): void {
    const stat = SAME_STAT[label] ?? (label as Stat);
    const key = keyOf(part);
    const perPlayer = (stat === "scaling" || key.startsWith("+")) && SCALED.exec(key)?.[1];
    // "Intermediate (no armor)", and the hit dice of "HP 7 (2d6)", which only say where the 7 came from.
    if (isAside && (isDenial(part) || (stat === "health" && HIT_DICE.test(key)))) return;
    if (difficultyOfWord(part) >= 0) state("difficulty", difficultyOfWord(part), entry);
    else if (levelOf(part) >= 0) state("level", levelOf(part), entry);
    else if (perPlayer) count("scaling", Number(perPlayer), entry);
    // A crew's number may be its size, and not its level.
    else if ((label === "difficulty" || label === "crew") && !isAside) report("unread", entry);
    else if (stat !== "health") count(stat, isNothing(part) ? Number(stat === "attacks") : numberOf(part), entry);
    else readHealth(entry, key);
  }

  function readHealth(entry: Entry, key: string): void {
    const [current = "", most = current, more] = key.split(OUT_OF);
    const value = more || HIT_DICE.test(key) ? NaN : numberOf(most);
    if (value > 0 && numberOf(current) !== value) report("wounded", entry, { max: value });
    count("health", value, entry);
  }

  function read(entry: Entry): void {
    const { label } = entry;
    const text = unquote(entry.text);
    if (label && isStat(label)) statParts(entry.text).forEach((part, place) => readStat(entry, label, part, place > 0));
    else if (label === "role" || label === "species") state(label, text, entry);
    else if (label === "size") state(label, sizeOf(text) ?? text, entry);
    else if (label === "description" || label === "tactics") {
      values[label] = sources[label] ? `${values[label]}\n${entry.text}` : entry.text;
      sources[label] ??= entry;
    } else if (label === "name") {
      const name = rewrite(entry.text, HEAD_COUNT, (found) => {
        if (/X\d/.test(found)) return found;
        report("unread", { ...entry, text: found.trim() });
        return "";
      });
      state("name", unquote(name), entry);
    } else if (label === "type") {
      const type = isVehicle(text) ? "vehicle" : typeOf(text);
      const size = type && sizeOf(text.split(" ", 1)[0] ?? "");
      if (size) state("size", size, entry);
      // "Type: Undead".
      state(type ? "type" : "species", type ?? text, entry);
    }
  }

  /** The type that a statblock implies when it states none. */
  function impliedType(): Fields["type"] {
    const has = (label: Label): boolean => label in values || entries.some((entry) => entry.label === label);
    const fights = OF_OPPONENTS.some(has) || ((oneLiner || has("attack")) && !values.role && !values.species);
    return has("hull") ? "vehicle" : (usual.type ?? (fights ? "opponent" : "character"));
  }

  /** A difficulty gives the health, or must agree with it. */
  function applyDifficulty({ difficulty, health } = sources): void {
    const band = DIFFICULTIES[Number(values.difficulty)];
    if (!band || !difficulty) return;
    values.health ??= DIFFICULTY_HEALTH[band].health;
    const line = Math.max(difficulty.line, health?.line ?? 0);
    if (difficultyOf(Number(values.health)) !== band) conflict({ ...difficulty, line }, health);
  }

  for (const entry of entries) read(entry);
  const type = mended?.type ?? (values.type as Fields["type"] | undefined) ?? impliedType();
  applyDifficulty();
  if (sources.size && (type !== "vehicle" || !sizeOf(String(values.size)))) {
    report("unread", sources.size);
    delete values.size;
  }
  LACKS[type]
    .filter((label) => label !== "size")
    .forEach((label) => {
      const misfit = sources[label] ?? entries.find((entry) => entry.label === label);
      if (misfit) conflict(misfit, sources.type ?? sources.name);
      delete values[label];
    });
  const defaulted = { health: !("health" in values), level: !("level" in values) };
  if (type === "character") values.health ??= usual.health ?? PLAIN_ACTOR.health;
  if (type === "vehicle") values.health ??= VEHICLE_HULL[(values.size as VehicleSize | undefined) ?? "small"];
  for (const label of ["description", "tactics"] as const) values[label] = unquote(String(values[label] ?? ""));
  delete values.difficulty;
  return { fields: withoutUsual(Object.assign({ ...PLAIN_ACTOR }, values, mended, { type })), defaulted };
}
