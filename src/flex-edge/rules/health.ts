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

/** Health as someone typed it: a rise is healing, a fall is damage. */
export function changeHealth(health: Health, by: number): Health {
  return by < 0 ? wound(health, -by) : heal(health, by);
}

/** How hurt someone is, independent of their maximum health. */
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

/** A hand edit, as the difference that it made. Excess wounds that came with a fall are part of its damage. */
export function difference(before: Health, { value, excess }: Omit<Health, "max">): { by: number; excess: number } {
  const past = value === 0 ? Math.max(excess - before.excess, 0) : 0;
  const by = value - before.value - past;
  return { by, excess: excess - changeHealth(before, by).excess };
}

/** What a sheet or a macro wrote, as a change from `before`. Any healing clears the excess wounds. */
export function handEdit(before: Health, written: Partial<Health>): { by: number; excess: number } {
  const value = Math.round(clamp(written.value ?? before.value, 0, before.max));
  const excess = Math.round(Math.max(written.excess ?? before.excess, 0));
  return difference(before, { value, excess: value > before.value && before.excess > 0 ? 0 : excess });
}

/** Whom a healing skill or gear is for: medicine is for creatures, and repairs are for vehicles. */
export const PATIENTS = ["any", "creatures", "vehicles"] as const;
export type Patients = (typeof PATIENTS)[number];

export function suits(patients: Patients, isVehicle: boolean): boolean {
  return patients === "any" || (patients === "vehicles") === isVehicle;
}
