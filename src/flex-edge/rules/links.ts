import { fold } from "../../common/rules/text.ts";

/**
 * Names a skill three ways. The id holds on one actor, through renaming, copying and export.
 * The slug and the name find the skill when gear moves to someone else, or serves a vehicle's crew.
 */
export interface Link {
  id: string;
  slug: string;
  name: string;
}

/** Builds a look-up from a link to the skill that it means, among these. */
export function linkFinder<Skill extends Link>(skills: readonly Skill[]): (link: Link) => Skill | undefined {
  const index = (key: (skill: Skill) => string): Map<string, Skill> =>
    new Map(skills.toReversed().flatMap((skill) => (key(skill) ? [[key(skill), skill] as const] : [])));
  const byId = index(({ id }) => id);
  const bySlug = index(({ slug }) => slug);
  const byName = index(({ name }) => fold(name));
  return ({ id, slug, name }) => byId.get(id) ?? bySlug.get(slug) ?? byName.get(fold(name));
}
