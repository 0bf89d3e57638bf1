import type { GuessedGear } from "../../../flex-edge/guessing/rules/guess.ts";
import { type AbilityRoll, MAX_USES, type Recovery } from "../../../flex-edge/rules/ability.ts";
import * as limits from "../../../flex-edge/rules/limits.ts";
import { MAX_LEVEL, SCALINGS } from "../../../flex-edge/rules/opponent.ts";
import { MAX_GEAR_EDGE, MAX_RANK, MIN_RANK } from "../../../flex-edge/rules/pool.ts";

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
export const USUAL = { attacks: 1, size: "small", quantity: 1, heals: false, natural: false } as const;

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
