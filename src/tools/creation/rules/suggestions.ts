import type { Genre } from "../../../common/rules/genres.ts";

const ROLES_PER_GENRE = 8;

export interface RoleSuggestion {
  name: string;
  skills: string[];
  belongings: string[];
}

export interface Suggestions {
  names: string[];
  species: string[];
  roles: RoleSuggestion[];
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
  return { names: list("names"), species: list("species"), roles };
}

/** Every role's skills or belongings, once each. */
export function allSuggested({ roles }: Suggestions, list: "skills" | "belongings"): string[] {
  return [...new Set(roles.flatMap((role) => role[list]))];
}
