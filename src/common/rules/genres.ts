/** Where a game may be set, which users know as its "setting". Each has a skin, and suggestions for new characters. */
export const GENRES = ["fantasy", "modern", "space"] as const;
export type Genre = (typeof GENRES)[number];

/** Stands for the setting that a GM has pasted. */
export const OWN_SETTING = "own";
export type SettingChoice = Genre | typeof OWN_SETTING;

/** Each genre's folders in the packs. Like all their ids, they are the same in every language and release. */
export const PACK_FOLDERS: Record<Genre, { opponents: string; gear: string }> = {
  fantasy: { opponents: "mw53hm7f7DTiDd1K", gear: "oXpCMJZnCxXFrbxA" },
  modern: { opponents: "rsJtSqerkm9mM3sD", gear: "cuDqrMvccT6yNVve" },
  space: { opponents: "dO6vnOuYw0SH5pGq", gear: "FCRzWyOm7vAqVfWB" },
};
