import Handlebars from "handlebars";
import { getProperty } from "../../common/objects.ts";
import { generation } from "../core/generation.ts";
import { Hooks } from "../core/hooks.ts";
import { guard, namespace, offer, used } from "../core/strict.ts";
import { ApplicationV2 } from "./api/application.ts";
import { offerDetachedWindows } from "./api/detached.ts";
import { DialogV2 } from "./api/dialog.ts";
import { FormDataExtended } from "./api/form-data.ts";
import { HandlebarsApplicationMixin } from "./api/handlebars-mixin.ts";
import { instances } from "./api/lifecycle.ts";
import { Banner } from "./banner.ts";
import { board, canvas, showActiveScene, syncActor, syncTokens } from "./canvas/canvas.ts";
import { SceneControls } from "./canvas/controls.ts";
import { hud, TokenHUD } from "./canvas/hud.ts";
import { activateBoard } from "./canvas/interaction.ts";
import { Token } from "./canvas/token.ts";
import { closeContextMenu } from "./context-menu.ts";
import { closest, h, isTyping } from "./dom.ts";
import { host } from "./host.ts";
import { Hotbar } from "./hotbar.ts";
import { keybindings, keyboard, runKeyBindings, takeBoundKeys } from "./keyboard.ts";
import { notificationList, notifications } from "./notifications.ts";
import { ActorSheetV2 } from "./sheets/actor-sheet.ts";
import { AdventureImporter } from "./sheets/adventure.ts";
import { createDialog, deleteDialog, importFromJSONDialog } from "./sheets/dialogs.ts";
import { DocumentSheetV2 } from "./sheets/document-sheet.ts";
import { ItemSheetV2 } from "./sheets/item-sheet.ts";
import { JournalEntrySheet } from "./sheets/journal.ts";
import { DocumentSheetConfig } from "./sheets/registry.ts";
import { RollTableSheet } from "./sheets/roll-table.ts";
import { ChatPopout, notificationArea } from "./sidebar/chat-views.ts";
import { ChatLog } from "./sidebar/chat.ts";
import { CombatTracker } from "./sidebar/combat.ts";
import { CompendiumDirectory } from "./sidebar/compendiums.ts";
import { ActorDirectory, ItemDirectory, JournalDirectory, RollTableDirectory } from "./sidebar/directories.ts";
import { applyTheme, Settings } from "./sidebar/settings.ts";
import { sidebar } from "./sidebar/tab.ts";
import "./styles/main.css";
import { cleanHTML } from "./text/clean.ts";
import { activateLinks, enrichers, TextEditor } from "./text/editor.ts";
import { registerHelpers } from "./text/helpers.ts";
import { HTMLProseMirrorElement } from "./text/prose-mirror.ts";
import { HTMLSecretBlockElement } from "./text/secret-block.ts";
import { getTemplate, loadTemplates, renderTemplate } from "./text/templates.ts";
import { createTooltip } from "./tooltip.ts";
import { watch } from "./watch.ts";

const banner = new Banner();
const panels = {
  chat: new ChatLog(),
  combat: new CombatTracker(),
  actors: new ActorDirectory(),
  items: new ItemDirectory(),
  journal: new JournalDirectory(),
  tables: new RollTableDirectory(),
  compendium: new CompendiumDirectory(),
  settings: new Settings(),
  controls: new SceneControls(),
  hotbar: new Hotbar(),
};

function offerApi(): void {
  offer("foundry.applications", { instances });
  offer("foundry.applications.api", { ApplicationV2, HandlebarsApplicationMixin, DocumentSheetV2, DialogV2 });
  offer("foundry.applications.apps", { DocumentSheetConfig });
  offer("foundry.applications.sheets", { ActorSheetV2, ItemSheetV2 });
  offer("foundry.applications.handlebars", { getTemplate, loadTemplates, renderTemplate });
  offer("foundry.applications.ux", { TextEditor, FormDataExtended });
  offer("foundry.applications.elements", { HTMLProseMirrorElement });
  offer("foundry.applications.hud", { TokenHUD });
  offer("foundry.applications.sidebar.apps", { ChatPopout });
  offer("foundry.applications.sidebar.tabs", { ChatLog, CombatTracker, ActorDirectory, ItemDirectory });
  offer("foundry.canvas.placeables", { Token });
  offer("foundry.utils", { cleanHTML });
  offer("CONFIG.TextEditor", { enrichers });
  offer("ui", { ...panels, sidebar, notifications: guard("ui.notifications", notifications) });
  offer("canvas", canvas);
  offer("game", { canvas: namespace("canvas") });
  Object.assign(globalThis, { Handlebars });

  const { Document } = host.foundry.abstract;
  Object.assign(Document, { createDialog });
  Object.assign(Document.prototype, { deleteDialog, importFromJSONDialog });
  const sheets = { JournalEntry: JournalEntrySheet, RollTable: RollTableSheet, Adventure: AdventureImporter };
  for (const [documentName, Sheet] of Object.entries(sheets)) {
    DocumentSheetConfig.registerSheet({ documentName, TYPES: ["base"] }, "core", Sheet, { makeDefault: true });
  }
}

function followDocuments(): void {
  const { actors, items, journal, tables, combat, hotbar, settings } = panels;
  for (const directory of [actors, items, journal, tables]) {
    watch([directory.documentName, "Folder"], () => directory.refresh());
  }
  watch(["Combat", "Combatant", "Token", "ActiveEffect", "Scene"], () => combat.refresh());
  watch(["Token", "Item", "ActiveEffect"], syncTokens);
  watch(["Actor"], syncActor);
  watch(generation >= 14 ? ["Scene", "Level"] : ["Scene"], showActiveScene);
  watch(["Scene"], () => banner.refresh());
  Hooks.on("clientSettingChanged", () => hotbar.refresh());
  watch(["User", "Macro"], () => hotbar.refresh());
  watch(["Setting"], () => settings.refresh());
  // The record is of the hooks that packages use.
  used.hooks.clear();
}

/** Escape leaves a field first, then closes a menu, then every window, and at last drops the selection. */
function onEscape(event: KeyboardEvent): void {
  if (event.key !== "Escape" || closeContextMenu()) return;
  if (isTyping(event)) return closest(event, "*")?.blur();
  const open = [...instances.values()].filter((app) => app.options.window.frame || app === hud);
  for (const app of open) void app.close({ closeKey: true });
  if (open.length === 0) canvas.tokens?.releaseAll();
}

/** Adds the frame's part of Foundry's API. Runs before any package's script. */
export function installUi(): void {
  applyTheme();
  offerApi();
  if (generation >= 14) offerDetachedWindows();
  registerHelpers();
  followDocuments();
  activateLinks();
  activateBoard();
  customElements.define("secret-block", HTMLSecretBlockElement);
  customElements.define("prose-mirror", HTMLProseMirrorElement);
  offer("game", { keybindings, keyboard });
  addEventListener("keydown", onEscape);
  addEventListener("keydown", takeBoundKeys);
  addEventListener("keydown", runKeyBindings);
  addEventListener("pointerdown", (event) => closest(event, "#context-menu") ?? closeContextMenu());
  document.body.append(notificationList, createTooltip());
}

/** The address can ask for an open sidebar, and the demo table's users like it open. */
function opensSidebar(): boolean {
  const asked = new URLSearchParams(location.search).get("sidebar");
  return (asked ?? getProperty(host.game.user, "flags.world.sidebar")) === "open";
}

/** Draws the frame. Runs between the hooks `setup` and `ready`. */
export async function renderUi(): Promise<void> {
  keybindings.initialize();
  const slots = ["banner", "scene-controls", "hotbar", "sidebar"].map((id) => h("template", { id }));
  document.body.prepend(h("div", { id: "interface" }, board, notificationArea, ...slots));
  await sidebar.render({ force: true });
  // The chat log is drawn before the canvas, so an old card cannot count on a scene.
  await Promise.all([banner, ...Object.values(panels)].map((panel) => panel.render({ force: true })));
  await showActiveScene();
  if (opensSidebar()) sidebar.expand();
}
