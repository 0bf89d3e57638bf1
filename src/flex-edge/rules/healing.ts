/** Whom a healing skill or gear is for: medicine is for creatures, and repairs are for vehicles. */
export const PATIENTS = ["any", "creatures", "vehicles"] as const;
export type Patients = (typeof PATIENTS)[number];

export function suits(patients: Patients, isVehicle: boolean): boolean {
  return patients === "any" || (patients === "vehicles") === isVehicle;
}
