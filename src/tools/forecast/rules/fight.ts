import { requireInteger, requireList, requireObject } from "../../../common/rules/arguments.ts";
import { MAX_ARMOR } from "../../../flex-edge/rules/limits.ts";
import { MAX_CHECK, MAX_EDGE, MIN_CHECK, type Pool } from "../../../flex-edge/rules/pool.ts";

export interface Fighter extends Pool {
  /** A fighter at 0 health is out of the fight, and is left out. */
  health: number;
  /** Armor points left, shield included. */
  armor: number;
}

/** Each side in the order in which it is attacked. */
export interface Fight {
  party: readonly Fighter[];
  foes: readonly Fighter[];
}

/** The best armor and a shield. */
const MAX_ARMOR_POINTS = MAX_ARMOR + 1;

/** The largest `fightSize` that is forecast: about a tenth of a second of work at worst. */
export const MAX_FIGHT_SIZE = 20_000_000;
/** Added to each factor of a fight's size, for the work that remains when that factor is small. */
const OVERHEAD = 10;

function size(partyPoints: number, foePoints: number, fighters: number): number {
  return (partyPoints + OVERHEAD) * (foePoints + OVERHEAD) * (fighters + OVERHEAD);
}

/** Everyone listed counts for at least 1, so the lengths of the lists alone can rule a fight out. */
function points(side: readonly Fighter[]): number {
  return side.reduce((total, { health, armor }) => total + (health > 0 ? health + armor : 1), 0);
}

/** The work that a forecast takes, to compare with `MAX_FIGHT_SIZE`. */
export function fightSize({ party, foes }: Fight): number {
  return size(points(party), points(foes), party.length + foes.length);
}

function requireSize(value: number): void {
  if (value <= MAX_FIGHT_SIZE) return;
  throw new RangeError(
    `party and foes are too large to forecast. The limit is ${MAX_FIGHT_SIZE} for (the party's health and armor + ` +
      `${OVERHEAD}) × (the foes' + ${OVERHEAD}) × (fighters + ${OVERHEAD}): about 10 against 200, at 5 health each.`,
  );
}

function requireStanding(name: string, side: readonly Fighter[]): Fighter[] {
  for (const [index, fighter] of side.entries()) {
    const path = `${name}[${index}]`;
    const { check, edge, health, armor } = requireObject(path, fighter);
    requireInteger(`${path}.check`, check, MIN_CHECK, MAX_CHECK);
    requireInteger(`${path}.edge`, edge, 0, MAX_EDGE);
    requireInteger(`${path}.health`, health, 0);
    requireInteger(`${path}.armor`, armor, 0, MAX_ARMOR_POINTS);
  }
  const standing = side.filter(({ health }) => health > 0);
  if (standing.length > 0) return standing;
  throw new RangeError(`${name} is empty: each side needs a fighter with 1 health or more.`);
}

/** Checks a fight and its size, and keeps those who still stand. */
export function requireFight(fight: Fight): Fight {
  const { party, foes } = requireObject("{party, foes}", fight);
  const partyCount = requireList("party", party).length;
  const foeCount = requireList("foes", foes).length;
  requireSize(size(partyCount, foeCount, partyCount + foeCount));
  const standing = { party: requireStanding("party", party), foes: requireStanding("foes", foes) };
  requireSize(fightSize(fight));
  return standing;
}
