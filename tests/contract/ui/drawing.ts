import { afterwards, contract, equal, isV14, make, ok, replace } from "../harness.ts";
import { dropEvent, parse, show, withParts } from "./support.ts";

const { DialogV2 } = foundry.applications.api;

contract("a message's header and its export both read its alias", "typings: ChatMessage", async () => {
  const message = await make("ChatMessage", { content: "Text" });
  replace(message, "alias", "Stranger");
  const element = await message.renderHTML();
  ok(element.matches(`.chat-message[data-message-id="${message.id}"]`));
  equal(element.querySelector(".message-header .message-sender").textContent.trim(), "Stranger");
  ok(/^.*Stranger.*\nText/.test(message.export()), "that an export is a heading and then the text");
});

contract("an enricher is told whose text it reads, and a roll command is not rolled", "dnd5e: enrichers", async () => {
  const item = await make("Item");
  const editor = foundry.applications.ux.TextEditor.implementation;
  const text = parse(await editor.enrichHTML("[[/heal 1]] [[/r 1d6]]", { relativeTo: item }));
  equal(text.querySelector(".fe-link").dataset.origin, item.uuid);
  ok(text.querySelector(".inline-roll:not(.inline-result)"));
});

contract("a sheet that cannot be edited takes drops if _canDragDrop says so", "typings: ActorSheetV2", async () => {
  const [document] = await game.packs.get("flex-edge.characters-en").getDocuments();
  const item = await make("Item");
  const { promise: dropped, resolve } = Promise.withResolvers();
  class Open extends withParts(foundry.applications.sheets.ActorSheetV2, { body: "<div></div>" }) {
    _canDragDrop() {
      return true;
    }
    _onDropItem(_event, given) {
      resolve(given);
    }
  }
  const { element, isEditable } = await show(new Open({ document }));
  element.dispatchEvent(dropEvent(item.toDragData()));
  equal([isEditable, await dropped], [false, item]);
});

contract("a detached sheet asks beside itself before it removes an effect", "the system's sheets", async () => {
  if (!isV14()) return;
  const sheet = await show((await make("Actor", { effects: [{ name: "Contract" }] })).sheet);
  // A browser opens a window only for a click of the user's.
  replace(sheet, "window", { ...sheet.window, windowId: "contract" });
  const moved = new Promise((resolve) => replace(sheet, "renderChild", resolve));
  const remove = sheet.element.querySelector("[data-action=removeEffect]");
  remove.focus();
  remove.click();
  ok((await moved) instanceof DialogV2);
});

contract("the system's fonts and pictures load, wherever the server keeps them", "the system's files", async () => {
  const css = "systems/flex-edge/fonts/fonts.css";
  const names = Array.from((await (await fetch(css)).text()).matchAll(/font-family: "(.+)"/g), ([, name]) => name);
  ok(names.length > 0);
  for (const name of new Set(names)) ok((await document.fonts.load(`1em "${name}"`)).length > 0, `that ${name} loads`);
  await Object.assign(new Image(), { src: (await make("Actor")).img }).decode();
});

contract("a module's helper changes none of the system's templates", "Handlebars guide", async () => {
  const actor = await make("Actor");
  Handlebars.registerHelper("name", () => "Taken over");
  afterwards(() => Handlebars.unregisterHelper("name"));
  const { innerHTML } = (await show(actor.sheet)).element.querySelector(".window-content");
  equal([innerHTML.includes("Contract"), innerHTML.includes("Taken over")], [true, false]);
});
