import { t } from "../foundry/base/i18n.ts";

/** From version 35.1 the provider lists types to skip. Before, `system` is a piece of the test that skips a token. */
interface HealthEstimate {
  provider: { filteredTypes?: string[]; organicTypes: string[] };
  breakConditions?: { system?: string };
  estimations?: unknown[];
}

/** The share of its hull, in per cent, up to which each of the module's own words for a vehicle applies. */
const HULL_STAGES = [0, 20, 40, 60, 80, 100];

function setUp(estimate: HealthEstimate): void {
  const { provider, breakConditions } = estimate;
  // It throws for an actor with no health, so it must skip those of Roll for Fudge.
  provider.filteredTypes?.push("fudge");
  if (breakConditions) breakConditions.system = `${breakConditions.system ?? ""} || token.actor?.type === "fudge"`;
  // Only these types can read as dead.
  provider.organicTypes.push("opponent");
  const estimates = HULL_STAGES.map((value, stage) => ({
    value,
    label: t(`healthEstimate.core.estimates.vehicles.${stage}`),
  }));
  const vehicles = { name: "", rule: 'type === "vehicle"', actorTypes: new Set(["vehicle"]), estimates };
  // The first table that fits is used, so a GM's own table for vehicles wins.
  estimate.estimations &&= [...estimate.estimations, vehicles];
}

export function registerHealthEstimate(): void {
  if (!game.modules.get("healthEstimate")?.active) return;
  // The module listened first, so it has set itself up by then.
  Hooks.once("setup", () => {
    const { healthEstimate } = game as { healthEstimate?: HealthEstimate };
    if (healthEstimate) setUp(healthEstimate);
  });
}
