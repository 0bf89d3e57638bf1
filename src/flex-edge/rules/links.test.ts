import { expect, it } from "vitest";
import { linkFinder } from "./plan.ts";

const skills = [
  { id: "a", slug: "archery", name: "Bow Mastery" },
  { id: "b", slug: "", name: "Discrétion" },
  { id: "c", slug: "", name: "discretion" },
];

it.each([
  ["its id first", { id: "c", slug: "archery", name: "Discrétion" }, "c"],
  ["then its slug", { id: "other", slug: "archery", name: "Discrétion" }, "a"],
  ["then the first of its name, in any spelling", { id: "", slug: "", name: " DISCRETION " }, "b"],
  ["nothing by blanks", { id: "", slug: "", name: "" }, undefined],
])("a link finds a skill by %s", (_how, link, id) => {
  expect(linkFinder(skills)(link)?.id).toBe(id);
});
