export interface Rooted {
  key: string;
  /** The keys of the skills that it grew from, nearest first. */
  lineage: readonly string[];
}

export interface Branch<Skill> {
  skill: Skill;
  parent: Skill | undefined;
  children: Branch<Skill>[];
}

/**
 * Puts each skill under its nearest ancestor that still exists, so deleting one needs no write to its children.
 * Every skill appears once, whatever is stored: a link that would make a cycle is ignored.
 */
export function treeOf<Skill extends Rooted>(skills: readonly Skill[]): Branch<Skill>[] {
  const parents = new Map<Skill, Skill | undefined>();
  const leadsTo = (from: Skill | undefined, to: Skill): boolean =>
    from !== undefined && (from === to || leadsTo(parents.get(from), to));
  for (const skill of skills) {
    const ancestors = skill.lineage.map((key) => skills.find((other) => other.key === key));
    parents.set(
      skill,
      ancestors.find((ancestor) => ancestor && !leadsTo(ancestor, skill)),
    );
  }
  const under = (parent?: Skill): Branch<Skill>[] =>
    skills.filter((skill) => parents.get(skill) === parent).map((skill) => ({ skill, parent, children: under(skill) }));
  return under();
}

/** Depth first: each branch comes before its children. */
export function flatten<Skill>(branches: Branch<Skill>[]): Branch<Skill>[] {
  return branches.flatMap((branch) => [branch, ...flatten(branch.children)]);
}

/** The lineage of a skill that grows from this one. */
export function lineageUnder(parent: Rooted | undefined): string[] {
  return parent ? [parent.key, ...parent.lineage] : [];
}
