// Which picture suits an actor, from what is written about it.
import { inEachLanguage, type LanguageWords } from "../../../common/rules/languages.ts";
import { fold } from "../../../common/rules/text.ts";
import { FIGURES, STRANGERS, VEHICLES } from "./icons.ts";

/** The colour of a picture's disc, which tells the sides apart. */
export type Tint = keyof typeof STRANGERS;

/** Whose picture is wanted. */
export interface Subject {
  tint: Tint;
  name: string;
  species?: string;
  role?: string;
}

/** The icon of each actor in the packs, by its name in every language. */
export type PackPortraits = Record<"figures" | "vehicles", Record<string, string>>;

type Group = keyof PackPortraits;

/** Nobody's name, role or species is longer, and a pasted one may be endless. */
const MOST_LETTERS = 200;

const plain = (text: string): string =>
  fold(text.slice(0, MOST_LETTERS))
    .replace(/[^\p{L}\d]+/gu, " ")
    .trim();
const listOf = (icons: string): string[] => icons.split(" ");

function kindsOf(group: Group, table: Record<string, string>): { words: RegExp; icons: string[] }[] {
  return Object.entries(table).map(([kind, icons]) => {
    const each = inEachLanguage(({ portraits, guessing }: LanguageWords) => {
      const words = (portraits?.[group] as Record<string, string> | undefined)?.[kind];
      return words && `(?:${words})(?:${guessing?.plural ?? ""})?`;
    });
    return { words: new RegExp(`(?:^| )(?:${fold(each.join("|"))})(?: |$)`, "u"), icons: listOf(icons) };
  });
}

const KINDS = { figures: kindsOf("figures", FIGURES), vehicles: kindsOf("vehicles", VEHICLES) };

const groupOf = (tint: Tint): Group => (tint === "vehicle" ? "vehicles" : "figures");

/** The icons that its words call for, the best first: its name's in the packs, its species', its role's, its name's. */
export function fittingIcons({ tint, name, species = "", role = "" }: Subject, packs: PackPortraits): string[] {
  const group = groupOf(tint);
  const unnumbered = plain(name).replace(/ \d+$/, "");
  const named = Object.entries(packs[group]).filter(([known]) => [plain(name), unnumbered].includes(plain(known)));
  const kinds = [species, role, name]
    .map(plain)
    .flatMap((text) => KINDS[group].filter(({ words }) => words.test(text)));
  return [...named.map(([, icon]) => icon), ...kinds.flatMap(({ icons }) => icons)];
}

/** Every icon that may be chosen in a tint. */
export function allIcons(tint: Tint, packs: PackPortraits): string[] {
  const group = groupOf(tint);
  // From the end, where the callings are: a stranger is more likely a farmer than a skeleton.
  const kinds = KINDS[group].toReversed().flatMap(({ icons }) => icons);
  return [...new Set([...listOf(STRANGERS[tint]), ...kinds, ...Object.values(packs[group])])];
}

/** The best icon that is not taken. When its words say nothing, one name always gives the same stranger. */
export function chooseIcon(subject: Subject, packs: PackPortraits, isTaken: (icon: string) => boolean): string {
  const strangers = listOf(STRANGERS[subject.tint]);
  const letters = Array.from(plain(subject.name).replace(/ \d+$/, ""));
  const first = letters.reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % strangers.length;
  const wanted = [...fittingIcons(subject, packs), ...strangers.slice(first), ...allIcons(subject.tint, packs)];
  return wanted.find((icon) => !isTaken(icon)) ?? (wanted[0] as string);
}
