import { FAIR, LADDER_LEVELS } from "./ladder.ts";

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

/** One line of the drawn ladder: a skill, or a rung that has none. */
export interface LadderRow<Skill> {
  level: number;
  branch?: Branch<Skill>;
  /** The column of the skill's dot, and that of its parent's stem. */
  dot?: { column: number; from: number };
  /** The vertical lines in this row. Each joins a skill to its children, and leaves the row upwards, downwards or both. */
  stems: { skill: Skill; column: number; up: boolean; down: boolean }[];
}

/**
 * Lays a tree out on the ladder, from Legendary down to Fair or the lowest skill, as a graph of commits is drawn:
 * one row for each skill, and each stem in the first column after its parent's that is free for its whole length.
 */
export function ladderRows<Skill extends { level: number }>(tree: Branch<Skill>[]): LadderRow<Skill>[] {
  const branches = flatten(tree);
  const lowest = Math.min(FAIR, ...branches.map(({ skill }) => skill.level));
  const rows = LADDER_LEVELS.filter((level) => level >= lowest)
    .toReversed()
    .flatMap((level): LadderRow<Skill>[] => {
      const onRung = branches.filter(({ skill }) => skill.level === level);
      return onRung.length > 0 ? onRung.map((branch) => ({ level, branch, stems: [] })) : [{ level, stems: [] }];
    });

  const columns = new Map<Skill | undefined, number>();
  for (const branch of branches) {
    const { skill, parent, children } = branch;
    const indexes = [branch, ...children].map((each) => rows.findIndex((row) => row.branch === each));
    const spanned = rows.slice(Math.min(...indexes), Math.max(...indexes) + 1);
    const taken = new Set(spanned.flatMap(({ stems }) => stems.map(({ column }) => column)));
    let column = (columns.get(parent) ?? -1) + 1;
    while (taken.has(column)) column++;
    columns.set(skill, column);
    for (const [index, row] of spanned.entries()) {
      row.stems.push({ skill, column, up: index > 0, down: index < spanned.length - 1 });
      if (row.branch === branch) row.dot = { column, from: columns.get(parent) ?? column };
    }
  }
  return rows;
}
