import { armorOf, type ArmorUse, type Protection, refreshArmor, REPAIRED } from "./armor.ts";
import { heal, type Health, unwound, wound } from "./health.ts";

export const DEFENCES = ["take", "armor", "shield"] as const;
export type Defence = (typeof DEFENCES)[number];

export interface Defender {
  health: Health;
  /** How often they have rested. */
  rests: number;
  armor: ArmorUse;
  armorLost: number;
  gear: readonly Protection[];
}

/** A settled hit: all that undo needs to know. */
export interface Blow {
  id: string;
  defence: Defence;
  damage: number;
  /** The defender's counts at the time. Undo gives back nothing that has been restored since. */
  rests: number;
  refreshes: number;
}

type OwnEffect = Partial<Pick<Defender, "health" | "rests" | "armor">>;

/** What changes: something of the defender's own, or one piece of their gear. Never both, so it is one write. */
export type Effect = { own: OwnEffect } | { gear: string; state: Pick<Protection, "broken" | "breakage"> };

export function defences({ gear, armor, armorLost }: Defender): Defence[] {
  const { left, shield } = armorOf(gear, armor, armorLost);
  const possible = { take: true, armor: left > 0, shield: shield !== null };
  return DEFENCES.filter((defence) => possible[defence]);
}

/** Armor before a shield, since armor comes back by itself. */
export function cheapestDefence(defender: Defender): Defence {
  return defences(defender).find((defence) => defence !== "take") ?? "take";
}

export function blowOn({ rests, armor }: Defender, id: string, defence: Defence, damage: number): Blow {
  return { id, defence, damage, rests, refreshes: armor.refreshes };
}

/** A hit is taken, or shrugged off whole for one point. The defence must be one of `defences`. */
export function settle({ health, armor, gear }: Defender, { id, defence, damage }: Blow): Effect {
  if (defence === "take") return { own: { health: wound(health, damage) } };
  if (defence === "armor") return { own: { armor: { ...armor, spent: armor.spent + 1 } } };
  const state = { broken: true, breakage: { hit: id, fight: armor.refreshes } };
  return { gear: armorOf(gear, armor).shield ?? "", state };
}

/** Reverses that hit alone. Null if a Rest, a refresh or a repair has already restored what it cost. */
export function undo({ health, rests, armor, gear }: Defender, blow: Blow): Effect | null {
  if (blow.defence === "take") return rests === blow.rests ? { own: { health: unwound(health, blow.damage) } } : null;
  if (blow.defence === "armor") {
    const stillSpent = armor.refreshes === blow.refreshes && armor.spent > 0;
    return stillSpent ? { own: { armor: { ...armor, spent: armor.spent - 1 } } } : null;
  }
  const shield = gear.find(({ breakage }) => breakage.hit === blow.id);
  return shield ? { gear: shield.id, state: REPAIRED } : null;
}

/** Rest heals fully. The fight is over, so armor comes back too; a shield still needs mending. */
export function rest({ health, rests, armor }: Defender): OwnEffect {
  return { health: heal(health, health.max), rests: rests + 1, armor: refreshArmor(armor) };
}
