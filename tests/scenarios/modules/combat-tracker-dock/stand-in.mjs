// Asks for a system's attributes when Carousel Combat Tracker 4 does.
const config = { defaultAttributesConfig: () => ({}) };

Hooks.once("init", () => Hooks.callAll("combat-tracker-dock-init", config));

Hooks.once("ready", () => {
  const attributes = config.defaultAttributesConfig()[game.system.id];
  globalThis.carouselOf = ({ system }) =>
    attributes.map(({ attr, units }) => `${foundry.utils.getProperty(system, attr)} ${units}`);
});
