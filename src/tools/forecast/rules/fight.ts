import { requireInteger, requireList, requireObject, requireOneOf } from "../../../common/rules/arguments.ts";
import { sum } from "../../../common/rules/numbers.ts";
import { type HouseRules, requireRules, type WithRules } from "../../../flex-edge/rules/house-rules.ts";
import { MAX_ARMOR, MAX_ATTACKS } from "../../../flex-edge/rules/limits.ts";
import { testOdds, type TestOdds } from "../../../flex-edge/rules/score.ts";
import { MAX_CHECK, MAX_EDGE, MIN_CHECK, type Pool } from "../../../flex-edge/rules/pool.ts";

/** What the forecast needs to know of a fighter. */
export interface FighterStats extends Pool {
  /** A fighter at 0 health is out of the fight, and is left out. */
  health: number;
  /** Armor points left, shield included. */
  armor: number;
  /** Attacks a turn, 1 by default. */
  attacks?: number;
}

/** Foes either all attack the first standing party member, or pick a standing one at random for each attack. */
export const TARGETINGS = ["focus", "spread"] as const;
export type Targeting = (typeof TARGETINGS)[number];

/** Each side in the order in which it is attacked. */
export interface Fight extends WithRules {
  party: readonly FighterStats[];
  foes: readonly FighterStats[];
  /** `focus` by default. */
  targeting?: Targeting;
}

export interface Forecast {
  /** The chance that the party wins. */
  win: number;
  /** The expected number of rounds, counting the one in which the fight ends. */
  rounds: number;
}

/** A validated fighter, with the odds of an attack in place of its dice. */
export type Rated = Required<Omit<FighterStats, keyof Pool>> & TestOdds;

/** A validated fight, without the fighters who are at 0 health. */
export interface RatedFight {
  party: readonly Rated[];
  foes: readonly Rated[];
  targeting: Targeting;
}

/** The most armor points that anyone has: the best armor's, and a shield's. */
const MAX_ARMOR_POINTS = MAX_ARMOR + 1;

/** The largest `fightSize` that is forecast: about a tenth of a second of work at worst. */
export const MAX_FIGHT_SIZE = 20_000_000;
/** Added to each factor of a fight's size, for the work that remains when that factor is small. */
const OVERHEAD = 10;

function size(partyPoints: number, foePoints: number, attacks: number): number {
  return (partyPoints + OVERHEAD) * (foePoints + OVERHEAD) * (attacks + OVERHEAD);
}

type Sized = Omit<FighterStats, keyof Pool>;

/** Everyone listed counts for at least 1, so the lengths of the lists alone can rule a fight out. */
function points(side: readonly Sized[]): number {
  return side.reduce((total, { health, armor }) => total + (health > 0 ? health + armor : 1), 0);
}

/** The work that a forecast takes, to compare with `MAX_FIGHT_SIZE`. */
export function fightSize({ party, foes }: Record<"party" | "foes", readonly Sized[]>): number {
  return size(points(party), points(foes), sum([...party, ...foes].map(({ attacks = 1 }) => attacks)));
}

function requireSize(value: number): void {
  if (value <= MAX_FIGHT_SIZE) return;
  throw new RangeError(
    `party and foes are too large to forecast. The limit is ${MAX_FIGHT_SIZE} for (the party's health and armor + ` +
      `${OVERHEAD}) × (the foes' + ${OVERHEAD}) × (attacks a round + ${OVERHEAD}): about 10 against 200, at 5 health each.`,
  );
}

/** Validates a list of fighters, and works out their odds. */
export function rate(name: string, side: readonly FighterStats[], rules: HouseRules): Rated[] {
  return Array.from(requireList(name, side), (fighter, index) => {
    const path = `${name}[${index}]`;
    const { check, edge, health, armor, attacks = 1 } = requireObject(path, fighter);
    requireInteger(`${path}.check`, check, MIN_CHECK, MAX_CHECK);
    requireInteger(`${path}.edge`, edge, 0, MAX_EDGE);
    requireInteger(`${path}.health`, health, 0);
    requireInteger(`${path}.armor`, armor, 0, MAX_ARMOR_POINTS);
    requireInteger(`${path}.attacks`, attacks, 1, MAX_ATTACKS);
    const { success, twoDamage } = testOdds({ check, edge, rules });
    return { health, armor, attacks, success, twoDamage };
  });
}

export function requireStanding(name: string, side: readonly Rated[]): Rated[] {
  const standing = side.filter(({ health }) => health > 0);
  if (standing.length > 0) return standing;
  throw new RangeError(`${name} is empty: each side needs a fighter with 1 health or more.`);
}

/** Validates a fight and its size, and drops the fighters who are at 0 health. */
export function requireFight(fight: Fight): RatedFight {
  const { party, foes, targeting = "focus" } = requireObject("{party, foes}", fight);
  const rules = requireRules(fight.rules);
  const partyCount = requireList("party", party).length;
  const foeCount = requireList("foes", foes).length;
  requireSize(size(partyCount, foeCount, partyCount + foeCount));
  const rated = {
    party: requireStanding("party", rate("party", party, rules)),
    foes: requireStanding("foes", rate("foes", foes, rules)),
    targeting: requireOneOf("targeting", targeting, TARGETINGS),
  };
  requireSize(fightSize(fight));
  return rated;
}

/** The damage that a fighter is expected to deal in a round. */
export function damagePerRound({ attacks, success, twoDamage }: Rated): number {
  return attacks * (success + twoDamage);
}

/** Compares foes for sorting: first the one who deals the most damage for each point of health and armor. */
export function byUrgency(a: Rated, b: Rated): number {
  const urgency = (foe: Rated): number => (foe.health > 0 ? damagePerRound(foe) / (foe.health + foe.armor) : 0);
  return urgency(b) - urgency(a);
}

/** The same foes, in the order in which a sensible party attacks them. Ties keep their order, and the defeated come last. */
export function sensibleOrder<Foe extends FighterStats>(side: { foes: readonly Foe[] } & WithRules): Foe[] {
  const { foes, rules } = requireObject("{foes, rules}", side);
  const rated = rate("foes", foes, requireRules(rules));
  return [...foes.keys()].sort((a, b) => byUrgency(rated[a]!, rated[b]!)).map((index) => foes[index]!);
}
