// What the build owes to the pictures that the system chooses for new actors, skills and gear.
import { PACK_LANGUAGES } from "../../src/common/rules/languages.ts";
import { ICONS } from "../../src/flex-edge/guessing/rules/guess.ts";
import { allIcons, type PackPortraits } from "../../src/tools/portraits/rules/choose.ts";
import { type Content, loadContent } from "./content.ts";

const byName = (entries: { name: string; icon: string }[]): Record<string, string> =>
  Object.fromEntries(entries.map(({ name, icon }) => [name, icon]));

/** The icon of every actor in the packs, which the system loads with its script in order to know a typed name. */
export function packPortraits(
  contents: Content[] = PACK_LANGUAGES.map((language) => loadContent("content", language)),
): PackPortraits {
  const figures = contents.flatMap(({ adventures, opponents, characters }) => [
    ...adventures.flatMap(({ cast }) => cast),
    ...opponents,
    ...characters,
  ]);
  return { figures: byName(figures), vehicles: byName(contents.flatMap(({ vehicles }) => vehicles)) };
}

/** The `tint/icon` of each picture that may be chosen. */
export function portraitArt(contents?: Content[]): string[] {
  const packs = packPortraits(contents);
  const tints = ["character", "opponent", "vehicle"] as const;
  const items = ICONS.flatMap(([icon]) => [`skill/${icon}`, `gear/${icon}`]);
  return [...tints.flatMap((tint) => allIcons(tint, packs).map((icon) => `${tint}/${icon}`)), ...new Set(items)];
}
