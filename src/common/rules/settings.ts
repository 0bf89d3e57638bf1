/** Where a game may be set. Each setting has a skin, and its suggestions for new characters. */
export const SETTINGS = ["fantasy", "modern", "space"] as const;
export type Setting = (typeof SETTINGS)[number];
