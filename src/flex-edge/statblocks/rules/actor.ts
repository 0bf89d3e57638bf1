// The shapes of an actor and of a setting, their limits, and the checks on those that a caller gives.
import { requireInteger, requireList, requireObject, requireOneOf } from "../../../common/rules/arguments.ts";
import { clamp } from "../../../common/rules/numbers.ts";
import { type GuessedGear, PLAIN_GEAR } from "../../guessing/rules/guess.ts";
import { ABILITY_ROLLS, type AbilityRoll, MAX_USES, RECOVERIES, type Recovery } from "../../rules/ability.ts";
import { type Hindrance, HINDRANCE_COVERS, HINDRANCE_KINDS } from "../../rules/hindrance.ts";
import * as limits from "../../rules/limits.ts";
import { MAX_LEVEL, SCALINGS } from "../../rules/opponent.ts";
import { MAX_GEAR_EDGE, MAX_RANK, MIN_RANK } from "../../rules/pool.ts";
import { type Entry, MAX_ACTORS, type Report } from "./problems.ts";

export const STATBLOCK_TYPES = ["character", "opponent", "vehicle"] as const;

export interface StatblockSkill {
  name: string;
  rank: number;
  combat: boolean;
  heals?: boolean;
}

export interface StatblockGear extends GuessedGear {
  quantity?: number;
  heals?: boolean;
  natural?: boolean;
}

export interface StatblockAbility {
  name: string;
  /** Plain text, in which links such as `[[/damage 2]]` stay as typed. */
  description: string;
  /** 0 if they need no counting. */
  uses: number;
  recovers: Recovery;
  roll: AbilityRoll;
  edge: number;
}

/** All text is plain. What a type lacks is 0 or empty, and a vehicle's `health` is its hull. */
export interface StatblockActor {
  type: (typeof STATBLOCK_TYPES)[number];
  name: string;
  role: string;
  species: string;
  description: string;
  health: number;
  level: number;
  durable: number;
  scaling: number;
  tactics: string;
  skills: StatblockSkill[];
  gear: StatblockGear[];
  attacks?: number;
  size?: limits.VehicleSize;
  abilities?: StatblockAbility[];
}

type Named<T extends { name: string }> = Partial<T> & Pick<T, "name">;

/** An actor of which only the names are required. */
export interface StatblockInput extends Named<Omit<StatblockActor, "skills" | "gear" | "abilities">> {
  skills?: readonly Named<StatblockSkill>[];
  gear?: readonly Named<StatblockGear>[];
  abilities?: readonly Named<StatblockAbility>[];
}

export const NAME_LISTS = ["names", "roles", "species"] as const;
export type NameList = (typeof NAME_LISTS)[number];
export const CARD_SEVERITIES = ["minor", "major", "severe"] as const;

export interface SettingCard {
  name: string;
  severity: (typeof CARD_SEVERITIES)[number];
  effect: string;
  hindrance: Omit<Hindrance, "name">;
}

export interface Setting extends Record<NameList, string[]> {
  title: string;
  description: string;
  skills: (Omit<StatblockSkill, "rank"> & { description: string })[];
  gear: (StatblockGear & { description: string })[];
  abilities: StatblockAbility[];
  actors: StatblockActor[];
  cards: SettingCard[];
}

/** A setting of which only the names of the entries are required. */
export type SettingInput = Partial<Omit<Setting, "skills" | "gear" | "abilities" | "cards" | "actors">> & {
  [List in "skills" | "gear" | "abilities" | "cards"]?: readonly Named<Setting[List][number]>[];
} & { actors?: readonly StatblockInput[] };

/** The rules of an item that exists already, such as one of the world's. Give only the keys that a statblock has. */
export type KnownItems = (
  list: "skills" | "gear" | "abilities",
  name: string,
) => Partial<StatblockSkill & StatblockGear & StatblockAbility> | undefined;

/** The least and the most of each number. */
export const RANGES = {
  health: [1, limits.MAX_HEALTH],
  level: [0, MAX_LEVEL],
  durable: [0, limits.MAX_DURABLE],
  scaling: [0, SCALINGS.length - 1],
  rank: [MIN_RANK, MAX_RANK],
  edge: [0, MAX_GEAR_EDGE],
  armor: [0, limits.MAX_ARMOR],
  vicious: [0, limits.MAX_VICIOUS],
  shield: [0, 1],
  attacks: [1, limits.MAX_ATTACKS],
  quantity: [0, limits.MAX_QUANTITY],
  uses: [0, MAX_USES],
} as const;
export type Counted = keyof typeof RANGES;

/** The fields that each type of actor lacks. */
export const LACKS = {
  character: ["level", "scaling", "tactics", "attacks", "size"],
  opponent: ["size"],
  vehicle: ["scaling", "tactics", "attacks", "skills"],
} as const;

/** The optional keys, which are left out while they have these values. */
const USUAL = { attacks: 1, size: "small", quantity: 1, heals: false, natural: false } as const;

export function withoutUsual<T extends object>(values: T): T {
  for (const key in USUAL)
    if (values[key as keyof T] === USUAL[key as keyof typeof USUAL]) delete values[key as keyof T];
  return values;
}

export const PLAIN_ACTOR: Omit<StatblockActor, "skills" | "gear"> = {
  type: "character",
  name: "",
  role: "",
  species: "",
  description: "",
  health: limits.CHARACTER_HEALTH,
  level: 0,
  durable: 0,
  scaling: 0,
  tactics: "",
};

export const PLAIN_ABILITY: StatblockAbility = {
  name: "",
  description: "",
  uses: 0,
  recovers: "none",
  roll: "none",
  edge: 0,
};

/** The nearest legal number, with a problem if that is another. NaN stays NaN. */
export function checked(key: Counted, value: number, entry: Entry, report: Report): number {
  const [min, max] = RANGES[key];
  const legal = clamp(Math.round(value), min, max);
  if (legal !== value) report("badNumber", entry, { min, max });
  return legal + 0;
}

/** The shape of an actor, with its defaults. A list holds the shape of its entries. */
const MODEL = {
  ...PLAIN_ACTOR,
  attacks: USUAL.attacks,
  size: USUAL.size,
  skills: [{ name: "", rank: MIN_RANK, combat: false, heals: false }],
  gear: [{ ...PLAIN_GEAR, skills: [""], quantity: USUAL.quantity, heals: false, natural: false }],
  abilities: [PLAIN_ABILITY],
};
const SETTING_MODEL = {
  title: "",
  description: "",
  ...Object.fromEntries(NAME_LISTS.map((list) => [list, [""]])),
  skills: [{ name: "", combat: false, heals: false, description: "" }],
  gear: [{ ...MODEL.gear[0], description: "" }],
  abilities: MODEL.abilities,
  cards: [{ name: "", severity: "minor", effect: "", hindrance: { kind: "none", covers: "all" } }],
};
const CHOICES: Record<string, readonly unknown[]> = {
  type: STATBLOCK_TYPES,
  size: limits.VEHICLE_SIZES,
  recovers: RECOVERIES,
  roll: ABILITY_ROLLS,
  severity: CARD_SEVERITIES,
  kind: HINDRANCE_KINDS,
  covers: HINDRANCE_COVERS,
};

function refuse(name: string, rule: string): never {
  throw new RangeError(`${name} must ${rule}.`);
}

export function requireText(name: string, value: unknown): string {
  return typeof value === "string" ? value : refuse(name, "be text");
}

/** A copy of the value in the model's shape. */
function conform(path: string, value: unknown, model: unknown, key = ""): unknown {
  if (Array.isArray(model)) {
    const entries = requireList(path, (value ?? []) as unknown[]);
    return Array.from(entries, (entry, index) => conform(`${path}[${index}]`, entry, model[0], "name"));
  }
  if (model instanceof Object) {
    const given = requireObject(path, (key === "hindrance" ? (value ?? model) : value) as Record<string, unknown>);
    const parts = Object.entries(model).map(([key, part]) => [key, conform(`${path}.${key}`, given[key], part, key)]);
    return withoutUsual(Object.fromEntries(parts));
  }
  value ??= model;
  if (model === false) return requireOneOf(path, value, [true, false]);
  if (CHOICES[key]) return requireOneOf(path, value, CHOICES[key]);
  const range: readonly [number, number] | undefined = RANGES[key as Counted];
  if (range) return requireInteger(path, value, ...range);
  return requireText(path, value).trim() || key !== "name" ? value : refuse(path, "not be blank");
}

/** The whole actor, or a RangeError that names what is outside the rules. */
export function requireActor(input: StatblockInput, path = "actor"): StatblockActor {
  const actor = conform(path, input, MODEL) as StatblockActor;
  const misfit = (type: typeof actor.type) => LACKS[type].find((key) => [actor[key]].flat()[0]);
  actor.type = input.type ?? STATBLOCK_TYPES.find((type) => !misfit(type)) ?? "opponent";
  if (misfit(actor.type)) refuse(`${path}.${misfit(actor.type)}`, `be left out for the type ${actor.type}`);
  // A vehicle's gear is linked to the skills of whoever crews it.
  const names = new Set(actor.skills.map(({ name }) => name));
  const isSkill = (link: string): unknown => actor.type === "vehicle" || names.has(link);
  const stray = actor.gear.findIndex(({ skills }) => !skills.every(isSkill));
  return stray < 0 ? actor : refuse(`${path}.gear[${stray}].skills`, "name the actor's skills");
}

/** The same for a setting. */
export function requireSetting(input: SettingInput): Setting {
  const setting = conform("setting", input, SETTING_MODEL) as Setting;
  for (const list of ["skills", "gear", "abilities", "cards", "actors"] as const)
    requireList<unknown>(`setting.${list}`, input[list] ?? [], 0, MAX_ACTORS);
  return {
    ...setting,
    actors: Array.from(input.actors ?? [], (actor, place) => requireActor(actor, `setting.actors[${place}]`)),
  };
}
