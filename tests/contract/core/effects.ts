import { afterwards, contract, equal, isV14, listen, make, ok } from "../harness.ts";
import { dropEvent, nextHook, show, withParts } from "../ui/support.ts";

const MODES = { multiply: 1, add: 2, downgrade: 3, upgrade: 4, override: 5 };
const KEY = "flags.world.speed";

/** An effect in this generation's shape. Each change is a type, a value and any other fields. */
function effect(changes, more = {}) {
  const shaped = changes.map(([type, value, rest]) => ({
    key: KEY,
    value: String(value),
    ...(isV14() ? { type } : { mode: MODES[type] }),
    ...rest,
  }));
  return { name: "Contract", ...(isV14() ? { system: { changes: shaped } } : { changes: shaped }), ...more };
}

const runner = (data = {}) => make("Actor", { flags: { world: { speed: 3 } }, ...data });
const speed = (actor) => actor.flags.world.speed;

contract("an effect changes prepared data alone, until it is disabled or deleted", "typings: Actor", async () => {
  const actor = await runner();
  const heard = [];
  for (const verb of ["create", "update", "delete"]) listen(`${verb}ActiveEffect`, () => heard.push(speed(actor)));
  const [haste] = await actor.createEmbeddedDocuments("ActiveEffect", [effect([["add", 2]])]);
  await actor.update({ name: "New" });
  equal([speed(actor), speed(actor.toObject()), speed(actor.overrides)], [5, 3, 5]);
  await haste.update({ disabled: true });
  equal([actor.appliedEffects, actor.overrides], [[], {}]);
  await haste.update({ disabled: false });
  await haste.delete();
  equal(heard, [5, 3, 5, 3]);
});

contract("changes apply in the order of their types, unless they have a priority", "typings: constants", async () => {
  const after = async (...changes) => speed(await runner({ effects: [effect(changes)] }));
  equal(await after(["add", 1], ["multiply", 2]), 7);
  equal(await after(["add", 1, { priority: 1 }], ["multiply", 2]), 8);
  equal([await after(["override", 9], ["add", 1]), await after(["upgrade", 2], ["downgrade", 1])], [9, 2]);
});

contract("effects apply between base and derived data, and V14's final ones after", "typings: Actor", async () => {
  const late = isV14() ? [["add", 10, { phase: "final" }]] : [];
  const actor = await runner({ effects: [effect([["add", 2], ...late])] });
  const seen = [];
  class Watched extends Actor.implementation {
    prepareBaseData() {
      super.prepareBaseData();
      seen.push(speed(this));
    }
    prepareDerivedData() {
      super.prepareDerivedData();
      seen.push(speed(this));
    }
  }
  equal([speed(new Watched(actor.toObject())), seen], [isV14() ? 15 : 5, [3, 5]]);
});

contract("an item passes on the effects that it transfers", "typings: Actor", async () => {
  const effects = [effect([["add", 2]], { transfer: true }), effect([["add", 10]], { transfer: false })];
  const actor = await runner({ items: [{ name: "Boots", type: "gear", effects }] });
  const applicable = [...actor.allApplicableEffects()];
  equal([speed(actor), actor.effects.size, applicable.map(({ target }) => target)], [5, 0, [actor]]);
  await applicable[0].update({ disabled: true });
  equal(speed(actor), 3);
});

contract("an unlinked token has the world actor's effects, and its own", "typings: ActorDelta", async () => {
  const actor = await runner({ effects: [effect([["add", 1]])] });
  const { tokens } = await make("Scene", { tokens: [1, 2].map(() => ({ actorId: actor.id, actorLink: false })) });
  const [first, second] = tokens.map((token) => token.actor);
  await first.createEmbeddedDocuments("ActiveEffect", [effect([["add", 2]])]);
  equal([first, second, actor].map(speed), [6, 4, 4]);
});

contract("an effect dropped on an actor's sheet is copied to the actor", "typings: ActorSheetV2", async () => {
  const [giver, actor] = [await runner({ effects: [effect([["add", 2]])] }), await runner()];
  const Sheet = withParts(foundry.applications.sheets.ActorSheetV2, { body: "<div></div>" });
  const sheet = await show(new Sheet({ document: actor }));
  const created = nextHook("createActiveEffect");
  sheet.element.dispatchEvent(dropEvent(giver.effects.contents[0].toDragData()));
  await created;
  equal([speed(actor), speed(giver)], [5, 5]);
});

contract("an added status can be toggled, and V14 also keys it by id", "typings: config", async () => {
  const status = { id: "contract", name: "Contract", img: "icons/svg/aura.svg" };
  CONFIG.statusEffects.push(status);
  afterwards(() => (isV14() ? delete CONFIG.statusEffects.contract : CONFIG.statusEffects.pop()));
  equal(CONFIG.statusEffects.contract?.name, isV14() ? "Contract" : undefined);
  const actor = await make("Actor");
  await actor.toggleStatusEffect("contract");
  ok(actor.statuses.has("contract"));
});
