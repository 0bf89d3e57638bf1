// The keywords of a statblock. The reader must know both languages whatever files are loaded, so they are not in lang/.
// Each key is the English word. Its value lists patterns for the other spellings, and ends with the French word.

const LABELS = {
  name: "(character|opponent|npc) name|nom du personnage|nom",
  type: "type",
  role: "classe?|profession|occupation|metier|rôle",
  species: "race|ancestry|peuple|espèce",
  health: "(max )?(health( points)?|hp|hit points?)|pd?v|points? de (vie|sante)|vie|santé",
  level: "skill level|lvl|niveau de competence|niveau",
  difficulty: "difficulté",
  durable: "robuste",
  scaling: "ajustement",
  skills: "(starting )?skills?|competence|compétences",
  gear: "(starting |notable )?(gear|equipe?ments?|belongings)|invent(ory|aire)|items?|possessions|materiel|objets?|équipement",
  weapon: "weapons|armes|arme",
  armor: "armou?r( points?)?|points? d'armure|armure",
  shield: "bouclier",
  description: "character description|description du personnage|background|bio|notes?|historique|description",
  tactics: "tactic|tactiques|tactique",
};

const VOCABULARY = {
  ...LABELS,
  character: "player character|p[cj]|personnage",
  opponent: "npc|enemy|monster|pnj|adversaire",
  unskilled: "novices|novice",
  beginner: "debutante?s?|débutant",
  intermediate: "intermediaires|intermédiaire",
  advanced: "avancee?s?|avancé",
  easy: "faciles?",
  moderate: "medium|moderee?s?|moyen(ne)?",
  hard: "difficiles?",
  veryHard: "very.hard|tres.difficiles?",
  mundane: "ordinaires?",
  basic: "de base|basiques|basique",
  "Next-Level": "next.?level|d.exception|d’exception",
  edge: "(edge )?dic?e|d6|(des? )?d'atout|atouts|des?|atout",
  vicious: "vicieuses?|vicieux",
  disruptor: "disruptrice|disrupteur",
  broken: "(casse|brise)e?s?|cassé",
  stowed: "rangee?s?|rangé",
  "not a": "not an?|not?|sans|pas une?|aucune|non",
  "no skill": "no skills|(sans|aucune) competences?|aucune compétence",
  combat: "combat",
  "non-combat": "no[nt].?combat|hors combat",
  when: "while|if|lorsque|si|en cas de|quand",
  for: "to|on|en|pour",
};

export type Label = keyof typeof LABELS;
export type Term = keyof typeof VOCABULARY;
export const LABEL_NAMES = Object.keys(LABELS) as Label[];
/** By their Edge dice. */
export const QUALITIES = ["mundane", "basic", "advanced", "Next-Level"] as const;

/** Lower case with no accents and plain dashes. It keeps the length, so a match can be cut from the original. */
export function lower(text: string): string {
  if (!/[À-−]/.test(text)) return text.toLowerCase();
  return text
    .replace(/[À-ɏ]/g, (letter) => letter.normalize("NFD").charAt(0))
    .replace(/[‐-―−]/g, "-")
    .replace(/[‘’ʼ]/g, "'")
    .toLowerCase();
}

/** Matches any spelling of these terms in `lower` text, and captures nothing. */
export function spellings(...terms: Term[]): string {
  return lower(`(${terms.map((term) => `${VOCABULARY[term]}|${term}`).join("|")})`).replaceAll("(", "(?:");
}

export function inFrench(term: Term): string {
  return VOCABULARY[term].replace(/.*\|/, "");
}

/** A function that gives the place of the pattern that a whole text matches, or -1. */
export function anyOf(patterns: readonly string[]): (text: string) => number {
  const tests = patterns.map((pattern) => new RegExp(`^(${pattern})$`));
  const any = new RegExp(`^(${patterns.join("|")})$`);
  return (text) => {
    const key = lower(text);
    return any.test(key) ? tests.findIndex((test) => test.test(key)) : -1;
  };
}

/** A function that gives the place of a text's term among these, or -1. */
export function placeAmong(terms: readonly Term[]): (text: string) => number {
  return anyOf(terms.map((term) => spellings(term)));
}

const TERMS = Object.keys(VOCABULARY) as Term[];
const placeOfTerm = placeAmong(TERMS);

export function termOf(text: string): Term | undefined {
  return TERMS[placeOfTerm(text)];
}
