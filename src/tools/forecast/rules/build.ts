// Finds foes that a party beats as often as the GM wishes.
import {
  requireChance,
  requireInteger,
  requireList,
  requireObject,
  requireOneOf,
} from "../../../common/rules/arguments.ts";
import { clamp, sum } from "../../../common/rules/numbers.ts";
import { requireRules, type WithRules } from "../../../flex-edge/rules/house-rules.ts";
import {
  byUrgency,
  type FighterStats,
  fightSize,
  type Forecast,
  MAX_FIGHT_SIZE,
  rate,
  type Rated,
  type RatedFight,
  requireStanding,
  sensibleOrder,
  type Targeting,
  TARGETINGS,
} from "./fight.ts";
import { forecastFight, forecastRated, isExact } from "./forecast.ts";
import { type Group, groupsOf, type Kind, kindsOf, lineUpsOf, threatOf } from "./line-ups.ts";
import { SpreadFight } from "./spread.ts";

export const FIGHT_SHAPES = ["any", "mob", "boss"] as const;
export type FightShape = (typeof FIGHT_SHAPES)[number];

export interface FightRequest extends WithRules {
  party: readonly FighterStats[];
  /** The kinds of foe to choose from. */
  roster: readonly FighterStats[];
  /** Foes who are in the fight already. The line-up is added to them. */
  foes?: readonly FighterStats[];
  /** The chance, from 0 to 1, with which the party should win. */
  win: number;
  /** `any` by default. */
  shape?: FightShape;
  /** `spread` by default. */
  targeting?: Targeting;
  /** 0, the default, gives the fight that is quickest to run, and each next number another. */
  seed?: number;
}

/** The forecast is that of these foes and those already there, in the sensible order. */
export interface BuiltFight extends Forecast {
  /** How many of each kind in the roster. */
  counts: number[];
}

const MAX_PARTY = 50;
const MAX_ROSTER = 1000;

/** How far a line-up's chance may be from the one asked for. An estimate leaves room for its own error. */
export const TOLERANCE = { exact: 0.05, estimate: 0.042 };
/** The search stops when it has `ENOUGH` line-ups within `CLOSE` of the wanted chance, or after `MOST_TRIALS`. */
const CLOSE = 0.03;
const ENOUGH = 13;
const MOST_TRIALS = 90;
/** A short simulation rules most line-ups out. The others get a longer one. */
const PLAYS = { short: 250, long: 1200 };
/** With fewer close line-ups than this, this many of the nearest get a full forecast. */
const FEW = 5;
/** A fight this much longer than the shortest is offered only if there is no other. */
const TOO_LONG = 1.5;
/**
 * What counts against a line-up, besides the log of its length: each foe and kind for the GM to run, each foe past two
 * for each character, each lone foe but the boss, and each earlier line-up that was mostly of the same kind. Before
 * it is simulated, so does each unit of log odds by which it is expected to miss the wanted chance.
 */
const PENALTY = { foe: 0.02, kind: 0.08, crowd: 0.2, stray: 0.3, sameBulk: 0.1, miss: 0.6 };

interface Trial extends Forecast {
  lineUp: Group;
  /** How far its chance is from the one asked for. */
  miss: number;
}

/** What a search holds fixed. Its `foes` are those already in the fight, and `threat` is theirs. */
type Goal = RatedFight & { win: number; threat: number };

function pointsOf(side: readonly Rated[]): number {
  return sum(side.map(({ health, armor }) => health + armor));
}

function logOdds(chance: number): number {
  const held = clamp(chance, 0.005, 0.995);
  return Math.log(held / (1 - held));
}

function fightOf(goal: Goal, lineUp: Group): RatedFight {
  const added = groupsOf(lineUp).flatMap(({ kind, count }) => Array<Rated>(count).fill(kind));
  return { ...goal, foes: [...goal.foes, ...added].sort(byUrgency) };
}

function trialOf(goal: Goal, lineUp: Group, { win, rounds }: Forecast): Trial {
  return { lineUp, win, rounds, miss: Math.abs(win - goal.win) };
}

/** How much time and work a line-up takes at the table. Rounds alone would always favour a swarm of the weakest. */
function effortOf({ party }: Goal, lineUp: Group, rounds: number): number {
  const { foes, kinds, loners } = lineUp;
  const strays = loners - Number(loners > 0 && hasBoss(lineUp, isTougher));
  const crowd = Math.max(foes - 2 * party.length, 0);
  return Math.log(rounds) + PENALTY.foe * foes + PENALTY.kind * kinds + PENALTY.crowd * crowd + PENALTY.stray * strays;
}

/** The least effort first. One that resembles an earlier one moves down, so that the next seed gives a different fight. */
function byEffort(goal: Goal, trials: Trial[]): Trial[] {
  return trials
    .map((trial) => ({ trial, bulk: trial.lineUp.bulk.kind, effort: effortOf(goal, trial.lineUp, trial.rounds) }))
    .sort((a, b) => a.effort - b.effort)
    .map(({ trial, bulk, effort }, place, all) => {
      const alike = all.slice(0, place).filter((earlier) => earlier.bulk === bulk).length;
      return { trial, effort: effort + 2 * PENALTY.sameBulk * alike };
    })
    .sort((a, b) => a.effort - b.effort)
    .map(({ trial }) => trial);
}

function roughForecast(fight: RatedFight, wanted: number): Forecast {
  if (isExact(fight)) return forecastRated(fight);
  const played = new SpreadFight(fight);
  const first = played.playUpTo(PLAYS.short);
  return Math.abs(first.win - wanted) > CLOSE + played.standardError * 1.5 ? first : played.playUpTo(PLAYS.long);
}

/**
 * Tries line-ups one by one: each time the shortest and simplest whose threat is near an aim. A party's log odds of
 * winning fall about evenly with the log of the threat, so each trial shows how to correct the aim.
 */
function search(goal: Goal, lineUps: Group[]): Trial[] {
  const points = pointsOf(goal.party);
  const slope = 1.5 * Math.sqrt(points);
  const threats = new Float64Array(lineUps.length);
  const costs = new Float64Array(lineUps.length);
  const bulks = new Int32Array(lineUps.length);
  lineUps.forEach((lineUp, index) => {
    // Threat grows about as the square of the number of foes, so two groups add by their square roots.
    threats[index] = Math.log(lineUp.threat + goal.threat + 2 * Math.sqrt(lineUp.threat * goal.threat));
    costs[index] = effortOf(goal, lineUp, lineUp.rounds);
    bulks[index] = lineUp.bulk.kind.index;
  });

  const trials: Trial[] = [];
  let aim = Math.log(points * 0.8) - logOdds(goal.win) / slope;
  let tried = -1;
  for (let step = 0; step < MOST_TRIALS && trials.filter(({ miss }) => miss <= CLOSE).length < ENOUGH; step++) {
    const lastBulk = bulks[tried] ?? -1;
    let least = Infinity;
    for (let index = 0; index < costs.length; index++) {
      if (bulks[index] === lastBulk) costs[index]! += PENALTY.sameBulk;
      const cost = costs[index]! + PENALTY.miss * slope * Math.abs(threats[index]! - aim);
      if (cost >= least) continue;
      least = cost;
      tried = index;
    }
    if (least === Infinity) break;
    costs[tried] = Infinity;
    const fight = fightOf(goal, lineUps[tried]!);
    if (fightSize(fight) > MAX_FIGHT_SIZE) continue;
    const trial = trialOf(goal, lineUps[tried]!, roughForecast(fight, goal.win));
    trials.push(trial);
    // A sure win or loss says little about how far off it is.
    const weight = (trial.win > 0.005 && trial.win < 0.995) || step < FEW ? 1 / Math.min(step + 1, 6) : 0;
    aim += weight * (threats[tried]! + (logOdds(trial.win) - logOdds(goal.win)) / slope - aim);
  }
  return trials;
}

function isWithinTolerance(goal: Goal, { miss }: Pick<Trial, "miss">): boolean {
  return miss <= TOLERANCE[isExact(goal) ? "exact" : "estimate"];
}

/** The line-up at index `seed` among those that are close enough, or else the nearest. */
function pick(goal: Goal, trials: Trial[], seed: number): Trial | undefined {
  const confirm = ({ lineUp }: Trial): Trial => trialOf(goal, lineUp, forecastRated(fightOf(goal, lineUp)));
  const byMiss = (a: Trial, b: Trial): number => a.miss - b.miss;
  const close = trials.filter(({ miss }) => miss <= CLOSE);
  const nearest = close.length < FEW ? trials.toSorted(byMiss).slice(0, FEW).map(confirm).sort(byMiss) : null;
  const offered = (nearest?.filter((trial) => isWithinTolerance(goal, trial)) ?? close)
    .sort((a, b) => a.rounds - b.rounds)
    .filter(({ rounds }, place, [shortest]) => place < 2 || rounds <= shortest!.rounds * TOO_LONG);
  const turn = byEffort(goal, offered).at(seed % offered.length);
  if (nearest || !turn) return turn ?? nearest?.[0];

  const confirmed = confirm(turn);
  if (isWithinTolerance(goal, confirmed)) return confirmed;
  return pick(
    goal,
    trials.map((trial) => (trial === turn ? confirmed : trial)),
    seed,
  );
}

function isTougher(boss: number, minion: number): boolean {
  return boss > minion;
}

/** Whether one foe stands alone, with a health that outranks that of every other kind. */
function hasBoss(lineUp: Group, outranks: (boss: number, minion: number) => boolean): boolean {
  let boss = lineUp;
  let minion = 0;
  for (let group = lineUp.before; group; group = group.before) {
    minion = Math.max(minion, Math.min(group.kind.health, boss.kind.health));
    if (group.kind.health > boss.kind.health) boss = group;
  }
  return boss.count === 1 && outranks(boss.kind.health, minion);
}

/** The filters for a shape: a strict one, and then a looser one to fall back on. */
function testsOf(shape: FightShape, party: readonly Rated[], kinds: readonly Kind[]): ((lineUp: Group) => boolean)[] {
  if (shape === "any") return [() => true];
  if (shape === "mob") {
    const sizes = new Set([Math.max(party.length, 3), 3]);
    return [...sizes].map((size) => (lineUp) => lineUp.foes >= size && lineUp.loners === 0);
  }
  const toughest = Math.max(...kinds.map(({ health }) => health));
  return [
    (lineUp) => lineUp.foes > 1 && hasBoss(lineUp, (boss, minion) => boss >= 2 * minion && boss >= toughest / 2),
    (lineUp) => hasBoss(lineUp, isTougher),
  ];
}

function bestLineUp(goal: Goal, roster: readonly Rated[], shape: FightShape, seed: number): Trial | undefined {
  const { party } = goal;
  const kinds = kindsOf(roster, party);
  const lineUps = lineUpsOf(kinds, pointsOf(party) * 1.3 + 10);
  let best: Trial | undefined;
  for (const fits of testsOf(shape, party, kinds)) {
    const found = pick(goal, search(goal, lineUps.filter(fits)), seed);
    if (found && found.miss < (best?.miss ?? Infinity)) best = found;
    if (best && isWithinTolerance(goal, best)) break;
  }
  return best;
}

/**
 * A line-up of at most three kinds and 20 foes, which the party beats as often as asked, within 5 points.
 * It is empty if the foes who are there already come as near.
 * Where none is found, it gives the nearest, with its true figure. The same request always gives the same fight.
 */
export function buildFight(request: FightRequest): BuiltFight {
  const { shape = "any", targeting = "spread", seed = 0, foes = [] } = requireObject("{party, roster, win}", request);
  const rules = requireRules(request.rules);
  const party = requireStanding("party", rate("party", requireList("party", request.party, 0, MAX_PARTY), rules));
  const roster = rate("roster", requireList("roster", request.roster, 0, MAX_ROSTER), rules);
  requireStanding("roster", roster);
  const present = kindsOf(rate("foes", requireList("foes", foes, 0, MAX_ROSTER), rules), party);
  const goal = {
    party,
    foes: present,
    threat: threatOf(present),
    win: requireChance("win", request.win),
    targeting: requireOneOf("targeting", targeting, TARGETINGS),
  };
  requireOneOf("shape", shape, FIGHT_SHAPES);
  requireInteger("seed", seed);

  const counts = roster.map(() => 0);
  const asItIs =
    present.length > 0 ? forecastFight({ ...request, foes: sensibleOrder({ foes, rules }), targeting }) : null;
  const missAsItIs = asItIs ? asItIs.win - goal.win : Infinity;
  if (asItIs && isWithinTolerance(goal, { miss: missAsItIs })) return { counts, ...asItIs };

  const best = bestLineUp(goal, roster, shape, seed);
  if (asItIs && missAsItIs <= (best?.miss ?? Infinity)) return { counts, ...asItIs };
  if (!best) throw new RangeError("party and roster are too large to forecast any fight between them.");
  for (const { kind, count } of groupsOf(best.lineUp)) counts[kind.index] = count;
  return { counts, win: best.win, rounds: best.rounds };
}
