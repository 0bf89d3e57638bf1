import { afterwards, contract, equal, isV14, listen, make, ok, replace, throws } from "../harness.ts";
import { show, withParts } from "./support.ts";

const { ApplicationV2 } = foundry.applications.api;

async function unlinkedToken() {
  const [actor, scene] = [await make("Actor", { type: "opponent" }), await make("Scene")];
  const [token] = await scene.createEmbeddedDocuments("Token", [(await actor.getTokenDocument()).toObject()]);
  return token;
}

contract("_preCreate is given only what the caller gave", "assumed", async () => {
  let given;
  replace(CONFIG.Actor.dataModels.character.prototype, "_preCreate", async (data) => {
    given = foundry.utils.flattenObject(data);
  });
  await make("Actor", { system: { health: { max: 3 } } });
  const paths = ["system.health.max", "system.health.value", "prototypeToken.actorLink"];
  equal(
    paths.map((path) => path in given),
    [true, false, false],
  );
});

contract(
  "what _preUpdate adds to a synthetic actor's changes and options is sent",
  "dnd5e; foundryvtt issue 9131",
  async () => {
    const token = await unlinkedToken();
    let note;
    replace(CONFIG.Actor.dataModels.opponent.prototype, "_preUpdate", async (changes, options) => {
      changes.system.durable = 1;
      options.contract = "added";
    });
    listen("updateActor", (_actor, _changes, options) => (note = options.contract));
    await token.actor.update({ "system.attacks": 2 });
    equal([token.actor.system.durable, note], [1, "added"]);
  },
);

contract("a bar whose value is derived is locked", "dnd5e; draw-steel", async () => {
  const token = await unlinkedToken();
  const isEditable = (alternative) =>
    TokenDocument.prototype.getBarAttribute.call(token, "bar1", { alternative }).editable;
  equal([isEditable("health"), isEditable("armor")], [true, false]);
});

contract("V14's operators share a base class", "typings: operators", () => {
  if (!isV14()) return;
  const { DataFieldOperator } = foundry.data.operators;
  ok(_del instanceof DataFieldOperator && _replace([]) instanceof DataFieldOperator);
});

contract("a button holds off the key bindings only inside a form", "typings: KeyboardManager", async () => {
  const App = withParts(ApplicationV2, { main: '<p><button type="button">Press</button></p>' });
  for (const tag of ["div", "form"]) {
    const app = await show(new App({ tag }));
    app.element.querySelector("p button").focus();
    equal(game.keyboard.hasFocus, tag === "form");
  }
});

contract("a key binding is registered at init, and can be changed", "typings: ClientKeybindings; dnd5e", async () => {
  await throws(() => game.keybindings.register("flex-edge", "late", { name: "Late" }));
  const keys = () => game.keybindings.get("flex-edge", "party").map(({ key, modifiers }) => ({ key, modifiers }));
  const before = keys();
  afterwards(() => game.keybindings.set("flex-edge", "party", before));
  await game.keybindings.set("flex-edge", "party", [{ key: "KeyJ", modifiers: ["Shift"] }]);
  equal(keys(), [{ key: "KeyJ", modifiers: ["Shift"] }]);
});

contract("a right click reaches _onClickAction", "assumed", async () => {
  const app = await show(new (withParts(ApplicationV2, { main: '<p data-action="contract">Press</p>' }))());
  let pressed;
  app._onClickAction = ({ button }) => (pressed = button);
  for (const type of ["contextmenu", "auxclick"]) {
    app.element
      .querySelector("[data-action=contract]")
      .dispatchEvent(new PointerEvent(type, { bubbles: true, button: 2 }));
  }
  equal(pressed, 2);
});

contract("a closed editor is inactive, and holds its text and a button", "crucible; dnd5e", async () => {
  const main = '<div><prose-mirror name="text" value="Text" toggled>Text</prose-mirror></div>';
  const { element } = await show(new (withParts(ApplicationV2, { main }))());
  equal(element.querySelector("prose-mirror.inactive .editor-content").textContent, "Text");
  ok(element.querySelector("prose-mirror > button.toggle"));
});
