import { registerType } from "../foundry/register-type.ts";
import { CriticalData } from "./data/critical.ts";
import { CriticalSheet } from "./sheets/critical-sheet.ts";

export function registerCriticalCards(): void {
  registerType("Item", "critical", CriticalData, CriticalSheet);
}
