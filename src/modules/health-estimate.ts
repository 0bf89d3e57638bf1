/** From version 35.1 the provider lists types to skip. Before, `system` is a piece of the test that skips a token. */
interface HealthEstimate {
  provider?: { filteredTypes?: string[] };
  breakConditions?: { system?: string };
}

/** Health Estimate throws for an actor with no health, so it must skip those of Roll for Fudge. */
export function registerHealthEstimate(): void {
  if (!game.modules.get("healthEstimate")?.active) return;
  // The module listened first, so it has set itself up by then.
  Hooks.once("setup", () => {
    const { provider, breakConditions } = (game as { healthEstimate?: HealthEstimate }).healthEstimate ?? {};
    provider?.filteredTypes?.push("fudge");
    if (breakConditions) breakConditions.system = `${breakConditions.system ?? ""} || token.actor?.type === "fudge"`;
  });
}
