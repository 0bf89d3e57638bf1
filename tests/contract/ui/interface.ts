import { afterwards, contract, equal, isV14, listen, make, ok, throws } from "../harness.ts";
import { dropEvent, next, nextHook, otherPage, parse, show, withParts } from "./support.ts";

contract("an unknown chat command throws, unless a hook takes it", "typings: ChatLog", async () => {
  await throws(() => ui.chat.processMessage("/contract"));
  const { size } = game.messages;
  listen("chatMessage", (_log, text) => !text.includes("/contract"));
  await ui.chat.processMessage("/contract");
  equal(game.messages.size, size);
});

contract("the chat log is always in the light theme", "foundryvtt issue 14643", () => {
  ok(ui.chat.element.querySelector(".chat-log").classList.contains("theme-light"));
});

contract("the directory and the tracker have places for a package's buttons", "dnd5e; crucible", async () => {
  const [[, actors], [, combat]] = await Promise.all([
    nextHook("renderActorDirectory"),
    nextHook("renderCombatTracker"),
    ui.actors.render(),
    ui.combat.render(),
  ]);
  ok(actors.querySelector(".directory-header .header-actions") && actors.querySelector(".directory-footer"));
  ok(combat.querySelector(".combat-tracker-header .encounter-controls .control-buttons.right"));
});

contract("the compendium tab names each pack on its entry, inside its folder", "modules that hide packs", async () => {
  const [[, tab]] = await Promise.all([nextHook("renderCompendiumDirectory"), ui.compendium.render()]);
  ok(tab.querySelector('.folder .directory-item[data-pack^="flex-edge."]'));
});

contract("the token tools are a record that a hook adds to", "typings: SceneControls; crucible", async () => {
  afterwards(() => ui.controls.render({ reset: true }));
  let clicks = 0;
  const tool = { name: "contract", title: "Contract", icon: "fa-solid fa-check", order: 99, button: true };
  listen("getSceneControlButtons", ({ tokens }) => (tokens.tools.contract = { ...tool, onChange: () => clicks++ }));
  await ui.controls.render({ reset: true });
  ui.controls.element.querySelector('[data-tool="contract"]').click();
  equal(clicks, 1);
});

contract("a drop on the hotbar tells a hook its data and slot", "typings: hooks", async () => {
  const item = await make("Item");
  const dropped = new Promise((resolve) =>
    listen("hotbarDrop", (_bar, data, slot) => {
      resolve([data.uuid, Number(slot)]);
      return false;
    }),
  );
  const slot = ui.hotbar.element.querySelector("[data-slot]");
  slot.dispatchEvent(dropEvent(item.toDragData()));
  equal(await dropped, [item.uuid, Number(slot.dataset.slot)]);
});

async function twoTokens() {
  const actor = await make("Actor", { type: "opponent" });
  const viewed = canvas.scene;
  const scene = await make("Scene", {
    tokens: [0, 200].map((x) => ({ name: "Contract", actorId: actor.id, x, y: 0 })),
  });
  afterwards(() => viewed?.view());
  await scene.view();
  return scene.tokens.map(({ object }) => object);
}

contract("selecting or targeting a token releases the others, unless told not to", "typings: Token", async () => {
  const [a, b] = await twoTokens();
  const ids = (tokens) => Array.from(tokens, ({ id }) => id);
  for (const token of [a, b]) {
    token.control();
    token.setTarget(true);
  }
  equal([ids(canvas.tokens.controlled), ids(game.user.targets)], [[b.id], [b.id]]);
  a.control({ releaseOthers: false });
  a.setTarget(true, { releaseOthers: false });
  equal([canvas.tokens.controlled.length, game.user.targets.size], [2, 2]);
});

contract("the stage's pivot is the point to which the view is panned", "typings: Canvas#pan", async () => {
  await twoTokens();
  canvas.pan({ x: 2500, y: 2000 });
  equal([canvas.stage.pivot.x, canvas.stage.pivot.y], [2500, 2000]);
  if (isV14()) equal(canvas.level.id, canvas.scene.initialLevel.id);
});

contract("the token HUD tells a hook its token, and has three columns", "assumed", async () => {
  const [token] = await twoTokens();
  afterwards(() => canvas.tokens.hud.close());
  const [[hud, element]] = await Promise.all([nextHook("renderTokenHUD"), canvas.tokens.hud.bind(token)]);
  ok(hud.object === token && hud.document === token.document);
  ok(["left", "middle", "right"].every((side) => element.querySelector(`.col.${side}`)));
});

contract("hooks are told when a token is selected, targeted or pointed at", "typings: hooks, Token", async () => {
  const [token] = await twoTokens();
  const heard = [];
  for (const hook of ["controlToken", "targetToken", "hoverToken"])
    listen(hook, (...args) => void heard.push([hook, ...args.slice(-2)]));
  token._onHoverIn(new PointerEvent("pointerover"), { hoverOutOthers: true });
  ok(token.hover);
  token._onHoverOut(new PointerEvent("pointerout"));
  token.control();
  token.setTarget(true);
  equal(heard, [
    ["hoverToken", token, true],
    ["hoverToken", token, false],
    ["controlToken", token, true],
    ["targetToken", token, true],
  ]);
});

contract("a list on another page marks the token of its chosen actor", "the system's windows", async () => {
  const [token] = await twoTokens();
  const body = `<div><select><option data-marks="${token.actor.uuid}">One</option></select></div>`;
  const { element } = await show(new (withParts(foundry.applications.api.ApplicationV2, { body }))());
  (await otherPage()).contentDocument.body.append(element);
  afterwards(() => document.body.append(element));
  element.querySelector("select").dispatchEvent(new PointerEvent("pointerover", { bubbles: true }));
  ok(token.hover, "that pointing marks it");
  element.dispatchEvent(new PointerEvent("pointerleave"));
  ok(!token.hover, "that leaving the window ends the mark");
});

contract("a locked hotbar still tells the hook of a drop", "foundryvtt issue 14713", async () => {
  const { locked } = ui.hotbar;
  afterwards(() => game.settings.set("core", "hotbarLock", locked));
  await game.settings.set("core", "hotbarLock", true);
  const item = await make("Item");
  const dropped = nextHook("hotbarDrop");
  ui.hotbar.element.querySelector("[data-slot]").dispatchEvent(dropEvent(item.toDragData()));
  ok((await dropped)[0].locked);
});

contract("the sidebar collapses and expands, and tells a hook", "typings: Sidebar", () => {
  const { expanded } = ui.sidebar;
  afterwards(() => ui.sidebar.toggleExpanded(expanded));
  ui.sidebar.collapse();
  const heard = [];
  listen("collapseSidebar", (_sidebar, collapsed) => void heard.push(collapsed));
  ui.sidebar.expand();
  equal([ui.sidebar.expanded, heard], [true, [false]]);
});

contract("an inline roll and a typed roll read roll data", "typings: TextEditor, ChatLog", async () => {
  const editor = foundry.applications.ux.TextEditor.implementation;
  const html = await editor.enrichHTML("[[@bonus + 1]]", { rollData: { bonus: 4 } });
  equal(parse(html).querySelector(".inline-result").textContent.trim(), "5");
  const actor = await make("Actor");
  const posted = [];
  listen("preCreateChatMessage", (message) => posted.push(message.rolls[0].total) < 0);
  await ui.chat.processMessage("/roll @health.max", { speaker: ChatMessage.getSpeaker({ actor }) });
  equal(posted, [actor.system.health.max]);
});

contract("a message is exported from its stored content", "typings: ChatMessage; rqg issue 526", async () => {
  listen("renderChatMessageHTML", (_message, element) => element.append("Drawn"));
  const text = (await make("ChatMessage", { content: "<p>Stored</p>", speaker: { alias: "Ann" } })).export();
  ok(/Ann\s+Stored$/.test(text), `the form of "${text}"`);
});

contract("a folder dropped on an actor's sheet reaches _onDropFolder", "typings: ActorSheetV2", async () => {
  const [actor, folder] = [await make("Actor"), await make("Folder", { type: "Item" })];
  const Sheet = withParts(foundry.applications.sheets.ActorSheetV2, { body: "<div></div>" });
  const sheet = await show(new Sheet({ document: actor }));
  const dropped = new Promise((resolve) => (sheet._onDropFolder = (_event, given) => resolve(given)));
  sheet.element.dispatchEvent(dropEvent(folder.toDragData()));
  equal(await dropped, folder);
});

contract("a minimised window narrows, but not below its min-width", "dnd5e issue 5389", async () => {
  const App = withParts(foundry.applications.api.ApplicationV2, { body: "<div></div>" });
  const app = await show(new App({ position: { width: 600 } }));
  app.element.style.minWidth = "400px";
  await app.minimize();
  equal([app.minimized, app.element.offsetWidth], [true, 400]);
});

contract("on V14 alone, a window has children, which close with it", "typings: ApplicationV2", async () => {
  const App = withParts(foundry.applications.api.ApplicationV2, { body: "<div></div>" });
  const parent = await show(new App());
  equal("renderChild" in parent, isV14());
  if (!isV14()) return;
  const child = await parent.renderChild(new App());
  equal([child.parent, [...parent.children.values()]], [parent, [child]]);
  await Promise.all([next(child, "close"), parent.close({ animate: false })]);
});
