import { sum } from "../../common/rules/numbers.ts";
import { type HouseRules, PUBLISHED_RULES } from "../../flex-edge/rules/house-rules.ts";
import { AT_ZERO_BONUS, criticalAdjustment } from "./score.ts";

/** The method sets no limit. Ours keeps a slip of the keyboard out of a draw. */
const MOST = 999;

/** All that can adjust a draw, in the order of its card, with the least and the most. A yes or no is 1 or 0. */
export const COUNT_RANGES = {
  held: [0, MOST],
  disruptor: [0, 1],
  vicious: [0, MOST],
  woundsOver: [0, MOST],
  atZero: [0, 1],
  durable: [0, MOST],
  other: [-MOST, MOST],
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
