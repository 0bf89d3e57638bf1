// The linter holds the direction between the main folders. This holds that no folders at all import each other.
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, it } from "vitest";

const imports = new Map();
for (const name of readdirSync("src", { recursive: true, encoding: "utf8" })) {
  const path = `src/${name.replaceAll("\\", "/")}`;
  if (!path.endsWith(".ts") || path.includes(".test")) continue;
  const folder = posix.dirname(path);
  const values = readFileSync(path, "utf8").matchAll(/^(?:import|export) (?!type )[^;]*?from "(\.[^"]+)"/gm);
  const used = Array.from(values, ([, from]) => posix.dirname(posix.join(folder, from)));
  imports.set(folder, new Set([...(imports.get(folder) ?? []), ...used.filter((other) => other !== folder)]));
}

function circleFrom(trail) {
  for (const next of imports.get(trail.at(-1)) ?? []) {
    const circle = next === trail[0] ? [...trail, next] : !trail.includes(next) && circleFrom([...trail, next]);
    if (circle) return circle;
  }
  return null;
}

it("has no folders that import values from each other, however far round", () => {
  expect(imports.get("src/flex-edge/test")).toContain("src/flex-edge/hits");
  const reached = (folder) => {
    const all = new Set(imports.get(folder));
    for (const each of all) for (const next of imports.get(each) ?? []) all.add(next);
    return all;
  };
  const looped = [...imports.keys()].find((folder) => reached(folder).has(folder));
  expect(looped && circleFrom([looped])).toBeUndefined();
});

it("keeps hits apart from tests, sheets and tools", () => {
  const allowed = /^src\/(flex-edge\/(data|rules|extension-points)$|foundry\/|common\/)/;
  expect([...imports.get("src/flex-edge/hits")].filter((folder) => !allowed.test(folder))).toEqual([]);
});
