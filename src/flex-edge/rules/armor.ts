const SHIELD_POINTS = 1;

/** A piece of gear, as far as it protects. */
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

/** Armor of so many points counts with one shield. */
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
