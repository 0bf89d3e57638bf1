import { requireInteger, requireObject, requireOneOf } from "../../common/rules/arguments.ts";
import { sum } from "../../common/rules/numbers.ts";
import { type HouseRules, PUBLISHED_RULES } from "../../flex-edge/rules/house-rules.ts";

export const SEVERITIES = ["minor", "major", "severe", "final"] as const;
export type Severity = (typeof SEVERITIES)[number];

export const CRITICAL_DIE_FACES = 10;
/** The lowest total of each tier. A tier runs up to the next, and Final has no end. */
export const SEVERITY_FROM = { minor: 1, major: 7, severe: 12, final: 16 } as const;
/** Added by a hit that leaves its victim at 0 health, or finds them there. `scoreCritical` takes it in `other`. */
export const AT_ZERO_BONUS = 3;

export interface Adjustments {
  /** Cards that the victim holds. */
  held?: number;
  disruptor?: boolean;
  vicious?: number;
  /** The victim's excess wounds, this hit's included. */
  woundsOver?: number;
  durable?: number;
  /** Anything else that the GM counts. May be negative. */
  other?: number;
}

export interface CriticalScore {
  total: number;
  severity: Severity;
}

/** What the adjustments add to the d10, all together. */
function criticalAdjustment(adjustments: Adjustments): number {
  const { held = 0, disruptor = false, vicious = 0, woundsOver = 0, durable = 0, other = 0 } = adjustments;
  return sum([
    requireInteger("held", held, 0),
    Number(requireOneOf("disruptor", disruptor, [true, false, 1, 0])),
    requireInteger("vicious", vicious, 0),
    requireInteger("woundsOver", woundsOver, 0),
    -requireInteger("durable", durable, 0),
    requireInteger("other", other),
  ]);
}

export function severityOf(total: number): Severity {
  return SEVERITIES.findLast((severity) => total >= SEVERITY_FROM[severity]) ?? "minor";
}

/** The lowest and highest total of a tier. Final's highest is Infinity. */
export function severityRange(severity: Severity): [number, number] {
  const next = SEVERITIES[SEVERITIES.indexOf(severity) + 1];
  return [SEVERITY_FROM[severity], next ? SEVERITY_FROM[next] - 1 : Infinity];
}

/** How badly the victim is hurt. A total below 1 counts as 1. */
export function scoreCritical(roll: Adjustments & { die: number }): CriticalScore {
  const { die } = requireObject("{die, held, disruptor, vicious, woundsOver, durable, other}", roll);
  const adjusted = requireInteger("die", die, 1, CRITICAL_DIE_FACES) + criticalAdjustment(roll);
  const total = Math.max(adjusted, SEVERITY_FROM.minor);
  return { total, severity: severityOf(total) };
}

/** The exact chance of each tier when this much is added to the d10. */
export function severityOdds(adjustment: number): Record<Severity, number> {
  requireInteger("adjustment", adjustment);
  const faces = { minor: 0, major: 0, severe: 0, final: 0 };
  for (let die = 1; die <= CRITICAL_DIE_FACES; die++) faces[severityOf(die + adjustment)]++;
  for (const severity of SEVERITIES) faces[severity] /= CRITICAL_DIE_FACES;
  return faces;
}

/** The rules set no limit. This one catches typing mistakes. */
const MAX_COUNT = 999;

/** Each adjustment with its minimum and maximum, in the order that a card lists them. A yes or no is 1 or 0. */
export const COUNT_RANGES = {
  held: [0, MAX_COUNT],
  disruptor: [0, 1],
  vicious: [0, MAX_COUNT],
  woundsOver: [0, MAX_COUNT],
  atZero: [0, 1],
  durable: [0, MAX_COUNT],
  other: [-MAX_COUNT, MAX_COUNT],
} as const;

export type Counted = keyof typeof COUNT_RANGES;
export type Counts = Record<Counted, number>;
export const COUNTED = Object.keys(COUNT_RANGES) as Counted[];

/** What each count adds to the d10. */
export function itemise(counts: Counts): { name: Counted; amount: number }[] {
  return COUNTED.map((name) => ({
    name,
    amount: name === "atZero" ? counts.atZero * AT_ZERO_BONUS : criticalAdjustment({ [name]: counts[name] }),
  }));
}

export function adjustmentOf(counts: Counts): number {
  return sum(itemise(counts).map(({ amount }) => amount));
}

/** The best of each among the gear used. */
export function gearCounts(gear: readonly { disruptor: boolean; vicious: number }[]): Partial<Counts> {
  return {
    disruptor: Number(gear.some(({ disruptor }) => disruptor)),
    vicious: Math.max(0, ...gear.map(({ vicious }) => vicious)),
  };
}

/** An opponent who falls is simply out. `down` is whether the hit left its victim at 0, or found them there. */
export function earnsCritical(
  { defence, down }: { defence: string; down: boolean },
  successes: number,
  isOpponent: boolean,
  rules: HouseRules = PUBLISHED_RULES,
): boolean {
  return defence === "take" && (down ? !isOpponent : successes >= rules.twoDamageAt);
}
