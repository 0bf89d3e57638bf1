import { contract, equal, ok, throws } from "../harness.ts";

const { fields } = foundry.data;
const whole = (options = {}) =>
  new fields.NumberField({ required: true, nullable: false, integer: true, initial: 1, ...options });

function modelOf(schema) {
  return class extends foundry.abstract.DataModel {
    static defineSchema = schema;
  };
}

contract("a bare StringField is undefined, and a required one is blank and trimmed", "typings: fields", () => {
  const Model = modelOf(() => ({ bare: new fields.StringField(), text: new fields.StringField({ required: true }) }));
  equal([new Model().bare, new Model().text, new Model({ text: " a " }).text], [undefined, "", "a"]);
});

contract("a number is cast, rounded and clamped before it is validated", "typings: fields", () => {
  const Model = modelOf(() => ({ rank: whole({ min: 1, max: 3 }) }));
  equal(
    ["2", 2.6, -5, 99].map((rank) => new Model({ rank }).rank),
    [2, 3, 1, 3],
  );
});

contract("null resets a number that may not be null", "assumed", () => {
  const model = new (modelOf(() => ({ rank: whole() })))({ rank: 3 });
  model.updateSource({ rank: null });
  equal(model.rank, 1);
});

contract("invalid data throws from updateSource, and changes nothing", "typings: abstract/data", async () => {
  const kind = () => new fields.StringField({ choices: ["a"], initial: "a" });
  const model = new (modelOf(() => ({ other: whole(), size: whole({ positive: true }), kind: kind() })))();
  for (const bad of [{ size: "abc" }, { size: -1 }, { kind: "b" }, { kind: "" }]) {
    await throws(() => model.updateSource({ other: 5, ...bad }));
  }
  equal(model.toObject(), { other: 1, size: 1, kind: "a" });
});

contract("updateSource gives the diff, and a dry run applies none of it", "typings: abstract/data", () => {
  const model = new (modelOf(() => ({ group: new fields.SchemaField({ a: whole(), b: whole() }) })))();
  equal(model.updateSource({ "group.a": 1, "group.b": 2 }, { dryRun: true }), { group: { b: 2 } });
  equal(model.group.b, 1);
});

contract("stored keys that the schema lacks are dropped", "typings: fields", () => {
  equal(
    modelOf(() => ({ a: whole() }))
      .fromSource({ a: 2, unknown: 3 })
      .toObject(),
    { a: 2 },
  );
});

contract("an update to one element of an array loses the rest", "typings: fields", () => {
  const Model = modelOf(() => ({ list: new fields.ArrayField(new fields.SchemaField({ x: whole(), y: whole() })) }));
  const model = new Model({
    list: [
      { x: 2, y: 2 },
      { x: 3, y: 3 },
    ],
  });
  model.updateSource({ "list.0.x": 9 });
  equal(model.list, [{ x: 9, y: 1 }]);
});

contract("a SetField is a Set when prepared and an array in source", "typings: fields", () => {
  const model = new (modelOf(() => ({ set: new fields.SetField(whole()), uuid: new fields.DocumentUUIDField() })))({
    set: [2],
  });
  ok(model.set instanceof Set);
  equal(model.toObject(), { set: [2], uuid: null });
});

contract("toObject gives the source, without derived values", "typings: abstract/data", () => {
  const model = Object.assign(new (modelOf(() => ({ a: whole() })))(), { a: 7 });
  equal([model.toObject(), model.toObject(false)], [{ a: 1 }, { a: 7 }]);
});

contract("a field has one parent only", "typings: fields", async () => {
  const field = whole();
  await throws(() => new fields.SchemaField({ a: field, b: new fields.SchemaField({ field }) }));
});

contract("migrateData runs before cleaning", "typings: abstract/data", () => {
  class Model extends modelOf(() => ({ rank: whole() })) {
    static migrateData(source) {
      if ("level" in source) source.rank = source.level;
      return super.migrateData(source);
    }
  }
  equal(Model.fromSource({ level: "3" }).toObject(), { rank: 3 });
});
