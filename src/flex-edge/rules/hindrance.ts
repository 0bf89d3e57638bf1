import { MIN_CHECK, type Pool } from "./pool.ts";

export const HINDRANCE_KINDS = ["none", "check", "edge", "armor"] as const;
export const HINDRANCE_COVERS = ["all", "attacks", "others"] as const;

/** One Check die, Edge die or armor point fewer. */
export interface Hindrance {
  name: string;
  kind: (typeof HINDRANCE_KINDS)[number];
  /** The tests that a dice hindrance covers. */
  covers: (typeof HINDRANCE_COVERS)[number];
}

export function takesDice({ kind }: Hindrance): boolean {
  return kind === "check" || kind === "edge";
}

export function hindrancesOn(hindrances: readonly Hindrance[], attack: boolean): Hindrance[] {
  return hindrances.filter((each) => takesDice(each) && each.covers !== (attack ? "others" : "attacks"));
}

function countOf(hindrances: readonly Hindrance[], kind: Hindrance["kind"]): number {
  return hindrances.filter((each) => each.kind === kind).length;
}

/** Applies after the caps, and always leaves one Check die. */
export function hinder({ check, edge }: Pool, hindrances: readonly Hindrance[]): Pool {
  return {
    check: Math.max(check - countOf(hindrances, "check"), MIN_CHECK),
    edge: Math.max(edge - countOf(hindrances, "edge"), 0),
  };
}

export function armorLost(hindrances: readonly Hindrance[]): number {
  return countOf(hindrances, "armor");
}
