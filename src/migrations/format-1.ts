// From format 1 to format 2.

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

/** The packs' skills and gear as they were before anything could heal, with whom they heal. */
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

/** Gives a copy of one of those its marks, unless someone has set or cleared them. */
export function itemFrom1(type: string, system: Record<string, unknown>): void {
  if (type === "gear" && NATURAL_SLUGS.includes(system.slug)) system.natural ??= true;
  const patients = HEALING_SLUGS.get(system.slug);
  if (!patients || (type !== "gear" && type !== "skill")) return;
  system.heals ??= true;
  system.patients ??= patients;
}
