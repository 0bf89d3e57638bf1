// Keeps what a system tells Item Piles 3, filters and compares items by it, and gives what is dropped on a token.
let settings;

const isLeftOut = (item) =>
  settings.ITEM_FILTERS.some(({ path, filters }) =>
    filters.split(",").includes(String(foundry.utils.getProperty(item.toObject(), path))),
  );

Hooks.once("init", () => {
  game.itempiles = {
    API: { addSystemIntegration: (given) => (settings = given) },
    stacksWith: (a, b) =>
      settings.ITEM_SIMILARITIES.every(
        (path) => foundry.utils.getProperty(a.toObject(), path) === foundry.utils.getProperty(b.toObject(), path),
      ),
    lootOf: ({ items }) =>
      items
        .filter((item) => !isLeftOut(item))
        .map((item) => [item.name, foundry.utils.getProperty(item, settings.ITEM_QUANTITY_ATTRIBUTE)]),
  };
});

Hooks.on("dropCanvasData", (_canvas, { x, y, uuid }) => {
  const token = canvas.tokens.placeables.find(({ document }) => document.x === x && document.y === y);
  void token.actor.createEmbeddedDocuments("Item", [fromUuidSync(uuid).toObject()]);
});

Hooks.once("ready", () => Hooks.callAll("item-piles-ready"));
