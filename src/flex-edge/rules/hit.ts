import { armorOf, type ArmorUse, type Protection, refreshArmor, REPAIRED } from "./armor.ts";
import { type Health, unwound } from "./health.ts";
import {
  difference,
  healingTestOf,
  type HealthRecord,
  type HealthWrite,
  withChanges,
  withHealingTest,
  withoutChange,
} from "./history.ts";
import { MAX_HEALTH } from "./limits.ts";

export const DEFENCES = ["take", "armor", "shield"] as const;
export type Defence = (typeof DEFENCES)[number];

/** What a row brings its target. Harm is damage that no attack dealt, and nothing cancels it if it is direct. */
export type RowKind = "hit" | "harm" | "direct" | "healing";

export interface Defender {
  /** As it is now, effects included. */
  health: Health;
  record: HealthRecord;
  /** How often they have rested. */
  rests: number;
  armor: ArmorUse;
  /** The points that hindrances take away, less those that effects give. */
  armorLost: number;
  gear: readonly Protection[];
}

/** A settled hit: all that undo needs to know. */
export interface SettledHit {
  id: string;
  defence: Defence;
  damage: number;
  /** False for a hit of format 1, which is in no history. */
  replays: boolean;
  /** The defender's counts at the time. Undo gives back nothing that has been restored since. */
  rests: number;
  refreshes: number;
}

type OwnEffect = Partial<HealthWrite & Pick<Defender, "rests" | "armor">>;

/** What changes: something of the defender's own, or one piece of their gear. Never both, so it is one write. */
export type DefenderChange = { own: OwnEffect } | { gear: string; state: Pick<Protection, "broken" | "breakage"> };

/** Direct harm and healing can only be taken. */
export function defences({ gear, armor, armorLost }: Defender, kind: RowKind = "hit"): Defence[] {
  if (kind === "direct" || kind === "healing") return ["take"];
  const { left, shield } = armorOf(gear, armor, armorLost);
  const possible = { take: true, armor: left > 0, shield: shield !== null };
  return DEFENCES.filter((defence) => possible[defence]);
}

/** Armor before a shield, since armor comes back by itself. */
export function cheapestDefence(defender: Defender, kind: RowKind = "hit"): Defence {
  return defences(defender, kind).find((defence) => defence !== "take") ?? "take";
}

export function settledHitOn({ rests, armor }: Defender, id: string, defence: Defence, damage: number): SettledHit {
  return { id, defence, damage, replays: true, rests, refreshes: armor.refreshes };
}

/** Healing, or damage if negative. With an id it can be undone. */
export function changeBy({ record, health: { max } }: Defender, by: number, id = ""): HealthWrite {
  return withChanges(record, [{ id, by, excess: 0, max }]);
}

/** A patient who has had this healing test, unless they have had another since they were last hurt. */
export function tendedBy(patient: Defender, test: string): Defender {
  if (healingTestOf(patient.record)) return patient;
  const { health, history } = withHealingTest(patient.record, test);
  return { ...patient, record: { health: { ...patient.record.health, ...health }, history } };
}

/** A hit is taken, or shrugged off whole for one point. The defence must be one of `defences`. */
export function settle(defender: Defender, { id, defence, damage }: SettledHit, kind: RowKind = "hit"): DefenderChange {
  const { armor, gear } = defender;
  if (defence === "take") return { own: changeBy(defender, kind === "healing" ? damage : -damage, id) };
  if (defence === "armor") return { own: { armor: { ...armor, spent: armor.spent + 1 } } };
  const state = { broken: true, breakage: { hit: id, fight: armor.refreshes } };
  return { gear: armorOf(gear, armor).shield ?? "", state };
}

/** Whether so many changes have come since that it cannot be replayed without this hit. */
export function isTooOld({ record }: Defender, { id, defence, replays }: SettledHit): boolean {
  return defence === "take" && replays && !withoutChange(record, id);
}

function undoDamage({ record, health, rests }: Defender, hit: SettledHit): HealthWrite | null {
  if (hit.replays) return withoutChange(record, hit.id);
  return rests === hit.rests ? withChanges(record, [difference(health, unwound(health, hit.damage))]) : null;
}

/** Reverses that hit alone. Null if there is nothing to give back, as after a refresh or a repair. */
export function undo(defender: Defender, hit: SettledHit): DefenderChange | null {
  const { armor, gear } = defender;
  if (hit.defence === "take") {
    const own = undoDamage(defender, hit);
    return own && { own };
  }
  if (hit.defence === "armor") {
    const stillSpent = armor.refreshes === hit.refreshes && armor.spent > 0;
    return stillSpent ? { own: { armor: { ...armor, spent: armor.spent - 1 } } } : null;
  }
  const shield = gear.find(({ breakage }) => breakage.hit === hit.id);
  return shield ? { gear: shield.id, state: REPAIRED } : null;
}

/** Rest heals fully. The fight is over, so armor comes back too; a shield still needs mending. */
export function rest(defender: Defender): OwnEffect {
  const { health, history } = changeBy(defender, MAX_HEALTH);
  const healed = withHealingTest({ health: { ...defender.record.health, ...health }, history }, "");
  return { ...healed, rests: defender.rests + 1, armor: refreshArmor(defender.armor) };
}
