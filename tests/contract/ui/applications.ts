import { contract, equal, listen, ok, throws } from "../harness.ts";
import { parse, show, withParts } from "./support.ts";

const { ApplicationV2, DialogV2 } = foundry.applications.api;
const TYPINGS = "typings: ApplicationV2";
const PARTS = "typings: HandlebarsApplicationMixin";

contract("options merge down the class chain: arrays concatenate and objects merge", TYPINGS, () => {
  class Parent extends ApplicationV2 {
    static DEFAULT_OPTIONS = { classes: ["a"], position: { width: 300 } };
  }
  class Child extends Parent {
    static DEFAULT_OPTIONS = { classes: ["b"], position: { height: 200 } };
  }
  const { classes, position } = new Child({ classes: ["c"] }).options;
  equal([classes.filter((name) => name.length === 1), position.width, position.height], [["a", "b", "c"], 300, 200]);
});

contract("only a forced render opens an application", TYPINGS, async () => {
  const app = new (withParts(ApplicationV2, { main: "<p>Text</p>" }))();
  equal((await app.render()).rendered, false);
  await show(app);
  ok(foundry.applications.instances.get(app.id) === app && app.element.isConnected);
  await app.close({ animate: false });
  equal([app.rendered, foundry.applications.instances.has(app.id)], [false, false]);
});

contract("the steps of a render and a close come in order, with a hook for each class", TYPINGS, async () => {
  const steps = [];
  class ContractApp extends withParts(ApplicationV2, { main: "<p></p>" }) {}
  const names = ["_prepareContext", "_preRender", "_onFirstRender", "_onRender", "_preClose", "_onClose"];
  for (const name of names) {
    const inherited = ContractApp.prototype[name];
    ContractApp.prototype[name] = function (...args) {
      steps.push(name);
      return inherited.apply(this, args);
    };
  }
  const app = new ContractApp();
  for (const hook of ["renderContractApp", "renderApplicationV2", "closeContractApp"]) {
    listen(hook, (source) => source === app && steps.push(hook));
  }
  await (await show(app)).close({ animate: false });
  equal(steps, [
    ...names.slice(0, 4),
    "renderContractApp",
    "renderApplicationV2",
    ...names.slice(4),
    "closeContractApp",
  ]);
});

contract("an action gets the application, the event and the element that names it", TYPINGS, async () => {
  const calls = [];
  const App = withParts(ApplicationV2, { main: '<button type="button" data-action="wave"><b>Go</b></button>' });
  const wave = function (event, target) {
    calls.push([this === app, event.type, target.tagName]);
  };
  const app = await show(new App({ actions: { wave } }));
  app.element.querySelector("b").click();
  equal(calls, [[true, "click", "BUTTON"]]);
});

contract("a part must have exactly one root", PARTS, async () => {
  const App = withParts(ApplicationV2, { main: "<p></p><p></p>" });
  await throws(() => new App().render({ force: true }), /single HTML element/);
});

contract("a render of some parts leaves the others in place", PARTS, async () => {
  const app = await show(new (withParts(ApplicationV2, { a: "<p></p>", b: "<p></p>" }))());
  const { a, b } = app.parts;
  await app.render({ parts: ["b"] });
  equal([a.isConnected, b.isConnected, app.parts.b.isConnected], [true, false, true]);
});

contract("a render keeps focus and listed scroll positions, but not what was typed", PARTS, async () => {
  const main =
    '<div style="height: 80px; overflow: auto"><p style="height: 400px"><input name="a" value="old"></p></div>';
  const app = await show(new (withParts(ApplicationV2, { main }, { scrollable: [""] }))());
  Object.assign(app.element.querySelector("input"), { value: "typed" }).focus();
  app.parts.main.scrollTop = 10;
  await app.render();
  const input = app.element.querySelector("input");
  equal([document.activeElement === input, input.value, Math.round(app.parts.main.scrollTop)], [true, "old", 10]);
});

contract("form data has types, skips disabled fields and lists repeated names", "typings: FormDataExtended", () => {
  const form = parse(`<form><input name="n" type="number" value="2"><input name="blank" type="number">
    <input name="text" value="2"><input name="box" type="checkbox"><input name="off" disabled>
    <input name="r" type="radio" value="1"><input name="r" type="radio" value="2" checked>
    <input name="twice" value="a"><input name="twice" value="b"><button name="go"></button></form>`).firstElementChild;
  const expected = { n: 2, blank: null, text: "2", box: false, r: "2", twice: ["a", "b"] };
  equal(new foundry.applications.ux.FormDataExtended(form).object, expected);
});

contract("form data holds the path of an editable image", "assumed", () => {
  const form = parse('<form><img data-edit="img" src="icons/svg/skull.svg"></form>').firstElementChild;
  equal(new foundry.applications.ux.FormDataExtended(form).object, { img: "icons/svg/skull.svg" });
});

const press = (action) => (_event, dialog) => dialog.element.querySelector(`[data-action="${action}"]`).click();

contract("a dismissed dialog gives null, and a button with no result its action", "typings: DialogV2", async () => {
  const buttons = [{ action: "cancel", label: "Cancel", callback: () => null }];
  equal(await DialogV2.wait({ buttons, render: (_event, dialog) => void dialog.close() }), null);
  equal(await DialogV2.wait({ buttons, render: press("cancel") }), "cancel");
});

contract("confirm gives a boolean, and input the form's data", "typings: DialogV2", async () => {
  equal(await DialogV2.confirm({ render: press("yes") }), true);
  equal(await DialogV2.confirm({ render: press("no") }), false);
  equal(await DialogV2.input({ content: '<input name="n" type="number" value="3">', render: press("ok") }), { n: 3 });
});

contract("a dialog cleans content that is a string, and not an element", "foundryvtt issue 12072", async () => {
  const markup = '<svg class="chart"></svg>';
  const ok = { callback: (_event, button) => button.form.querySelectorAll("svg.chart").length };
  equal(await DialogV2.prompt({ content: markup, ok, render: press("ok") }), 0);
  equal(await DialogV2.prompt({ content: parse(markup), ok, render: press("ok") }), 1);
});
