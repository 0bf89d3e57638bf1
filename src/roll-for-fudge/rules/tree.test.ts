import fc from "fast-check";
import { expect, test } from "vitest";
import { flatten, lineageUnder, treeOf } from "./tree.ts";

const root = { key: "root", lineage: [] };
const run = { key: "run", lineage: lineageUnder(root) };
const sprint = { key: "sprint", lineage: lineageUnder(run) };
const cook = { key: "cook", lineage: lineageUnder(root) };

function drawn(branches) {
  return branches.map(({ skill, children }) => skill.key + (children.length ? `(${drawn(children)})` : "")).join(" ");
}

test("each skill hangs under the one that it grew from, in the order given", () => {
  expect(drawn(treeOf([sprint, run, cook, root]))).toBe("root(run(sprint) cook)");
});

test("the children of a deleted skill move up to its nearest ancestor, or become roots", () => {
  expect(drawn(treeOf([root, sprint, cook]))).toBe("root(sprint cook)");
  expect(drawn(treeOf([run, sprint, cook]))).toBe("run(sprint) cook");
});

test("a circle is opened, and a skill is never its own parent", () => {
  const skills = [
    { key: "a", lineage: ["b"] },
    { key: "b", lineage: ["a"] },
    { key: "c", lineage: ["c"] },
  ];
  expect(drawn(treeOf(skills))).toBe("b(a) c");
});

test("every skill appears once, whatever is stored", () => {
  const key = fc.constantFrom("a", "b", "c", "d", "e", "");
  fc.assert(
    fc.property(fc.array(fc.record({ key, lineage: fc.array(key) })), (skills) => {
      const shown = flatten(treeOf(skills)).map(({ skill }) => skills.indexOf(skill));
      expect(shown.toSorted((a, b) => a - b)).toEqual([...skills.keys()]);
    }),
  );
});
