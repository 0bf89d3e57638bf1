const SHIELD_POINTS = 1;

export interface Protection {
  id: string;
  armor: number;
  shield: boolean;
  broken: boolean;
  stowed: boolean;
  /** Which hit broke a shield, and in which fight. A repair clears it. */
  breakage: { hit: string; fight: number };
}

export interface ArmorUse {
  spent: number;
  /** How often the armor has been refreshed, which also numbers the fights. */
  refreshes: number;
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

/** The best armor worn and one shield count. `lost` is the points that hindrances take away. */
export function armorOf(gear: readonly Protection[], use: ArmorUse, lost = 0): Armor {
  const worn = gear.filter(({ stowed }) => !stowed);
  const best = worn.reduce((most, { armor, broken }) => (broken ? most : Math.max(most, armor)), 0);
  const points = Math.max(best - lost, 0);
  const left = Math.max(points - use.spent, 0);
  // As with armor, swapping shields does not bring the point back in the same fight.
  const usedOne = gear.some(({ breakage }) => breakage.hit && breakage.fight === use.refreshes);
  const shields = worn.filter(({ shield }) => shield);
  const shield = usedOne ? null : (shields.find(({ broken }) => !broken)?.id ?? null);
  return {
    points,
    left,
    shield,
    value: left + (shield ? SHIELD_POINTS : 0),
    max: points + (shields.length > 0 ? SHIELD_POINTS : 0),
  };
}

/** Spent points come back when the fight is over. */
export function refreshArmor({ refreshes }: ArmorUse): ArmorUse {
  return { spent: 0, refreshes: refreshes + 1 };
}

export const REPAIRED = { broken: false, breakage: { hit: "", fight: 0 } } as const;
