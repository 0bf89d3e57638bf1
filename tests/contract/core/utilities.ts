import { afterwards, contract, equal, isV14, listen, ok, quietly, throws } from "../harness.ts";

contract("Hooks.call stops at false, but not at a promise of false", "typings: Hooks", () => {
  const heard = [];
  listen("contract.hook", async () => heard.push("async") < 0);
  listen("contract.hook", () => heard.push("sync") < 0);
  listen("contract.hook", () => heard.push("late"));
  equal(Hooks.call("contract.hook"), false);
  equal(heard, ["async", "sync"]);
});

contract("a listener that throws does not stop the others, and once runs once", "assumed", async () => {
  let count = 0;
  listen("contract.hook", () => JSON.parse("{"));
  Hooks.once("contract.hook", () => count++);
  await quietly(() => [Hooks.callAll("contract.hook"), Hooks.callAll("contract.hook")]);
  equal(count, 1);
});

contract("mergeObject works in place, expands paths and replaces arrays", "typings: utils/helpers", () => {
  const original = { a: { b: 1, c: 2 }, list: [1, 2] };
  equal(foundry.utils.mergeObject(original, { "a.b": 3, list: [4] }), original);
  equal(original, { a: { b: 3, c: 2 }, list: [4] });
  equal(foundry.utils.mergeObject({ a: 1 }, { a: 2, b: 2 }, { overwrite: false, insertKeys: false }), { a: 1 });
});

contract("deepClone shares instances, and flattenObject keeps arrays whole", "typings: utils/helpers", () => {
  const set = new Set();
  equal(foundry.utils.deepClone({ set }).set, set);
  equal(foundry.utils.flattenObject({ a: { b: [1] }, c: {} }), { "a.b": [1], c: {} });
});

contract("a Collection iterates over its values", "typings: utils/collection", () => {
  equal([...new foundry.utils.Collection([["key", "value"]])], ["value"]);
});

contract("a Semaphore runs tasks in order, and goes on after a failure", "typings: utils/semaphore", async () => {
  const semaphore = new foundry.utils.Semaphore(1);
  const order = [];
  const slow = semaphore.add(async () => order.push(await Promise.resolve(1).then((one) => one)));
  await Promise.allSettled([slow, semaphore.add(() => JSON.parse("{")), semaphore.add(() => order.push(2))]);
  equal(order, [1, 2]);
});

contract("an unknown key localizes to itself, and format leaves values unescaped", "typings: Localization", () => {
  equal(game.i18n.localize("CONTRACT.Unknown"), "CONTRACT.Unknown");
  equal(game.i18n.has("CONTRACT.Unknown"), false);
  equal(game.i18n.format("Hello {name}", { name: "<b>" }), "Hello <b>");
});

contract("only V14 has _del, _replace and _loc", "V14 typings: client", () => {
  for (const name of ["_del", "_replace", "_loc"]) equal(name in globalThis, isV14());
  ok(!("mergeObject" in globalThis), "that bare utilities are gone");
});

for (const scope of ["world", "client"]) {
  contract(
    `a ${scope} setting has a default, casts its value and reports changes`,
    "typings: ClientSettings",
    async () => {
      const heard = [];
      const config = { scope, config: false, type: Number, default: 1, onChange: (value) => heard.push(value) };
      game.settings.register("world", `contract-${scope}`, config);
      afterwards(() => game.settings.set("world", `contract-${scope}`, 1));
      equal(game.settings.get("world", `contract-${scope}`), 1);
      await game.settings.set("world", `contract-${scope}`, "2");
      equal([game.settings.get("world", `contract-${scope}`), heard], [2, [2]]);
      await throws(() => game.settings.get("world", "contract-unregistered"));
    },
  );
}
