// From format 1 to format 2.
import { changeHealth, difference, healthAt, type Wounds, woundsOf } from "../flex-edge/rules/health.ts";
import { MAX_HEALTH } from "../flex-edge/rules/limits.ts";

/** Format 2's history of health. A change's `id` is that of the outcome on its card, or blank for a hand edit. */
export interface History {
  start: Wounds;
  changes: { id: string; by: number; excess: number; max: number }[];
}

/** The packs' claws and hides as they were before gear had `natural`. Worlds hold copies of them. */
const NATURAL_SLUGS: unknown[] = [
  "bite",
  "rending-claws",
  "crushing-limbs",
  "withering-touch",
  "fiery-breath",
  "thick-hide",
  "carapace",
];

/** The packs' skills and gear that heal, and whom. Format 1 had no such field. */
const HEALING_SLUGS = new Map<unknown, string>([
  ["healing", "creatures"],
  ["herb-pouch", "creatures"],
  ["trauma-kit", "creatures"],
  ["nanite-injector", "creatures"],
  ["engineering", "vehicles"],
  ["fixing-things", "vehicles"],
  ["toolbox", "vehicles"],
  ["multitool", "vehicles"],
]);

/** Sets `natural` or `heals` on a copy of one of those items, unless a user has already set or cleared it. */
export function itemFrom1(type: string, system: Record<string, unknown>): void {
  if (type === "gear" && NATURAL_SLUGS.includes(system.slug)) system.natural ??= true;
  const patients = HEALING_SLUGS.get(system.slug);
  if (!patients || (type !== "gear" && type !== "skill")) return;
  system.heals ??= true;
  system.patients ??= patients;
}

export function woundsAfter({ start, changes }: History): Wounds {
  return changes.reduce((wounds, { by, excess, max }) => {
    const after = by === 0 ? wounds : woundsOf(changeHealth(healthAt(wounds, max), by));
    return { ...after, excess: Math.max(after.excess + excess, 0) };
  }, start);
}

/** Adds the hand edit, if any, that makes a history end with these wounds. */
export function endingAt(history: History, wounds: Wounds, max: number): History {
  const edit = difference(healthAt(woundsAfter(history), max), healthAt(wounds, max));
  return edit.by || edit.excess ? { ...history, changes: [...history.changes, { id: "", ...edit, max }] } : history;
}

/**
 * Format 1 kept no history, and Undo gave a hit's damage back unless its victim had rested since.
 * This puts its hits, oldest first, before a history, so that leaving one out of the replay does the same.
 */
export function historyFrom1(
  later: History,
  hits: { id: string; damage: number; isRested: boolean }[],
  storedMax: number,
): History {
  if (hits.length === 0) return later;
  const { damage, down, excess } = later.start;
  const max = down ? storedMax : Math.max(storedMax, damage + 1);
  const unhurt = { damage: 0, down: false, excess: 0 };
  let history: History = { start: unhurt, changes: [] };
  const add = (id: string, by: number, at: number): unknown => history.changes.push({ id, by, excess: 0, max: at });

  for (const hit of hits.filter(({ isRested }) => isRested)) add(hit.id, -hit.damage, max);
  history = endingAt(history, unhurt, max);

  const since = hits.filter(({ isRested }) => !isRested);
  const byHand = since.reduce((left, hit) => left - hit.damage, (down ? max : damage) + excess);
  if (byHand > 0) add("", -byHand, max);
  // Hits that were partly healed by hand may add up to more than the actor's health, and undoing one would then
  // change nothing visible. So they are replayed with the highest possible maximum.
  for (const hit of since) add(hit.id, -hit.damage, byHand < 0 ? MAX_HEALTH : max);
  if (byHand < 0) history = endingAt(history, { ...unhurt, damage: down ? max - 1 : damage }, MAX_HEALTH);
  return { start: unhurt, changes: [...endingAt(history, later.start, max).changes, ...later.changes] };
}
