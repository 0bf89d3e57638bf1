import { afterwards, contract, equal, make, ok, throws } from "../harness.ts";
import { dropEvent, next, nextHook, show, withParts } from "./support.ts";

const { ActorSheetV2 } = foundry.applications.sheets;
const TYPINGS = "typings: DocumentSheetV2";
const SAVING = { form: { submitOnChange: true } };

const sheetOf = (document, main, options = {}) =>
  show(new (withParts(ActorSheetV2, { main }))({ document, ...options }));

contract("a sheet's root is its form, and a change saves it", TYPINGS, async () => {
  const actor = await make("Actor");
  const sheet = await sheetOf(actor, '<input name="name" value="{{source.name}}">', SAVING);
  ok(sheet.element === sheet.form);
  const rendered = next(sheet, "render");
  Object.assign(sheet.form.elements.name, { value: "Renamed" }).dispatchEvent(new Event("change", { bubbles: true }));
  await rendered;
  equal([actor.name, sheet.form.elements.name.getAttribute("value")], ["Renamed", "Renamed"]);
  ok(sheet.window.title.textContent.includes("Renamed"), "the new title");
});

contract("one invalid field blocks the whole save", TYPINGS, async () => {
  const actor = await make("Actor");
  const sheet = await sheetOf(
    actor,
    '<p><input name="name" value="Renamed"><input name="img" value="not-a-picture"></p>',
  );
  await throws(() => sheet.submit());
  equal(actor.name, "Contract");
});

contract("a sheet that is not editable disables its controls, and leaves links live", TYPINGS, async () => {
  const [document] = await game.packs.get("flex-edge.characters-en").getDocuments();
  let clicks = 0;
  const main = '<p><button type="button" data-action="count"></button><a data-action="count"></a></p>';
  const sheet = await sheetOf(document, main, { actions: { count: () => clicks++ } });
  for (const control of sheet.parts.main.children) control.click();
  equal([sheet.isEditable, sheet.parts.main.firstElementChild.disabled, clicks], [false, true, 1]);
});

contract("a sheet closes when its document is deleted", TYPINGS, async () => {
  const actor = await make("Actor");
  const sheet = await sheetOf(actor, "<p></p>");
  await Promise.all([next(sheet, "close"), actor.delete()]);
  equal(sheet.rendered, false);
});

contract("a dropped item is copied, and the actor's own is sorted", "typings: ActorSheetV2", async () => {
  const items = ["A", "B"].map((name, index) => ({ name, type: "gear", sort: (index + 1) * 1000 }));
  const actor = await make("Actor", { items });
  const main = '<ul>{{#each document.items.contents}}<li class="draggable" data-item-id="{{id}}"></li>{{/each}}</ul>';
  const sheet = await sheetOf(actor, main);
  const [a, b] = ["A", "B"].map((name) => actor.items.getName(name));
  const drop = (item, onto) => Promise.all([next(sheet, "render"), onto.dispatchEvent(dropEvent(item.toDragData()))]);
  await drop(b, sheet.element.querySelector(`[data-item-id="${a.id}"]`));
  equal([actor.items.size, b.sort < a.sort], [2, true]);
  await drop(await make("Item", { name: "C" }), sheet.element);
  equal(
    actor.items.map(({ name }) => name),
    ["A", "B", "C"],
  );
});

contract("an open editor saves when its sheet closes", "typings: HTMLProseMirrorElement", async () => {
  const actor = await make("Actor");
  const sheet = await sheetOf(
    actor,
    '<div><prose-mirror name="flags.world.notes" value="" toggled></prose-mirror></div>',
    SAVING,
  );
  const editor = sheet.element.querySelector("prose-mirror");
  const opened = next(editor, "open");
  editor.querySelector("button.toggle").click();
  await opened;
  editor.querySelector("[contenteditable=true]").focus();
  document.execCommand("insertText", false, "Kept");
  // A real editor reads the page's changes in a later task.
  await new Promise(requestAnimationFrame);
  await Promise.all([nextHook("updateActor"), sheet.close({ animate: false })]);
  ok(actor.flags.world.notes.includes("Kept"));
});

contract("a sheet is registered under its scope and class name", "typings: DocumentSheetConfig", () => {
  const { DocumentSheetConfig } = foundry.applications.apps;
  class ContractSheet extends ActorSheetV2 {}
  DocumentSheetConfig.registerSheet(Actor, "world", ContractSheet, { types: ["character"] });
  afterwards(() => DocumentSheetConfig.unregisterSheet(Actor, "world", ContractSheet));
  ok(CONFIG.Actor.sheetClasses.character["world.ContractSheet"].cls === ContractSheet);
});

contract("the creation dialog offers only the types that it is given", "typings: ClientDocument", async () => {
  const rendered = nextHook("renderDialogV2");
  const result = Actor.implementation.createDialog({}, {}, { types: ["character", "opponent"] });
  const [dialog, element] = await rendered;
  const offered = Array.from(element.querySelectorAll("[name=type] option"), ({ value }) => value);
  await dialog.close();
  equal([offered.sort((a, b) => a.localeCompare(b)), await result], [["character", "opponent"], null]);
});
