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

/** How a hit of format 1 is undone: off the excess wounds first, then onto health. */
export function unwound({ value, max, excess }: Health, damage: number): Health {
  return { value: Math.min(value + Math.max(damage - excess, 0), max), max, excess: Math.max(excess - damage, 0) };
}

/** Health as someone typed it: a rise is healing, a fall is damage. */
export function changeHealth(health: Health, by: number): Health {
  return by < 0 ? wound(health, -by) : heal(health, by);
}

/** How hurt someone is, whatever their maximum. */
export interface Wounds {
  damage: number;
  down: boolean;
  excess: number;
}

export function woundsOf({ value, max, excess }: Health): Wounds {
  return { damage: max - value, down: value === 0, excess };
}

/** A new maximum keeps the damage taken, but neither fells anyone nor raises the fallen. */
export function healthAt({ damage, down, excess }: Wounds, max: number): Health {
  return { value: down ? 0 : clamp(max - damage, 1, max), max, excess };
}
