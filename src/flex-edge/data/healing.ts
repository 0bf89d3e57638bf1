// The mark of a skill or gear whose tests heal.
import { flag, oneOf } from "../../foundry/data/fields.ts";
import { PATIENTS } from "../rules/healing.ts";

export const healingFields = () => ({
  /** A test made by clicking it is a healing test. */
  heals: flag(),
  patients: oneOf(PATIENTS),
});
