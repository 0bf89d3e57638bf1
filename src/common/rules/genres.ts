/** Where a game may be set, which users know as its "setting". Each has a skin, and suggestions for new characters. */
export const GENRES = ["fantasy", "modern", "space"] as const;
export type Genre = (typeof GENRES)[number];
