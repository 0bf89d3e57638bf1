// The skills and gear of the packs, by name. Only the running system has them: `flex-edge/rules` guesses from words.
import { inEachLanguage } from "../../../common/rules/languages.ts";
import { fold } from "../../../common/rules/text.ts";
import type { Link } from "../../rules/plan.ts";

export type KitType = "skill" | "gear";

interface GearRules {
  edge: number;
  armor: number;
  shield: boolean;
  weapon: boolean;
  when: string;
  vicious: number;
  disruptor: boolean;
  links: Link[];
}

/** An item as one language's pack holds it. */
export interface PackEntry {
  type: KitType;
  language: string;
  name: string;
  img: string;
  system: { slug: string; combat?: boolean } & Partial<GearRules>;
}

let entries: readonly PackEntry[] = [];
let byName = new Map<string, PackEntry>();
let byLanguage = new Map<string, PackEntry>();

/** A name without case or accents. Long runs of accents are removed first, since normalising them takes quadratic time. */
export function nameKey(name: string): string {
  if (/^\w*$/.test(name)) return name.toLowerCase();
  return fold(name.replace(/[\p{M}\uff9e\uff9f]{4,}/gu, ""));
}

/** Where several languages share a name, the entry in the `preferred` language wins. */
export function setCatalog(all: readonly PackEntry[], preferred: string): void {
  entries = all.filter(({ language }) => language === preferred);
  byName = new Map([...all, ...entries].map((entry) => [`${entry.type} ${nameKey(entry.name)}`, entry]));
  byLanguage = new Map(all.map((entry) => [`${entry.language} ${entry.type} ${nameKey(entry.name)}`, entry]));
}

/** The entry that has this name in the given language, or else in any. */
export function packEntry(type: string, name: string, language = ""): PackEntry | undefined {
  const key = `${type} ${nameKey(name)}`;
  return byLanguage.get(`${language} ${key}`) ?? byName.get(key);
}

/** The names to offer while someone types, in the preferred language. */
export function packNames(type: KitType): string[] {
  return entries.flatMap((entry) => (entry.type === type ? entry.name : [])).sort((a, b) => a.localeCompare(b));
}

/** The slugs of the packs' skills, by their names in every language, even one with no packs. */
const SLUGS = new Map(
  inEachLanguage(({ skills }) => skills)
    .flatMap((names) => Object.entries(names))
    .map(([slug, name]) => [nameKey(name), slug]),
);

/** A key that is equal for every name of one skill, such as Stealth, Discrétion and Heimlichkeit. */
export function skillKey(name: string): string {
  const slug = packEntry("skill", name)?.system.slug ?? SLUGS.get(nameKey(name));
  return slug ? `slug ${slug}` : `name ${nameKey(name)}`;
}

/** A key that is equal for two entries of one type that count as having the same name. */
export function itemKey(type: string, name: string): string {
  return `${type} ${type.startsWith("skill") ? skillKey(name) : nameKey(name)}`;
}

export const isPackSkill = (name: string): boolean => skillKey(name).startsWith("slug");

export function sameSkill(a: string, b: string): boolean {
  return skillKey(a) === skillKey(b);
}
