// Has both of Health Estimate's ways to skip a token: that of version 35.1, and that of those before.
Hooks.once("setup", () => {
  game.healthEstimate = { provider: { filteredTypes: [], organicTypes: [] }, breakConditions: {}, estimations: [] };
});
