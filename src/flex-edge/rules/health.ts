import { clamp } from "../../common/rules/numbers.ts";

export interface Health {
  value: number;
  max: number;
  /** Damage taken past 0. */
  excess: number;
}

export function wound({ value, max, excess }: Health, damage: number): Health {
  return { value: Math.max(value - damage, 0), max, excess: excess + Math.max(damage - value, 0) };
}

/** Any healing clears the excess wounds, and counts up from 0. */
export function heal({ value, max, excess }: Health, amount: number): Health {
  return { value: Math.min(value + amount, max), max, excess: amount > 0 ? 0 : excess };
}

/** Takes damage back: off the excess wounds first, then onto health. */
export function unwound({ value, max, excess }: Health, damage: number): Health {
  return { value: Math.min(value + Math.max(damage - excess, 0), max), max, excess: Math.max(excess - damage, 0) };
}

/** Health as someone typed it: a rise is healing, a fall is damage. */
export function changeHealth(health: Health, by: number): Health {
  return by < 0 ? wound(health, -by) : heal(health, by);
}

/** A new maximum keeps the damage taken, but neither fells anyone nor raises the fallen. */
export function withMax({ value, max, excess }: Health, newMax: number): Health {
  return { value: value > 0 ? clamp(value + newMax - max, 1, newMax) : 0, max: newMax, excess };
}
