import type { Genre } from "../../../common/rules/genres.ts";
import { sameName } from "../../../common/rules/text.ts";
import { sameSkill } from "../../../flex-edge/guessing/rules/catalog.ts";
import type { KnownItems } from "../../../flex-edge/statblocks/rules/actor.ts";
import { skillOf } from "../../../flex-edge/statblocks/rules/skills.ts";
import { type Draft, type DraftField, draftGear, type DraftList, isOverEquipped } from "./draft.ts";

const ROLES_PER_GENRE = 8;
const MOST_SCORED = 60;

interface RoleSuggestion {
  name: string;
  skills: string[];
  belongings: string[];
}

export interface Suggestions {
  names: string[];
  species: string[];
  roles: RoleSuggestion[];
  skills: string[];
  belongings: string[];
}

export function suggestionsFor(genre: Genre, localize: (key: string) => string): Suggestions {
  const text = (key: string): string => localize(`FLEXEDGE.Suggestions.${genre}.${key}`);
  const list = (key: string): string[] =>
    text(key)
      .split("|")
      .map((entry) => entry.trim());
  const roles = Array.from({ length: ROLES_PER_GENRE }, (_, index) => `role${index + 1}`).map((role) => ({
    name: text(`${role}.name`),
    skills: list(`${role}.skills`),
    belongings: list(`${role}.belongings`),
  }));
  const all = (key: DraftList): string[] => [...new Set(roles.flatMap((role) => role[key]))];
  return {
    names: list("names"),
    species: list("species"),
    roles,
    skills: all("skills"),
    belongings: all("belongings"),
  };
}

/** A pasted setting's lists, with a shipped setting's for those that it lacks. Species are optional, and stay its own. */
export function ownSuggestions(own: Record<keyof Suggestions, string[]>, shipped: Suggestions): Suggestions {
  const filled = (list: "names" | DraftList): string[] => (own[list].length > 0 ? own[list] : shipped[list]);
  const roles = own.roles.length > 0 ? own.roles.map((name) => ({ name, skills: [], belongings: [] })) : shipped.roles;
  return {
    names: filled("names"),
    species: own.species,
    roles,
    skills: filled("skills"),
    belongings: filled("belongings"),
  };
}

/** Gives a number from 0 up to 1, like `Math.random`. */
type Random = () => number;

const LISTS = ["skills", "belongings"] as const;

// Scores for choosing a skill or a belonging. Each is larger than the random part and all later scores together.
const WITHIN_GEAR_LIMIT = 64;
const HAS_WEAPON = 32;
const HAS_COMBAT_SKILL = 16;
const IS_NEW = 8;
const SUITS_ROLE = 4;
/** Smaller than the random part, so gear that links to a skill is only more likely. */
const LINKED = 0.4;

/** Keeps the typed role, or changes it when a new one is asked for. */
const RIGHT_ROLE = 64;

/** The choice with the highest score, after a random number below 1 is added to each. */
function pick<T>(choices: readonly T[], score: (choice: T) => number, random: Random): T | undefined {
  return choices.map((choice) => ({ choice, score: score(choice) + random() })).sort((a, b) => b.score - a.score)[0]
    ?.choice;
}

function holds(list: readonly string[], name: string): boolean {
  return list.some((other) => sameSkill(other, name));
}

function matchesWithRole(role: RoleSuggestion, draft: Draft): number {
  return LISTS.flatMap((list) => draft[list].filter((name) => holds(role[list], name))).length;
}

function scoreDraft(draft: Draft, known?: KnownItems): number {
  const isCombat = (name: string): boolean => skillOf(name, {}, known).combat;
  const gear = draftGear(draft, known);
  const armed = gear.some(({ weapon, skills }) => weapon && skills.some(isCombat));
  const linked = gear.filter(({ skills }) => skills.length).length;
  return (
    (isOverEquipped(gear) ? 0 : WITHIN_GEAR_LIMIT) +
    (armed ? HAS_WEAPON : 0) +
    (draft.skills.some(isCombat) ? HAS_COMBAT_SKILL : 0) +
    linked * LINKED
  );
}

/** Every field of a draft, with its text. */
export function textsOf(draft: Draft): Map<DraftField, string> {
  const listed = LISTS.flatMap((list) => draft[list].map((text, place) => [`${list}.${place}`, text] as const));
  return new Map<DraftField, string>([
    ["name", draft.name],
    ["role", draft.role],
    ["species", draft.species],
    ...listed,
  ]);
}

/** Blanks the fields that still hold what Surprise me put there, which is in `drawn`. */
export function typedPart(draft: Draft, drawn: ReadonlyMap<DraftField, string>): Draft {
  const typed = (field: DraftField, text: string): string => (drawn.get(field) === text ? "" : text);
  return {
    ...draft,
    name: typed("name", draft.name),
    role: typed("role", draft.role),
    species: typed("species", draft.species),
    skills: draft.skills.map((text, place) => typed(`skills.${place}`, text)),
    belongings: draft.belongings.map((text, place) => typed(`belongings.${place}`, text)),
  };
}

/** A new draft with one field drawn again. "all" fills the blank fields, and no other. */
export function surprise(
  draft: Draft,
  field: DraftField | "all",
  suggestions: Suggestions,
  random: Random,
  known?: KnownItems,
): Draft {
  const next = { ...draft };
  const wanted = (key: DraftField, text: string): boolean => (field === "all" ? !text.trim() : field === key);

  for (const [key, choices] of [
    ["name", suggestions.names],
    ["species", suggestions.species],
  ] as const) {
    if (wanted(key, next[key])) next[key] = pick(choices, (text) => -Number(sameName(text, draft[key])), random) ?? "";
  }
  const newRole = wanted("role", next.role);
  const roleScore = (role: RoleSuggestion): number =>
    matchesWithRole(role, next) + (sameName(role.name, draft.role) === newRole ? 0 : RIGHT_ROLE);
  const role = pick(suggestions.roles, roleScore, random);
  if (newRole) next.role = role?.name ?? "";

  const draw = (list: DraftList, index: number, current: string): string[] => {
    // Scoring reads the whole draft, so a long list is sampled.
    const isSampled = (): boolean =>
      suggestions[list].length <= MOST_SCORED || random() * suggestions[list].length < MOST_SCORED;
    const choices = suggestions[list].filter(isSampled).filter((name) => !holds(next[list].toSpliced(index, 1), name));
    const score = (name: string): number =>
      scoreDraft({ ...next, [list]: next[list].with(index, name) }, known) +
      (sameName(name, current) ? 0 : IS_NEW) +
      (role?.[list].includes(name) ? SUITS_ROLE : 0);
    return next[list].with(index, pick(choices, score, random) ?? current);
  };
  for (const list of LISTS) {
    for (const [index, text] of next[list].entries())
      if (wanted(`${list}.${index}`, text)) next[list] = draw(list, index, text);
  }
  return next;
}
