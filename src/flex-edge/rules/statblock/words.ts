// The vocabulary of a statblock, in English and French, as patterns over `lower` text.
import { clamp } from "../../../common/rules/numbers.ts";
import type { Entry, Report } from "./problems.ts";

/** Lower case with no accents and plain dashes. It keeps the length, so a match can be cut from the original. */
export function lower(text: string): string {
  if (!/[À-−]/.test(text)) return text.toLowerCase();
  return text
    .replace(/[À-ɏ]/g, (letter) => letter.normalize("NFD").charAt(0))
    .replace(/[‐-―−]/g, "-")
    .replace(/[‘’ʼ]/g, "'")
    .toLowerCase();
}

/** A function that gives the place of the pattern that a whole text matches, or -1. */
export function oneOf(patterns: readonly string[]): (text: string) => number {
  const tests = patterns.map((pattern) => new RegExp(`^(?:${pattern})$`));
  const any = new RegExp(`^(?:${patterns.join("|")})$`);
  return (text) => {
    const key = lower(text);
    return any.test(key) ? tests.findIndex((test) => test.test(key)) : -1;
  };
}

export const HEALTH = "(?:max )?(?:health(?: points)?|hp|hit points?)|sante|pv|pdv|points? de (?:vie|sante)|vie";
export const DICE = "edge(?: dic?e)?|dic?e|d6|(?:des? )?d'atout|atouts?|des?";
export const LABELS = {
  name: "(?:character |opponent |npc )?name|nom(?: du personnage)?",
  type: "type",
  role: "role|classe?|profession|occupation|metier",
  species: "species|race|ancestry|espece|peuple",
  health: HEALTH,
  level: "(?:skill )?level|lvl|niveau(?: de competence)?",
  difficulty: "difficult[ye]",
  durable: "durable|robuste",
  scaling: "scaling|ajustement",
  skills: "(?:starting )?skills?|competences?",
  gear: "(?:starting |notable )?(?:gear|equipe?ments?|belongings)|inventory|items?|possessions|inventaire|materiel|objets?",
  weapons: "weapons?|armes?",
  protection: "armou?r|armure|shield|bouclier",
  description: "(?:character )?description(?: du personnage)?|background|bio|notes?|historique",
  tactics: "tactics?|tactiques?",
};
export type Label = keyof typeof LABELS;

export const typeOf = oneOf(["(player )?character|pc|pj|personnage", "opponent|npc|enemy|monster|adversaire|pnj"]);
export const levelOf = oneOf([
  "unskilled|novices?",
  "beginner|debutante?s?",
  "intermedia(te|ires?)",
  "advanced|avancee?s?",
]);
export const difficultyOfWord = oneOf([
  "easy|faciles?",
  "moderate|medium|moderee?s?|moyen(ne)?",
  "hard|difficiles?",
  "very.?hard|tres.difficiles?",
]);
const numberWord = oneOf(
  "zero one|une? two|deux three|trois four|quatre five|cinq six seven|sept eight|huit nine|neuf ten|dix eleven|onze twelve|douze".split(
    " ",
  ),
);

const UNITS = new RegExp(`^(?:rank|rang|level|niveau) | ?(?:${HEALTH}|${DICE}|points?|pts?|ranks?|d6?)$`, "g");

export function isNothing(text: string): boolean {
  return /^(?:none|no|n\/a|nothing|aucune?|non|rien|neant|-*)$/.test(lower(text));
}

/** NaN unless the text is a number, however it is written. */
export function numberOf(text: string): number {
  if (/^[●★♥]+[○☆♡]*$/.test(text)) return text.replace(/[○☆♡]/g, "").length;
  const bare = lower(text)
    .replace(/ ?[❤♥]\ufe0f?$/, "")
    .replace(UNITS, "");
  // "1,000" and "1.000" are one or a thousand, so they are neither.
  if (/^[+-]? ?\d+(?:[.,]\d\d?)?$/.test(bare)) return Number(bare.replace(",", ".").replace(" ", ""));
  const word = numberWord(bare);
  return word < 0 ? NaN : word;
}

/** The number if it is legal; otherwise a problem, and the nearest legal number or the fallback. */
export function checked(value: number, min: number, max: number, entry: Entry, report: Report, fallback = min): number {
  if (!Number.isInteger(value) || value < min || value > max) report("badNumber", entry, { min, max });
  return Number.isNaN(value) ? fallback : clamp(Math.round(value), min, max);
}

/** Without the punctuation around it. "R.O.B." and "Jr." keep their stop. */
export function tidy(text: string): string {
  return text
    .replace(/^(?:[ :=|,;]|[-–—]+ )+/, "")
    .replace(/(?<![ ,;:|])[ ,;:|]+$/, "")
    .replace(/(?<!\.\p{L}?|\b[JS]r) ?\.$/u, "");
}
