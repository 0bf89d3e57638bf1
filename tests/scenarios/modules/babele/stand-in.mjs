// Keeps the mapping that a system gives Babele 2.
Hooks.once("init", () => {
  game.babele = { registerMapping: (mapping) => (game.babele.mapping = mapping) };
  Hooks.callAll("babele.init", game.babele);
});
