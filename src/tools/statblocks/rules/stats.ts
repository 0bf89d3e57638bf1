// Reads all of an actor but its lists.
import { VEHICLE_HULL, VEHICLE_SIZES, type VehicleSize } from "../../../flex-edge/rules/limits.ts";
import { DIFFICULTIES, DIFFICULTY_HEALTH, difficultyOf } from "../../../flex-edge/rules/opponent.ts";
import { LACKS, PLAIN_ACTOR, STATBLOCK_TYPES, type StatblockActor, withoutUsual } from "./actor.ts";
import { isStat, isVehicle, statParts } from "./classify.ts";
import { isDenial } from "./doubts.ts";
import type { Entry, Report } from "./problems.ts";
import { keyOf, rewrite, unquote } from "./text.ts";
import { checked, DICE, difficultyOfWord, isNothing, levelOf, numberOf, SCALING } from "./values.ts";
import { any, type Label, termAmong } from "./vocabulary.ts";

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

/** The fields that a statblock states. The first value of each stands. */
class Stated {
  readonly values: Partial<Record<Label, string | number>> = {};
  readonly #sources: Partial<Record<Label, Entry>> = {};
  readonly #report: Report;

  constructor(report: Report) {
    this.#report = report;
  }

  read(entry: Entry, label: Label): void {
    const text = unquote(entry.text);
    if (isStat(label)) statParts(entry.text).forEach((part, place) => this.#readStat(entry, label, part, place > 0));
    else if (label === "type") this.#readType(entry, text);
    else if (label === "name") this.#readName(entry);
    else if (label === "role" || label === "species") this.#state(label, text, entry);
    else if (label === "size") this.#state(label, sizeOf(text) ?? text, entry);
    else if (label === "description" || label === "tactics") {
      this.values[label] = this.#sources[label] ? `${this.values[label]}\n${entry.text}` : entry.text;
      this.#sources[label] ??= entry;
    }
  }

  /** A difficulty gives the health, or must agree with it. */
  applyDifficulty(): void {
    const { difficulty, health } = this.#sources;
    const band = DIFFICULTIES[Number(this.values.difficulty)];
    if (!band || !difficulty) return;
    this.values.health ??= DIFFICULTY_HEALTH[band].health;
    const line = Math.max(difficulty.line, health?.line ?? 0);
    if (difficultyOf(Number(this.values.health)) !== band) this.#conflict({ ...difficulty, line }, health);
  }

  /** Reports and drops the fields that this type of actor lacks. */
  dropMisfits(type: Fields["type"], entries: Entry[]): void {
    const sources = this.#sources;
    if (sources.size && (type !== "vehicle" || !sizeOf(String(this.values.size)))) {
      this.#report("unread", sources.size);
      delete this.values.size;
    }
    for (const label of LACKS[type].filter((each) => each !== "size")) {
      const misfit = sources[label] ?? entries.find((entry) => entry.label === label);
      if (misfit) this.#conflict(misfit, sources.type ?? sources.name);
      delete this.values[label];
    }
  }

  #conflict(entry: Entry, other?: Entry): void {
    this.#report("conflict", entry, { other: other?.text ?? "" });
  }

  #state(label: Label, value: string | number, entry: Entry): void {
    if (Number.isNaN(value)) return;
    this.#sources[label] ??= entry;
    if ((this.values[label] ??= value) !== value) this.#conflict(entry, this.#sources[label]);
  }

  #readName(entry: Entry): void {
    const name = rewrite(entry.text, HEAD_COUNT, (found) => {
      if (/X\d/.test(found)) return found;
      this.#report("unread", { ...entry, text: found.trim() });
      return "";
    });
    this.#state("name", unquote(name), entry);
  }

  #readType(entry: Entry, text: string): void {
    const type = isVehicle(text) ? "vehicle" : typeOf(text);
    const size = type && sizeOf(text.split(" ", 1)[0] ?? "");
    if (size) this.#state("size", size, entry);
    // "Type: Undead".
    this.#state(type ? "type" : "species", type ?? text, entry);
  }

  #readStat(entry: Entry, label: Label, part: string, isAside: boolean): void {
    const stat = SAME_STAT[label] ?? (label as Stat);
    const key = keyOf(part);
    const perPlayer = (stat === "scaling" || key.startsWith("+")) && SCALED.exec(key)?.[1];
    // "Intermediate (no armor)".
    if (isAside && isDenial(part)) return;
    if (difficultyOfWord(part) >= 0) this.#state("difficulty", difficultyOfWord(part), entry);
    else if (levelOf(part) >= 0) this.#state("level", levelOf(part), entry);
    else if (perPlayer) this.#count("scaling", Number(perPlayer), entry);
    // A crew's number may be its size, and not its level.
    else if ((label === "difficulty" || label === "crew") && !isAside) this.#report("unread", entry);
    else if (stat !== "health") this.#count(stat, isNothing(part) ? Number(stat === "attacks") : numberOf(part), entry);
    else this.#readHealth(entry, key, isAside);
  }

  #readHealth(entry: Entry, key: string, isAside: boolean): void {
    // The hit dice of "HP 7 (2d6)" only say where the 7 came from.
    if (HIT_DICE.test(key)) return isAside ? undefined : this.#count("health", NaN, entry);
    const [current = "", most = current, more] = key.split(OUT_OF);
    const value = more ? NaN : numberOf(most);
    if (value > 0 && numberOf(current) !== value) this.#report("wounded", entry, { max: value });
    this.#count("health", value, entry);
  }

  #count(stat: Stat, value: number, entry: Entry): void {
    this.#state(stat, checked(stat, value, entry, this.#report), entry);
  }
}

/** The type that a statblock implies when it states none. */
function impliedType(entries: Entry[], { values }: Stated, oneLiner: boolean): StatblockActor["type"] {
  const has = (label: Label): boolean => entries.some((entry) => entry.label === label);
  if (has("hull")) return "vehicle";
  const isPerson = values.role ?? values.species;
  const fights = OF_OPPONENTS.some((label) => has(label) || label in values);
  return fights || ((oneLiner || has("attack")) && !isPerson) ? "opponent" : "character";
}

export function readFields(
  entries: Entry[],
  oneLiner: boolean,
  report: Report,
  mended?: Partial<Fields>,
  characterHealth = PLAIN_ACTOR.health,
): { fields: Fields; defaulted: Defaulted } {
  const stated = new Stated(report);
  const { values } = stated;
  for (const entry of entries) if (entry.label) stated.read(entry, entry.label);
  const type = mended?.type ?? (values.type as Fields["type"] | undefined) ?? impliedType(entries, stated, oneLiner);
  stated.applyDifficulty();
  stated.dropMisfits(type, entries);
  const defaulted = { health: !("health" in values), level: !("level" in values) };
  if (type === "character") values.health ??= characterHealth;
  if (type === "vehicle") values.health ??= VEHICLE_HULL[(values.size as VehicleSize | undefined) ?? "small"];
  for (const label of ["description", "tactics"] as const) values[label] = unquote(String(values[label] ?? ""));
  delete values.difficulty;
  return { fields: withoutUsual(Object.assign({ ...PLAIN_ACTOR }, values, mended, { type })), defaulted };
}
