export const CHARACTER_HEALTH = 5;
export const VEHICLE_SIZES = ["small", "large"] as const;
export type VehicleSize = (typeof VEHICLE_SIZES)[number];
export const VEHICLE_HULL = { small: 5, large: 12 } as const;
/** The points of the best armor, which is Advanced. */
export const MAX_ARMOR = 2;
/** The attacks that a boss may make in a turn. */
export const MAX_ATTACKS = 3;

// The games set no limit on these. Ours catch typing mistakes.
export const MAX_HEALTH = 999;
export const MAX_VICIOUS = 9;
export const MAX_DURABLE = 9;
/** It is this large because money is counted as gear. */
export const MAX_QUANTITY = 999_999_999;
