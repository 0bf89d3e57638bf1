import "../styles/main.css";
import { registerApi } from "./api.ts";
import { registerCriticalCards } from "./critical-cards/register.ts";
import { registerFlexEdge } from "./flex-edge/register.ts";
import { registerFoundry } from "./foundry/register.ts";
import { registerMigrations } from "./migrations/migrate.ts";
import { registerModules } from "./modules/register.ts";
import { registerRollForFudge } from "./roll-for-fudge/register.ts";
import { registerTools } from "./tools/register.ts";

Hooks.once("init", () => {
  // First, so that a GM's tab migrates the world before it does anything else there.
  registerMigrations();
  registerFoundry();
  registerFlexEdge();
  registerCriticalCards();
  registerRollForFudge();
  registerTools();
  registerModules();
  registerApi();
});
