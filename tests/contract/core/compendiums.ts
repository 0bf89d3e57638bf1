import { afterwards, contract, equal, make, ok, temporary, throws } from "../harness.ts";

const characters = () => game.packs.get("flex-edge.characters-en");
const row = (name, at, more = {}) => ({ name, range: [at, at], ...more });

contract("a pack's index is bare until fields are asked for", "typings: CompendiumCollection", async () => {
  const [entry] = characters().index.contents;
  equal([entry.uuid, entry.items], [`Compendium.flex-edge.characters-en.Actor.${entry._id}`, undefined]);
  const index = await characters().getIndex({ fields: ["system.slug"] });
  equal(index.get(entry._id).system.slug, (await fromUuid(entry.uuid)).system.slug);
});

contract("a system's pack is locked", "typings: CompendiumCollection", async () => {
  const [actor] = await characters().getDocuments();
  ok(characters().locked);
  await throws(() => actor.update({ name: "Changed" }));
});

contract("an import gets a new id, keeps embedded ids and records its source", "typings: WorldCollection", async () => {
  const source = (await characters().getDocuments()).find(({ items }) => items.size > 0);
  const actor = temporary(await game.actors.importFromCompendium(characters(), source.id));
  ok(actor.id !== source.id);
  equal([actor._stats.compendiumSource, [...actor.items.keys()]], [source.uuid, [...source.items.keys()]]);
});

contract("a table without replacement draws each result once, then none", "typings: RollTable", async () => {
  const table = await make("RollTable", { formula: "1d2", replacement: false, results: [row("A", 1), row("B", 2)] });
  const draw = async () => (await table.draw({ displayChat: false })).results.map(({ name }) => name);
  equal([[...(await draw()), ...(await draw())].sort((a, b) => a.localeCompare(b)), await draw()], [["A", "B"], []]);
});

contract("a table rolls afresh a roll that it is given", "assumed", async () => {
  const table = await make("RollTable", { formula: "1d2", results: [row("A", 1)] });
  const roll = await new Roll("1d2").evaluate({ maximize: true });
  equal((await table.roll({ roll })).roll.total, 1);
});

contract("a result that names a table is rolled in turn", "typings: RollTable", async () => {
  const inner = await make("RollTable", { formula: "1", results: [row("Inner", 1)] });
  const outer = await make("RollTable", {
    formula: "1",
    results: [row("Outer", 1, { type: "document", documentUuid: inner.uuid })],
  });
  const rolled = async (recursive) => (await outer.roll({ recursive })).results[0].name;
  equal([await rolled(true), await rolled(false)], ["Inner", "Outer"]);
});

contract("weights reach ranges through normalize", "typings: RollTable", async () => {
  const table = await make("RollTable", { formula: "1", results: [row("A", 1, { weight: 3 }), row("B", 2)] });
  await table.normalize();
  equal(
    [table.formula, table.results.map(({ range }) => range)],
    [
      "1d4",
      [
        [1, 3],
        [4, 4],
      ],
    ],
  );
});

contract("an Adventure keeps its ids, and a second import overwrites the first", "assumed", async () => {
  const _id = foundry.utils.randomID();
  const adventure = new Adventure({ name: "Contract", actors: [{ _id, name: "Shipped", type: "character" }] });
  afterwards(() => game.actors.get(_id)?.delete());
  const [actor] = (await adventure.import({ dialog: false })).created.Actor;
  await actor.update({ name: "Changed" });
  await actor.createEmbeddedDocuments("Item", [{ name: "Rope", type: "gear" }]);
  const { created, updated } = await adventure.import({ dialog: false });
  equal([actor.id, created, updated.Actor, actor.name, actor.items.size], [_id, {}, [actor], "Shipped", 0]);
});
