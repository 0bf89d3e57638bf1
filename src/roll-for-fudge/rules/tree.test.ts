import fc from "fast-check";
import { expect, test } from "vitest";
import { flatten, lineageUnder, ladderRows, treeOf } from "./tree.ts";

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

test("the ladder runs from Legendary to the lowest skill, and branches take columns of their own", () => {
  const at = (key, level, ...lineage) => ({ key, level, lineage });
  const tree = treeOf([
    at("any", 0),
    at("run", 1, "any"),
    at("sprint", 2, "run"),
    at("cook", 1, "any"),
    at("bake", 2, "cook"),
    at("trip", -2, "any"),
  ]);
  expect(
    ladderRows(tree).map(({ level, branch, dot }) =>
      [level, branch?.skill.key, dot?.from, dot?.column].join(" ").trim(),
    ),
  ).toEqual(["4", "3", "2 sprint 1 2", "2 bake 2 3", "1 run 0 1", "1 cook 0 2", "0 any 0 0", "-1", "-2 trip 0 1"]);
});

test("whatever is stored, each skill has one row, its parent's stem reaches it, and no two stems overlap", () => {
  const key = fc.constantFrom(..."abcdefghij".split(""));
  const stored = fc.record({ key, level: fc.integer({ min: -3, max: 4 }), lineage: fc.array(key, { maxLength: 2 }) });
  fc.assert(
    fc.property(fc.array(stored, { maxLength: 20 }), (skills) => {
      const rows = ladderRows(treeOf(skills));
      expect(rows.filter(({ dot }) => dot)).toHaveLength(skills.length);
      for (const { branch, dot, stems } of rows) {
        expect(new Set(stems.map(({ column }) => column)).size).toBe(stems.length);
        if (branch?.parent) expect(stems.find(({ skill }) => skill === branch.parent).column).toBe(dot.from);
      }
    }),
  );
});
