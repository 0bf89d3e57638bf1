import { CHARACTER_HEALTH, MAX_ARMOR, MAX_DURABLE, MAX_HEALTH, MAX_VICIOUS } from "../../rules/limits.ts";
import { MAX_LEVEL, SCALINGS } from "../../rules/opponent.ts";
import { MAX_GEAR_EDGE, MAX_RANK, MIN_RANK } from "../../rules/pool.ts";

export const STATBLOCK_TYPES = ["character", "opponent"] as const;

export interface StatblockSkill {
  name: string;
  rank: number;
  combat: boolean;
}

export interface StatblockGear {
  name: string;
  edge: number;
  armor: number;
  shield: boolean;
  weapon: boolean;
  when: string;
  /** The names of the actor's skills that it is linked to. */
  skills: string[];
  vicious: number;
  disruptor: boolean;
  broken: boolean;
  stowed: boolean;
}

/** All text is plain. A character's level and scaling are 0, and its tactics are empty. */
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
}

type Named<T extends { name: string }> = Partial<T> & Pick<T, "name">;

/** An actor of which only the names are required. */
export interface StatblockInput extends Named<Omit<StatblockActor, "skills" | "gear">> {
  skills?: readonly Named<StatblockSkill>[];
  gear?: readonly Named<StatblockGear>[];
}

/** The least and the most of each number. */
export const RANGES = {
  health: [1, MAX_HEALTH],
  level: [0, MAX_LEVEL],
  durable: [0, MAX_DURABLE],
  scaling: [0, SCALINGS.length - 1],
  rank: [MIN_RANK, MAX_RANK],
  edge: [0, MAX_GEAR_EDGE],
  armor: [0, MAX_ARMOR],
  vicious: [0, MAX_VICIOUS],
} as const;
export type Counted = keyof typeof RANGES;

export const OPPONENTS_ONLY = ["level", "scaling", "tactics"] as const;

export const PLAIN_ACTOR: Omit<StatblockActor, "skills" | "gear"> = {
  type: "character",
  name: "",
  role: "",
  species: "",
  description: "",
  health: CHARACTER_HEALTH,
  level: 0,
  durable: 0,
  scaling: 0,
  tactics: "",
};

export const PLAIN_GEAR: StatblockGear = {
  name: "",
  edge: 0,
  armor: 0,
  shield: false,
  weapon: false,
  when: "",
  skills: [],
  vicious: 0,
  disruptor: false,
  broken: false,
  stowed: false,
};
