import { fileURLToPath } from "node:url";
import type { Fighter } from "../../src/rules.ts";
import { find, loadContent } from "../packs/content.ts";

/** The shipped opponents as fighters, by setting: each attacks with its level and its best weapon. */
export function shippedRosters(): Record<string, Fighter[]> {
  const content = loadContent(fileURLToPath(new URL("../../content", import.meta.url)), "en");
  const rosters: Record<string, Fighter[]> = {};
  for (const entry of content.opponents) {
    const gear = entry.gear.map((slug) => find(content, "gear", slug, entry));
    (rosters[entry.folder?.slug ?? ""] ??= []).push({
      check: 2,
      edge: entry.level + Math.max(0, ...gear.map(({ edge, weapon }) => (weapon ? edge : 0))),
      health: entry.health,
      armor: Math.max(0, ...gear.map(({ armor }) => armor)) + Number(gear.some(({ shield }) => shield)),
      attacks: (entry as { attacks?: number }).attacks ?? 1,
    });
  }
  return rosters;
}
