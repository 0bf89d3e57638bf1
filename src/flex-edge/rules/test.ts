// A test as its card stores it. The pool is computed from this data, so a correction changes which dice count.
import { clamp, sum } from "../../common/rules/numbers.ts";
import { isForAttacks } from "./conditions.ts";
import { hinder, type Hindrance, hindrancesOn } from "./hindrance.ts";
import { MAX_CHECK, MAX_EDGE, MIN_CHECK, type Pool, type Situation, testPool } from "./pool.ts";
import type { DieKind, Faces } from "./score.ts";

export interface GearUsed {
  id: string;
  name: string;
  edge: number;
  disruptor: boolean;
  vicious: number;
  /** Added after the roll, and perhaps struck out again by the GM. */
  added: boolean;
  struck: boolean;
}

export const MODIFIER_SOURCES = ["effect", "condition", "help"] as const;

/** Dice that something besides the skill and the gear gives, or takes if they are negative. */
export interface Modifier {
  source: (typeof MODIFIER_SOURCES)[number];
  /** The names of effects, the id of a condition, or the name of a helper. */
  name: string;
  kind: DieKind;
  dice: number;
}

export interface Test {
  situation: Situation;
  /** `level` stands for an opponent's or a crew's level, which gives dice as a skill does. */
  skill: { kind: "none" | "skill" | "level"; name: string; rank: number };
  gear: GearUsed[];
  attack: boolean;
  modifiers: Modifier[];
  /** All that were held, whichever tests they cover. */
  hindrances: Hindrance[];
  /** Dice that a module added or took away. */
  adjustment: Pool;
}

export function gearThatCounts({ gear }: Pick<Test, "gear">): GearUsed[] {
  return gear.filter(({ struck }) => !struck);
}

export function modifiersThatCount({ modifiers, attack }: Pick<Test, "modifiers" | "attack">): Modifier[] {
  return modifiers.filter((modifier) => attack || !isForAttacks(modifier));
}

/** A test without the dice that critical cards take from it, as an escape is rolled. */
export function unhindered(test: Test): Test {
  return { ...test, hindrances: [] };
}

/** A test without its temporary conditions, for forecasts. */
export function withoutConditions(test: Test): Test {
  return { ...test, modifiers: test.modifiers.filter(({ source }) => source !== "condition") };
}

/** Adds dice, and holds the pool to 1 to 3 Check dice and 0 to 6 Edge dice. */
function withDice({ check, edge }: Pool, more: Pool): Pool {
  return { check: clamp(check + more.check, MIN_CHECK, MAX_CHECK), edge: clamp(edge + more.edge, 0, MAX_EDGE) };
}

/** The situation and the modifiers add up first. Critical cards apply next, and modules last. */
export function poolOf(test: Test): Pool {
  const gear = gearThatCounts(test).map(({ edge }) => edge);
  const modifiers = modifiersThatCount(test);
  const total = (of: DieKind): number => sum(modifiers.map(({ kind, dice }) => (kind === of ? dice : 0)));
  const own = testPool({ situation: test.situation, skill: test.skill.rank, gear });
  const modified = withDice(own, { check: total("check"), edge: total("edge") });
  return withDice(hinder(modified, hindrancesOn(test.hindrances, test.attack)), test.adjustment);
}

/** The last die of its kind is the one taken away, and it comes back with the same face. */
export function facesThatCount(rolled: Faces, pool: Pool): Faces {
  return { check: rolled.check.slice(0, pool.check), edge: rolled.edge.slice(0, pool.edge) };
}

/** The dice that a pool still lacks. No die is ever rolled twice. */
export function diceToRoll(rolled: Faces, pool: Pool): Pool {
  return { check: Math.max(pool.check - rolled.check.length, 0), edge: Math.max(pool.edge - rolled.edge.length, 0) };
}

// One ally adds a Check die to a test.

export const HELP_DICE = 1;

/** The help that a test has had, even if it was struck out. */
export function helpOn({ modifiers }: Pick<Test, "modifiers">): Modifier | undefined {
  return modifiers.find(({ source }) => source === "help");
}

export function isStruck({ dice }: Modifier): boolean {
  return dice === 0;
}

/** A test's modifiers with this helper's die. Help that is struck out stays among them, and gives none. */
export function withHelp({ modifiers }: Pick<Test, "modifiers">, name: string, struck = false): Modifier[] {
  const help: Modifier = { source: "help", name, kind: "check", dice: struck ? 0 : HELP_DICE };
  return [...modifiers.filter(({ source }) => source !== "help"), help];
}

/** Help adds up before critical cards apply, so it cannot give back a die that one of those takes. */
export function hasAllCheckDice(test: Test): boolean {
  const added = poolOf({ ...test, hindrances: [], adjustment: { check: 0, edge: 0 } });
  return Math.max(added.check, poolOf(test).check) === MAX_CHECK;
}

/** Whether help would now give a test one more die. */
export function gainsFromHelp(test: Test): boolean {
  return !helpOn(test) && poolOf({ ...test, modifiers: withHelp(test, "") }).check > poolOf(test).check;
}
