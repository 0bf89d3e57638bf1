// A guess as marks that are on or off, so that one click corrects it.
import type { GuessedGear } from "./guess.ts";

/** What is guessed of a skill, or of a piece of gear. */
export type Guess = { combat: boolean } | Pick<GuessedGear, "edge" | "armor" | "shield" | "weapon" | "skills">;

export interface Mark {
  /** A field, or "skills" for a link. */
  field: "combat" | "edge" | "armor" | "shield" | "weapon" | "skills";
  /** What the field holds while the mark is on, or the linked skill's name. */
  value: boolean | number | string;
  on: boolean;
}

/** The marks of an item as it is `now`. Edge dice are offered only if guessed, and links if guessed or in `skills`. */
export function marksOf(guess: Guess, now: Guess, skills: readonly string[] = []): Mark[] {
  if ("combat" in now) return [{ field: "combat", value: true, on: now.combat }];
  const first = "combat" in guess ? now : guess;
  const edge = now.edge || first.edge;
  return [
    ...(edge ? [{ field: "edge", value: edge, on: now.edge > 0 } as const] : []),
    { field: "armor", value: now.armor || first.armor || 1, on: now.armor > 0 },
    { field: "shield", value: true, on: now.shield },
    { field: "weapon", value: true, on: now.weapon },
    ...[...new Set([...skills, ...first.skills])].map((name): Mark => ({
      field: "skills",
      value: name,
      on: now.skills.includes(name),
    })),
  ];
}

/** Tells a mark from the item's others. */
export function markKey({ field, value }: Mark): string {
  return field === "skills" ? `${field}.${value}` : field;
}

/** The item after a click on one of its marks. */
export function toggled<Item extends Guess>(item: Item, { field, value, on }: Mark): Item {
  if (field !== "skills") return { ...item, [field]: on ? (typeof value === "number" ? 0 : false) : value };
  const others = "skills" in item ? item.skills.filter((name) => name !== value) : [];
  return { ...item, skills: on ? others : [...others, value] };
}
