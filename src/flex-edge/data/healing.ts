// The mark of a skill or gear whose tests heal.
import { flag, oneOf } from "../../foundry/data/fields.ts";
import { PATIENTS, type Patients } from "../rules/healing.ts";

export const healingFields = () => ({
  /** A test made by clicking it is a healing test. */
  heals: flag(),
  patients: oneOf(PATIENTS),
});

/** The packs' skills and gear as they were before anything could heal. Worlds hold copies of them. */
const HEALING_SLUGS = new Map<unknown, Patients>([
  ["healing", "creatures"],
  ["herb-pouch", "creatures"],
  ["trauma-kit", "creatures"],
  ["nanite-injector", "creatures"],
  ["engineering", "vehicles"],
  ["fixing-things", "vehicles"],
  ["toolbox", "vehicles"],
  ["multitool", "vehicles"],
]);

/** Gives a stored copy of one of those its mark, unless someone has set or cleared it. */
export function migrateHealing(source: Record<string, unknown>): void {
  const patients = HEALING_SLUGS.get(source.slug);
  if (!patients) return;
  source.heals ??= true;
  source.patients ??= patients;
}
