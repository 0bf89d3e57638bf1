// How a hit can be answered, and the state of the row that shows it.
import type { Armor } from "./armor.ts";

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
