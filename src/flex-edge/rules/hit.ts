// How a hit can be answered, and the state of the row that shows it.

export const DEFENCES = ["take", "armor", "shield"] as const;
export type Defence = (typeof DEFENCES)[number];

/** A condition that someone else names can be turned down. */
export const ANSWERS = [...DEFENCES, "decline"] as const;
export type Answer = (typeof ANSWERS)[number];

/** What a row brings its target. Harm is damage that no attack dealt, and nothing cancels it if it is direct. */
export type RowKind = "hit" | "harm" | "direct" | "healing" | "condition";

export function isDamage(kind: RowKind): boolean {
  return kind !== "healing" && kind !== "condition";
}

/** The possible answers to a row, given the armor that its target has for it. */
export function answersTo(kind: RowKind, { left, shield }: Armor): Answer[] {
  if (kind === "condition") return ["take", "decline"];
  if (kind === "direct" || kind === "healing") return ["take"];
  const possible = { take: true, armor: left > 0, shield: shield !== null };
  return DEFENCES.filter((defence) => possible[defence]);
}

/** Armor before a shield, since armor comes back by itself. */
export function cheapestDefence(kind: RowKind, armor: Armor): Answer {
  return answersTo(kind, armor).find((answer) => answer === "armor" || answer === "shield") ?? "take";
}

/** `missed` is a row that brings nothing, and `closed` one that can no longer be answered. */
export type RowState = "waiting" | "applied" | "declined" | "missed" | "closed" | "gone";

export interface RowData {
  kind: RowKind;
  amount: number;
  answer: Answer | undefined;
  /** The attack hits one target, and another has answered it. */
  hitAnother: boolean;
  /** The position in the target's log since which the row has waited. */
  since: number;
  /** Null if the target has been deleted. `hasForgotten` says that its log no longer reaches back to the row. */
  target: { isDead: boolean; hasForgotten: boolean; restedAt: number; gmRestedAt: number } | null;
}

export function rowState({ kind, amount, answer, hitAnother, since, target }: RowData): RowState {
  if (answer) return answer === "decline" ? "declined" : "applied";
  if (!target) return "gone";
  if (amount === 0 || hitAnother) return "missed";
  // A player's own Rest must not dodge a hit, so only the GM's closes one.
  const closedAt = isDamage(kind) ? target.gmRestedAt : target.restedAt;
  return target.isDead || target.hasForgotten || since < closedAt ? "closed" : "waiting";
}

const SHIELD_POINTS = 1;

/** The properties of a piece of gear that matter for armor. */
export interface Protection {
  id: string;
  armor: number;
  shield: boolean;
  broken: boolean;
  stowed: boolean;
}

/** What has been used in one fight. Swapping armor or shields does not bring it back. */
export interface ArmorUse {
  spent: number;
  shieldUsed: boolean;
}

export interface Armor {
  /** The points of the best armor worn, and how many of them are left. */
  points: number;
  left: number;
  /** The id of the shield that can be used now. */
  shield: string | null;
  /** Armor and shield together. */
  value: number;
  max: number;
}

/** The points of the best armor worn. `lost` is what hindrances take away. */
export function armorPoints(gear: readonly Protection[], lost = 0): number {
  const best = Math.max(0, ...gear.map(({ armor, broken, stowed }) => (broken || stowed ? 0 : armor)));
  return Math.max(best - lost, 0);
}

/** The armor left, given its `points`, what has been used in this fight, and at most one shield. */
export function armorOf(gear: readonly Protection[], { spent, shieldUsed }: ArmorUse, points: number): Armor {
  const left = Math.max(points - spent, 0);
  const shields = gear.filter(({ shield, stowed }) => shield && !stowed);
  const shield = shieldUsed ? null : (shields.find(({ broken }) => !broken)?.id ?? null);
  return {
    points,
    left,
    shield,
    value: left + (shield ? SHIELD_POINTS : 0),
    max: points + (shields.length > 0 ? SHIELD_POINTS : 0),
  };
}
